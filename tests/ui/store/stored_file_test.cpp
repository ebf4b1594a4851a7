#include "store/stored_file.h"

#include "qt/eventually.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <atomic>

namespace sudokucam::store {
namespace {

TEST(StoredFile, SaysOnceThatItCannotWrite) {
    const QTemporaryDir folder;
    std::atomic<int> begun = 0;
    int complaints = 0;
    StoredFile file(folder.path());
    QObject::connect(&file, &StoredFile::writeFailed, [&] { ++complaints; });
    for (int write = 0; write < 3; ++write) {
        file.update([&](const QByteArray&) { return QByteArray::number(++begun); });
    }
    ASSERT_TRUE(test::eventually([&] { return begun == 3; }));
    QCoreApplication::sendPostedEvents(); // the first two have failed by now
    EXPECT_EQ(complaints, 1);
}

} // namespace
} // namespace sudokucam::store
