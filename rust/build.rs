//! Builds the C library for the target, with its assembly where there is one.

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
    fs::write(out.join("shares.rs"), shares.to_string()).unwrap();
    fs::write(out.join("redundancy.rs"), redundancy.to_string()).unwrap();

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let target = env::var("TARGET").unwrap();
    let mut build = cc::Build::new();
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
    println!("cargo::rerun-if-env-changed=MASCON_MASK_INTERRUPTS");
    if let Ok(masks) = env::var("MASCON_MASK_INTERRUPTS") {
        build.define("MASCON_MASK_INTERRUPTS", masks.as_str());
    }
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
