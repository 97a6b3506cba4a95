//! The plainest code that does each job, to measure against in the same run.

use std::io::BufRead;
use std::path::Path;

fn banker_draws(banker: usize, third: Option<usize>) -> bool {
    match (banker, third) {
        (_, None) => banker <= 5,
        (0..=2, _) => true,
        (3, Some(third)) => third != 8,
        (4..=6, Some(third)) => (2 * banker - 6..=7).contains(&third),
        _ => false,
    }
}

/// Banker wins, Player wins and ties among six-card deals, by a hard-coded walk over unordered
/// opening pairs. `left` holds the count of each value.
pub fn walk(mut left: [u64; 10]) -> [u64; 3] {
    let size: u64 = left.iter().sum();
    let mut ways = [0; 3];
    let mut add = |player: usize, banker: usize, count: u64| {
        ways[usize::from(player > banker) + 2 * usize::from(player == banker)] += count
    };
    let pairs: Vec<(usize, usize)> = (0..10).flat_map(|a| (a..10).map(move |b| (a, b))).collect();
    for &(p1, p2) in &pairs {
        for &(b1, b2) in &pairs {
            let (player, banker, before) = ((p1 + p2) % 10, (b1 + b2) % 10, left);
            let mut opening = (1 + u64::from(p1 != p2)) * (1 + u64::from(b1 != b2));
            for value in [p1, p2, b1, b2] {
                opening *= left[value];
                left[value] = left[value].saturating_sub(1);
            }
            if player >= 8 || banker >= 8 || (player >= 6 && !banker_draws(banker, None)) {
                add(player, banker, opening * (size - 4) * (size - 5));
            } else if player >= 6 {
                (0..10).for_each(|last| {
                    add(player, (banker + last) % 10, opening * left[last] * (size - 5))
                });
            } else {
                for third in 0..10 {
                    let (total, so_far) = ((player + third) % 10, opening * left[third]);
                    if banker_draws(banker, Some(third)) {
                        (0..10).for_each(|last| {
                            add(
                                total,
                                (banker + last) % 10,
                                so_far * left[last].saturating_sub(u64::from(last == third)),
                            )
                        });
                    } else {
                        add(total, banker, so_far * (size - 5));
                    }
                }
            }
            left = before;
        }
    }
    ways
}

/// A small generator, so that the baselines need no crate.
pub struct Xorshift(pub u64);

impl Xorshift {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// Shuffles and deals eight-deck shoes, settling nothing. Gives the rounds and the ties.
pub fn shuffle_and_deal(shoes: usize) -> (u64, u64) {
    let mut cards: Vec<usize> =
        (0..416).map(|card| if card % 13 < 10 { card % 13 } else { 0 }).collect();
    let (mut generator, mut rounds, mut ties) = (Xorshift(1), 0, 0);
    for _ in 0..shoes {
        (1..cards.len()).rev().for_each(|last| cards.swap(last, generator.below(last + 1)));
        let mut next = 7;
        while next + 14 < cards.len() {
            let (mut player, mut banker) =
                ((cards[next] + cards[next + 2]) % 10, (cards[next + 1] + cards[next + 3]) % 10);
            next += 4;
            if player < 8 && banker < 8 {
                let third = (player <= 5).then(|| cards[next]);
                (player, next) =
                    ((player + third.unwrap_or(0)) % 10, next + usize::from(third.is_some()));
                if banker_draws(banker, third) {
                    (banker, next) = ((banker + cards[next]) % 10, next + 1);
                }
            }
            (rounds, ties) = (rounds + 1, ties + u64::from(player == banker));
        }
    }
    (rounds, ties)
}

/// Reads a CSV file and counts its fields, judging nothing.
pub fn split_lines(path: &Path) -> usize {
    let lines = std::io::BufReader::new(std::fs::File::open(path).unwrap()).lines();
    lines.map(|line| line.unwrap().split(',').count()).sum()
}
