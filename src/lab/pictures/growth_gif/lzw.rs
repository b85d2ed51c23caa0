//! GIF's compression, of pixels that are given as runs.
//!
//! Nearly all of a frame is long runs of one colour. The `gif` crate looks up each pixel of those in
//! its table, which is most of the time that a film takes; here a run's code is found in one step.

const COLOUR_BITS: u8 = 5;
pub const COLOURS: usize = 1 << COLOUR_BITS;

/// A code stands for a string of pixels. The first are the single colours.
type Code = u16;
const CLEAR: Code = COLOURS as Code;
const END: Code = CLEAR + 1;
const MOST_CODES: usize = 1 << 12;

#[derive(Clone, Copy)]
pub struct Run {
    pub colour: u8,
    pub length: usize,
}

struct Table {
    /// For each code, those of its string with one more pixel of each colour. 0 is none.
    longer: Vec<[Code; COLOURS]>,
    /// For each colour, the codes of one pixel of it, of two, and so on.
    runs: [Vec<Code>; COLOURS],
}

impl Table {
    fn new() -> Self {
        Self {
            longer: vec![[0; COLOURS]; usize::from(END) + 1],
            runs: std::array::from_fn(|colour| vec![colour as Code]),
        }
    }

    /// The bits of a code, which are just enough for the highest there is.
    fn width(&self) -> u32 {
        self.longer.len().next_power_of_two().ilog2()
    }

    fn add(&mut self, string: Code, colour: usize) {
        let code = self.longer.len() as Code;
        self.longer[usize::from(string)][colour] = code;
        self.longer.push([0; COLOURS]);
        if self.runs[colour].last() == Some(&string) {
            self.runs[colour].push(code);
        }
    }
}

struct Packer {
    table: Table,
    bytes: Vec<u8>,
    /// Bits that do not yet make a byte, and how many.
    spare: (u32, u32),
}

impl Packer {
    fn write(&mut self, code: Code) {
        let (mut bits, mut count) = self.spare;
        bits |= u32::from(code) << count;
        count += self.table.width();
        while count >= 8 {
            self.bytes.push(bits as u8);
            (bits, count) = (bits >> 8, count - 8);
        }
        self.spare = (bits, count);
    }

    /// Writes a string that has no code with `next` after it, and gives that a code.
    fn end_string(&mut self, string: Code, next: usize) {
        self.write(string);
        if self.table.longer.len() < MOST_CODES {
            self.table.add(string, next);
        } else {
            self.write(CLEAR);
            self.table = Table::new();
        }
    }
}

/// A frame's data, as `write_lzw_pre_encoded_frame` takes it.
pub fn packed(runs: &[Run]) -> Vec<u8> {
    let mut packer = Packer { table: Table::new(), bytes: vec![COLOUR_BITS], spare: (0, 0) };
    packer.write(CLEAR);
    let mut unwritten: Option<Code> = None;
    for run in runs {
        let (colour, mut left) = (usize::from(run.colour), run.length);
        while left > 0 {
            if let Some(string) = unwritten {
                let longer = packer.table.longer[usize::from(string)][colour];
                if longer != 0 {
                    (unwritten, left) = (Some(longer), left - 1);
                    continue;
                }
                packer.end_string(string, colour);
            }
            let known = &packer.table.runs[colour];
            let taken = left.min(known.len());
            (unwritten, left) = (Some(known[taken - 1]), left - taken);
        }
    }
    if let Some(string) = unwritten {
        // A reader makes a code of the last string too, and that may widen the next.
        packer.end_string(string, 0);
    }
    packer.write(END);
    let (bits, count) = packer.spare;
    if count > 0 {
        packer.bytes.push(bits as u8);
    }
    packer.bytes
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::support::rng::{Dice, Rng};

    fn unpacked(data: Vec<u8>, width: u16) -> Vec<u8> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * COLOURS]).unwrap();
        let frame = gif::Frame { width, height: 1, buffer: data.into(), ..Default::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn any_runs_are_read_back_as_their_pixels() {
        let rng = &mut Rng::seed_from_u64(1);
        // The short ones end at each of the first changes of width, and the long ones fill the table.
        let short = (1..300).map(|count| (count, COLOURS, 1));
        for (count, colours, longest) in
            short.chain([(20_000, COLOURS, 1), (12_000, 3, 8), (150, 2, 700), (1, 1, 60_000)])
        {
            let run = |_| Run { colour: rng.below(colours) as u8, length: 1 + rng.below(longest) };
            let mut runs: Vec<Run> = (0..count).map(run).collect();
            // The crate sizes its codes by the highest colour.
            runs[0].colour = COLOURS as u8 - 1;
            let pixels: Vec<u8> = runs.iter().flat_map(|it| vec![it.colour; it.length]).collect();
            let width = pixels.len().try_into().unwrap();
            assert_eq!(unpacked(packed(&runs), width), pixels, "{count} runs");
            // Until the table is full there is only one way to pack them, end code and all.
            if count < 300 {
                let mut theirs = gif::Frame { buffer: pixels.into(), ..Default::default() };
                theirs.make_lzw_pre_encoded();
                assert_eq!(packed(&runs), *theirs.buffer, "{count} runs");
            }
        }
    }
}
