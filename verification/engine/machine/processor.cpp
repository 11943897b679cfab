#include "machine/processor.h"

#include <algorithm>
#include <stdexcept>

namespace mascon::machine {

Processor::Processor(Engine &engine, Decoder decoder, uint32_t entry, Leakage leakage)
    : engine_(engine), decoder_(std::move(decoder)), memory_(engine), slots_(FIRST_TEMPORARY),
      probes_(engine, leakage.whole_words), counter_(entry), transitions_(leakage.transitions),
      is_arm_(leakage.lingers), observes_addresses_(leakage.addresses) {
    if (leakage.pipeline) {
        pipeline_.emplace(probes_, is_arm_);
        ports_.emplace(probes_, slots_, is_arm_);
        register_pairs_ = std::move(leakage.register_pairs);
    }
    probes_.move_to(cycle_, address());
}

void Processor::replace(Cell &cell, const Word &bits, uint32_t wire) {
    // If the new value is public, a probe sees no more than it did when the old one came.
    if (transitions_ && bits != cell.bits && is_labelled(engine_, cell.bits) &&
        is_labelled(engine_, bits))
        probes_.together({&cell.bits, &bits}, {wire, cell.writer});
    else
        probes_.values(cell.bits, bits, wire);
    cell.bits = bits;
    cell.writer = address();
}

void Processor::set_flag(uint32_t index, const Word &bits) {
    Cell &flag = slots_[index];
    const Place place{slot_wire(index), flag.writer};
    const unsigned at = index == FLAG_C ? 0 : WIDTH - 1;
    if (index == FLAG_Z)
        probes_.zero_flag(flag.bits, bits, place);
    else
        probes_.flag(flag.bits[at], bits[at], place);
    flag = {bits, address()};
}

// What nothing has set holds an arbitrary public value.
const Word &Processor::slot(uint32_t index) {
    Word &bits = slots_.at(index).bits;
    if (index < FIRST_TEMPORARY && !is_set_[index]) {
        is_set_[index] = true;
        const std::string name = index >= REGISTERS ? "status" + std::to_string(index - REGISTERS)
                                 : index >= FPU     ? "s" + std::to_string(index - FPU)
                                                    : "register" + std::to_string(index);
        for (unsigned i = 0; i < (index == FLAG_C ? 1 : WIDTH); ++i)
            bits[i] = engine_.public_bit(name + "[" + std::to_string(i) + "]", false);
    }
    return bits;
}

void Processor::assign(uint32_t index, const Word &bits) {
    if (index < FIRST_TEMPORARY) {
        is_set_.set(index);
        written_.set(index);
    }
    if (index < FLAG_N) {
        if (ports_)
            ports_->overwrite(index, slots_[index].bits);
        if (pipeline_)
            pipeline_->write(index, slots_[index].bits, bits);
        replace(slots_[index], bits, slot_wire(index));
    } else if (index == DISCARDED) {
        if (pipeline_)
            pipeline_->write(index, {}, bits);
    } else if (index < FIRST_HIDDEN && transitions_) {
        set_flag(index, bits);
    } else {
        slots_.at(index).bits = bits;
    }
}

void Processor::set_slot(uint32_t index, const Word &bits, bool overwrites) {
    if (overwrites) {
        assign(LOAD_BUS, bits);
        transfer(bits, false);
        assign(index, bits);
        end_step(Row::BURST);
        return;
    }
    probes_.values(slots_.at(index).bits, bits, slot_wire(index));
    slots_[index] = {bits};
    is_set_.set(index);
    if (interrupts_)
        interrupts_->change(Slots().set(index));
}

Cell &Processor::mapped_cell(uint32_t address) {
    if (memory_.region_at(address) == nullptr)
        throw std::invalid_argument("no memory is mapped at " + hex(address));
    return memory_.cell(address);
}

void Processor::write(uint32_t address, const std::vector<Bit> &bits, bool overwrites) {
    for (size_t done = 0; done < bits.size();) {
        const uint32_t at = address + static_cast<uint32_t>(done / 8);
        Cell &cell = mapped_cell(at);
        Word word = cell.bits;
        unsigned labelled_lanes = 0;
        for (unsigned i = at % 4 * 8; i < WIDTH && done < bits.size(); ++i) {
            word[i] = bits[done++];
            labelled_lanes |= engine_.is_labelled(word[i]) ? 1U << i / 8 : 0;
        }
        if (interrupts_)
            interrupts_->place(at & ~3U, word, labelled_lanes);
        if (overwrites)
            replace(cell, word, memory_wire(at));
        else
            probes_.values(cell.bits, word, memory_wire(at));
        cell.bits = word;
        cell.writer = NOWHERE;
    }
}

std::vector<Bit> Processor::read(uint32_t address, uint32_t size) {
    std::vector<Bit> bits;
    for (uint32_t at = address; at != address + size; ++at)
        for (unsigned i = 0; i < 8; ++i)
            bits.push_back(mapped_cell(at).bits[at % 4 * 8 + i]);
    return bits;
}

std::vector<Bit> Processor::residue() const {
    std::vector<Bit> bits;
    if (pipeline_)
        pipeline_->append_residue(bits);
    if (ports_)
        ports_->append_residue(bits);
    if (interrupts_)
        interrupts_->append_residue(bits);
    for (uint32_t index = 0; index < FIRST_TEMPORARY; ++index)
        bits.insert(bits.end(), slots_[index].bits.begin(), slots_[index].bits.end());
    bits.erase(std::remove_if(bits.begin(), bits.end(),
                              [&](Bit bit) { return !engine_.is_labelled(bit); }),
               bits.end());
    return bits;
}

void Processor::forget(const std::vector<uint32_t> &slots, uint32_t begin, uint32_t end) {
    for (const uint32_t index : slots) {
        is_set_.reset(index);
        slots_[index] = {};
    }
    memory_.forget(begin, end);
    if (pipeline_)
        pipeline_->forget_registers();
    if (interrupts_)
        interrupts_->allow_unknown_frames();
}

void Processor::take_interrupts(std::optional<Handlers> handlers) {
    interrupts_.reset();
    if (handlers)
        interrupts_.emplace(probes_, slots_, std::move(*handlers));
}

std::map<unsigned, uint32_t> Processor::interrupt_gaps() const {
    return interrupts_ ? interrupts_->gaps() : std::map<unsigned, uint32_t>();
}

void Processor::jump(uint32_t counter) {
    engine_.boundary();
    counter_ = counter;
    state_ = 0;
    stopped_ = false;
    probes_.move_to(cycle_, address());
}

Word Processor::source(const MicroOp &operation, size_t index) {
    const int64_t which = operation.sources.at(index);
    if (which < 0)
        return constant_word(static_cast<uint32_t>(~which));
    const auto number = static_cast<uint32_t>(which);
    const Word &bits = slot(number);
    if (number < REGISTERS && slots_[number].writer == NOWHERE)
        inputs_read_.insert(slot_wire(number));
    if (number < REGISTERS && pipeline_)
        pipeline_->read(number, bits);
    return bits;
}

Word Processor::opaque(const std::vector<Word> &inputs, uint32_t value) {
    bool known = true;
    for (const Word &input : inputs) {
        if (is_labelled(engine_, input))
            throw Halt("unsupported", "the model does not cover this instruction on secret data");
        known = known && is_constant(input);
    }
    if (known)
        return constant_word(value);
    // Any function of public values is another public value.
    const std::string name = "result at " + hex(address()) + "[";
    return make_word([&](unsigned i) {
        return engine_.public_bit(name + std::to_string(i) + "]", (value >> i & 1) != 0);
    });
}

Word Processor::shift(Micro code, const Word &a, const Word &amount) {
    const uint32_t by = value_of(engine_, amount);
    const Word shifted = code == Micro::SHIFT_LEFT ? shift_left(a, by)
                         : code == Micro::ROTATE
                             ? rotate_right(a, by % WIDTH)
                             : shift_right(a, by, code == Micro::SHIFT_SIGNED ? a.back() : ZERO);
    return is_constant(amount) ? shifted : opaque({a, amount}, value_of(engine_, shifted));
}

Word Processor::compute(const MicroOp &operation) {
    if (operation.code == Micro::OPAQUE) {
        std::vector<Word> inputs;
        std::vector<uint32_t> values;
        for (size_t i = 0; i < operation.sources.size(); ++i) {
            inputs.push_back(source(operation, i));
            values.push_back(value_of(engine_, inputs.back()));
        }
        return opaque(inputs, operation.function(values));
    }
    const Word a = source(operation, 0);
    if (operation.code == Micro::MOVE)
        return a;
    if (operation.code == Micro::NONZERO)
        return flag_word(any_bit(engine_, a));
    const Word b = source(operation, 1);
    switch (operation.code) {
    case Micro::XOR: {
        const Word sum = make_word([&](unsigned i) { return engine_.bit_xor(a[i], b[i]); });
        probes_.released().follow_sum(a, b, sum);
        return sum;
    }
    case Micro::AND:
        return make_word([&](unsigned i) { return engine_.bit_and(a[i], b[i]); });
    case Micro::OR:
        return make_word([&](unsigned i) { return engine_.bit_or(a[i], b[i]); });
    case Micro::ADD:
    case Micro::CARRY: {
        Bit carry = source(operation, 2)[0];
        const Word sum = add(engine_, a, b, carry);
        return operation.code == Micro::ADD ? sum : flag_word(carry);
    }
    default:
        return shift(operation.code, a, b);
    }
}

uint32_t Processor::steer(const Word &word, SiteKind kind, const char *what) {
    if (!is_constant(word) && !is_labelled(engine_, word) && what != nullptr &&
        memory_.region_at(value_of(engine_, word)) == nullptr)
        throw Halt("unset", std::string(what) + " comes from an input that was given no value");
    const Site site = probes_.site({0, NOWHERE}, kind);
    uint32_t value = 0;
    for (unsigned i = 0; i < WIDTH; ++i)
        value |= static_cast<uint32_t>(engine_.decide(word[i], site)) << i;
    return value;
}

Word Processor::code_at(uint32_t address) {
    return make_word([&](unsigned i) {
        const uint32_t at = address + i / 8;
        return memory_.cell(at).bits[at % 4 * 8 + i % 8];
    });
}

const Decoded &Processor::fetch() {
    const uint64_t key = uint64_t{state_} << 32 | counter_;
    if (const auto found = decoded_.find(key); found != decoded_.end())
        return found->second;
    if (memory_.region_at(address()) == nullptr)
        throw Halt("fault", "there is no code here");
    const Word bits = code_at(address());
    Decoded decoded = decoder_(counter_, value_of(engine_, bits), state_);
    if (!is_constant(shift_left(bits, decoded.size == 4 ? 0 : WIDTH / 2)))
        throw Halt("fault", "it executes data");
    if (decoded.size != 2 && decoded.size != 4)
        throw Halt("unsupported", decoded.refusal);
    for (uint32_t at = address(); at != address() + decoded.size; ++at)
        memory_.cell(at).executed |= 1U << at % 4;
    for (const MicroOp &operation : decoded.operations)
        slots_.resize(std::max<size_t>(slots_.size(), operation.target + 1));
    return decoded_[key] = std::move(decoded);
}

void Processor::transfer(const Word &word, bool stores) {
    if (pipeline_)
        pipeline_->transfer(word, stores);
    if (interrupts_)
        interrupts_->transfer(word, stores);
}

void Processor::end_step(Row row) {
    // Only ARM stores a frame with no instruction in between.
    const bool is_adjacent = pipeline_ && interrupts_ && is_arm_;
    const Words values = is_adjacent ? pipeline_->values() : Words();
    if (pipeline_)
        pipeline_->end_step(row);
    if (ports_)
        ports_->probe();
    probes_.meet_registers(slots_, register_pairs_, written_, REGISTER_PAIR);
    if (interrupts_) {
        interrupts_->change(written_);
        interrupts_->end_step(values, is_adjacent ? pipeline_->in_flight() : Words());
    }
    written_.reset();
    probes_.move_to(++cycle_, address());
}

// An instruction whose condition fails may still read its registers.
void Processor::skip(const Decoded &decoded) {
    for (const MicroOp &operation : decoded.operations)
        for (const int64_t which : operation.sources)
            if (pipeline_ && which >= 0 && which < REGISTERS)
                pipeline_->read(static_cast<uint32_t>(which), slot(static_cast<uint32_t>(which)));
}

// What lies behind a taken branch is decoded before the branch takes effect.
void Processor::read_shadow(uint32_t counter) {
    for (unsigned depth = 0; pipeline_ && ports_ && depth < (is_arm_ ? 1 : 2); ++depth) {
        const uint32_t at = counter & ~1U;
        if (memory_.region_at(at) == nullptr)
            return;
        const auto [found, is_new] = shadows_.try_emplace(counter);
        if (is_new)
            found->second = decoder_(counter, value_of(engine_, code_at(at)), 0);
        probes_.move_to(cycle_ - 1, at);
        if (is_arm_) {
            skip(found->second);
            pipeline_->end_shadow();
        } else {
            ports_->may_select(found->second.selection, depth == 0);
            ports_->probe();
        }
        counter += found->second.selection.size;
    }
}

void Processor::step() {
    const Decoded &decoded = fetch();
    uint32_t next = counter_ + decoded.size;
    bool jumps = false;
    bool skipped = false;
    accesses_.clear();
    if (ports_)
        ports_->select(decoded.selection);
    for (const MicroOp &operation : decoded.operations) {
        if (operation.code == Micro::REQUIRE) {
            skipped = steer(flag_word(source(operation, 0)[0]), BRANCH, nullptr) == 0;
            if (skipped)
                break;
        } else if (operation.code == Micro::JUMP) {
            next = steer(source(operation, 0), BRANCH, "its target");
            jumps = true;
        } else if (operation.code == Micro::NEXT_WORD) {
            end_step(operation.sources.empty() ? decoded.row
                                               : static_cast<Row>(~operation.sources[0]));
        } else if (operation.code == Micro::REFUSE) {
            if (source(operation, 0) != Word{})
                throw Halt("unsupported", "it may change the mode of the core");
        } else if (operation.code == Micro::STORE) {
            store(operation);
        } else {
            assign(operation.target,
                   operation.code == Micro::LOAD ? load(operation) : compute(operation));
        }
    }
    if (skipped)
        skip(decoded);
    outcomes_[address()] |= skipped ? 2 : 1;
    const Row row = skipped ? Row::PASSIVE : decoded.row;
    if (pipeline_ && ports_)
        ports_->retire(row, pipeline_->result());
    end_step(row);
    if (interrupts_)
        interrupts_->end_instruction();
    if (jumps) {
        read_shadow(counter_ + decoded.size);
        engine_.boundary();
    }
    counter_ = next;
    state_ = jumps ? 0 : decoded.next_state;
    probes_.move_to(cycle_, address());
}

Stop Processor::run(const std::unordered_set<uint32_t> &stops, uint32_t max_cycles) {
    probes_.released().catch_up();
    // An interrupt may come before the first instruction, and after any input was placed.
    if (interrupts_) {
        interrupts_->end_step({}, {});
        interrupts_->end_instruction();
    }
    try {
        for (;; stopped_ = false) {
            if (!stopped_ && stops.count(address()) != 0) {
                stopped_ = true;
                return {"stop", address(), ""};
            }
            if (cycle_ >= max_cycles)
                return {"limit", address(), ""};
            step();
        }
    } catch (const Halt &halt) {
        return {halt.reason, address(), halt.what()};
    }
}

} // namespace mascon::machine
