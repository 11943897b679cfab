#include "machine/ports.h"

#include <utility>

namespace mascon::machine {

Words Ports::present(Registers registers) {
    Words words;
    for (uint32_t index = 0; index < FPU; ++index)
        if ((registers >> index & 1) != 0)
            probes_.add_share(words, slots_[index].bits);
    return words;
}

Words Ports::shown_by(Registers registers) {
    Words words = present(registers);
    for (const Outdated &old : outdated_)
        if ((registers >> old.index & 1) != 0)
            probes_.add_share(words, old.bits);
    return words;
}

void Ports::meet(Words earlier, Words later, Part part) {
    if (!later.empty())
        meetings_.push_back({std::move(earlier), std::move(later), part});
}

void Ports::probe() {
    for (const Meeting &meeting : std::exchange(meetings_, {})) {
        if (meeting.later.empty())
            probes_.whole(meeting.earlier, part_wire(meeting.part));
        else
            probes_.meet(meeting.earlier, meeting.later, part_wire(meeting.part));
    }
}

void Ports::meet_glitches(const Selection &selection) {
    for (unsigned port = 0; port < PORTS; ++port) {
        Words glitch = shown_by(glitches_[port]);
        for (Held &held : glitch)
            held.writer = glitch_address_;
        Words shown = shown_by(selection.reads[port]);
        meet(glitch, united(shown, shown_[port]), DECODER_GLITCH);
        shown_[port] = std::move(shown);
    }
    glitches_ = selection.glitches;
    glitch_address_ = probes_.address();
}

Words Ports::meet_on_port(unsigned port, const Selection &selection) {
    Words shown = shown_by(selection.reads[port]);
    meet(united(shown_[port], shown), shown, port == 0 ? PORT_1 : PORT_2);
    return shown;
}

// A multiplier or comparator that is not gated joins all bits of whatever the ports read.
void Ports::meet_whole(const Selection &selection) {
    const Registers read = selection.reads[0] | selection.reads[1];
    if (const Words words = present(read);
        words.size() > 1 && !present(read & ~selection.operands).empty())
        meetings_.push_back({words, {}, BOTH_PORTS});
}

// The carries of a sum join all bits.
void Ports::set_result(Words result, bool is_sum) {
    is_sum = is_sum && !result.empty();
    if (is_sum || holds_sum_)
        meetings_.push_back({united(result_, result), {}, SUM_OF_PORTS});
    result_ = std::move(result);
    holds_sum_ = is_sum;
}

void Ports::select(const Selection &selection) {
    if (is_arm_) {
        meet_glitches(selection);
        return;
    }
    for (const unsigned port : {0U, 1U})
        shown_[port] = meet_on_port(port, selection);
    meet_whole(selection);
    const Registers read = selection.reads[0] | selection.reads[1];
    // An instruction that waits for a load first runs once on that sum.
    if ((std::exchange(written_, 0) & selection.operands) != 0 && holds_sum_)
        meetings_.push_back({united(result_, present(read)), {}, SUM_OF_PORTS});
    is_loading_ = selection.is_load;
    if (is_loading_)
        set_result(present(read), true);
}

void Ports::may_select(const Selection &selection, bool is_first) {
    for (const unsigned port : {0U, 1U})
        shown_[port] = united(meet_on_port(port, selection), shown_[port]);
    if (is_first)
        set_result(united(present(selection.reads[0] | selection.reads[1]), result_), true);
}

// An entry counts no instructions yet during the one that makes it.
void Ports::overwrite(uint32_t index, const Word &before) {
    if (index >= FPU)
        return;
    written_ |= 1U << index;
    if (probes_.holds_share(before))
        outdated_.push_back({index, before, 0});
}

void Ports::retire(Row row, const Words &result) {
    if (!is_arm_ && !is_loading_)
        set_result(result, false);
    const unsigned delay = is_arm_ && row < Row::ACCESS ? 1 : 2;
    std::vector<Outdated> left;
    for (Outdated &old : outdated_) {
        old.instructions = old.instructions == 0 ? delay : old.instructions - (row != Row::PASSIVE);
        if (old.instructions != 0)
            left.push_back(old);
    }
    outdated_ = std::move(left);
}

void Ports::append_residue(std::vector<Bit> &bits) const {
    append_bits(bits, result_);
    for (const Words &words : shown_)
        append_bits(bits, words);
    for (const Outdated &old : outdated_)
        bits.insert(bits.end(), old.bits.begin(), old.bits.end());
}

} // namespace mascon::machine
