<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en_US">
<context>
    <name>Assistance</name>
    <message numerus="yes">
        <source>Your stake of %n chip(s) will be lost.</source>
        <translation>
            <numerusform>Your stake of %n chip will be lost.</numerusform>
            <numerusform>Your stake of %n chips will be lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message numerus="yes">
        <source>Choose %n more card(s).</source>
        <translation>
            <numerusform>Choose %n more card.</numerusform>
            <numerusform>Choose %n more cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FameDialog</name>
    <message numerus="yes">
        <source>Won in %n count(s)</source>
        <translation>
            <numerusform>Won in %n count</numerusform>
            <numerusform>Won in %n counts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message numerus="yes">
        <source>Giving it up forfeits your stake of %n chip(s).</source>
        <translation>
            <numerusform>Giving it up forfeits your stake of %n chip.</numerusform>
            <numerusform>Giving it up forfeits your stake of %n chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have too few chips left to cover your stake of %n chip(s), so this game is played for none.</source>
        <translation>
            <numerusform>You have too few chips left to cover your stake of %n chip, so this game is played for none.</numerusform>
            <numerusform>You have too few chips left to cover your stake of %n chips, so this game is played for none.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandResults</name>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>That scores %n point.</numerusform>
            <numerusform>That scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} score %n point(s).</source>
        <translation>
            <numerusform>{team} score %n point.</numerusform>
            <numerusform>{team} score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) each for {names}.</source>
        <translation>
            <numerusform>That is %n point each for {names}.</numerusform>
            <numerusform>That is %n points each for {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) for {names}.</source>
        <translation>
            <numerusform>That is %n point for {names}.</numerusform>
            <numerusform>That is %n points for {names}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewCribbageDialog</name>
    <message numerus="yes">
        <source>A match to %n point(s)</source>
        <translation>
            <numerusform>A match to %n point</numerusform>
            <numerusform>A match to %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Stake: %n chip</numerusform>
            <numerusform>Stake: %n chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message numerus="yes">
        <source>Each dot is about %n game(s).</source>
        <translation>
            <numerusform>Each dot is about %n game.</numerusform>
            <numerusform>Each dot is about %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each dot is %n game(s).</source>
        <translation>
            <numerusform>Each dot is %n game.</numerusform>
            <numerusform>Each dot is %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>%n move(s) in this deal could have been better.</source>
        <translation>
            <numerusform>%n move in this deal could have been better.</numerusform>
            <numerusform>%n moves in this deal could have been better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some cards had to be guessed, so the coach leaves %n decision(s) ungraded.</source>
        <translation>
            <numerusform>Some cards had to be guessed, so the coach leaves %n decision ungraded.</numerusform>
            <numerusform>Some cards had to be guessed, so the coach leaves %n decisions ungraded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>{name} chose the best move, or one as good, in {right} of %n decision.</numerusform>
            <numerusform>{name} chose the best move, or one as good, in {right} of %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>You chose the best move, or one as good, in {right} of %n decision.</numerusform>
            <numerusform>You chose the best move, or one as good, in {right} of %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The misses include %n close call(s).</source>
        <translation>
            <numerusform>The misses include %n close call.</numerusform>
            <numerusform>The misses include %n close calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game was as good as over during %n decision(s).</source>
        <translation>
            <numerusform>The game was as good as over during %n decision.</numerusform>
            <numerusform>The game was as good as over during %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>{name} miscounted by %n point in all.</numerusform>
            <numerusform>{name} miscounted by %n points in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>You miscounted by %n point in all.</numerusform>
            <numerusform>You miscounted by %n points in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, mistakes cost you about %n point(s).</source>
        <translation>
            <numerusform>In all, mistakes cost you about %n point.</numerusform>
            <numerusform>In all, mistakes cost you about %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>Made, %n trick(s)</source>
        <translation>
            <numerusform>Made, %n trick</numerusform>
            <numerusform>Made, %n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Euchred, %n trick(s)</source>
        <translation>
            <numerusform>Euchred, %n trick</numerusform>
            <numerusform>Euchred, %n tricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolitairePresenter</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StakeChoice</name>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n chip</numerusform>
            <numerusform>%n chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n chip(s).</source>
        <translation>
            <numerusform>You have %n chip.</numerusform>
            <numerusform>You have %n chips.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Stake: %n chip</numerusform>
            <numerusform>Stake: %n chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message numerus="yes">
        <source>You have yet to see %n card(s).</source>
        <translation>
            <numerusform>You have yet to see %n card.</numerusform>
            <numerusform>You have yet to see %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>You lose %n chip(s).</source>
        <translation>
            <numerusform>You lose %n chip.</numerusform>
            <numerusform>You lose %n chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win %n chip(s).</source>
        <translation>
            <numerusform>You win %n chip.</numerusform>
            <numerusform>You win %n chips.</numerusform>
        </translation>
    </message>
</context>
</TS>