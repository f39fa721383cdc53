// A small PRG32 console, as a Linux program for qemu-riscv32. A call that its version lacks is a null
// pointer, and so a crash.
#include "check/messages.hpp"
#include "prg32.hpp"

using Word = std::uintptr_t;

extern "C" std::intptr_t system_call(Word a, Word b, Word c, Word d, Word e, Word f, Word number);
extern "C" char* stack_pointer();

namespace {

using kw::pocket::canvas_height;
using kw::pocket::canvas_width;

enum SystemCall : Word { call_read = 63, call_write = 64, call_exit = 93, call_mmap = 222 };

constexpr Word cartridge_memory = 32768;

prg32::Host host;
check::Input input;
check::Output output;
kw::pocket::Array<std::uint16_t, 256> palette;

/// Ends the program when the pipe does.
void transfer(SystemCall call, void* bytes, Word size) {
    for (Word done = 0; done < size;) {
        const std::intptr_t count = system_call(
            call == call_read ? 0 : 1, reinterpret_cast<Word>(bytes) + done, size - done, 0, 0, 0, call);
        if (count <= 0) {
            system_call(0, 0, 0, 0, 0, 0, call_exit);
        }
        done += static_cast<Word>(count);
    }
}

void clear(int colour) {
    for (int i = 0; i < canvas_width * canvas_height; ++i) {
        output.pixels[i] = static_cast<std::uint16_t>(colour);
    }
}

void pixel(int x, int y, int colour) {
    if (x >= 0 && x < canvas_width && y >= 0 && y < canvas_height) {
        output.pixels[y * canvas_width + x] = static_cast<std::uint16_t>(colour);
    }
}

template <class Function>
void offer(prg32::Call call, Function function) {
    host.functions[call] = reinterpret_cast<void*>(+function);
}

void fill_table(std::uint32_t minor) {
    host.minor = static_cast<std::uint16_t>(minor);
    host.count = minor >= 6 ? 139 : 121;
    host.features = prg32::audio_feature;
    offer(prg32::milliseconds, [] { return input.milliseconds; });
    offer(prg32::input, [] { return input.buttons; });
    offer(prg32::submit_score, [](const char* /*game*/, std::uint32_t score) {
        ++output.scores_submitted;
        output.best_score = score > output.best_score ? score : output.best_score;
    });
    offer(prg32::get_score, [](const char* /*game*/, int rank, prg32::ScoreRecord* record) {
        if (rank == 0 && output.scores_submitted > 0) {
            record->score = output.best_score;
        }
    });
    if (minor < 6) {
        offer(prg32::clear, clear);
        offer(prg32::pixel, pixel);
        return;
    }
    // It has the calls that take a colour too, but they would not give that colour.
    offer(prg32::note, [] { ++output.notes; });
    offer(prg32::set_palette,
          [](int index, int colour) { palette[index] = static_cast<std::uint16_t>(colour); });
    offer(prg32::clear_by_index, [](int index) { clear(palette[index]); });
    offer(prg32::pixel_by_index, [](int x, int y, int index) { pixel(x, y, palette[index]); });
}

/// Marks the stack first, to see how much of it the cartridge overwrites.
void enter(Word entry) {
    constexpr int marked = 4096;
    constexpr char mark = 0x5a;
    volatile char* const stack = stack_pointer();
    for (int depth = 1; depth <= marked; ++depth) {
        stack[-depth] = mark;
    }
    reinterpret_cast<void (*)(const prg32::Host*)>(entry)(&host); // NOLINT(performance-no-int-to-ptr)
    for (int depth = marked; depth > static_cast<int>(output.deepest_stack); --depth) {
        output.deepest_stack =
            stack[-depth] != mark ? static_cast<std::uint32_t>(depth) : output.deepest_stack;
    }
}

} // namespace

extern "C" void run_host() {
    check::Job job{};
    transfer(call_read, &job, sizeof job);
    constexpr Word read_write_run = 7;
    constexpr Word private_fixed_zeros = 0x32;
    constexpr Word page = 4096;
    system_call(job.address / page * page, cartridge_memory + page, read_write_run, private_fixed_zeros,
                ~Word{}, 0, call_mmap);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    transfer(call_read, reinterpret_cast<void*>(Word{job.address}), job.payload_size);
    fill_table(job.abi_minor);
    enter(job.address + job.init);
    for (;;) {
        transfer(call_read, &input, sizeof input);
        enter(job.address + job.update);
        enter(job.address + job.draw);
        transfer(call_write, &output, sizeof output);
    }
}
