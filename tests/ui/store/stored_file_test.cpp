#include "store/stored_file.h"

#include "qt/eventually.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace sudokucam::store {
namespace {

TEST(StoredFile, SaysOnceThatItCannotWriteAndKeepsTrying) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("taken");
    ASSERT_TRUE(QDir().mkdir(path));
    int changes = 0;
    StoredFile file(path, {[](const QByteArray&) { return true; },
                           [](const QByteArray& own, const QByteArray&, const QByteArray&) { return own; }});
    QObject::connect(&file, &StoredFile::errorChanged, [&] { ++changes; });
    for (int version = 1; version <= 3; ++version) {
        file.update([version] { return QByteArray::number(version); });
    }
    EXPECT_FALSE(file.flush());
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(changes, 1);

    ASSERT_TRUE(QDir().rmdir(path));
    ASSERT_TRUE(test::eventually([&] { return file.error().isEmpty(); }));
#ifdef Q_OS_UNIX // on Windows, the user's folder keeps others out
    EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
    EXPECT_EQ(file.read().bytes, "3");
}

} // namespace
} // namespace sudokucam::store
