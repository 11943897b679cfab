"""Tasks that share memory, each on an emulated core of its own, and run in a given order.

A task's other instructions touch only its own registers and memory. So switching before each of
its accesses to the shared memory gives every outcome that switching at any instruction can.
"""

import ctypes
import struct
import threading

import unicorn

from mascon.emulator import Machine

SHARED = 0x3000_0000
PAGE = 0x1000
# A call that waited for a pre-empted task would never end.
LIMIT = 2_000_000


class Task:
    def __init__(self, elf, memory, number):
        self.machine = Machine(elf, heap_bytes=PAGE, stack_bytes=(number + 1) * PAGE)
        self.machine.cpu.mem_map_ptr(SHARED, PAGE, unicorn.UC_PROT_ALL, ctypes.addressof(memory))
        accesses = unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE
        self.machine.cpu.hook_add(accesses, self._on_access, None, SHARED, SHARED + PAGE - 1)
        self.number, self.pause_at, self.pause = number, None, None
        self.accesses = []  # Each is whether it writes, and its words.
        self.put = self.machine.allocate

    def _on_access(self, _cpu, kind, address, size, *_):
        if len(self.accesses) == self.pause_at:
            self.pause()
        words = range(address // 4, (address + size + 3) // 4)
        self.accesses.append((kind == unicorn.UC_MEM_WRITE, words))

    def conflicts(self):
        """A test of whether another task's access could change what this one just did, or be
        changed by it."""
        touched = {word for _, words in self.accesses for word in words}
        written = {word for is_write, words in self.accesses if is_write for word in words}
        return lambda is_write, words: not (touched if is_write else written).isdisjoint(words)

    def call(self, function, *arguments):
        return self.machine.call_signed(f"mascon_{function}", *arguments, limit=LIMIT)

    def random(self, fill, context):
        address = self.machine.elf.symbol(fill).address | (self.machine.elf.isa != "rv32")
        return self.put(struct.pack("<II", address, context))

    def own_masks(self):
        return self.random("xorshift_fill", self.put(b"own" + bytes([self.number])))

    def run(self, job):
        self.machine.free_all()
        self.accesses = []
        return job(self)


class System:
    """A job is a function of the task that runs it. Each task's stack has addresses of its own."""

    def __init__(self, elf, tasks=2):
        self._memory = ctypes.create_string_buffer(PAGE)
        self.tasks = [Task(elf, self._memory, number) for number in range(tasks)]

    def save(self):
        return self._memory.raw

    def restore(self, memory):
        self._memory.raw = memory

    def alone(self, job):
        return self.tasks[0].run(job)

    def preemptions(self, one, other):
        """Both results, for each point at which `other` may run whole inside `one`. The shared
        memory is as those two left it until the next is asked for. A point is left out if the
        access before it has no bearing on `other`, since it then repeats the point before."""
        (first, second, *_), memory = self.tasks, self.save()
        first.run(one)
        accesses, inner, conflicts = first.accesses, [], None
        first.pause = lambda: inner.append(second.run(other))
        for point in range(len(accesses)):
            if conflicts and not conflicts(*accesses[point - 1]):
                continue
            self.restore(memory)
            first.pause_at = point
            result = first.run(one)
            first.pause_at, conflicts = None, second.conflicts()
            yield result, inner.pop()
        self.restore(memory)

    def interleave(self, jobs, turns):
        """The jobs' results. `turns(waiting)` chooses one of the unfinished tasks, and the number
        of its accesses before the next switch."""
        tasks, results, back = self.tasks[: len(jobs)], {}, threading.Semaphore(0)
        gates = [threading.Semaphore(0) for _ in tasks]

        def pause(gate):
            back.release()
            gate.acquire()

        def work(number):
            gates[number].acquire()
            try:
                results[number] = tasks[number].run(jobs[number])
            except Exception as error:
                results[number] = error
            back.release()

        for number, task in enumerate(tasks):
            task.accesses, task.pause = [], lambda gate=gates[number]: pause(gate)
            threading.Thread(target=work, args=(number,), daemon=True).start()
        while waiting := [number for number in range(len(tasks)) if number not in results]:
            number, accesses = turns(waiting)
            tasks[number].pause_at = len(tasks[number].accesses) + accesses
            gates[number].release()
            back.acquire()
        for task in tasks:
            task.pause_at = None
            if isinstance(results[task.number], Exception):
                raise results[task.number]
        return [results[task.number] for task in tasks]
