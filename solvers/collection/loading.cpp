#include "solvers/collection/loading.h"

#include "solvers/collection/writing.h"

#include <QBuffer>
#include <QFileInfo>

namespace puzzlebench::collection {
namespace {

/// Counts what is read, and ends early on a stop: some readers take all their input before they hand over a
/// puzzle.
template <class Device>
class Followed : public Device {
public:
    Followed(Progress& progress, std::stop_token stop) : progress_(progress), stop_(std::move(stop)) {}

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 size = stop_.stop_requested() ? -1 : Device::readData(data, most);
        progress_.done += std::max<qint64>(size, 0);
        return size;
    }

private:
    Progress& progress_;
    std::stop_token stop_;
};

/// Not an InputError, which would only mark a row.
class PastLimit : public Error {
public:
    using Error::Error;
};

QString refusalPast(const QString& limit) {
    return Tr::tr("it is past the window's limit of %1; puzzlebench-cli takes any number of puzzles")
        .arg(limit);
}

class RowReader {
public:
    RowReader(const Loader& loader, std::stop_token stop) : loader_(loader), stop_(std::move(stop)) {}

    Loaded gather(const std::function<void(const Expectation&, const EntrySink&)>& read) {
        try {
            read({.preferred = loader_.open ? &loader_.open->kind() : nullptr},
                 [this](Entry&& entry) { take(entry); });
        } catch (const PastLimit& refusal) {
            throw InputError(refusal.message());
        } catch (const Ambiguity& ambiguity) {
            return {.ambiguity = std::make_shared<const Ambiguity>(ambiguity)};
        } catch (const InputError& error) {
            keepHeldBack();
            refuse(error, error.line());
        }
        endIfStopped(stop_);
        if (!loaded_.first)
            throw InputError(loaded_.firstFault);
        if (rows_->size() > 1) {
            for (const auto& figures : figures_)
                figures->growTo(rows_->size());
            loaded_.table.emplace(rows_, figures_);
            loaded_.formats = formatsForMany(*rows_, loaded_.firstRow);
        }
        return loaded_;
    }

private:
    void take(Entry& entry) {
        endIfStopped(stop_);
        keepHeldBack();
        if (rows_->size() == loader_.limits.rows)
            throw PastLimit(refusalPast(Tr::tr("%Ln puzzles", nullptr, loader_.limits.rows)));
        for (const Ambiguity& ambiguity : std::exchange(entry.ambiguities, {})) {
            if (!loader_.choices.contains(ambiguity.field()))
                throw Ambiguity(ambiguity);
            entry.draft.fields.insert(ambiguity.field(), loader_.choices.value(ambiguity.field()));
        }
        try {
            if (entry.error)
                refuse(*entry.error, entry.line);
            else if (!loaded_.first)
                takeFirst(entry);
            else if (entry.draft.kind != &loaded_.first->kind())
                throw InputError(Tr::tr("this is %1, and the puzzles before it are %2")
                                     .arg(entry.draft.kind->id, loaded_.first->kind().id),
                                 entry.line);
            else
                keep(entry, entry.shorthand.isEmpty() ? validateBeside(entry) : nullptr);
        } catch (const InputError& error) {
            refuse(error, entry.line);
        }
    }

    void takeFirst(Entry& entry) {
        loaded_.first = validateBeside(entry);
        loaded_.firstRow = rows_->size();
        for (const Column& column : loaded_.first->kind().columns)
            figures_.push_back(std::make_shared<Figures>(column));
        if (rows_->size() == 0)
            heldBack_ = entry;
        else
            keep(entry, loaded_.first);
    }

    /// A puzzle that stands alone may be huge, and needs no row.
    void keepHeldBack() {
        if (heldBack_)
            keep(*std::exchange(heldBack_, std::nullopt), loaded_.first);
    }

    PuzzlePtr validateBeside(Entry& entry) const {
        const Puzzle* open = loader_.open.get();
        try {
            return validate(entry);
        } catch (const InputError&) {
            if (!open || entry.draft.kind != &open->kind())
                throw;
        }
        for (const Field& field : open->kind().fields)
            if (field.type == Field::Type::Flag && !entry.draft.fields.contains(field.name))
                entry.draft.fields.insert(field.name, open->draft().fields.value(field.name));
        return validate(entry);
    }

    /// `puzzle` may be null for shorthand.
    void keep(const Entry& entry, PuzzlePtr puzzle) {
        const Row row = rows_->size();
        rows_->add(entry);
        for (const auto& figures : figures_) {
            const Column& column = figures->column();
            if (!column.isQuick())
                continue;
            figures->growTo(row + 1);
            if (column.measureShorthand && !entry.shorthand.isEmpty()) {
                figures->set(row, column.measureShorthand(entry.shorthand));
                continue;
            }
            puzzle = puzzle ? puzzle : validate(entry);
            RunControl control({}, stop_);
            if (const std::vector<double> measured = column.measure(*puzzle, control); !measured.empty())
                figures->set(row, measured.front());
        }
    }

    void refuse(const InputError& error, qint64 line) {
        if (loaded_.firstFault.isEmpty())
            loaded_.firstFault = error.message();
        rows_->addFault(error.line() > 0 ? error.line() : line, error.message());
    }

    const Loader& loader_;
    std::stop_token stop_;
    Loaded loaded_;
    std::optional<Entry> heldBack_;
    std::shared_ptr<Rows> rows_ = std::make_shared<Rows>();
    std::vector<std::shared_ptr<Figures>> figures_;
};

Loaded loadFrom(QIODevice& device, const Loader& loader, Progress& progress, const std::stop_token& stop) {
    if (device.size() > loader.limits.megabytes << 20)
        throw InputError(refusalPast(Tr::tr("%1 MB").arg(loader.limits.megabytes)));
    progress.total = device.size();
    return RowReader(loader, stop).gather([&](const Expectation& expected, const EntrySink& sink) {
        readPuzzles(device, loader.catalogue, expected, sink);
    });
}

} // namespace

Loaded Loader::file(const QString& path, Progress& progress, const std::stop_token& stop) const {
    Followed<QFile> device(progress, stop);
    device.setFileName(path);
    // A pipe has no size to go by, and the reader words why a file cannot be opened.
    if (!QFileInfo(path).isFile() || !device.open(QIODevice::ReadOnly))
        return RowReader(*this, stop).gather([&](const Expectation& expected, const EntrySink& sink) {
            readPuzzles(path, catalogue, expected, sink);
        });
    Loaded loaded = loadFrom(device, *this, progress, stop);
    if (device.error() != QFile::NoError)
        throw InputError(Tr::tr("cannot read the whole file: %1").arg(device.errorString()));
    return loaded;
}

Loaded Loader::text(const QByteArray& bytes, Progress& progress, const std::stop_token& stop) const {
    Followed<QBuffer> device(progress, stop);
    device.setData(bytes);
    device.open(QIODevice::ReadOnly);
    return loadFrom(device, *this, progress, stop);
}

} // namespace puzzlebench::collection
