// The buttons, keys, slider and list of moves. They drive a scene, which offers:
//
//   game                 the class of the stage
//   box                  its extent, in its own units
//   isLarge, closeScale  whether it needs scrolling, and then the pixels for a unit
//   largestScale         the most pixels for a unit
//   pause                milliseconds between moves while playing
//   play(index, slides)  makes a move, and `undo` takes it back
//   settle(played)       marks the latest move, and gives the points to keep in view
//   showRulers()         if it has any, labels the part that is in view

{
  /** The list shows the block of this many moves that holds the latest, and its neighbours. */
  const BLOCK = 400;
  /** The pixels between the end of a move and the edge of a stage that scrolls. */
  const MARGIN = 56;

  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const texts = data.texts.map((text) => text.replace("->", "\u2192"));
  const stage = byId("stage");
  const svg = byId("scene");
  const list = byId("moves");
  const slider = byId("slider");
  const scene = makeScene(data.scene, svg);
  let played = 0;
  let timer = null;
  let listedFrom = null;

  function goTo(wanted) {
    const target = Math.max(0, Math.min(wanted, texts.length));
    const slides = Math.abs(target - played) === 1;
    for (; played < target; played += 1) {
      scene.play(played, slides);
    }
    for (; played > target; played -= 1) {
      scene.undo(played - 1, slides);
    }
    keepInView(scene.settle(played));
    showControls();
    showList();
  }

  /** Zooms out as far as a long move needs, and scrolls to it. */
  function keepInView(points) {
    if (stage.classList.contains("close")) {
      const spread = (axis) => Math.abs(points[0][axis] - points.at(-1)[axis]);
      const tallest = parseFloat(getComputedStyle(stage).maxHeight);
      const scale = Math.min(
        scene.closeScale,
        (stage.clientWidth - 2 * MARGIN) / spread("x"),
        (tallest - 2 * MARGIN) / spread("y"),
      );
      stage.style.setProperty("--close-width", `${scene.box.width * scale}px`);
      const frame = stage.getBoundingClientRect();
      const ends = points.map(({ x, y }) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()));
      stage.scrollLeft += scrollFor(ends.map(({ x }) => x - frame.x), stage.clientWidth);
      stage.scrollTop += scrollFor(ends.map(({ y }) => y - frame.y), stage.clientHeight);
    }
    scene.showRulers?.();
  }

  /** Nothing if both ends are well inside this length, and otherwise what centres them. */
  function scrollFor(ends, length) {
    const isInside = ends.every((end) => end >= MARGIN && end <= length - MARGIN);
    return isInside ? 0 : (ends[0] + ends.at(-1) - length) / 2;
  }

  function showControls() {
    const isWon = played === texts.length;
    byId("count").textContent = `Move ${played} of ${texts.length}${isWon ? ": won" : ""}`;
    byId("move").textContent = texts[played - 1] ?? "Start";
    slider.value = played;
    // Unlike `disabled`, this lets a button keep the focus.
    byId("first").setAttribute("aria-disabled", played === 0);
    byId("back").setAttribute("aria-disabled", played === 0);
    byId("next").setAttribute("aria-disabled", isWon);
    byId("last").setAttribute("aria-disabled", isWon);
  }

  function showList() {
    const first = Math.max(0, Math.floor(played / BLOCK) - 1) * BLOCK;
    if (first !== listedFrom) {
      listedFrom = first;
      list.replaceChildren();
      for (const [offset, text] of texts.slice(first, first + 3 * BLOCK).entries()) {
        write(list, "li", text).value = first + offset + 1;
      }
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[played - 1 - first];
    current?.setAttribute("aria-current", "step");
    // `scrollIntoView` would scroll the page too, away from the puzzle.
    const top = current?.offsetTop ?? 0;
    if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 64) {
      list.scrollTop = top - list.clientHeight / 3;
    }
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("play").textContent = "Play";
  }

  function advance() {
    goTo(played + 1);
    if (played === texts.length) {
      pause();
    }
  }

  function playOrPause() {
    if (timer !== null) {
      pause();
      return;
    }
    timer = setInterval(advance, scene.pause);
    byId("play").textContent = "Pause";
    if (played === texts.length) {
      goTo(0);
    } else {
      advance();
    }
  }

  function jump(target) {
    pause();
    goTo(target);
  }

  function setUpStage() {
    const { x, y, width, height } = scene.box;
    svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    svg.style.maxWidth = `${width * scene.largestScale}px`;
    stage.className = scene.game;
    if (!scene.isLarge) {
      return;
    }
    stage.classList.add("large", "close");
    stage.onscroll = scene.showRulers;
    window.onresize = () => goTo(played);
    const zoom = byId("zoom");
    zoom.hidden = false;
    zoom.onclick = () => {
      zoom.textContent = stage.classList.toggle("close") ? "Show all" : "Zoom in";
      goTo(played);
    };
  }

  function setUpControls() {
    const actions = {
      first: () => jump(0),
      back: () => jump(played - 1),
      play: playOrPause,
      next: () => jump(played + 1),
      last: () => jump(texts.length),
    };
    const keys = {
      Home: actions.first,
      ArrowLeft: actions.back,
      ArrowUp: actions.back,
      " ": actions.play,
      ArrowRight: actions.next,
      ArrowDown: actions.next,
      End: actions.last,
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = action;
    }
    document.onkeydown = (event) => {
      const action = keys[event.key];
      if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        action();
      }
    };
    // Some browsers would also press the focused button when the space bar comes up.
    document.onkeyup = (event) => {
      if (event.key === " ") {
        event.preventDefault();
      }
    };
    slider.max = texts.length;
    slider.oninput = () => jump(slider.valueAsNumber);
    list.onclick = (event) => {
      if (event.target.matches("li")) {
        jump(event.target.value);
      }
    };
    document.body.classList.add("steps");
    byId("controls").hidden = false;
    list.hidden = false;
  }

  setUpStage();
  if (texts.length > 0) {
    setUpControls();
  }
  goTo(0);
}
