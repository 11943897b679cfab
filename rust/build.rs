//! Builds the C library for the target, with its assembly where there is one.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// An environment variable, not a feature: no other crate of a build may lower the protection.
fn count(name: &str, default: usize, most: usize) -> usize {
    println!("cargo::rerun-if-env-changed={name}");
    let Some(text) = env::var_os(name) else {
        return default;
    };
    let number = text.to_str().and_then(|text| text.parse().ok());
    number
        .filter(|number| (1..=most).contains(number))
        .unwrap_or_else(|| panic!("{name} must be 1 to {most}"))
}

/// The folder of masked-asm/ for a target triple.
fn instruction_set(target: &str) -> Option<&'static str> {
    let prefixes = [
        ("thumbv6m", "armv6m"),
        ("thumbv8m.base", "armv6m"),
        ("thumbv7m", "armv7m"),
        ("thumbv7em", "armv7m"),
        ("thumbv8m.main", "armv7m"),
        ("riscv32e", "rv32e"),
        ("riscv32i", "rv32i"),
    ];
    let found = prefixes.iter().find(|(start, _)| target.starts_with(start));
    found.map(|(_, folder)| *folder)
}

fn sources(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    paths
}

/// Tell the crate how many 64-bit words each object of the library takes, and have C check that.
fn write_sizes(build: &mut cc::Build, out: &Path, shares: usize) {
    let pointer_bits: usize = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")
        .unwrap()
        .parse()
        .unwrap();
    let pointers = |count: usize| (count * pointer_bits).div_ceil(64);
    let mut text = String::new();
    for (name, value) in [
        ("SHARES", shares),
        ("KEY_WORDS", 4 * shares + 1 + pointers(8)),
        ("GENERATOR_WORDS", 35 + pointers(6)),
        ("STREAM_WORDS", 4 + pointers(3)),
    ] {
        writeln!(text, "pub const {name}: usize = {value};").unwrap();
        if name.ends_with("WORDS") {
            build.define(name, value.to_string().as_str());
        }
    }
    fs::write(out.join("sizes.rs"), text).unwrap();
    build.file("src/sizes.c");
}

fn main() {
    let shares = count("MASCON_SHARES", 2, 4);
    let data_shares = count("MASCON_DATA_SHARES", shares, shares);
    println!("cargo::rerun-if-env-changed=MASCON_REFRESH");
    let refresh = match env::var("MASCON_REFRESH").as_deref() {
        Err(env::VarError::NotPresent) if shares > 2 => "MASCON_REFRESH_ROUND",
        Err(env::VarError::NotPresent) | Ok("none") => "MASCON_REFRESH_NONE",
        Ok("round") => "MASCON_REFRESH_ROUND",
        _ => panic!("MASCON_REFRESH must be none or round"),
    };
    let redundancy = count("MASCON_REDUNDANCY", 1, shares.min(2));
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());

    // c/ holds links to the C library, which `cargo package` turns into copies. Where a checkout
    // has no links, the library is in the folder above.
    let manifest = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap());
    let has_links = manifest.join("c/include").is_dir();
    let root = manifest.join(if has_links { "c" } else { ".." });
    let target = env::var("TARGET").unwrap();
    let mut build = cc::Build::new();
    write_sizes(&mut build, &out, shares);
    println!("cargo::rerun-if-env-changed=MASCON_MASK_INTERRUPTS");
    if let Ok(masks) = env::var("MASCON_MASK_INTERRUPTS") {
        build.define("MASCON_MASK_INTERRUPTS", masks.as_str());
    }
    let backend = if let Some(folder) = instruction_set(&target) {
        let folder = root.join("masked-asm").join(folder);
        build.define("MASCON_ASM", "1").flag("-ffreestanding");
        build.files(sources(&root.join("plain"), "S"));
        build.files(sources(&folder, "S"));
        folder
    } else {
        if target != env::var("HOST").unwrap() {
            println!(
                "cargo::warning=no assembly for {target}: portable C, whose masking is weaker"
            );
        }
        build.define("MASCON_ASM", "0");
        build.files(sources(&root.join("masked-c"), "c"));
        root.join("masked-c")
    };
    let folders = ["include", "leveled", "plain"].map(|name| root.join(name));
    for folder in folders.iter().chain([&backend]) {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    build
        .includes(folders)
        .files(sources(&root.join("leveled"), "c"))
        .files(sources(&root.join("plain"), "c"))
        .define("MASCON_SHARES", shares.to_string().as_str())
        .define("MASCON_DATA_SHARES", data_shares.to_string().as_str())
        .define("MASCON_REFRESH", refresh)
        .define("MASCON_REDUNDANCY", redundancy.to_string().as_str())
        // As in the builds that are measured and proven, whatever Cargo's profile.
        .opt_level(2)
        .force_frame_pointer(false)
        .compile("mascon");
}
