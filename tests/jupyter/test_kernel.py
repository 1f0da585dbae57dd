"""Runs notebooks in the kernel that `julu --install-kernel` installs."""

import base64
import os
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import zmq
from jupyter_client.manager import start_new_kernel
from jupyter_client.session import Session

TIMEOUT = 60


def setUpModule():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    os.environ["JUPYTER_DATA_DIR"] = os.environ["JUPYTER_RUNTIME_DIR"] = folder.name
    subprocess.run([os.environ["JULU"], "--install-kernel"], check=True, stdout=subprocess.DEVNULL)


class Kernel(unittest.TestCase):
    def setUp(self):
        self.manager, self.client = start_new_kernel(kernel_name="julu", startup_timeout=TIMEOUT)
        self.addCleanup(self.manager.shutdown_kernel, now=True)
        self.addCleanup(self.client.stop_channels)

    def run_cell(self, code, **options):
        """Gives the reply, and the kind and contents of each output."""
        outputs = []

        def note(message):
            if message["msg_type"] not in ("status", "execute_input"):
                outputs.append((message["msg_type"], message["content"]))

        reply = self.client.execute_interactive(code, output_hook=note, timeout=TIMEOUT, **options)
        return reply["content"], outputs

    def value_of(self, code, **options):
        reply, outputs = self.run_cell(code, **options)
        self.assertEqual((reply["status"], [kind for kind, _ in outputs]), ("ok", ["execute_result"]), reply)
        return outputs[0][1]["data"]

    def next_output(self, kind):
        while (message := self.client.get_iopub_msg(timeout=TIMEOUT))["msg_type"] != kind:
            pass
        return message["content"]

    def reply_to(self, request):
        while (message := self.client.get_shell_msg(timeout=TIMEOUT))["parent_header"]["msg_id"] != request:
            pass
        return message["content"]

    def test_a_notebook_with_a_plot_and_an_error(self):
        self.assertEqual(self.run_cell("using Plots; xs = 1:4;")[1], [])
        plot = self.value_of('plot(xs, xs .^ 2; title = "Squares")')
        picture = ElementTree.fromstring(plot["image/svg+xml"])
        self.assertEqual(picture.tag, "{http://www.w3.org/2000/svg}svg")
        self.assertIn("Squares", "".join(picture.itertext()))
        self.assertEqual(base64.b64decode(plot["image/png"])[:4], b"\x89PNG")

        reply, [(kind, error)] = self.run_cell("f(v) = v[5]\nf([1, 2])")
        self.assertEqual((reply["status"], reply["execution_count"], kind), ("error", 3, "error"))
        self.assertEqual(error["ename"], "BoundsError")
        self.assertEqual(error["evalue"], "BoundsError: attempt to access 2-element Vector{Int64} at index [5]")
        self.assertIn("In[3]:1", "\n".join(error["traceback"]))
        self.assertEqual(self.value_of("sum(xs)"), {"text/plain": "10"})

    def test_output_keeps_its_order(self):
        _, outputs = self.run_cell('print("é"); print(stderr, "b"); display("text/html", "<i>c</i>"); display([1]); 2')
        seen = [(kind, content.get("name"), content.get("text") or content["data"]) for kind, content in outputs]
        expected = [
            ("stream", "stdout", "é"),
            ("stream", "stderr", "b"),
            ("display_data", None, {"text/html": "<i>c</i>"}),
            ("display_data", None, {"text/plain": "1-element Vector{Int64}:\n 1"}),
            ("execute_result", None, {"text/plain": "2"}),
        ]
        self.assertEqual(seen, expected)

    def test_much_output_arrives_whole(self):
        _, outputs = self.run_cell('for i in 1:300_000; println("αβ", i); end')
        text = "".join(content["text"] for _, content in outputs)
        self.assertTrue(text == "".join(f"αβ{i}\n" for i in range(1, 300_001)))

    def test_output_streams_until_an_interrupt(self):
        for interrupt in (self.manager.interrupt_kernel, lambda: self.manager.signal_kernel(2)):
            request = self.client.execute('kept = 7; println("started"); while true end')
            self.assertEqual(self.next_output("stream")["text"], "started\n")
            self.assertTrue(self.client.hb_channel.is_beating())
            interrupt()
            self.assertEqual(self.reply_to(request)["ename"], "InterruptException")
            self.assertEqual(self.value_of("kept"), {"text/plain": "7"})

    def test_cells_queued_behind_an_error_do_not_run(self):
        requests = [self.client.execute(code) for code in ('sleep(0.5); error("no")', "reached = true")]
        self.assertEqual([self.reply_to(request)["status"] for request in requests], ["error", "aborted"])
        self.assertEqual(self.value_of("@isdefined reached"), {"text/plain": "false"})

    def test_completion_and_help(self):
        self.run_cell('"Its own help."\nαlong_name(x) = x;')
        reply = self.reply_to(self.client.complete("é = αlon + 1", 8))
        self.assertEqual((reply["matches"], reply["cursor_start"], reply["cursor_end"]), (["αlong_name"], 4, 8))
        self.assertEqual(self.reply_to(self.client.complete("\\beta"))["matches"], ["β"])
        self.assertIn("Its own help.", self.reply_to(self.client.inspect("αlong_name(1)", 3))["data"]["text/plain"])
        self.assertFalse(self.reply_to(self.client.inspect("nonesuch"))["found"])
        statuses = [self.reply_to(self.client.is_complete(code))["status"] for code in ("if x", "if x end")]
        self.assertEqual(statuses, ["incomplete", "complete"])

    def test_input(self):
        value = self.value_of("readline()", allow_stdin=True, stdin_hook=lambda _: self.client.input("typed"))
        self.assertEqual(value, {"text/plain": '"typed"'})
        self.assertEqual(self.value_of("readline()", allow_stdin=False), {"text/plain": '""'})
        value = self.value_of("readline()", allow_stdin=True, stdin_hook=lambda _: self.client.input("again"))
        self.assertEqual(value, {"text/plain": '"again"'})
        request = self.client.execute("readline()", allow_stdin=True)
        self.client.get_stdin_msg(timeout=TIMEOUT)
        self.manager.interrupt_kernel()
        self.assertEqual(self.reply_to(request)["ename"], "InterruptException")

    def test_silent_code_and_user_expressions(self):
        reply, outputs = self.run_cell("print(1); y = 2", silent=True, user_expressions={"double": "2y"})
        self.assertEqual((outputs, reply["execution_count"]), ([], 0))
        self.assertEqual(reply["user_expressions"]["double"]["data"], {"text/plain": "4"})

    def test_a_wrongly_signed_request_is_ignored(self):
        info = self.manager.get_connection_info()
        with zmq.Context() as context, context.socket(zmq.DEALER) as socket:
            socket.connect(f"tcp://{info['ip']}:{info['shell_port']}")
            Session(key=b"another key").send(socket, "execute_request", {"code": "forged = true"})
            Session(key=info["key"]).send(socket, "execute_request", {"code": "signed = true"})
            self.assertTrue(socket.poll(TIMEOUT * 1000))
        self.assertEqual(self.value_of("@isdefined(forged), signed"), {"text/plain": "(false, true)"})

    def test_shutdown_stops_a_cell_and_runs_exit_hooks(self):
        mark = Path(os.environ["JUPYTER_DATA_DIR"]) / "mark"
        self.client.execute(f'atexit(() -> write(raw"{mark}", "ended")); println("started"); while true end')
        self.next_output("stream")
        process = self.manager.provisioner.process
        self.manager.request_shutdown()
        self.assertEqual((process.wait(TIMEOUT), mark.read_text()), (0, "ended"))


if __name__ == "__main__":
    unittest.main()
