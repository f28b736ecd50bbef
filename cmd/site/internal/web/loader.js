// Fetches the game behind the loading page, and starts it.
"use strict";

const gate = document.getElementById("gate");
const bar = gate.querySelector("progress");
const caption = document.getElementById("status");
const trouble = document.getElementById("trouble");

function explain(why, canRetry) {
	gate.classList.remove("open");
	bar.hidden = caption.hidden = true;
	trouble.hidden = false;
	trouble.querySelector("p").textContent = why;
	const retry = trouble.querySelector("button");
	retry.hidden = !canRetry;
	retry.onclick = () => location.reload();
}

// lack says what this browser is without, or returns "".
function lack() {
	if (typeof WebAssembly !== "object") {
		return "Throne needs WebAssembly, which this browser lacks or has switched off. Try a current Chrome, Firefox or Safari.";
	}
	const gl = document.createElement("canvas").getContext("webgl2");
	if (!gl) {
		return "Throne needs WebGL 2, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try a current Chrome, Firefox or Safari.";
	}
	gl.getExtension("WEBGL_lose_context")?.loseContext();
	if (typeof DecompressionStream !== "function") {
		return "This browser is too old for Throne. Update it, or try a current Chrome, Firefox or Safari.";
	}
	return "";
}

// The game is gzipped already, so it is as small on a host that compresses nothing.
async function download(imports) {
	const response = await fetch(gate.dataset.game);
	if (!response.ok) {
		throw new Error(`the server answered ${response.status}`);
	}
	const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
	let received = 0;
	const counter = new TransformStream({
		transform(chunk, next) {
			bar.value = received += chunk.length;
			caption.textContent = `${megabytes(received)} of ${megabytes(bar.max)} MB`;
			next.enqueue(chunk);
		},
	});
	const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
	return WebAssembly.instantiateStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }), imports);
}

// Oto asks for sound on every key and tap until it is granted, but can take only one answer.
function answerLatestResumeOnly(context) {
	const resume = context.resume;
	let latest;
	context.resume = function () {
		const asked = (latest = resume.call(this));
		return new Promise((grant) => asked.then(() => asked === latest && grant()));
	};
}

async function play() {
	const missing = lack();
	if (missing) {
		return explain(missing, false);
	}
	bar.max = gate.dataset.size;
	bar.hidden = false;
	caption.textContent = "Loading";
	let go, game;
	try {
		go = new Go();
		game = await download(go.importObject);
	} catch (error) {
		console.error(error);
		return explain("The game could not be loaded. Check your connection, and try again.", true);
	}
	caption.textContent = "Opening the gates";
	await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
	if (window.AudioContext) {
		answerLatestResumeOnly(AudioContext.prototype);
	}
	const running = go.run(game.instance);
	// The engine adds a viewport of its own, which would stop short of a notch.
	document.querySelectorAll("meta[name=viewport]").forEach((meta, i) => i > 0 && meta.remove());
	document.querySelector("meta[name=viewport]").content += "";
	await running.catch(console.error);
	explain("Throne has stopped. Your progress was saved after your last action.", true);
}

addEventListener("throneshown", () => {
	gate.classList.add("open");
	// Only now, so that the worker finds the game in the browser's cache. A browser
	// that refuses one still plays online.
	navigator.serviceWorker?.register("worker.js").catch((error) => console.warn("Throne will not work offline:", error));
});

// An installed game asks the browser never to clear its saves to make room.
if (matchMedia("(display-mode: standalone)").matches) {
	navigator.storage?.persist?.();
}

play();
