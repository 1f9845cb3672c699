// As a polynomial, a country that may send 0 to q multiplies a row by (1 - x^(q + 1)) / (1 - x).

#include "solvers/puzzles/lots/space.h"

#include <algorithm>

namespace puzzlebench::lots {
namespace {

void multiplyByOneMinusPower(std::vector<BigInt>& row, int power, Monitor& monitor) {
    for (auto term = std::ssize(row) - 1; term >= power; --term)
        row[term] -= row[term - power];
    monitor.work(std::ssize(row));
}

void divideByOneMinusPower(std::vector<BigInt>& row, int power, Monitor& monitor) {
    for (auto term = std::ptrdiff_t{power}; term < std::ssize(row); ++term)
        row[term] += row[term - power];
    monitor.work(std::ssize(row));
}

int leewayOf(const Country& country) {
    return country.most() - country.fewest();
}

void takeOut(const Country& country, std::vector<BigInt>& row, Monitor& monitor) {
    multiplyByOneMinusPower(row, 1, monitor);
    divideByOneMinusPower(row, leewayOf(country) + 1, monitor);
}

} // namespace

DelegationSpace::DelegationSpace(const Lots& lots, Monitor& monitor) : lots_(lots), ways_(1) {
    if (!lots.conflict().isEmpty())
        return;
    ways_.resize(lots.openSeats() + 1);
    ways_.front() = 1;
    for (const Country& country : lots.countries()) {
        const std::size_t limbs = mpz_size(std::ranges::max_element(ways_)->get_mpz_t()) + 2;
        monitor.requireMemory(
            2.0 * static_cast<double>(ways_.size() * (sizeof(BigInt) + limbs * sizeof(mp_limb_t))),
            Tr::noop("try fewer seats"));
        multiplyByOneMinusPower(ways_, leewayOf(country) + 1, monitor);
        divideByOneMinusPower(ways_, 1, monitor);
    }
}

Board DelegationSpace::at(BigInt rank, Monitor& monitor) const {
    Board board = lots_.start();
    std::vector<BigInt> later = ways_; // its last term is for the seats that are still open
    for (int number = 0; number < lots_.size(); ++number) {
        const Country& country = lots_.countries()[number];
        takeOut(country, later, monitor);
        for (board[number] = country.fewest(); rank >= later.back(); ++board[number]) {
            rank -= later.back();
            later.pop_back();
        }
        monitor.setShare(number, lots_.size());
    }
    return board;
}

std::vector<BigInt> DelegationSpace::frequencies(const Trait& trait, Monitor& monitor) const {
    std::vector<BigInt> times(lots_.size());
    std::vector<BigInt> others;
    for (int number = 0; number < lots_.size(); ++number) {
        const Country& country = lots_.countries()[number];
        others = ways_;
        takeOut(country, others, monitor);
        for (int more = 0; more <= leewayOf(country) && more < std::ssize(others); ++more)
            if (trait.covers(country.fewest() + more))
                times[number] += others[others.size() - 1 - more];
        monitor.setShare(number, lots_.size());
    }
    return times;
}

Traits Lots::traits() const {
    const int most = std::min(seats_, std::ranges::max(countries_, {}, &Country::most).most());
    Traits result{Tr::tr("Shade by what a country sends"), size(), {{Tr::tr("Sends someone"), 1, mostSeats}}};
    for (int sent = 0; sent <= most; ++sent)
        result.choices.push_back(
            {sent == 0 ? Tr::tr("Sends no one") : Tr::tr("Sends exactly %1").arg(grouped(sent)), sent});
    return result;
}

} // namespace puzzlebench::lots
