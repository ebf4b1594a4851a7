#pragma once

#include <QStringList>

namespace sudokucam::wording {

// Spaces and commas differ by language. Empty parts are left out.

/// Joins whole sentences into a paragraph.
QString joinSentences(QStringList sentences);

/// "a, b, c".
QString joinWithCommas(QStringList items);

} // namespace sudokucam::wording
