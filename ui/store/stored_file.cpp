#include "store/stored_file.h"

#include "store/file_access.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <future>
#include <utility>

namespace sudokucam::store {
namespace {

constexpr qint64 kMostStoredBytes = 64 << 20;
constexpr QFile::Permissions kOwnerAlone = QFile::ReadOwner | QFile::WriteOwner;
constexpr int kLongestLockWaitMs = 1000;
constexpr std::chrono::seconds kRetryAfter{2};

std::optional<QByteArray> readStored(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), kMostStoredBytes)) : QByteArray();
}

/// Returns the new path; nothing if it cannot be moved.
std::optional<QString> moveAside(const QString& path) {
    QString aside = path + ".unread";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path + ".unread-" + QString::number(copy);
    }
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace

/// Does the file I/O. After `read`, only the thread of `disk_` uses it.
class StoredFile::Writer {
public:
    struct Outcome {
        QString error;
        QString asidePath;
        QByteArray own;
        QByteArray stored; ///< The file's contents, including other windows' changes.
    };

    Writer(QString path, Format format) : path_(std::move(path)), format_(std::move(format)) {}

    Contents read() {
        // Make the file private, and also the copies that were moved aside, which hold the same kind of data.
        const QFileInfo file(path_);
        for (const QFileInfo& copy :
             file.dir().entryInfoList({file.fileName(), file.fileName() + ".unread*"}, QDir::Files)) {
            QFile::setPermissions(copy.filePath(), copy.permissions() & kOwnerAlone);
        }
        const std::optional<QByteArray> stored = readStored(path_);
        if (stored && !format_.mayReplace(*stored)) {
            return {{}, moveAside(path_).value_or(path_)};
        }
        ownBefore_ = stored.value_or(QByteArray());
        return {ownBefore_};
    }

    /// Only reads the file. Our unwritten changes are merged when they are written.
    [[nodiscard]] Outcome catchUp() const {
        const std::optional<QByteArray> stored = readStored(path_);
        if (!stored || stored == ownBefore_ || !format_.mayReplace(*stored)) {
            return {};
        }
        return {{}, {}, ownBefore_, *stored};
    }

    /// Does nothing if that version is written already.
    Outcome write(int version, const std::function<QByteArray()>& compose) {
        Outcome outcome;
        if (version == versionWritten_) {
            return outcome;
        }
        try {
            QDir().mkpath(QFileInfo(path_).path());
            QLockFile lock(path_ + ".lock");
            lock.tryLock(kLongestLockWaitMs); // saving without the lock is better than not saving
            const QByteArray own = compose();
            const QByteArray all = withWhatIsStored(own, outcome.asidePath);
            writeWholeFile(path_, all, kOwnerAlone);
            outcome.own = ownBefore_ = own;
            outcome.stored = all;
            versionWritten_ = version;
        } catch (const FileError& error) {
            outcome.error = error.text();
        } catch (const std::bad_alloc&) {
            outcome.error = FileError(path_, tr("memory ran out")).text();
        }
        return outcome;
    }

private:
    QByteArray withWhatIsStored(const QByteArray& own, QString& asidePath) const {
        const std::optional<QByteArray> stored = readStored(path_);
        if (!stored || (stored == ownBefore_ && !ownBefore_.isEmpty())) {
            return own;
        }
        if (format_.mayReplace(*stored)) {
            return format_.merge(own, ownBefore_, *stored);
        }
        const std::optional<QString> aside = moveAside(path_);
        if (!aside) {
            throw FileError(path_,
                            tr("the file is damaged or from a later version, and cannot be moved aside"));
        }
        asidePath = *aside;
        return own;
    }

    QString path_;
    Format format_;
    QByteArray ownBefore_; ///< The merge base: our contents as last read or written.
    int versionWritten_ = 0;
};

StoredFile::StoredFile(QString path, Format format)
    : writer_(std::make_shared<Writer>(std::move(path), std::move(format))) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &StoredFile::write);
}

StoredFile::~StoredFile() {
    write();
}

StoredFile::Contents StoredFile::read() {
    return writer_->read();
}

void StoredFile::update(std::function<QByteArray()> compose) {
    latest_ = std::move(compose);
    ++version_;
    write();
}

void StoredFile::write() {
    disk_.add([this, writer = writer_, version = version_, compose = latest_]() -> JobQueue::FollowUp {
        return [this, outcome = writer->write(version, compose)] {
            setError(outcome.error);
            if (!outcome.asidePath.isEmpty()) {
                emit setAside(outcome.asidePath);
            }
            if (outcome.stored != outcome.own) {
                emit merged(outcome.own, outcome.stored);
            }
        };
    });
}

void StoredFile::catchUp() {
    disk_.add([this, writer = writer_]() -> JobQueue::FollowUp {
        return [this, outcome = writer->catchUp()] {
            if (outcome.stored != outcome.own) {
                emit merged(outcome.own, outcome.stored);
            }
        };
    });
}

bool StoredFile::flush() {
    const auto error = std::make_shared<std::promise<QString>>();
    std::future<QString> written = error->get_future();
    disk_.add([error, writer = writer_, version = version_, compose = latest_]() -> JobQueue::FollowUp {
        error->set_value(writer->write(version, compose).error);
        return {};
    });
    setError(written.get());
    return error_.isEmpty();
}

void StoredFile::setError(const QString& error) {
    if (!error.isEmpty()) {
        retry_.start(kRetryAfter);
    }
    if (std::exchange(error_, error) != error) {
        emit errorChanged();
    }
}

} // namespace sudokucam::store
