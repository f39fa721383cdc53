#include "game/screens/your_data.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace kw {
namespace {

class YourDataScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    void begin_export() {
        if (!gathered_.valid() && !saving_.valid()) {
            gathered_ = export_data(services.profile, services.sessions.date());
            news_ = tr("Gathering your data.");
        }
    }

    void send(Export ready) {
        left_out_ = ready.left_out;
        if (services.sessions.is_in_browser()) {
            news_ = tr("Downloading {file}.", ready.file.name);
            services.tasks.download_text = {std::move(ready.file.name), std::move(ready.file.text)};
        } else {
            saving_ = save_to_share(services.profile.folder, std::move(ready.file));
        }
    }

    void follow_export() {
        try {
            if (is_ready(gathered_)) {
                send(gathered_.get());
            }
            if (is_ready(saving_)) {
                saved_ = saving_.get();
                news_ = tr("Saved {file}", printable(name_of(*saved_)));
            }
        } catch (const std::runtime_error& failure) {
            news_ = tr("Nothing has been exported: {cause}", failure.what());
        }
    }

    Transition update() override {
        if (is_ready(gathered_) || is_ready(saving_)) {
            follow_export();
            refresh();
        }
        return MenuScreen::update();
    }

    ScreenTraits traits() const override { return {.is_busy = gathered_.valid() || saving_.valid()}; }

    void begin_import() {
        if (services.sessions.is_in_browser()) {
            services.tasks.pick_archive = true;
        } else {
            left_out_ = 0;
            news_ = tr("Drop the file on this window, or give the command: {command}",
                       untranslated("kirkwood import FILE"));
        }
    }

    Page build() override {
        Layout layout{services.look, tr("Your data"), 680};
        layout.paragraph(
            tr("Export puts your settings, scores, progress, replays, saved runs and stages in one "
               "file. Import merges such a file with what is here."));
        layout.take(8);
        if (!news_.empty()) {
            layout.paragraph(news_, Ink::accent);
        } else if (services.sessions.is_in_browser()) {
            layout.paragraph(
                tr("Clearing the browser's data removes yours. Safari also forgets a site after "
                   "seven days without a visit, unless it is on the Home Screen or in the Dock."),
                Ink::faint);
        }
        if (left_out_ > 0) {
            layout.paragraph(tr_n("{n} file is left out, since it is damaged or from a newer Kirkwood.",
                                  "{n} files are left out, since they are damaged or from a newer Kirkwood.",
                                  left_out_),
                             Ink::hot);
        }
        layout.take(8);
        layout.pin();
        std::vector<Item> items{{.label = tr("Export"), .press = doing([this] { begin_export(); })},
                                {.label = tr("Import"), .press = doing([this] { begin_import(); })}};
        if (saved_) {
            const auto show = [this, folder = saved_->parent_path()] { services.tasks.open_folder = folder; };
            items.push_back({.label = tr("Show the file"), .press = doing(show)});
        }
        items.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
        layout.grid(items, items.size());
        return layout.finish();
    }

    std::future<Export> gathered_;
    std::future<Path> saving_;
    std::optional<Path> saved_;
    std::string news_; ///< What the last press did.
    int left_out_ = 0;
};

std::unique_ptr<Screen> your_data_screen(const Services& services) {
    return std::make_unique<YourDataScreen>(services);
}

/// In two columns, so that a phone has room for all of it.
void list_haul(const Haul& haul, Layout& layout) {
    const std::vector<std::string> lines = haul_lines(haul);
    const std::size_t across = lines.size() > 3 ? 2 : 1;
    Rect strip = layout.take(6);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        strip = i % across == 0 ? layout.take(22) : strip;
        const Rect cell = column(strip, i % across, across);
        layout.write(lines[i], cell.centre(), 12.5f, Ink::accent, Align::centre, cell.size().x);
    }
    layout.take(6);
}

Page import_trouble_page(const Services& services, const std::string& cause, bool has_begun) {
    Layout layout{services.look, tr("Not imported"), 600};
    layout.paragraph(cause);
    layout.paragraph(has_begun
                         ? tr("Part of the file may be missing. Nothing is lost, and it is safe to import "
                              "it again.")
                         : tr("Nothing has been changed."),
                     Ink::faint);
    layout.take(10);
    return layout.finish_with_back();
}

Page imported_page(const Services& services, const Haul& haul) {
    Layout layout{services.look, tr("Imported"), 600};
    if (haul_lines(haul).empty()) {
        layout.paragraph(tr("The file has nothing new."));
    } else {
        layout.paragraph(tr("These have been added:"));
        list_haul(haul, layout);
    }
    if (const std::string remarks = haul_remarks(haul); !remarks.empty()) {
        layout.paragraph(remarks, Ink::faint);
    }
    layout.take(10);
    return layout.finish_with_back();
}

/// Leaving this page does not stop the merging.
Page importing_page(const Services& services, const std::shared_ptr<std::future<Haul>>& job) {
    Layout layout{services.look, tr("Importing"), 400};
    layout.page.poll = [&services, job] {
        try {
            return is_ready(*job) ? close_screen().then(open_page(imported_page, services, job->get()))
                                  : stay();
        } catch (const std::runtime_error& failure) {
            return close_screen().then(
                open_page(import_trouble_page, services, std::string{failure.what()}, true));
        }
    };
    return layout.finish_with_back();
}

Page import_question_page(const Services& services, const std::shared_ptr<const Import>& import) {
    Layout layout{services.look, tr("Import this file?"), 600};
    list_haul(haul_of(*import), layout);
    layout.paragraph(
        tr("It is merged with what is here. Settings that you have changed here stay as they are."));
    layout.take(10);
    layout.pin();
    const auto accept = [&services, import] {
        const auto job = std::make_shared<std::future<Haul>>(import_data(services.profile, import));
        return close_screen().then(open_page(importing_page, services, job));
    };
    layout.grid({{.label = tr("Import"), .press = accept}, {.label = tr("Cancel"), .press = close_screen}},
                2);
    return layout.finish();
}

} // namespace

Item your_data_item(const Services& services) {
    return {.label = tr("Your data"),
            .help = tr("Export and import"),
            .press = opening(your_data_screen, services)};
}

Transition offer_import(const Services& services, const std::function<Import()>& read) {
    try {
        const auto import = std::make_shared<const Import>(read());
        check_can_import(services.profile);
        return open_page(import_question_page, services, import);
    } catch (const std::runtime_error& failure) {
        return open_page(import_trouble_page, services, std::string{failure.what()}, false);
    }
}

} // namespace kw
