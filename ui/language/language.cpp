#include "language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace sudokucam::language {
namespace {

constexpr const char* kEnglish = "en";
constexpr const char* kFolder = ":/translations";

QString fileOf(const QString& code) {
    return QDir(kFolder).filePath("sudokucam_" + code + ".qm");
}

} // namespace

QStringList available() {
    QStringList codes{kEnglish};
    for (const QFileInfo& file : QDir(kFolder).entryInfoList(QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

QString nativeName(const QString& code) {
    //: The name of your language, in that language.
    const char* english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    return translator.load(fileOf(code)) ? translator.translate("Language", english) : english;
}

QString bestMatch(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        for (const QString& code : available()) {
            if (QLocale(code).language() == QLocale(tag).language() &&
                QLocale(code).script() == QLocale(tag).script()) {
                return code;
            }
        }
    }
    return kEnglish;
}

Translation::Translation(const QString& code) {
    const QString used = available().contains(code) ? code : bestMatch(QLocale().uiLanguages());
    if (own_.load(fileOf(used))) {
        QCoreApplication::installTranslator(&own_);
    }
    if (ofQt_.load("qtbase_" + used, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&ofQt_);
    }
}

} // namespace sudokucam::language
