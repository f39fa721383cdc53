#include "game/editor/editor.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/stage_screens.hpp"

namespace kw {
namespace {

class EditorScreen final : public Screen {
public:
    EditorScreen(const Services& services, Stage stage, editor::DraftFile file)
        : services_(services),
          editor_({services.sessions.setup().tuning, services.look, services.screen, services.prompts,
                   services.controls, services.now, services.notices, services.sound,
                   [&services] { return services.sessions.share_of_frame(); },
                   [this](SharedStage played) { return play(std::move(played)); },
                   [&services](SharedStage shared) {
                       return open_screen(share_screen(services, {std::move(shared)}));
                   }},
                  std::move(stage), std::move(file)) {}

    Transition handle(const Input& input) override { return editor_.handle(input); }

    Transition update() override {
        editor_.update();
        return stay();
    }

    Transition interrupt(Interruption /*why*/) override {
        editor_.let_go();
        return stay();
    }

    bool paste() override { return editor_.paste(); }
    void refresh() override { editor_.refresh(); }
    void draw(Frame& frame) const override { editor_.draw(frame); }
    ScreenTraits traits() const override { return {.is_busy = editor_.is_moving()}; }
    const Menu* menu() const override { return &editor_.menu(); }

private:
    Transition play(SharedStage stage) {
        if (stage->is_arena()) {
            return open_screen(arena_test_screen(services_, std::move(stage)));
        }
        return open_screen(test_flight_screen(services_, std::move(stage), [this](const TestFlight& flight) {
            editor_.desk().land(flight.commands, flight.outcome, flight.paths);
        }));
    }

    const Services& services_;
    editor::Editor editor_;
};

} // namespace

std::unique_ptr<Screen> editor_screen(const Services& services, EditorStart start) {
    try {
        editor::DraftFile file{services.profile.folder, start.file};
        Stage stage;
        if (const std::optional<std::string>& bytes = file.first_bytes(); bytes && start.file) {
            stage = read_draft(*bytes, name_of(start.file->filename()));
        } else {
            stage = start.copy_of ? read_draft(start.copy_of->text, "stage") : editor::blank_stage();
        }
        return std::make_unique<EditorScreen>(services, std::move(stage), std::move(file));
    } catch (const Failure& failure) {
        return page_screen(services, [&services, words = std::string{failure.what()}] {
            Layout layout{services.look, tr("This stage cannot be edited")};
            layout.paragraph(words);
            layout.paragraph(tr("The file is as it was. A text editor can mend it."), Ink::faint);
            return layout.finish_with_back();
        });
    }
}

} // namespace kw
