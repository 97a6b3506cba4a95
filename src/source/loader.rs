//! How the compiler asks for a file without touching a disk.

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// Supplies the files that a variant brings in with `use "path.bac"`.
pub trait Loader {
    /// Reads `path`, which is relative to the file called `from`.
    ///
    /// # Errors
    /// A few words on why the file cannot be read. They are shown to the designer.
    fn load(&self, from: &str, path: &str) -> Result<Loaded, String>;
}

/// A file's name and its bytes, in any encoding that the language accepts.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub(crate) name: String,
    pub(crate) identity: String,
    pub(crate) bytes: Vec<u8>,
}

impl Loaded {
    /// A file that messages will call `name`. Two files of one name are the same file.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        let name = name.into();
        Self { identity: name.clone(), name, bytes: bytes.into() }
    }

    /// Tells files apart by `identity`, such as a canonical path, rather than by name.
    #[must_use]
    pub fn identified_by(self, identity: impl Into<String>) -> Self {
        Self { identity: identity.into(), ..self }
    }
}

/// For text that stands alone, and so can use only the bundled side bets.
pub(crate) struct NoFiles;

impl Loader for NoFiles {
    fn load(&self, _from: &str, _path: &str) -> Result<Loaded, String> {
        Err("only bundled side bets can be used here".into())
    }
}
