#pragma once

#include "puzzle/cell.h"

#include <bit>
#include <vector>

namespace sudokucam::hints {

/// A set of cells of a puzzle of any size. Iteration is in reading order.
class CellSet {
public:
    class Iterator {
    public:
        Iterator(const CellSet& set, int word) : set_(set), word_(word - 1) { skipEmptyWords(); }

        puzzle::Cell operator*() const {
            return puzzle::Cell::numbered(word_ * kWordBits + std::countr_zero(rest_), puzzle::kLargestSide);
        }
        void operator++() {
            rest_ &= rest_ - 1;
            skipEmptyWords();
        }
        bool operator==(const Iterator& other) const { return word_ == other.word_; }

    private:
        void skipEmptyWords() {
            while (rest_ == 0 && ++word_ < kWords) {
                rest_ = set_.words_[word_];
            }
        }

        const CellSet& set_;
        int word_;
        std::uint64_t rest_ = 0;
    };

    CellSet() = default;
    explicit CellSet(puzzle::Cell cell) { add(cell); }
    explicit CellSet(const std::vector<puzzle::Cell>& cells) {
        for (const puzzle::Cell cell : cells) {
            add(cell);
        }
    }

    void add(puzzle::Cell cell) { words_[bitOf(cell) / kWordBits] |= 1ULL << (bitOf(cell) % kWordBits); }
    [[nodiscard]] bool has(puzzle::Cell cell) const {
        return ((words_[bitOf(cell) / kWordBits] >> (bitOf(cell) % kWordBits)) & 1U) != 0;
    }
    [[nodiscard]] bool isEmpty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words_) {
            any |= word;
        }
        return any == 0;
    }
    [[nodiscard]] bool isWithin(const CellSet& other) const { return (*this - other).isEmpty(); }
    [[nodiscard]] bool meets(const CellSet& other) const { return !(*this & other).isEmpty(); }
    [[nodiscard]] int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += word == 0 ? 0 : std::popcount(word);
        }
        return count;
    }

    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, kWords}; }
    /// The first cell in reading order. The set must not be empty.
    [[nodiscard]] puzzle::Cell front() const { return *begin(); }
    [[nodiscard]] std::vector<puzzle::Cell> list() const {
        std::vector<puzzle::Cell> cells;
        for (const puzzle::Cell cell : *this) {
            cells.push_back(cell);
        }
        return cells;
    }

    CellSet operator&(const CellSet& other) const {
        return combined(other, [](std::uint64_t a, std::uint64_t b) { return a & b; });
    }
    CellSet operator|(const CellSet& other) const {
        return combined(other, [](std::uint64_t a, std::uint64_t b) { return a | b; });
    }
    CellSet operator-(const CellSet& other) const {
        return combined(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
    }
    bool operator==(const CellSet&) const = default;

private:
    static constexpr int kWordBits = 64;
    static constexpr int kWords = (puzzle::kLargestSide * puzzle::kLargestSide + kWordBits - 1) / kWordBits;

    static unsigned bitOf(puzzle::Cell cell) { return cell.number(puzzle::kLargestSide); }

    template <typename Combine>
    [[nodiscard]] CellSet combined(const CellSet& other, Combine combine) const {
        CellSet result;
        for (int word = 0; word < kWords; ++word) {
            result.words_[word] = combine(words_[word], other.words_[word]);
        }
        return result;
    }

    std::array<std::uint64_t, kWords> words_{};
};

} // namespace sudokucam::hints
