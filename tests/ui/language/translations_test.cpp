#include "language/language.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <gmock/gmock.h>
#include <map>

namespace sudokucam::language {
namespace {

/// By context, English text and disambiguation: a translation for each plural form.
using Catalogue = std::map<std::array<std::string, 3>, QStringList>;

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text)) << path.toStdString();
    return file.readAll();
}

/// A translation that is marked as unfinished counts as none.
Catalogue readCatalogue(const QString& path) {
    Catalogue catalogue;
    Catalogue::key_type key;
    bool isPlural = false;
    bool isFinished = false;
    QXmlStreamReader xml(contentsOf(path));
    while (!xml.atEnd()) {
        const QString tag =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (tag == "name") {
            key[0] = xml.readElementText().toStdString();
        } else if (tag == "message") {
            isPlural = xml.attributes().hasAttribute("numerus");
            key[2].clear();
        } else if (tag == "source" || tag == "comment") {
            key[tag == "source" ? 1 : 2] = xml.readElementText().toStdString();
        } else if (tag == "translation") {
            isFinished = !xml.attributes().hasAttribute("type");
        }
        if (tag == (isPlural ? "numerusform" : "translation")) {
            catalogue[key] << (isFinished ? xml.readElementText() : QString());
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return catalogue;
}

/// The placeholders and the HTML tags, each once, and an & if there is a mnemonic.
std::string markupOf(const QString& text) {
    static const QRegularExpression markup(R"(%L?[1-9n]|</?\w+>|&(?!\w+;))");
    QStringList found;
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        found << match.captured();
    }
    found.removeDuplicates();
    found.sort();
    return found.join(' ').toStdString();
}

QStringList translatedLanguages() {
    return available().mid(1);
}

Catalogue catalogueOf(const QString& code) {
    return readCatalogue(SUDOKUCAM_TRANSLATIONS "/sudokucam_" + code + ".ts");
}

TEST(Translations, AreCompiledIn) {
    EXPECT_THAT(translatedLanguages(), testing::IsSupersetOf({"de", "es", "fr", "zh_CN"}));
}

TEST(Translations, HaveEveryTextOfTheSourceAndNoOther) {
    const QTemporaryDir folder;
    const QString extracted = folder.filePath("texts.ts");
    const QStringList command = QString(SUDOKUCAM_EXTRACT_TEXTS).split('|') << extracted;
    ASSERT_EQ(QProcess::execute(command.front(), command.mid(1)), 0);
    const Catalogue texts = readCatalogue(extracted);
    for (const QString& code : translatedLanguages()) {
        SCOPED_TRACE(code.toStdString() + "; see docs/translating.md");
        Catalogue catalogue = catalogueOf(code);
        for (const auto& [key, none] : texts) {
            const QStringList forms = catalogue[key];
            EXPECT_FALSE(forms.isEmpty() || forms.contains("")) << "Not translated: " << key[1];
            catalogue.erase(key);
        }
        for (const auto& [key, forms] : catalogue) {
            ADD_FAILURE() << "No longer used: " << key[1];
        }
    }
}

TEST(Translations, KeepEveryPlaceholderTagAndMnemonic) {
    for (const QString& code : translatedLanguages()) {
        for (const auto& [key, forms] : catalogueOf(code)) {
            for (const QString& form : forms) {
                EXPECT_EQ(markupOf(form), markupOf(QString::fromStdString(key[1])))
                    << code.toStdString() << ": " << key[1];
            }
        }
    }
}

TEST(Translations, CoverTheDesktopEntry) {
    const QByteArray entry = contentsOf(SUDOKUCAM_DESKTOP_ENTRY);
    for (const QString& code : translatedLanguages()) {
        for (const char* key : {"\nGenericName", "\nComment", "\nKeywords", "\nName"}) {
            EXPECT_TRUE(entry.contains(key + ('[' + code + "]=").toLatin1())) << code.toStdString() << key;
        }
    }
}

} // namespace

} // namespace sudokucam::language
