name: "EZ Baccarat"
decks: 8
naturals: [8, 9]
player:
  draws: 0-5
  stands: 6, 7
banker:
  player_stands:
    draws: 0-5
    stands: 6, 7
  player_draws:
    0-2: always
    3: 0-7, 9
    4: 2-7
    5: 4-7
    6: 6, 7
    7: never
bets:
  banker:
    pays: 1 to 1
    rtp: 98.9817%
  player:
    pays: 1 to 1
    rtp: 98.7649%
  tie:
    pays: 8 to 1
    rtp: 85.6404%
  dragon_7:
    pays: 40 to 1
    rtp: 92.3887%
  panda_8:
    pays: 25 to 1
    rtp: 89.8124%
