//! An XLSX file, or the XML of its parts with a form feed between each two. Few changes to a whole
//! file get past its compression.

#![no_main]

use std::io::{Cursor, Write};

use golfphys_fuzz::{mutate_text, use_table};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PARTS: [&str; 7] = [
    "_rels/.rels",
    "xl/_rels/workbook.xml.rels",
    "xl/workbook.xml",
    "xl/styles.xml",
    "xl/sharedStrings.xml",
    "xl/1.xml",
    "xl/2.xml",
];

fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"PK") {
        return use_table(bytes, bytes.len());
    }
    let mut file = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, xml) in PARTS.into_iter().zip(bytes.split(|&byte| byte == b'\x0c')) {
        file.start_file(name, options).unwrap();
        file.write_all(xml).unwrap();
    }
    use_table(file.finish().unwrap().get_ref(), bytes.len());
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(data, size, max_size, seed)
});
