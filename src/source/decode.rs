//! The one text decoder: bytes as Notepad, Word or Excel saved them, to UTF-8.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("this is not a text file")]
    Binary,
    #[error("this file is saved as UTF-32; save it as UTF-8")]
    Utf32,
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// A whole file as text, with every kind of line end as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding = detect(bytes, true)?;
    let text = encoding.decode_with_bom_removal(bytes).0;
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

fn detect(head: &[u8], is_whole_file: bool) -> Result<&'static Encoding, DecodeError> {
    if head.starts_with(b"\xFF\xFE\0\0") || head.starts_with(b"\0\0\xFE\xFF") {
        return Err(DecodeError::Utf32);
    }
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Ok(encoding);
    }
    let sample = &head[..head.len().min(4096)];
    let zeros = |first: usize| sample.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd, third) = (zeros(0), zeros(1), sample.len() / 6);
    if odd > third && even * 8 < odd {
        return Ok(UTF_16LE);
    }
    if even > third && odd * 8 < even {
        return Ok(UTF_16BE);
    }
    let is_control = |byte: &&u8| **byte < b' ' && !b"\t\n\r\x0C\x1B".contains(byte);
    let controls = sample.iter().filter(is_control).count();
    if controls * 16 > sample.len() || head.starts_with(b"%PDF") || head.starts_with(b"PK\x03\x04")
    {
        return Err(DecodeError::Binary);
    }
    match std::str::from_utf8(head) {
        Err(error) if is_whole_file || error.error_len().is_some() => {
            Ok(declared(sample).unwrap_or(WINDOWS_1252))
        }
        _ => Ok(UTF_8),
    }
}

/// The encoding that a web page names for itself.
fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = head.to_ascii_lowercase();
    let after = &head[memchr::memmem::find(&head, b"charset=")? + "charset=".len()..];
    let label = after.split(|b| b"\"' >;/".contains(b)).find(|label| !label.is_empty())?;
    Encoding::for_label(label).filter(|found| found.is_ascii_compatible() && *found != UTF_8)
}

/// A stream of any length, decoded as it is read. Its line ends are left as they are.
pub(crate) struct Decoded<R> {
    bytes: R,
    decoder: Decoder,
    raw: Vec<u8>,
    text: Vec<u8>,
    taken: usize,
    ended: bool,
}

impl<R: Read> Decoded<R> {
    pub(crate) fn new(mut bytes: R) -> Result<Self, DecodeError> {
        let mut raw = Vec::new();
        (&mut bytes).take(CHUNK as u64).read_to_end(&mut raw)?;
        let decoder = detect(&raw, raw.len() < CHUNK)?.new_decoder_with_bom_removal();
        Ok(Self { bytes, decoder, raw, text: Vec::new(), taken: 0, ended: false })
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.raw.is_empty() {
            // A stream that breaks still yields what came before the break.
            self.raw.resize(CHUNK, 0);
            let read = self.bytes.read(&mut self.raw);
            self.raw.truncate(*read.as_ref().unwrap_or(&0));
            self.ended = read? == 0;
        }
        // No encoding grows more than threefold, so one call decodes the whole chunk.
        self.text.resize(3 * self.raw.len() + 16, 0);
        let (_, _, written, _) = self.decoder.decode_to_utf8(&self.raw, &mut self.text, self.ended);
        self.text.truncate(written);
        self.raw.clear();
        self.taken = 0;
        Ok(())
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.taken == self.text.len() && !self.ended {
            self.refill()?;
        }
        let count = (&self.text[self.taken..]).read(buffer)?;
        self.taken += count;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_alike_whole_or_streamed() {
        let text = "variant “Café”\nshoe 8 decks\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let saved = [
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            little,
            big,
            WINDOWS_1252.encode(text).0.to_vec(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), text);
            assert_eq!(io::read_to_string(Decoded::new(&bytes[..]).unwrap()).unwrap(), text);
        }
    }

    #[test]
    fn a_page_may_name_its_encoding() {
        let page = "<meta charset=\"big5\">補牌";
        assert_eq!(decode(&encoding_rs::BIG5.encode(page).0).unwrap(), page);
    }
}
