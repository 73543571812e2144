//! The rules that a sheet's clauses state.

use sudokuru_scanner::{Sheet, Topic};

use super::{invalid, solo};
use crate::Error;
use crate::grid::{Cage, Rules};

pub fn rules(sheet: &Sheet) -> Result<Rules, Error> {
    let size = sheet.size();
    let all = |topic| sheet.rules.iter().filter(move |clause| clause.topic == topic).map(|clause| &clause.values[..]);
    let stated = |topic| all(topic).rfind(|values| !values.is_empty());
    let flag = |topic, name| match stated(topic) {
        None | Some([0]) => Ok(false),
        Some([1]) => Ok(true),
        _ => Err(invalid(format!("The rule \"{name}\" must be true or false."))),
    };
    if all(Topic::Unknown).any(|values| !matches!(values, [] | [0])) {
        return Err(invalid("The rules have a key other than size, box, regions, diagonals, windows and cages."));
    }
    if stated(Topic::Size).is_some_and(|stated| stated != [size as u16]) {
        return Err(invalid(format!("The grid has {size} rows, which is not the size in its rules.")));
    }

    let regions = match stated(Topic::SoloRegions) {
        Some(walls) => Some(solo::pieces(walls, size)?),
        None => stated(Topic::Regions).map(|regions| regions.iter().map(|&region| region.min(255) as u8).collect()),
    };
    let mut rules = match (regions, stated(Topic::Box)) {
        (Some(regions), _) => Rules::of_regions(size, regions)?,
        (None, None) => Rules::of_size(size)?,
        (None, Some(&[height, width])) if usize::from(height) * usize::from(width) == size => {
            Rules::of_boxes(height.into(), width.into())?
        }
        (None, Some(_)) => {
            return Err(invalid(format!("The box must be a height and a width that make {size} cells.")));
        }
    };
    if flag(Topic::Diagonals, "diagonals")? {
        rules = rules.with_diagonals();
    }
    if flag(Topic::Windows, "windows")? {
        rules = rules.with_windows()?;
    }

    let mut cages = match (stated(Topic::SoloCages), stated(Topic::SoloSums)) {
        (Some(walls), Some(sums)) => solo::cages(walls, sums, size)?,
        _ => Vec::new(),
    };
    if all(Topic::Sum).count() != all(Topic::Cells).count() {
        return Err(invalid("Each cage needs a sum and cells."));
    }
    for (index, (sum, places)) in all(Topic::Sum).zip(all(Topic::Cells)).enumerate() {
        let (&[sum], (places, [])) = (sum, places.as_chunks()) else {
            return Err(invalid(format!(
                "The cage at index {index} needs a sum, and a row and a column for each cell."
            )));
        };
        if places.as_flattened().iter().any(|&place| usize::from(place) >= size) {
            return Err(invalid(format!("The cage at index {index} has a cell outside the grid.")));
        }
        let cells = places.iter().map(|&[row, column]| (row * size as u16 + column) as u8).collect();
        cages.push(Cage { sum: sum.into(), cells });
    }
    if cages.is_empty() { Ok(rules) } else { rules.with_cages(cages) }
}
