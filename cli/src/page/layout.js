// A table of cards. `player.js` says what a scene has to offer.

function makeScene(data, svg) {
  const STOCK = 0;
  const WASTE = 1;
  const FIRST_FOUNDATION = 2;
  const FIRST_PILE = 10;
  const CARD = { width: 62, height: 80, rx: 6 };
  /** From one place to the next. */
  const PITCH = 68;
  /** How much of a covered card shows. */
  const STRIP = 28;
  const CAPTION = 28;
  /** The lists under the table stop after so many cards. */
  const LISTED = 104;
  const SYMBOLS = { S: "\u2660", H: "\u2665", D: "\u2666", C: "\u2663" };
  const FACES = data.ranks <= 13 ? { 1: "A", 11: "J", 12: "Q", 13: "K" } : {};

  const pileCount = data.places.length - FIRST_PILE;
  const across = Math.max(FIRST_PILE, Math.min(pileCount, pileCount > 16 ? 20 : 16));

  /** The most cards that each place ever holds, so that the table keeps one size throughout. */
  function greatestDepths() {
    const depths = data.places.map((cards) => cards.length);
    const greatest = [...depths];
    for (const [from, to, count] of data.moves) {
      depths[from] -= count;
      depths[to] += count;
      greatest[to] = Math.max(greatest[to], depths[to]);
    }
    return greatest;
  }

  /** The corner of each place, and the height of them all. */
  function layOut() {
    const bases = [];
    for (let place = 0; place < FIRST_PILE; place += 1) {
      const column = place < FIRST_FOUNDATION ? place : place + across - FIRST_PILE;
      bases.push({ x: column * PITCH, y: CAPTION });
    }
    const depths = greatestDepths();
    let height = CAPTION + CARD.height + 8;
    for (let first = FIRST_PILE; first < depths.length; first += across) {
      const row = depths.slice(first, first + across);
      for (const column of row.keys()) {
        bases.push({ x: column * PITCH, y: height + CAPTION });
      }
      height += CAPTION + (Math.max(1, ...row) - 1) * STRIP + CARD.height + 12;
    }
    return { bases, height };
  }

  function spot(place, depth) {
    const { x, y } = bases[place];
    return { x, y: place < FIRST_PILE ? y : y + depth * STRIP };
  }

  function drawSuit(parent, suit, x, y, size, attributes = {}) {
    const transform = `translate(${x} ${y}) scale(${size / 100})`;
    draw(parent, "use", { href: `#suit-${suit}`, transform, ...attributes });
  }

  function drawCaption(place, text, span = 1) {
    const { x, y } = bases[place];
    const middle = x + ((span - 1) * PITCH + CARD.width) / 2;
    draw(svg, "text", { class: "label", x: middle, y: y - 8 }, text);
  }

  function drawPlaces() {
    const definitions = draw(svg, "defs");
    for (const [suit, d] of data.suits) {
      draw(definitions, "path", { id: `suit-${suit}`, d });
    }
    for (const [place, base] of bases.entries()) {
      draw(svg, "rect", { class: "slot", ...base, ...CARD });
      if (place >= FIRST_PILE) {
        const number = place - FIRST_PILE + data.firstPile;
        drawCaption(place, pileCount > 100 ? number : `pile ${number}`);
      } else if (place >= FIRST_FOUNDATION) {
        const [suit] = data.suits[Math.floor((place - FIRST_FOUNDATION) / 2)];
        drawSuit(svg, suit, base.x + 16, base.y + 25, 30, { class: "slot-suit" });
      }
    }
    drawCaption(STOCK, "stock");
    drawCaption(WASTE, "waste");
    drawCaption(FIRST_FOUNDATION, "foundations", 8);
  }

  function makeCard([suit, rank]) {
    const name = FACES[rank] ?? String(rank);
    const element = draw(cardLayer, "g", { class: `card ${suit}` });
    draw(element, "rect", CARD);
    // A long number shrinks to leave room for the suit.
    const size = Math.min(22, 48 / name.length);
    draw(element, "text", { x: 3, y: 14 + size * 0.36, "font-size": size }, name);
    drawSuit(element, suit, 39, 5, 19);
    drawSuit(element, suit, 14, 37, 34);
    return { element, suit, name };
  }

  function lay(card, place, slides) {
    const at = spot(place, places[place].length);
    put(card.element, at, slides && card.at);
    card.element.classList.toggle("down", place === STOCK);
    card.at = at;
    places[place].push(card);
  }

  /** A run keeps its order, and cards that enter or leave the stock are turned over. */
  function shift(from, to, count, slides) {
    const cards = places[from].splice(-count);
    if (from === STOCK || to === STOCK) {
      cards.reverse();
    }
    for (const card of cards) {
      lay(card, to, slides);
    }
  }

  /** Spells out a place whose cards hide each other, top card first. */
  function list(strip, heading, cards) {
    strip.replaceChildren();
    write(strip, "span", `${heading} (${cards.length})`);
    for (const card of cards.slice(-LISTED).reverse()) {
      // The selector keeps phones from drawing the suit as an emoji.
      write(strip, "b", `${card.name}${SYMBOLS[card.suit]}\ufe0e`, card.suit);
    }
    if (cards.length > LISTED) {
      write(strip, "span", "\u2026");
    }
  }

  const { bases, height } = layOut();
  drawPlaces();
  const cardLayer = draw(svg, "g");
  const markLayer = draw(svg, "g");
  const mark = makeMarks(markLayer, markLayer, { x: 0, y: 0, ...CARD }, 11);
  const places = data.places.map(() => []);
  for (const [place, cards] of data.places.entries()) {
    for (const card of cards) {
      lay(makeCard(card), place, false);
    }
  }
  const beside = document.getElementById("beside");
  const wasteStrip = write(beside, "div", "", "strip");
  const stockStrip = write(beside, "div", "", "strip");

  return {
    game: "cards",
    box: { x: -10, y: -2, width: across * PITCH + 14, height: height + 2 },
    isLarge: pileCount > 16 || height > 1000,
    closeScale: 0.6,
    largestScale: 1.4,
    pause: 550,
    play(index, slides) {
      const [from, to, count] = data.moves[index];
      shift(from, to, count, slides);
    },
    undo(index, slides) {
      const [from, to, count] = data.moves[index];
      shift(to, from, count, slides);
    },
    settle(played) {
      list(wasteStrip, "Waste, top first", places[WASTE]);
      list(stockStrip, "Stock, next first", places[STOCK]);
      if (played === 0) {
        mark(null);
        return [bases[STOCK]];
      }
      const [from, to] = data.moves[played - 1];
      const { element, at } = places[to].at(-1);
      const origin = spot(from, places[from].length);
      mark({ element, from: origin, to: at });
      return [origin, at].map(({ x, y }) => ({ x: x + CARD.width / 2, y: y + CARD.height / 2 }));
    },
  };
}
