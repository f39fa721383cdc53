#include "support/catch.hpp"
#include "support/program.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("export and import carry a data folder to another, and a bad file makes no folder at all") {
    const Scratch folder;
    copy_folder(fixture("release-2.0/data"), folder / "old");
    CHECK(shell(folder, "kirkwood export all.kwdata --data-dir old").status == 0);
    CHECK_THAT(shell(folder, "kirkwood import all.kwdata --data-dir new").out,
               mentions("1 score\n") && mentions("3 saved runs\n"));
    CHECK(shell(folder, "kirkwood export - --data-dir old | kirkwood import - --data-dir new").out ==
          "The file has nothing new.\n");

    shell(folder, "head -c 500 all.kwdata | kirkwood import - --data-dir none").check_refused(1, {"damaged"});
    shell(folder, "kirkwood export more.kwdata --data-dir none").check_refused(1, {"no folder"});
    CHECK_FALSE(exists(folder / "none"));
}
