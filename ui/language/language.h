#pragma once

#include <QStringList>
#include <QTranslator>

namespace sudokucam::language {

/// "en", and the code of each translation that is compiled in, such as "de" or "zh_CN".
QStringList available();

/// In the language itself: "Deutsch".
QString nativeName(const QString& code);

/// The first of `preferred` that is available, whatever its country, and else "en".
QString bestMatch(const QStringList& preferred);

/// Translates the program's texts, and those of Qt's dialogs, for as long as it lives.
class Translation {
public:
    /// A code that is empty or not available stands for the system's language.
    explicit Translation(const QString& code);

private:
    QTranslator own_;
    QTranslator ofQt_;
};

} // namespace sudokucam::language
