//! Chinese wordings, each at the end of a right card.

use crate::check_verdicts;

#[test]
fn an_exception_may_have_a_verb_of_its_own() {
    let cases = [
        ("庄家3点，除了闲家补8不补，其他都补。", "matches"),
        ("莊家3點，除閒家補8點不補外，其餘皆須補牌。", "matches"),
        ("庄家3点，除了闲家补8要补，其他都不补。", "contradictory"),
    ];
    check_verdicts(&cases);
}

#[test]
fn a_bound_keeps_its_last_total() {
    let cases = [
        ("闲家小于5点（含）补牌。", "matches"),
        ("闲家小于6点（含）补牌。", "contradictory"),
        ("闲家点数未达到6点时补牌。", "matches"),
        ("闲家达到6点停牌，否则补牌。", "matches"),
    ];
    check_verdicts(&cases);
}

#[test]
fn a_list_may_be_numbered_as_totals_are_listed() {
    let cases = [
        ("闲家：\n1、0到5点补牌。\n2、6或7点停牌。", "matches"),
        ("闲家：\n1、0到6点补牌。\n2、7点停牌。", "contradictory"),
        ("闲家规则：\n一、六点停牌\n二、七点停牌", "matches"),
    ];
    check_verdicts(&cases);
}

#[test]
fn words_of_two_senses_are_unread() {
    let cases = [
        ("庄家6点，闲家补牌后是6或7点，庄家补牌。", "unread"),
        ("闲家第三张牌是6或7时，庄家6点才补牌。", "unread"),
        ("闲家拿到6或7点时，庄家0-5点补牌，6-7点停牌。", "unread"),
        ("閒家0至5點得增牌。", "unread"),
        ("閒家6或7點得不補牌。", "unread"),
        ("庄家0-2点补牌，3点也是。", "unread"),
        ("任何一方有一张8或9，即为天牌。", "unread"),
        ("任何一方补到8或9点即为天牌。", "unread"),
        ("玩家赢钱时需支付5%佣金。", "unread"),
    ];
    check_verdicts(&cases);
}

#[test]
fn a_draw_on_other_grounds_never_passes() {
    let cases = [
        ("庄家点数小于闲家时必须补牌。", "unread"),
        ("庄家是否补牌取决于闲家补牌后的总点数。", "unread"),
        ("是否补牌由下注最高者决定。", "unread"),
        ("每方最多补两张牌。", "unread"),
    ];
    check_verdicts(&cases);
}

#[test]
fn a_commission_need_not_be_named() {
    let cases = [
        ("庄赢抽5%。", "matches"),
        ("庄赢抽4%。", "differs"),
        ("莊贏扣四趴。", "differs"),
        ("闲赢也扣5%。", "differs"),
        ("庄赢抽一成。", "unread"),
        ("和局时，庄闲注退回，但扣除5%手续费。", "unread"),
        ("庄家1赔0.95，再抽水5%。", "unread"),
    ];
    check_verdicts(&cases);
}

#[test]
fn a_figure_is_not_lost_for_its_spelling() {
    let cases = [
        ("百家乐使用两副牌。", "differs"),
        ("本游戏采用单副牌。", "differs"),
        ("牌靴内共三百一十二张牌。", "differs"),
        ("和局壹賠玖。", "differs"),
        ("和局壹賠捌。", "matches"),
        ("|投注|赔率（含本金）|\n|-|-|\n|和|1赔8|", "unread"),
    ];
    check_verdicts(&cases);
}

#[test]
fn bets_that_are_placed_on_both_hands_are_no_pair() {
    check_verdicts(&[
        ("平局时，对闲家和庄家所下的注将返还。", "matches"),
        ("平局时，对闲家和庄家所下的注将输。", "differs"),
    ]);
}
