// A board. `player.js` says what a scene has to offer.

function makeScene(data, svg) {
  const CELL = 100;
  const width = data.files.length * CELL;
  const height = data.ranks.length * CELL;
  const side = Math.max(data.files.length, data.ranks.length);
  const font = Math.min(14 + 2 * side, 45);
  const longest = (labels) => labels.reduce((most, label) => Math.max(most, label.length), 1);
  const turnsFiles = longest(data.files) > 3;
  const isLarge = side > 16;
  const left = isLarge ? 4 : font * (0.7 * longest(data.ranks) + 0.8);
  const below = isLarge ? 4 : font * (turnsFiles ? 0.7 * longest(data.files) + 0.8 : 1.7);
  const centre = ({ x, y }) => ({ x: x + CELL / 2, y: y + CELL / 2 });
  const corner = (column, row) => ({ x: column * CELL, y: height - (row + 1) * CELL });

  function drawGround() {
    const definitions = draw(svg, "defs");
    for (const [kind, d] of Object.entries(data.shapes)) {
      draw(definitions, "path", { id: `piece-${kind}`, d });
    }
    // The pattern starts at the bottom, so that a1 is dark.
    const tile = { y: height, width: 2 * CELL, height: 2 * CELL, patternUnits: "userSpaceOnUse" };
    const pattern = draw(definitions, "pattern", { id: "ground", ...tile });
    draw(pattern, "rect", { class: "light", width: 2 * CELL, height: 2 * CELL });
    if (data.chessboard) {
      draw(pattern, "path", { class: "dark", d: "M100 0h100v100h-100zM0 100h100v100h-100z" });
    } else {
      draw(pattern, "path", { class: "rule", d: "M50 0v200M150 0v200M0 50h200M0 150h200" });
    }
    draw(svg, "rect", { width, height, rx: 6, fill: "url(#ground)" });
  }

  function drawLabels() {
    const labels = draw(svg, "g", { class: "label", "font-size": font, "text-anchor": "end" });
    for (const [row, name] of data.ranks.entries()) {
      draw(labels, "text", { x: -font / 2, y: corner(0, row).y + CELL / 2 + font / 3 }, name);
    }
    for (const [column, name] of data.files.entries()) {
      const x = (column + 0.5) * CELL;
      const place = turnsFiles
        ? { transform: `translate(${x + font / 3} ${height + font / 2}) rotate(-90)` }
        : { x, y: height + 1.2 * font, "text-anchor": "middle" };
      draw(labels, "text", place, name);
    }
  }

  /** A board that scrolls has its labels outside the stage. Returns what brings them up to date. */
  function makeRulers() {
    const stage = svg.parentElement;
    const frame = document.createElement("div");
    frame.id = "frame";
    stage.replaceWith(frame);
    const files = write(frame, "div", "", "ruler files");
    const ranks = write(frame, "div", "", "ruler ranks");
    frame.append(stage);
    files.style.height = `${longest(data.files) + 1}ch`;
    ranks.style.width = `${longest(data.ranks) + 1}ch`;
    return () => {
      const { a: scale, e, f } = svg.getScreenCTM();
      const view = stage.getBoundingClientRect();
      const step = CELL * scale;
      fillRuler(files, "left", data.files, e - view.x + step / 2, step, view.width);
      fillRuler(ranks, "top", data.ranks, f - view.y + height * scale - step / 2, -step, view.height);
    };
  }

  /** Writes the names that are in view, or every so many of them where they would overlap. */
  function fillRuler(ruler, edge, names, first, step, length) {
    ruler.replaceChildren();
    const stride = Math.ceil(15 / Math.abs(step));
    for (let index = 0; index < names.length; index += stride) {
      const place = first + index * step;
      if (place >= 0 && place <= length) {
        write(ruler, "span", names[index]).style[edge] = `${place}px`;
      }
    }
  }

  function makePiece([kind, column, row, captures]) {
    const element = draw(pieceLayer, "g", { class: "piece" });
    draw(element, "use", { href: `#piece-${kind}`, transform: "translate(8 8) scale(.84)" });
    const piece = { element, at: corner(column, row), captures };
    if (captures !== null) {
      const digits = String(captures).length;
      draw(element, "circle", { cx: 81, cy: 19, r: 15 });
      piece.badge = draw(element, "text", { x: 81, y: 26.5 });
      if (digits > 2) {
        setAll(piece.badge, { textLength: 27, lengthAdjust: "spacingAndGlyphs" });
      }
    }
    move(piece, piece.at, 0, false);
    return piece;
  }

  function move(piece, to, spent, slides) {
    put(piece.element, to, slides && piece.at);
    piece.at = to;
    if (piece.badge) {
      piece.captures -= spent;
      piece.badge.textContent = piece.captures;
      piece.element.classList.toggle("spent", piece.captures === 0);
    }
  }

  drawGround();
  if (!isLarge) {
    drawLabels();
  }
  const markLayer = draw(svg, "g");
  const pieceLayer = draw(svg, "g");
  const mark = makeMarks(markLayer, markLayer, { x: 3, y: 3, width: 94, height: 94, rx: 8 }, 18);
  const pieces = data.pieces.map(makePiece);
  /** For each move played, where its piece came from. */
  const origins = [];
  if (data.squeezed) {
    const note = "Empty files and ranks are left out, so diagonals may look bent.";
    write(document.getElementById("beside"), "p", note);
  }

  return {
    game: "chess",
    box: { x: -left, y: -4, width: left + width + font, height: height + below + 4 },
    isLarge,
    showRulers: isLarge ? makeRulers() : null,
    closeScale: 0.34,
    largestScale: 1.5,
    pause: 1000,
    play(index, slides) {
      const [mover, prey] = data.moves[index].map((number) => pieces[number]);
      origins.push(mover.at);
      prey.element.style.display = "none";
      move(mover, prey.at, 1, slides);
    },
    undo(index, slides) {
      const [mover, prey] = data.moves[index].map((number) => pieces[number]);
      prey.element.style.display = "";
      move(mover, origins.pop(), -1, slides);
    },
    settle(played) {
      if (played === 0) {
        mark(null);
        return [centre(pieces[data.moves[0]?.[0] ?? 0].at)];
      }
      const { element, at } = pieces[data.moves[played - 1][0]];
      mark({ element, from: origins.at(-1), to: at });
      return [origins.at(-1), at].map(centre);
    },
  };
}
