#pragma once

#include <cstddef>
#include <vector>

namespace kw {

/// Added to whatever is fed back. A tail would otherwise fade into denormal numbers, which are very slow.
inline constexpr float never_quite_silent = 1e-15f;

/// Remembers the last samples that it was given.
template <class Sample>
class DelayLine {
public:
    explicit DelayLine(std::size_t length) : samples_(length) {}

    Sample oldest() const { return samples_[next_]; }

    /// `age` is from 1 to its length.
    Sample ago(std::size_t age) const {
        return samples_[next_ >= age ? next_ - age : next_ + samples_.size() - age];
    }

    void push(Sample sample) {
        samples_[next_] = sample;
        next_ = next_ + 1 == samples_.size() ? 0 : next_ + 1;
    }

private:
    std::vector<Sample> samples_;
    std::size_t next_ = 0;
};

} // namespace kw
