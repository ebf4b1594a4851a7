#pragma once

#include "digits/look.h"
#include "page/cell_odds.h"
#include "page/mark_features.h"

#include <memory>

namespace sudokucam::page {

/// The fitted network that sets each mark of one page beside the others. It takes any number of marks, of a
/// grid of any size. app/train/cells/context.py defines it.
class CellModel {
public:
    explicit CellModel(std::span<const MarkFeatures> marks);
    ~CellModel();

    /// By their features alone; one for each mark.
    [[nodiscard]] std::vector<CellOdds> glance() const;
    /// With a look at the pixels of some. There is an element for each mark.
    [[nodiscard]] std::vector<CellOdds> study(std::span<const std::optional<digits::Look>> looks) const;

private:
    struct Page;
    std::unique_ptr<Page> page_;
};

} // namespace sudokucam::page
