//! Finds the name that was probably meant, for "did you mean" in an error.

use std::fmt;

/// The candidate that `wrong` is most likely a typo of. Letter case is ignored, and about one
/// edit in three letters is allowed. Of equally close candidates, the first by name wins.
pub(crate) fn closest<'a>(
    wrong: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    let length = wrong.chars().count();
    let allowed = (length / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| {
            (
                strsim::osa_distance(&wrong, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// Displays as ``; did you mean `name`?``, or as nothing.
pub(crate) struct DidYouMean<T>(pub Option<T>);

impl<T: fmt::Display> fmt::Display for DidYouMean<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .as_ref()
            .map_or(Ok(()), |name| write!(f, "; did you mean `{name}`?"))
    }
}
