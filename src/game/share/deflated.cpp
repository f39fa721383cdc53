// All text here stays English: it is a dictionary for zlib, and part of the format of codes.
#include "game/share/deflated.hpp"

#include "game/share/letters.hpp"

#include <zlib.h>

#include <memory>
#include <new>

namespace kw {
namespace {

/// Every code of version 1 refers into this, so it never changes. The commonest words are last, where they
/// are cheapest to reach.
constexpr std::string_view stage_dictionary =
    "# The ship and the rock that is in front of you, with one throw from here. It will not go through them "
    "all "
    "before they come back, so catch it, then hold it and let go when there is time. Keep each gate behind a "
    "wall."
    "\n[ship.\n[enemy.\nsince = 2\nwords = \"\nshapes = { mirror = [[\nmarking = [[\ngives = { \nrig = \"\n"
    "like = \"\nmove = \"\nattack = \"\ndeath = \"\nhull = \nspeed = \npoints = \ncolour = \"\n"
    "format = 1\nrules = 2\nseed = \nset = { thrust = \nupgrades = [\"\nmusic = \"boss\"\nmusic = \"none\"\n"
    "ship = \"skiff\"\nship = \"crab\"\nship = \"bat\"\nship = \"flail\"\n"
    "backdrop = \"hungaria\"\nbackdrop = \"flora\"\nbackdrop = \"ceres\"\nbackdrop = \"hilda\"\n"
    "forbid = [\"turn\", \"thrust\", \"fire\", \"grab\"]\nany_order = true\nwalled = true\nthrows = 1\ntime "
    "= 30\n"
    "measure = \"score\"\nmeasure = \"time\"\nmeasure = \"throws\"\n"
    "goal = \"survive\"\ngoal = \"guard\"\ngoal = \"destroy\"\ngoal = \"deliver\"\ngoal = \"gates\"\n"
    "kind = \"magnetic\"\nkind = \"rubble\"\nkind = \"crystal\"\nkind = \"charged\"\nkind = \"comet\"\n"
    "kind = \"stone\"\nkind = \"ice\"\nkind = \"iron\"\nkind = \"volatile\"\nkind = \"miner\"\n"
    "kind = \"solid\"\nkind = \"fence\"\nkind = \"net\"\nkind = \"live\"\nby = \"load\"\nby = \"rock\"\n"
    "formation = \"cluster\"\nformation = \"scatter\"\nformation = \"stream\"\nformation = \"ring\"\n"
    "role = \"guarded\"\nrole = \"target\"\nrole = \"spare\"\ntakes = \"\npulls = \"rocks\"\n"
    "slide = [0, \nperiod = \nspin = \nstays = \nturn = 90\nkick = \npull = \n"
    "name = \"\nuntil = \"\nafter = \"clear\"\n"
    "\n[[switches]]\nx = \n\n[[portals]]\nx = \n\n[[wells]]\nx = \n\n[[zones]]\nx = \n\n[[ore]]\nx = \n"
    "\n[[bumpers]]\nx = \nradius = 40\ncount = \n\n[[start]]\nx = \n\n[start]\nx = 576\ny = 324\nangle = "
    "-90\n"
    "\n[[enemies]]\nkind = \"saucer\"\nx = 900\ny = 100\nat = \n\n[[enemies]]\nx = \n"
    "\n[[gates]]\nfrom = [\n\n[[walls]]\nfrom = [700, 250]\nto = [700, 400]\n\n[[walls]]\nfrom = [\n"
    "title = \"Untitled\"\nauthor = \"\nhint = \"\ngoal = \"clear\"\n"
    "medals = { bronze = 20, silver = 12, gold = 8 }\nproof = '''\n'''\nproof = \"\"\"\n\"\"\"\n"
    "start = { x = 200, y = 324, angle = 0 }\n"
    "size = \"large\"\nsize = \"medium\"\nvelocity = [0, -\n\n[[rocks]]\nx = 450\ny = 324\nsize = \"small\"\n"
    "\n[[rocks]]\nx = ";

constexpr int no_zlib_header = -MAX_WBITS; // A code has a checksum of its own.

const Bytef* zlib_bytes(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

/// Passes all of `input` through a stream, into `output`, which shrinks to what was written. Gives zlib's
/// status.
int pump(z_stream& stream, int (*step)(z_streamp, int), std::string_view input, std::string& output) {
    stream.next_in = const_cast<Bytef*>(zlib_bytes(input)); // zlib only reads it.
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    const int status = step(&stream, Z_FINISH);
    output.resize(stream.total_out);
    return status;
}

} // namespace

std::string deflated_stage(std::string_view text) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, no_zlib_header, 8, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> end{&stream, deflateEnd};
    deflateSetDictionary(&stream, zlib_bytes(stage_dictionary), static_cast<uInt>(stage_dictionary.size()));
    std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    pump(stream, deflate, text, bytes);
    return bytes;
}

std::string inflated_stage(std::string_view bytes) {
    z_stream stream{};
    if (inflateInit2(&stream, no_zlib_header) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> end{&stream, inflateEnd};
    inflateSetDictionary(&stream, zlib_bytes(stage_dictionary), static_cast<uInt>(stage_dictionary.size()));
    std::string text(longest_stage_text, '\0');
    if (pump(stream, inflate, bytes, text) != Z_STREAM_END) {
        throw BadCode(stream.avail_out == 0 ? BadCode::Fault::oversized : BadCode::Fault::damaged);
    }
    return text;
}

} // namespace kw
