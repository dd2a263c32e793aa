/*
 * AssemblyScript: the search for strokes. Every margin takes a sacrifice for a blunder, and several
 * in a row are beyond any depth. So here the attacker plays only moves that force the reply (a jump,
 * or the only move), whatever they cost, and nothing is evaluated on the way. A line counts if it
 * ends the game, or frees the defender with the attacker ahead or within the tables; the ordinary
 * search then says what it is worth.
 */
import { DRAW, INFINITE, MAX_PLY, PROVEN_WIN, WIN } from '../score';
import { extendLine } from './best-line.as';
import { Node } from './path.as';
import { generate, isForced, keyOf, Move, MOVE_BYTES, play } from './rules.as';
import { enter, isDrawn, state } from './state.as';
import { search } from './tree.as';

/** A line that peters out. */
const NOTHING = -INFINITE;

/**
 * The best stroke's score if that is above alpha, and otherwise `known`. The attacker may make as
 * many moves as `depth` has plies. The node's line and killer are those of the stroke, if one is found.
 */
export function searchStrokes(node: Node, depth: i32, known: i32, alpha: i32, beta: i32): i32 {
  const score = attack(node, depth, depth, leadOf(node), alpha, beta);
  return score > alpha ? score : known;
}

function leadOf(node: Node): i32 {
  return 2 * popcnt(node.own) - node.pieces;
}

function attack(node: Node, reach: i32, depth: i32, lead: i32, alpha: i32, beta: i32): i32 {
  if (reach <= 0 || node.ply + 2 >= MAX_PLY || alpha >= WIN - node.ply - 1) return NOTHING;
  const end = generate(node, true);
  node.child.moves = end;
  let best = NOTHING;
  for (let slot = node.moves; slot < end && best < beta; slot += MOVE_BYTES) {
    const move = load<Move>(slot);
    const score = defend(play(node, move), reach, depth, lead, max(alpha, best), beta);
    if (state().stopped) return NOTHING;
    if (score <= max(alpha, best)) continue;
    best = score;
    node.killer = keyOf(move);
    extendLine(node, move);
  }
  return best;
}

/** Scores and the window stay the attacker's. */
function defend(node: Node, reach: i32, depth: i32, lead: i32, alpha: i32, beta: i32): i32 {
  if (!isForced(node)) {
    const worthIt = -leadOf(node) > lead || node.pieces <= state().tablePieces;
    return worthIt ? confirm(node, depth, alpha, beta) : NOTHING;
  }
  enter(node);
  if (isDrawn(node)) return DRAW;
  const end = generate(node, true);
  node.child.moves = end;
  let worst = WIN - node.ply;
  for (let slot = node.moves; slot < end && worst > alpha; slot += MOVE_BYTES) {
    const move = load<Move>(slot);
    const child = play(node, move);
    enter(child);
    const score = isDrawn(child)
      ? DRAW
      : attack(child, reach - 1, depth, lead, alpha, min(beta, worst));
    if (score >= worst) continue;
    worst = score;
    extendLine(node, move);
  }
  return worst;
}

/** A glance first, since most gains are taken straight back. */
function confirm(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  const glance = -search(node, 0, -1 - alpha, -alpha);
  if (glance <= alpha) return NOTHING;
  const score = -search(node, depth - 1, -beta, -alpha);
  if (score <= alpha || score >= PROVEN_WIN || node.pieces <= state().tablePieces) return score;
  // The gain may be the bait of the defender's own stroke, which that search is too far down to try.
  return -searchStrokes(node, depth - 1, -score, -min(score, beta), -alpha);
}
