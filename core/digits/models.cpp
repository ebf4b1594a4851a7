#include "digits/models.h"

#include "digits/model_file.h"
#include "embedded_models.h"

namespace sudokucam::digits {

const Models& builtInModels() {
    static const Models models{decodeTemplates(embedded::zones()), decodeNetwork(embedded::network()),
                               decodeShapeModel(embedded::shapes())};
    return models;
}

} // namespace sudokucam::digits
