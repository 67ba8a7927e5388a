#!/usr/bin/python3
"""Sounds reach a real PulseAudio server, whose null sink is recorded."""

import array
import subprocess

import harness
from harness.desktop import spawn


class Sound(harness.WindowTest):
    def start_server(self):
        modules = "module-native-protocol-unix", "module-null-sink sink_name=null"
        options = [f"--load={module}" for module in modules]
        self.server = self.spawn("pulseaudio", "-n", "--exit-idle-time=-1", *options)
        harness.wait_until(lambda: self.pactl("list", "short", "sinks"), "the sound server")

        self.recording = self.app.home.path / "recording"
        with open(self.recording, "wb") as file:
            options = "--device=null.monitor", "--latency-msec=5", "--format=s16ne", "--channels=1"
            self.spawn("parec", *options, stdout=file)
        harness.wait_until(lambda: self.recording.stat().st_size, "the recording to start")
        self.heard_up_to = 0

    def spawn(self, *command, **options):
        process = spawn(command, env=self.desktop.env, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def pactl(self, *words):
        return self.desktop.run("pactl", *words, check=False)

    def has_sounded(self):
        data = self.recording.read_bytes()[self.heard_up_to :]
        return max(array.array("h", data[: len(data) // 2 * 2]), default=0) > 1000

    def slide(self, steps):
        self.app.key("Right" if steps % 2 else "Left")
        self.app.wait_for_save("fifteen", steps=steps)

    def hear_a_slide(self, steps):
        self.assertFalse(self.has_sounded())
        self.slide(steps)
        self.app.wait_until(self.has_sounded, "a sound")
        self.app.wait_until(lambda: not self.pactl("list", "short", "sink-inputs"), "silence")

    def start(self, sounds=True):
        (self.app.home.path / "board.txt").write_text("1 2 3\n4 0 6\n7 5 8\n")
        self.app.start("board.txt", settings={"sounds": sounds})
        self.app.find("Fifteen", "grid")

    def test_the_first_move_is_heard_and_no_stream_stays_open(self):
        self.start_server()
        self.start()
        self.hear_a_slide(1)

    def test_sounds_come_back_after_the_server_has_failed(self):
        self.start_server()
        self.start()
        self.hear_a_slide(1)
        self.server.terminate()
        self.server.wait()
        self.slide(2)
        self.start_server()
        self.hear_a_slide(3)

    def test_nothing_is_heard_when_sounds_are_off(self):
        self.start_server()
        self.start(sounds=False)
        self.slide(1)
        self.slide(2)
        self.assertFalse(self.has_sounded())


if __name__ == "__main__":
    harness.main()
