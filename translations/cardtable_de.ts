<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Card Table {version}</source>
        <translation>Card Table {version}</translation>
    </message>
    <message>
        <source>Cribbage and Euchre, offline and free of adverts.

Card Table brings back two shareware favourites, with thanks to their makers: CRIB by Nashua PC (1990) and Euchre by Scott Abdey (1992). It contains none of their code or art.

Card Table is free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
        <translation>Cribbage und Euchre, ohne Internet und ohne Werbung.

Card Table lässt zwei beliebte Shareware-Spiele wieder aufleben, mit Dank an ihre Urheber: CRIB von Nashua PC (1990) und Euchre von Scott Abdey (1992). Es enthält weder deren Programmcode noch deren Bilder.

Card Table ist freie Software unter der MIT-Lizenz. Es verwendet Qt und PySide6 unter der LGPL 3.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Gleich gut</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>A little worse</source>
        <translation>Etwas schlechter</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Viel schlechter</translation>
    </message>
    <message>
        <source>{bid}, alone</source>
        <translation>{bid}, allein</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Your chance of winning the game</source>
        <translation>Ihre Chance, das Spiel zu gewinnen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The points to expect</source>
        <translation>Die zu erwartenden Punkte</translation>
    </message>
    <message>
        <source>Hand and pegging together, plus your crib or less theirs</source>
        <translation>Hand und Ausspielen zusammen, plus Ihr Crib oder minus das des Gegners</translation>
    </message>
    <message>
        <source>Euchre them</source>
        <translation>Euchre für Sie</translation>
    </message>
    <message>
        <source>The chance that you euchre the makers</source>
        <translation>Die Chance, dass die Ansager weniger als drei Stiche holen</translation>
    </message>
    <message>
        <source>They take all five</source>
        <translation>Alle fünf an Gegner</translation>
    </message>
    <message>
        <source>The chance that the makers take all five tricks</source>
        <translation>Das Risiko, dass die Ansager alle fünf Stiche machen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>About how much this gives up, compared with the best move</source>
        <translation>Wie viel dieser Zug gegenüber dem besten ungefähr verschenkt</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>The average count of the hand</source>
        <translation>Was die Hand im Schnitt zählt</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>The least and most that the hand can count</source>
        <translation>Was die Hand mindestens und höchstens zählt</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>The average count of the crib</source>
        <translation>Was das Crib im Schnitt zählt</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>How much more you can expect to peg than an opponent</source>
        <translation>Wie viel mehr als Ihr Gegner Sie voraussichtlich stecken</translation>
    </message>
    <message>
        <source>What your side should gain on this hand</source>
        <translation>Was Ihre Seite in dieser Runde erwarten kann</translation>
    </message>
    <message>
        <source>Euchred</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>The chance of being euchred</source>
        <translation>Das Risiko, weniger als drei Stiche zu holen</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Alle fünf</translation>
    </message>
    <message>
        <source>The chance that your side takes all five tricks</source>
        <translation>Die Chance, dass Ihre Seite alle fünf Stiche macht</translation>
    </message>
</context>
<context>
    <name>AnalyseControls</name>
    <message>
        <source>Analyse a Hand</source>
        <translation>Hand analysieren</translation>
    </message>
    <message>
        <source>Play to:</source>
        <translation>Bis:</translation>
    </message>
    <message>
        <source>Hand:</source>
        <translation>Hand:</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Pasted hands</source>
        <translation>Eingefügte Hände</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Game:</source>
        <translation>Spiel:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Tippen:</translation>
    </message>
</context>
<context>
    <name>AnalyseDialog</name>
    <message>
        <source>There is no text to paste. Copy a hand first.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopieren Sie zuerst eine Hand.</translation>
    </message>
    <message>
        <source>as in {cards}</source>
        <translation>etwa {cards}</translation>
    </message>
    <message>
        <source>This was my discard</source>
        <translation>Diese habe ich abgelegt</translation>
    </message>
    <message>
        <source>Played, in order</source>
        <translation>Gespielt, der Reihe nach</translation>
    </message>
    <message>
        <source>The fifth card is the starter. For the discard, add a sixth.</source>
        <translation>Die fünfte Karte ist die Startkarte. Zum Ablegen fügen Sie eine sechste hinzu.</translation>
    </message>
    <message>
        <source>This is the count without a starter.</source>
        <translation>So zählt die Hand ohne Startkarte.</translation>
    </message>
    <message>
        <source>Give each card its suit. In cribbage you may leave all the suits out.</source>
        <translation>Geben Sie jeder Karte ihre Farbe. Beim Cribbage dürfen Sie alle Farben weglassen.</translation>
    </message>
    <message>
        <source>Write A, J, Q and K as on the cards, or write names in full.</source>
        <translation>Schreiben Sie A, J, Q und K wie auf den Karten, oder schreiben Sie die Namen aus.</translation>
    </message>
    <message>
        <source>Check the game and its rules.</source>
        <translation>Prüfen Sie das Spiel und seine Regeln.</translation>
    </message>
</context>
<context>
    <name>AnalyseRulesDialog</name>
    <message>
        <source>Rules for This Hand</source>
        <translation>Regeln für diese Hand</translation>
    </message>
    <message>
        <source>Players:</source>
        <translation>Spieler:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Card Table has been updated, but the earlier version is still open. Close its window, and start Card Table again. Your game will be kept.</source>
        <translation>Card Table wurde aktualisiert, aber die frühere Version ist noch geöffnet. Schließen Sie deren Fenster und starten Sie Card Table neu. Ihr Spiel bleibt gesichert.</translation>
    </message>
    <message>
        <source>Card Table is already running. Look for its window, or close it first.</source>
        <translation>Card Table läuft bereits. Suchen Sie sein Fenster oder schließen Sie es zuerst.</translation>
    </message>
</context>
<context>
    <name>Assistance</name>
    <message>
        <source>This game has already had help, or been replayed.</source>
        <translation>Dieses Spiel wurde schon mit Hilfe gespielt oder wiederholt.</translation>
    </message>
    <message>
        <source>You have already played this game past where it was saved.</source>
        <translation>Sie haben dieses Spiel nach dem Speichern schon weitergespielt.</translation>
    </message>
    <message>
        <source>You have seen these cards before.</source>
        <translation>Diese Karten haben Sie schon einmal gesehen.</translation>
    </message>
    <message>
        <source>This game began with other cards, rules or opponents.</source>
        <translation>Dieses Spiel begann mit anderen Karten, Regeln oder Gegnern.</translation>
    </message>
    <message>
        <source>The cards in this game were chosen, not shuffled.</source>
        <translation>Die Karten dieses Spiels wurden ausgewählt, nicht gemischt.</translation>
    </message>
    <message>
        <source>Card Table cannot check just now whether you have played these cards before. You can cancel and try later, with no harm done. If you go on now:</source>
        <translation>Card Table kann gerade nicht prüfen, ob Sie diese Karten schon gespielt haben. Sie können ohne Nachteil abbrechen und es später versuchen. Wenn Sie jetzt fortfahren:</translation>
    </message>
    <message>
        <source>Your result stands. Whatever you play from here counts as assisted.</source>
        <translation>Ihr Ergebnis bleibt. Was Sie ab hier spielen, gilt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and be kept apart in your statistics.</source>
        <translation>Das Spiel gilt dann als Spiel mit Hilfe und wird in Ihrer Statistik getrennt geführt.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and cannot enter the hall of fame.</source>
        <translation>Das Spiel gilt dann als Spiel mit Hilfe und kommt nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>The same goes for the rest of the match.</source>
        <translation>Das gilt auch für den Rest des Matches.</translation>
    </message>
    <message numerus="yes">
        <source>Your stake of %n chip(s) will be lost.</source>
        <translation>
            <numerusform>Ihr Einsatz von %n Chip geht verloren.</numerusform>
            <numerusform>Ihr Einsatz von %n Chips geht verloren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Everybody&apos;s games, records and settings are now in “{file}”. {where}

Keep it somewhere safe. On another computer, choose File &gt; Bring In a Backup.</source>
        <translation>Die Spiele, Ergebnisse und Einstellungen aller Personen stehen jetzt in „{file}“. {where}

Bewahren Sie die Datei gut auf. Wählen Sie auf einem anderen Computer Datei &gt; Sicherung einlesen.</translation>
    </message>
    <message>
        <source>It lacks the latest moves, which could not be stored.</source>
        <translation>Es fehlen die letzten Züge, die nicht gespeichert werden konnten.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>„{file}“ konnte nicht geschrieben werden. {cause}</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>Bring In a Backup</source>
        <translation>Sicherung einlesen</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Card Table kept a copy on {date}. Bring back what is missing from that?</source>
        <translation>Card Table hat am {date} eine Kopie angelegt. Das Fehlende daraus zurückholen?</translation>
    </message>
    <message>
        <source>&amp;Bring It Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Sicherung wird gelesen…</translation>
    </message>
    <message>
        <source>Bringing in the backup…</source>
        <translation>Sicherung wird eingelesen…</translation>
    </message>
    <message>
        <source>Not all of “{file}” could be brought in. {cause}

Nothing has been lost, and it is safe to bring it in again.</source>
        <translation>„{file}“ konnte nicht ganz eingelesen werden. {cause}

Nichts ist verloren, und Sie können die Datei gefahrlos noch einmal einlesen.</translation>
    </message>
    <message>
        <source>People added: {number}</source>
        <translation>Neue Personen: {number}</translation>
    </message>
    <message>
        <source>Finished games added: {number}</source>
        <translation>Neue beendete Spiele: {number}</translation>
    </message>
    <message>
        <source>Unfinished games added or brought up to date: {number}</source>
        <translation>Neue oder weitergeführte offene Spiele: {number}</translation>
    </message>
    <message>
        <source>Answers in Practice added: {number}</source>
        <translation>Neue Antworten im Training: {number}</translation>
    </message>
    <message>
        <source>Every game in this backup was here already.</source>
        <translation>Alle Spiele dieser Sicherung waren schon hier.</translation>
    </message>
    <message>
        <source>The backup has been brought in.</source>
        <translation>Die Sicherung wurde eingelesen.</translation>
    </message>
    <message>
        <source>“{file}” could not be brought in. {cause}

Nothing here has changed.</source>
        <translation>„{file}“ konnte nicht eingelesen werden. {cause}

Hier hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Card Table backups</source>
        <translation>Sicherungen von Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>BestHandsList</name>
    <message>
        <source>The starter is the {card}.</source>
        <translation>Die Startkarte ist {card}.</translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message>
        <source>Go Under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Back to Bidding</source>
        <translation>Zurück zur Ansage</translation>
    </message>
    <message>
        <source>Choose three low cards to swap</source>
        <translation>Wählen Sie drei niedrige Karten</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more card(s).</source>
        <translation>
            <numerusform>Wählen Sie noch %n Karte.</numerusform>
            <numerusform>Wählen Sie noch %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card, or press its number. B goes back to the bidding.</source>
        <translation>Klicken Sie auf eine Karte, oder drücken Sie ihre Nummer. B führt zurück.</translation>
    </message>
    <message>
        <source>Everyone sees them, and you get three new ones.</source>
        <translation>Alle sehen sie, und Sie bekommen drei neue.</translation>
    </message>
    <message>
        <source>Go Under with these three, or change your choice.</source>
        <translation>Tauschen Sie diese drei ein, oder wählen Sie andere.</translation>
    </message>
    <message>
        <source>Click a button, or press {keys}.</source>
        <translation>Klicken Sie, oder drücken Sie {keys}.</translation>
    </message>
    <message>
        <source>Add Shift to go alone.</source>
        <translation>Mit Umschalt: allein.</translation>
    </message>
    <message>
        <source>Pick It Up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>No Trump</source>
        <translation>Ohne Trumpf</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, und allein spielen</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
</context>
<context>
    <name>CardPlaces</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Put the next card here</source>
        <translation>Nächste Karte hierher legen</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>CardRowsDialog</name>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>{suit}-Ass</translation>
    </message>
    <message>
        <source>two of {suit}</source>
        <translation>{suit}-Zwei</translation>
    </message>
    <message>
        <source>three of {suit}</source>
        <translation>{suit}-Drei</translation>
    </message>
    <message>
        <source>four of {suit}</source>
        <translation>{suit}-Vier</translation>
    </message>
    <message>
        <source>five of {suit}</source>
        <translation>{suit}-Fünf</translation>
    </message>
    <message>
        <source>six of {suit}</source>
        <translation>{suit}-Sechs</translation>
    </message>
    <message>
        <source>seven of {suit}</source>
        <translation>{suit}-Sieben</translation>
    </message>
    <message>
        <source>eight of {suit}</source>
        <translation>{suit}-Acht</translation>
    </message>
    <message>
        <source>nine of {suit}</source>
        <translation>{suit}-Neun</translation>
    </message>
    <message>
        <source>ten of {suit}</source>
        <translation>{suit}-Zehn</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>{suit}-Bube</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>{suit}-Dame</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>{suit}-König</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>Rechts-Bauer</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>Links-Bauer</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Your first try counts like any other game, but not for chips or the hall of fame.</source>
        <translation>Ihr erster Versuch zählt wie jedes Spiel, aber ohne Chips und ohne Bestenliste.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Herausforderung spielen</translation>
    </message>
    <message>
        <source>Challenge &amp;code:</source>
        <translation>Code der Herausforderung:</translation>
    </message>
    <message>
        <source>Pas&amp;te</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Type or paste the code that your friend sent, or the whole message.</source>
        <translation>Tippen Sie den erhaltenen Code ein, oder fügen Sie die ganze Nachricht ein.</translation>
    </message>
    <message>
        <source>These are the cards of your unfinished game. Play takes you back to it.</source>
        <translation>Das sind die Karten Ihres angefangenen Spiels. „Spielen“ bringt Sie dorthin zurück.</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Can you do better with my cards at {game}? Here is the challenge code:</source>
        <translation>{game}: Wer macht mehr aus meinen Karten? Hier ist der Code der Herausforderung:</translation>
    </message>
    <message>
        <source>Copy this message, open Card Table, and choose File &gt; Play a Challenge.</source>
        <translation>Diese Nachricht kopieren, Card Table öffnen und Datei &gt; Herausforderung spielen wählen.</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend, or read out this code:</source>
        <translation>Die Herausforderung ist kopiert. Fügen Sie sie in eine Nachricht ein, oder lesen Sie diesen Code vor:</translation>
    </message>
    <message>
        <source>It is for this game alone, not the whole match.</source>
        <translation>Sie gilt nur für dieses Spiel, nicht für das ganze Match.</translation>
    </message>
    <message>
        <source>A match of {game}.</source>
        <translation>{game}: ein Match.</translation>
    </message>
    <message>
        <source>A game of {game}.</source>
        <translation>{game}: ein Spiel.</translation>
    </message>
    <message>
        <source>Rules: {rules}.</source>
        <translation>Regeln: {rules}.</translation>
    </message>
    <message>
        <source>The computer plays as {names}.</source>
        <translation>Der Computer spielt als {names}.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>New to cards, and chases every long shot.</source>
        <translation>Neu am Tisch und setzt alles aufs Glück.</translation>
    </message>
    <message>
        <source>I read the rules! Well, most of them.</source>
        <translation>Ich kenne die Regeln! Also, fast alle.</translation>
    </message>
    <message>
        <source>Whoa! Did I do that?</source>
        <translation>Wow! War ich das?</translation>
    </message>
    <message>
        <source>That&apos;s good, right? That&apos;s good!</source>
        <translation>Das ist gut, oder? Das ist gut!</translation>
    </message>
    <message>
        <source>It looked better in my head.</source>
        <translation>Im Kopf sah das besser aus.</translation>
    </message>
    <message>
        <source>Oops. Let&apos;s call that practice.</source>
        <translation>Hoppla. Das war nur zum Üben.</translation>
    </message>
    <message>
        <source>You have to teach me that!</source>
        <translation>Das müssen Sie mir beibringen!</translation>
    </message>
    <message>
        <source>A win! I&apos;m calling my grandma.</source>
        <translation>Gewonnen! Ich rufe Oma an.</translation>
    </message>
    <message>
        <source>That was great! One more?</source>
        <translation>Das war super! Noch eine Runde?</translation>
    </message>
    <message>
        <source>Plays for the company, and takes no chances.</source>
        <translation>Spielt der Gesellschaft wegen und riskiert nichts.</translation>
    </message>
    <message>
        <source>Sit down, dear. The kettle&apos;s on.</source>
        <translation>Setzen Sie sich, der Tee zieht schon.</translation>
    </message>
    <message>
        <source>Oh my, how lovely!</source>
        <translation>Ach, wie schön!</translation>
    </message>
    <message>
        <source>That calls for a biscuit.</source>
        <translation>Darauf einen Keks.</translation>
    </message>
    <message>
        <source>Oh dear, I&apos;ve dropped a stitch.</source>
        <translation>Oje, da ist mir eine Masche gefallen.</translation>
    </message>
    <message>
        <source>Perhaps it&apos;s these spectacles.</source>
        <translation>Vielleicht liegt es an der Brille.</translation>
    </message>
    <message>
        <source>Beautifully done, dear.</source>
        <translation>Das haben Sie fein gemacht.</translation>
    </message>
    <message>
        <source>Goodness! Wait till I tell the cat.</source>
        <translation>Na so was! Das erzähle ich der Katze.</translation>
    </message>
    <message>
        <source>Never mind. Such nice company!</source>
        <translation>Macht nichts. Es war so nett!</translation>
    </message>
    <message>
        <source>Easygoing, and plays what is in front of him.</source>
        <translation>Gemütlich, spielt die Karten, wie sie kommen.</translation>
    </message>
    <message>
        <source>The garden can wait. Let&apos;s play.</source>
        <translation>Der Garten kann warten. Spielen wir!</translation>
    </message>
    <message>
        <source>Now that&apos;s a fine crop.</source>
        <translation>Das nenne ich eine gute Ernte.</translation>
    </message>
    <message>
        <source>Ripe as an August tomato!</source>
        <translation>Reif wie eine Tomate im August!</translation>
    </message>
    <message>
        <source>Nothing but weeds.</source>
        <translation>Nichts als Unkraut.</translation>
    </message>
    <message>
        <source>Ah well. Some days it rains.</source>
        <translation>Tja. Manchmal regnet es eben.</translation>
    </message>
    <message>
        <source>That would win a prize at the fair.</source>
        <translation>Das hat einen Preis verdient.</translation>
    </message>
    <message>
        <source>A good day! Take some tomatoes home.</source>
        <translation>Ein guter Tag! Tomaten für alle.</translation>
    </message>
    <message>
        <source>There&apos;s always next season.</source>
        <translation>Der nächste Frühling kommt bestimmt.</translation>
    </message>
    <message>
        <source>Knows the odds, and likes a safe margin.</source>
        <translation>Kennt die Chancen und geht auf Nummer sicher.</translation>
    </message>
    <message>
        <source>I&apos;ve brought a spare pencil. Two, in fact.</source>
        <translation>Ich habe einen Ersatzstift. Nein, zwei.</translation>
    </message>
    <message>
        <source>Most satisfactory.</source>
        <translation>Höchst zufriedenstellend.</translation>
    </message>
    <message>
        <source>I may permit myself a smile.</source>
        <translation>Ich gestatte mir ein Lächeln.</translation>
    </message>
    <message>
        <source>I shall enter that under losses.</source>
        <translation>Das verbuche ich als Verlust.</translation>
    </message>
    <message>
        <source>And I checked it twice, too.</source>
        <translation>Dabei habe ich zweimal nachgerechnet.</translation>
    </message>
    <message>
        <source>Impeccable. I&apos;ve made a note.</source>
        <translation>Tadellos. Das notiere ich mir.</translation>
    </message>
    <message>
        <source>The books balance. Thank you kindly.</source>
        <translation>Die Bilanz stimmt. Besten Dank.</translation>
    </message>
    <message>
        <source>All in order. My congratulations.</source>
        <translation>Alles korrekt. Meinen Glückwunsch.</translation>
    </message>
    <message>
        <source>A sharp player who loves to take a chance.</source>
        <translation>Spielt gewitzt und liebt das Risiko.</translation>
    </message>
    <message>
        <source>Let&apos;s make some noise!</source>
        <translation>Bringen wir Schwung in die Bude!</translation>
    </message>
    <message>
        <source>Now that&apos;s my song!</source>
        <translation>Das ist mein Lied!</translation>
    </message>
    <message>
        <source>Bring in the trumpets!</source>
        <translation>Und jetzt die Trompeten!</translation>
    </message>
    <message>
        <source>Ouch. Wrong note!</source>
        <translation>Autsch. Falscher Ton!</translation>
    </message>
    <message>
        <source>No regrets. Well, one.</source>
        <translation>Ich bereue nichts. Na ja, fast.</translation>
    </message>
    <message>
        <source>Bravo! Take a bow!</source>
        <translation>Bravo! Applaus für Sie!</translation>
    </message>
    <message>
        <source>What a finale! Encore?</source>
        <translation>Was für ein Finale! Zugabe?</translation>
    </message>
    <message>
        <source>You stole the show!</source>
        <translation>Sie waren heute der Star!</translation>
    </message>
    <message>
        <source>A club regular who plays by the book.</source>
        <translation>Stammgast im Klub, spielt wie im Lehrbuch.</translation>
    </message>
    <message>
        <source>Good, a break from the crossword.</source>
        <translation>Schön, mal kein Kreuzworträtsel.</translation>
    </message>
    <message>
        <source>Everything fits.</source>
        <translation>Alles passt zusammen.</translation>
    </message>
    <message>
        <source>I&apos;ll write that one in ink.</source>
        <translation>Das schreibe ich mit Tinte.</translation>
    </message>
    <message>
        <source>Four letters, starts with O: oops.</source>
        <translation>Missgeschick, drei Buchstaben: ups.</translation>
    </message>
    <message>
        <source>Has anyone seen my eraser?</source>
        <translation>Hat jemand meinen Radierer gesehen?</translation>
    </message>
    <message>
        <source>Five letters, starts with B: bravo.</source>
        <translation>Beifall, fünf Buchstaben: bravo.</translation>
    </message>
    <message>
        <source>Solved! Thank you for the game.</source>
        <translation>Gelöst! Danke für das Spiel.</translation>
    </message>
    <message>
        <source>You&apos;re a puzzle I haven&apos;t solved yet.</source>
        <translation>Sie bleiben mir ein Rätsel.</translation>
    </message>
    <message>
        <source>A patient expert who gives nothing away.</source>
        <translation>Eine geduldige Expertin, die nichts verschenkt.</translation>
    </message>
    <message>
        <source>Calm seas. Shall we cast off?</source>
        <translation>Ruhige See. Legen wir ab?</translation>
    </message>
    <message>
        <source>A fair wind.</source>
        <translation>Der Wind steht gut.</translation>
    </message>
    <message>
        <source>Not bad. From me, that&apos;s a cheer.</source>
        <translation>Nicht übel. Das war mein Jubel.</translation>
    </message>
    <message>
        <source>A little water in the boat.</source>
        <translation>Etwas Wasser im Boot.</translation>
    </message>
    <message>
        <source>That rock was not on my chart.</source>
        <translation>Der Fels stand nicht auf der Karte.</translation>
    </message>
    <message>
        <source>I&apos;d have you on my crew.</source>
        <translation>Sie würde ich sofort anheuern.</translation>
    </message>
    <message>
        <source>Safe in harbour. Thank you.</source>
        <translation>Sicher im Hafen. Danke.</translation>
    </message>
    <message>
        <source>Well sailed. The coffee is on me.</source>
        <translation>Gut gesegelt. Der Kaffee geht auf mich.</translation>
    </message>
    <message>
        <source>An old master who always plays for the big score.</source>
        <translation>Ein Altmeister, der stets den großen Wurf sucht.</translation>
    </message>
    <message>
        <source>I wore my lucky hat for this.</source>
        <translation>Ich trage extra meinen Glückshut.</translation>
    </message>
    <message>
        <source>Ha! Fortune favours the brave.</source>
        <translation>Ha! Wer wagt, gewinnt.</translation>
    </message>
    <message>
        <source>The old lion still has teeth!</source>
        <translation>Der alte Löwe hat noch Zähne!</translation>
    </message>
    <message>
        <source>I blame the hat.</source>
        <translation>Der Hut ist schuld.</translation>
    </message>
    <message>
        <source>That will make a good story.</source>
        <translation>Das gibt eine gute Geschichte.</translation>
    </message>
    <message>
        <source>My hat is off to you, friend!</source>
        <translation>Da ziehe ich meinen Hut!</translation>
    </message>
    <message>
        <source>What a game! I&apos;ll tell it for years.</source>
        <translation>Was für ein Spiel! Das erzähle ich allen.</translation>
    </message>
    <message>
        <source>Beaten in style. I love it!</source>
        <translation>Mit Stil geschlagen. Herrlich!</translation>
    </message>
    <message>
        <source>A calm champion who weighs every card.</source>
        <translation>Eine ruhige Meisterin, die jede Karte abwägt.</translation>
    </message>
    <message>
        <source>Let&apos;s see what the cards teach us.</source>
        <translation>Mal sehen, was die Karten uns lehren.</translation>
    </message>
    <message>
        <source>I do like it when a sum comes out.</source>
        <translation>Schön, wenn die Rechnung aufgeht.</translation>
    </message>
    <message>
        <source>Sixty years of practice, you know.</source>
        <translation>Sechzig Jahre Übung, wissen Sie.</translation>
    </message>
    <message>
        <source>The cards keep me humble.</source>
        <translation>Die Karten lehren mich Demut.</translation>
    </message>
    <message>
        <source>Unlikely is not impossible, I see.</source>
        <translation>Selten heißt eben nicht nie.</translation>
    </message>
    <message>
        <source>Full marks, and a gold star.</source>
        <translation>Volle Punktzahl, mit Sternchen.</translation>
    </message>
    <message>
        <source>Thank you. You made me think.</source>
        <translation>Danke. Sie haben mich gefordert.</translation>
    </message>
    <message>
        <source>Today I was the pupil. Thank you.</source>
        <translation>Heute war ich die Schülerin. Danke.</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Copied as text</source>
        <translation>Als Text kopiert</translation>
    </message>
    <message>
        <source>Copied as a picture</source>
        <translation>Als Bild kopiert</translation>
    </message>
</context>
<context>
    <name>ClosingPage</name>
    <message>
        <source>&amp;Worst Mistake</source>
        <translation>Teuerster Fehler</translation>
    </message>
    <message>
        <source>There were too few decisions for a grade.</source>
        <translation>Für eine Wertung gab es zu wenige Entscheidungen.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>Count the cards again.</source>
        <translation>Zählen Sie die Karten noch einmal.</translation>
    </message>
    <message>
        <source>Look again at your other choices.</source>
        <translation>Sehen Sie sich Ihre anderen Möglichkeiten noch einmal an.</translation>
    </message>
    <message>
        <source>Look at the board: is this a time to take risks, or to play safe?</source>
        <translation>Sehen Sie aufs Brett: Ist jetzt Wagnis oder Vorsicht gefragt?</translation>
    </message>
    <message>
        <source>How many tricks can this hand really expect to win?</source>
        <translation>Wie viele Stiche kann dieses Blatt wirklich erwarten?</translation>
    </message>
    <message>
        <source>Who has passed already, and who has yet to speak?</source>
        <translation>Wer hat schon gepasst, und wer kommt noch dran?</translation>
    </message>
    <message>
        <source>Who would get the turned card, and how much would it help?</source>
        <translation>Wer bekäme die aufgedeckte Karte, und wie viel würde sie nützen?</translation>
    </message>
    <message>
        <source>What does the suit that was turned down tell you about the bowers?</source>
        <translation>Was verrät die abgelehnte Farbe über die Bauern?</translation>
    </message>
    <message>
        <source>After turning that card down, which colour is the dealer likely to hold?</source>
        <translation>Hat der Geber nach dem Ablehnen dieser Karte eher Rot oder eher Schwarz?</translation>
    </message>
    <message>
        <source>What is the most that the other side could score on this hand?</source>
        <translation>Wie viele Punkte könnten die Gegner in diesem Spiel höchstens holen?</translation>
    </message>
    <message>
        <source>How much does this hand need a partner?</source>
        <translation>Wie sehr braucht dieses Blatt einen Partner?</translation>
    </message>
    <message>
        <source>How many points does each side still need?</source>
        <translation>Wie viele Punkte braucht jede Seite noch?</translation>
    </message>
    <message>
        <source>Which suits would you have left, and which could you trump?</source>
        <translation>Welche Farben blieben Ihnen, und welche könnten Sie stechen?</translation>
    </message>
    <message>
        <source>Which trumps are still out, and who is likely to hold them?</source>
        <translation>Welche Trümpfe sind noch im Spiel, und wer hat sie wohl?</translation>
    </message>
    <message>
        <source>Who made trump, and whom would your lead help?</source>
        <translation>Wer hat Trumpf angesagt, und wem würde Ihr Ausspiel helfen?</translation>
    </message>
    <message>
        <source>What happens to your trumps if a higher one is led?</source>
        <translation>Was wird aus Ihren Trümpfen, wenn ein höherer ausgespielt wird?</translation>
    </message>
    <message>
        <source>Who has yet to play to this trick?</source>
        <translation>Wer muss zu diesem Stich noch spielen?</translation>
    </message>
    <message>
        <source>What would it take to win this trick, and is it worth it?</source>
        <translation>Was braucht es für diesen Stich, und lohnt es sich?</translation>
    </message>
    <message>
        <source>What can your partner do in this trick?</source>
        <translation>Was kann Ihr Partner in diesem Stich ausrichten?</translation>
    </message>
    <message>
        <source>Which of your cards could still win a trick later?</source>
        <translation>Welche Ihrer Karten könnten später noch einen Stich machen?</translation>
    </message>
    <message>
        <source>Where could one trick against the lone player come from?</source>
        <translation>Woher könnte ein Stich gegen den Alleinspieler kommen?</translation>
    </message>
    <message>
        <source>What do the cards that you keep count, and which starters would help them?</source>
        <translation>Was zählen die Karten, die Sie behalten, und welche Startkarten würden helfen?</translation>
    </message>
    <message>
        <source>What could your discard make in the crib?</source>
        <translation>Was könnte Ihre Ablage im Crib bringen?</translation>
    </message>
    <message>
        <source>Whose crib is it, and what could your discard make there?</source>
        <translation>Wem gehört das Crib, und was könnte Ihre Ablage dort bringen?</translation>
    </message>
    <message>
        <source>How well would the cards that you keep peg?</source>
        <translation>Wie gut wären die Karten, die Sie behalten, beim Ausspielen?</translation>
    </message>
    <message>
        <source>What would each of your cards score right now?</source>
        <translation>Was würde jede Ihrer Karten jetzt sofort bringen?</translation>
    </message>
    <message>
        <source>What could the next player score on your card?</source>
        <translation>Was könnte der nächste Spieler mit Ihrer Karte punkten?</translation>
    </message>
    <message>
        <source>What might they play next, and could you answer it?</source>
        <translation>Was könnte als Nächstes kommen, und hätten Sie eine Antwort?</translation>
    </message>
    <message>
        <source>Who is likely to play the last card before 31?</source>
        <translation>Wer spielt wohl die letzte Karte bis 31?</translation>
    </message>
    <message>
        <source>In what order will the hands be counted, and who is near the end?</source>
        <translation>In welcher Reihenfolge wird gezählt, und wer ist kurz vor dem Ziel?</translation>
    </message>
    <message>
        <source>Could the game end before the hands are counted?</source>
        <translation>Könnte die Partie enden, bevor die Hände gezählt werden?</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>&amp;Options Panel</source>
        <translation>Zugvergleich</translation>
    </message>
    <message>
        <source>&amp;Card Tracker</source>
        <translation>Kartenmerker</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>Lehrer</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>Rückblick auf dieses Spiel</translation>
    </message>
    <message>
        <source>&amp;Analyse a Hand…</source>
        <translation>Hand analysieren…</translation>
    </message>
    <message>
        <source>&amp;Practice and Puzzles</source>
        <translation>Training und Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Statistik…</translation>
    </message>
    <message>
        <source>Show a hint?</source>
        <translation>Einen Tipp zeigen?</translation>
    </message>
    <message>
        <source>Show how good each of your choices is?</source>
        <translation>Zeigen, wie gut jeder Ihrer möglichen Züge ist?</translation>
    </message>
    <message>
        <source>&amp;Show Them</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Have the tutor stop you before a costly move?</source>
        <translation>Soll der Lehrer Sie vor einem teuren Zug warnen?</translation>
    </message>
    <message>
        <source>&amp;Switch It On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Review the game so far? It shows every card.</source>
        <translation>Rückblick auf das bisherige Spiel öffnen? Er zeigt alle Karten.</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Analyse a hand during this game?</source>
        <translation>Während dieses Spiels eine Hand analysieren?</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>CountTable</name>
    <message>
        <source>The count</source>
        <translation>Die Zählung</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Summe: {points}</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Nothing to count: a “nineteen” hand.</source>
        <translation>Nichts zu zählen: eine „Neunzehn“.</translation>
    </message>
    <message>
        <source>one for the go</source>
        <translation>einer fürs Go</translation>
    </message>
    <message>
        <source>one for last card</source>
        <translation>einer für die letzte Karte</translation>
    </message>
    <message>
        <source>Crib: you pegged {claimed}.</source>
        <translation>Crib: Sie haben {claimed} gesteckt.</translation>
    </message>
    <message>
        <source>Hand: you pegged {claimed}.</source>
        <translation>Hand: Sie haben {claimed} gesteckt.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Der Wert war {total}, also haben Sie {missed} übersehen.</translation>
    </message>
    <message>
        <source>Your crib is worth {total}</source>
        <translation>Ihr Crib zählt {total}</translation>
    </message>
    <message>
        <source>Your hand is worth {total}</source>
        <translation>Ihre Hand zählt {total}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>{points} stecken</translation>
    </message>
    <message>
        <source>Count your crib</source>
        <translation>Zählen Sie Ihr Crib</translation>
    </message>
    <message>
        <source>Count your hand</source>
        <translation>Zählen Sie Ihre Hand</translation>
    </message>
    <message>
        <source>With the starter, add up the fifteens, pairs, runs, flush and nobs.</source>
        <translation>Zählen Sie mit der Startkarte: Fünfzehner, Paare, Folgen, Flush, Nobs.</translation>
    </message>
    <message>
        <source>Peg your total. You can just type the number.</source>
        <translation>Stecken Sie Ihre Punkte. Sie können die Zahl einfach eintippen.</translation>
    </message>
    <message>
        <source>Peg the Crib</source>
        <translation>Crib stecken</translation>
    </message>
    <message>
        <source>Peg the Hand</source>
        <translation>Hand stecken</translation>
    </message>
    <message>
        <source>Twenty-nine: the perfect hand!</source>
        <translation>Neunundzwanzig: die Traumhand!</translation>
    </message>
    <message>
        <source>Two for his heels!</source>
        <translation>Zwei für den Buben!</translation>
    </message>
    <message>
        <source>The starter is the {card}.</source>
        <translation>Die Startkarte ist {card}.</translation>
    </message>
    <message>
        <source>{name}: {points} pegged, making {total}.</source>
        <translation>{name}: {points} gesteckt, macht {total}.</translation>
    </message>
    <message>
        <source>What is the crib worth?</source>
        <translation>Was zählt das Crib?</translation>
    </message>
    <message>
        <source>What is your hand worth?</source>
        <translation>Was zählt Ihre Hand?</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>&amp;Cut</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>&amp;Peg</source>
        <translation>Stecken</translation>
    </message>
    <message>
        <source>Board: {holes}, of {target} holes</source>
        <translation>Brett: {holes} von {target} Löchern</translation>
    </message>
    <message>
        <source>fifteen for two</source>
        <translation>fünfzehn für zwei</translation>
    </message>
    <message>
        <source>thirty-one for two</source>
        <translation>einunddreißig für zwei</translation>
    </message>
    <message>
        <source>a pair for two</source>
        <translation>ein Paar für zwei</translation>
    </message>
    <message>
        <source>three of a kind for six</source>
        <translation>ein Drilling für sechs</translation>
    </message>
    <message>
        <source>four of a kind for twelve</source>
        <translation>ein Vierling für zwölf</translation>
    </message>
    <message>
        <source>a run of {size}</source>
        <translation>eine Folge von {size}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>{count}.</source>
        <translation>{count}.</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Fünfzehn</translation>
    </message>
    <message>
        <source>fifteen {total}</source>
        <translation>fünfzehn {total}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>a pair is {total}</source>
        <translation>ein Paar macht {total}</translation>
    </message>
    <message>
        <source>3 pairs</source>
        <translation>3 Paare</translation>
    </message>
    <message>
        <source>three of a kind is {total}</source>
        <translation>ein Drilling macht {total}</translation>
    </message>
    <message>
        <source>6 pairs</source>
        <translation>6 Paare</translation>
    </message>
    <message>
        <source>four of a kind is {total}</source>
        <translation>ein Vierling macht {total}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>a run of {size} is {total}</source>
        <translation>eine Folge von {size} macht {total}</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>a flush is {total}</source>
        <translation>ein Flush macht {total}</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Nobs</translation>
    </message>
    <message>
        <source>one for his nobs is {total}</source>
        <translation>einer für Nobs macht {total}</translation>
    </message>
    <message>
        <source>one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|twenty-one|twenty-two|twenty-three|twenty-four|twenty-five|twenty-six|twenty-seven|twenty-eight|twenty-nine|thirty</source>
        <extracomment>The numbers 1 to 30 in words, with | between them.</extracomment>
        <translation>eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|dreizehn|vierzehn|fünfzehn|sechzehn|siebzehn|achtzehn|neunzehn|zwanzig|einundzwanzig|zweiundzwanzig|dreiundzwanzig|vierundzwanzig|fünfundzwanzig|sechsundzwanzig|siebenundzwanzig|achtundzwanzig|neunundzwanzig|dreißig</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in Card Table. Your game has been kept. If the table looks wrong, close the program and start it again.</source>
        <translation>In Card Table ist etwas schiefgegangen. Ihr Spiel ist gesichert. Falls der Tisch falsch aussieht, schließen Sie das Programm und starten Sie es neu.</translation>
    </message>
    <message>
        <source>Card Table has been updated or removed while it was open. Your game has been kept. Close the program, and start it again.</source>
        <translation>Card Table wurde aktualisiert oder entfernt, während es geöffnet war. Ihr Spiel ist gesichert. Schließen Sie das Programm und starten Sie es neu.</translation>
    </message>
    <message>
        <source>The details are in {file}</source>
        <translation>Einzelheiten stehen in {file}</translation>
    </message>
</context>
<context>
    <name>CribbageBriefing</name>
    <message>
        <source>The first to {target} points wins, even in the middle of a hand.</source>
        <translation>Wer zuerst {target} Punkte hat, gewinnt, auch mitten in einer Runde.</translation>
    </message>
    <message>
        <source>Partners share one score.</source>
        <translation>Partner punkten gemeinsam.</translation>
    </message>
    <message>
        <source>Give one card to the crib.</source>
        <translation>Legen Sie eine Karte ins Crib.</translation>
    </message>
    <message>
        <source>Give two cards to the crib.</source>
        <translation>Legen Sie zwei Karten ins Crib.</translation>
    </message>
    <message>
        <source>It is an extra hand, which scores for the dealer. Then the starter is turned up. If that is a jack, the dealer scores 2.</source>
        <translation>Es ist eine Zusatzhand, die für den Geber zählt. Dann wird die Startkarte aufgedeckt. Ist sie ein Bube, bekommt der Geber 2.</translation>
    </message>
    <message>
        <source>Take turns to play a card, adding them up, but never past 31. An ace is 1, and a picture card 10. Bring the count to 15 or 31 for 2 points, or make a pair or a run with the cards just played. If the count stops short, the last card scores 1.</source>
        <translation>Reihum legt jeder eine Karte, und die Summe darf nie über 31 steigen. Das Ass zählt 1, ein Bild 10. Bringen Sie die Summe für 2 Punkte auf 15 oder 31, oder bilden Sie mit den zuletzt gelegten Karten ein Paar oder eine Folge. Bleibt die Summe unter 31, bringt die letzte Karte 1.</translation>
    </message>
    <message>
        <source>There is only one count.</source>
        <translation>Es wird nur einmal bis 31 gespielt.</translation>
    </message>
    <message>
        <source>Then a new count begins.</source>
        <translation>Dann beginnt die Summe wieder bei null.</translation>
    </message>
    <message>
        <source>Each hand is counted with the starter, and the crib last. A card may be used again in each different combination below.</source>
        <translation>Jede Hand wird mit der Startkarte gezählt, zuletzt das Crib. Eine Karte darf in jeder neuen Kombination wieder mitzählen.</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Zählen Sie zu viel oder zu wenig, steckt der Nächste die Differenz.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The crib</source>
        <translation>Das Crib</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>Das Ausspielen</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>Das Vorzeigen</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Fünfzehn</translation>
    </message>
    <message>
        <source>Any cards that add up to 15 score 2.</source>
        <translation>Karten, die zusammen 15 ergeben, bringen 2.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Two of a kind score 2, three score 6, and four score 12.</source>
        <translation>Zwei gleiche Karten bringen 2, drei 6 und vier 12.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Three or more in a row, in any suits, score 1 each. The ace is low.</source>
        <translation>Drei oder mehr der Reihe nach, gleich welcher Farbe, bringen je 1. Das Ass steht unten.</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>A whole hand of one suit scores 1 a card, and 1 more if the starter matches. In the crib, the starter must match.</source>
        <translation>Eine ganze Hand in einer Farbe bringt 1 je Karte, und 1 mehr, wenn die Startkarte passt. Im Crib muss die Startkarte passen.</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Nobs</translation>
    </message>
    <message>
        <source>The jack of the starter&apos;s suit scores 1.</source>
        <translation>Der Bube in der Farbe der Startkarte bringt 1.</translation>
    </message>
</context>
<context>
    <name>CribbagePresenter</name>
    <message>
        <source>Skunk</source>
        <translation>Schneider</translation>
    </message>
    <message>
        <source>Double skunk</source>
        <translation>Doppelschneider</translation>
    </message>
    <message>
        <source>To the &amp;Crib</source>
        <translation>Ins &amp;Crib</translation>
    </message>
    <message>
        <source>&amp;Last Count</source>
        <translation>Letzte Zählung</translation>
    </message>
    <message>
        <source>Cribbage table</source>
        <translation>Cribbage-Tisch</translation>
    </message>
    <message>
        <source>Game to {target}</source>
        <translation>Spiel bis {target}</translation>
    </message>
    <message>
        <source>Game {number}, match to {length}</source>
        <translation>Spiel {number}, Match bis {length}</translation>
    </message>
    <message>
        <source>Game {number} of nine</source>
        <translation>Spiel {number} von neun</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>Mit fünf Karten</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkarte</translation>
    </message>
    <message>
        <source>Your choice for the crib is made</source>
        <translation>Ihre Wahl fürs Crib steht fest</translation>
    </message>
    <message>
        <source>{name} is about to deal…</source>
        <translation>{name} gibt gleich…</translation>
    </message>
    <message>
        <source>Counting the hands…</source>
        <translation>Es wird gezählt…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} spielt…</translation>
    </message>
    <message>
        <source>No more cards can go on this count.</source>
        <translation>Auf diese Summe kommt keine Karte mehr.</translation>
    </message>
    <message>
        <source>The play is over. The cards left still count in the show.</source>
        <translation>Das Ausspielen ist vorbei. Die übrigen Karten zählen beim Vorzeigen mit.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sie sind dran.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Sie spielen aus.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, Sie sind dran.</translation>
    </message>
    <message>
        <source>{name} is counting…</source>
        <translation>{name} zählt…</translation>
    </message>
    <message>
        <source>The points pegged over all the games decide it, by {spread}.</source>
        <translation>Die Punkte aller Spiele entscheiden, mit {spread} Unterschied.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>Die Summe ist {count}.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>“Go”</source>
        <translation>„Go“</translation>
    </message>
    <message>
        <source>Played earlier</source>
        <translation>Zuvor gespielt</translation>
    </message>
    <message>
        <source>Deal {number}, the play</source>
        <translation>Runde {number}, Ausspielen</translation>
    </message>
    <message>
        <source>Deal {number}, the discard</source>
        <translation>Runde {number}, Ablegen</translation>
    </message>
    <message>
        <source>Deal {number}, the show</source>
        <translation>Runde {number}, Vorzeigen</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} spielt {card}.</translation>
    </message>
    <message>
        <source>{name} turns up the {card}.</source>
        <translation>{name} deckt {card} auf.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Geben Sie die Karten (Enter).</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>Das Ausspielen</translation>
    </message>
    <message>
        <source>Check the count, then Continue (Enter).</source>
        <translation>Zählen Sie nach, dann „Weiter“ (Enter).</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>CribbageRecords</name>
    <message>
        <source>Skunks given</source>
        <translation>Mit Schneider gewonnen</translation>
    </message>
    <message>
        <source>Skunks suffered</source>
        <translation>Mit Schneider verloren</translation>
    </message>
    <message>
        <source>Average pegging in a deal</source>
        <translation>Punkte beim Ausspielen je Runde</translation>
    </message>
    <message>
        <source>In all deals</source>
        <translation>In allen Runden</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Als Geber</translation>
    </message>
    <message>
        <source>As non-dealer</source>
        <translation>Als Nichtgeber</translation>
    </message>
    <message>
        <source>As the dealer&apos;s partner</source>
        <translation>Als Partner des Gebers</translation>
    </message>
    <message>
        <source>Against the dealer</source>
        <translation>Gegen den Geber</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Das übliche Spiel</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Drei Spieler</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Vier Spieler, in Teams</translation>
    </message>
    <message>
        <source>Five-card, to 61</source>
        <translation>Mit fünf Karten, bis 61</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Ein kurzes Spiel</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Mit Muggins</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>Bis {points}</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>Mit fünf Karten</translation>
    </message>
    <message>
        <source>Points in pegging</source>
        <translation>Punkte beim Ausspielen</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>CribbageRuleBook</name>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Four, as partners</source>
        <translation>Vier, als Partner</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Das übliche Spiel</translation>
    </message>
    <message>
        <source>The first to 121 wins.</source>
        <translation>Wer zuerst 121 hat, gewinnt.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Ein kurzes Spiel</translation>
    </message>
    <message>
        <source>The first to 61 wins.</source>
        <translation>Wer zuerst 61 hat, gewinnt.</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Mit Muggins</translation>
    </message>
    <message>
        <source>To 121. Miscount, and the next player pegs the difference.</source>
        <translation>Bis 121. Verzählen Sie sich, steckt der Nächste die Differenz.</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>Mit fünf Karten</translation>
    </message>
    <message>
        <source>The old game, to 61. Keep three cards, and play to 31 only once.</source>
        <translation>Das alte Spiel, bis 61. Sie behalten drei Karten und spielen nur einmal bis 31.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Spiel bis</translation>
    </message>
    <message>
        <source>The points that win a game.</source>
        <translation>So viele Punkte braucht es zum Sieg.</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Erster Geber</translation>
    </message>
    <message>
        <source>Who has the first crib.</source>
        <translation>Wer das erste Crib hat.</translation>
    </message>
    <message>
        <source>Cut for it</source>
        <translation>Durch Abheben</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Zählen Sie zu viel oder zu wenig, steckt der Nächste die Differenz.</translation>
    </message>
    <message>
        <source>Five cards each, and you keep three. The play stops after one count. Unless there is a head start, the first non-dealer pegs 3.</source>
        <translation>Fünf Karten für jeden, drei behalten Sie. Es wird nur einmal bis 31 gespielt. Ohne Vorsprung steckt 3, wer nicht zuerst gibt.</translation>
    </message>
</context>
<context>
    <name>CribbageTalk</name>
    <message>
        <source>Your crib</source>
        <translation>Ihr Crib</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ihre Hand</translation>
    </message>
    <message>
        <source>{name}&apos;s crib</source>
        <translation>Crib von {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s hand</source>
        <translation>Hand von {name}</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>The lower card deals, and has the first crib.</source>
        <translation>Die niedrigere Karte gibt und hat das erste Crib.</translation>
    </message>
    <message>
        <source>The lowest card deals, and has the first crib.</source>
        <translation>Die niedrigste Karte gibt und hat das erste Crib.</translation>
    </message>
    <message>
        <source>Cut for the first deal</source>
        <translation>Abheben: Wer gibt zuerst?</translation>
    </message>
    <message>
        <source>Choose Cut, or press Enter.</source>
        <translation>Wählen Sie „Abheben“ oder drücken Sie Enter.</translation>
    </message>
    <message>
        <source>{name} deals first</source>
        <translation>{name} gibt zuerst</translation>
    </message>
    <message>
        <source>The first to {target} wins.</source>
        <translation>Wer zuerst {target} hat, gewinnt.</translation>
    </message>
    <message>
        <source>You cut the {ours}, and {other} the {theirs}.</source>
        <translation>Sie haben {ours} abgehoben, {other} {theirs}.</translation>
    </message>
    <message>
        <source>{one} cut the {ours}, and {other} the {theirs}.</source>
        <translation>{one} hat {ours} abgehoben, {other} {theirs}.</translation>
    </message>
    <message>
        <source>You deal first</source>
        <translation>Sie geben zuerst</translation>
    </message>
    <message>
        <source>The lowest card cut is the {card}.</source>
        <translation>Die niedrigste Karte ist {card}.</translation>
    </message>
    <message>
        <source>The teams: {one} against {other}.</source>
        <translation>Die Teams: {one} gegen {other}.</translation>
    </message>
    <message>
        <source>You peg “three for last”, for not having the first crib.</source>
        <translation>Sie stecken drei zum Ausgleich für das erste Crib.</translation>
    </message>
    <message>
        <source>{name} pegs “three for last”, for not having the first crib.</source>
        <translation>{name} steckt drei zum Ausgleich für das erste Crib.</translation>
    </message>
    <message>
        <source>Give to {name}&apos;s Crib</source>
        <translation>Ins Crib von {name}</translation>
    </message>
    <message>
        <source>Put in My Crib</source>
        <translation>In mein Crib</translation>
    </message>
    <message>
        <source>Choose two cards for {name}&apos;s crib</source>
        <translation>Zwei Karten fürs Crib von {name} wählen</translation>
    </message>
    <message>
        <source>They will score against you.</source>
        <translation>Diese Karten zählen gegen Sie.</translation>
    </message>
    <message>
        <source>Choose two cards for your crib</source>
        <translation>Zwei Karten für Ihr Crib wählen</translation>
    </message>
    <message>
        <source>They will score for you.</source>
        <translation>Diese Karten zählen für Sie.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 5.</source>
        <translation>Zwei Karten anklicken oder 1 bis 5 drücken.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Zwei Karten anklicken oder 1 bis 6 drücken.</translation>
    </message>
    <message>
        <source>Choose one more card.</source>
        <translation>Wählen Sie noch eine Karte.</translation>
    </message>
    <message>
        <source>Choose a card for {name}&apos;s crib</source>
        <translation>Eine Karte fürs Crib von {name} wählen</translation>
    </message>
    <message>
        <source>It will score against you.</source>
        <translation>Diese Karte zählt gegen Sie.</translation>
    </message>
    <message>
        <source>Choose a card for your crib</source>
        <translation>Eine Karte für Ihr Crib wählen</translation>
    </message>
    <message>
        <source>It will score for you.</source>
        <translation>Diese Karte zählt für Sie.</translation>
    </message>
    <message>
        <source>You are partners, so it will score for you.</source>
        <translation>Sie sind Partner, also zählt die Karte für Sie.</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 5.</source>
        <translation>Eine Karte anklicken oder 1 bis 5 drücken.</translation>
    </message>
    <message>
        <source>The crib&apos;s fourth card comes from the deck.</source>
        <translation>Die vierte Karte im Crib kommt vom Stapel.</translation>
    </message>
    <message>
        <source>Two cards each for the crib</source>
        <translation>Je zwei Karten fürs Crib</translation>
    </message>
    <message>
        <source>{name} is choosing two cards…</source>
        <translation>{name} wählt zwei Karten…</translation>
    </message>
    <message>
        <source>One card each for the crib</source>
        <translation>Je eine Karte fürs Crib</translation>
    </message>
    <message>
        <source>{name} is choosing a card…</source>
        <translation>{name} wählt eine Karte…</translation>
    </message>
    <message>
        <source>You said “go”, and now it is your lead.</source>
        <translation>Sie haben „Go“ gesagt und spielen jetzt aus.</translation>
    </message>
    <message>
        <source>{name} has no card that fits, and says “go”.</source>
        <translation>{name} hat keine passende Karte und sagt „Go“.</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the hand.</source>
        <translation>{name} brauchte {needed} und steckte {points} für die Hand.</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the crib.</source>
        <translation>{name} brauchte {needed} und steckte {points} für das Crib.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your hand.</source>
        <translation>Sie brauchten {needed} und steckten {points} für Ihre Hand.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your crib.</source>
        <translation>Sie brauchten {needed} und steckten {points} für Ihr Crib.</translation>
    </message>
    <message>
        <source>{pile}: {points} of {total}</source>
        <translation>{pile}: {points} von {total}</translation>
    </message>
    <message>
        <source>Muggins: {points} to {name}</source>
        <translation>Muggins: {points} für {name}</translation>
    </message>
    <message>
        <source>Pegged {points}</source>
        <translation>Gesteckt: {points}</translation>
    </message>
    <message>
        <source>A skunk!</source>
        <translation>Schneider!</translation>
    </message>
    <message>
        <source>A double skunk!</source>
        <translation>Doppelschneider!</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>You have no card that fits, and say “go”.</source>
        <translation>Keine Ihrer Karten passt, Sie sagen „Go“.</translation>
    </message>
    <message>
        <source>{names} have no card that fits, and say “go”.</source>
        <translation>{names} haben keine passende Karte und sagen „Go“.</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: „{words}“</translation>
    </message>
    <message>
        <source>You peg {points}.</source>
        <translation>Sie stecken {points}.</translation>
    </message>
    <message>
        <source>{name} pegs {points}.</source>
        <translation>{name} steckt {points}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Der Wert war {total}, also haben Sie {missed} übersehen.</translation>
    </message>
    <message>
        <source>It was worth {total}, so {name} missed {missed}.</source>
        <translation>Der Wert war {total}, also hat {name} {missed} übersehen.</translation>
    </message>
    <message>
        <source>Muggins! It was worth {total}, not {claimed}, so {name} pegs {slip}.</source>
        <translation>Muggins! Der Wert war {total}, nicht {claimed}: {slip} für {name}.</translation>
    </message>
    <message>
        <source>{pile}: {points}</source>
        <translation>{pile}: {points}</translation>
    </message>
    <message>
        <source>Last deal</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>{names} won, {ours} to {theirs}!</source>
        <translation>{names} gewinnen {ours} zu {theirs}!</translation>
    </message>
    <message>
        <source>{winner} skunked {loser}!</source>
        <translation>{winner} macht {loser} Schneider!</translation>
    </message>
    <message>
        <source>{winner} double-skunked {loser}!</source>
        <translation>{winner} macht {loser} Doppelschneider!</translation>
    </message>
    <message>
        <source>You skunked {loser}!</source>
        <translation>Sie machen {loser} Schneider!</translation>
    </message>
    <message>
        <source>You double-skunked {loser}!</source>
        <translation>Sie machen {loser} Doppelschneider!</translation>
    </message>
    <message>
        <source>Skunked!</source>
        <translation>Sie sind Schneider!</translation>
    </message>
    <message>
        <source>Double-skunked!</source>
        <translation>Sie sind Doppelschneider!</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Cribs</source>
        <translation>Cribs</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
</context>
<context>
    <name>DealPage</name>
    <message>
        <source>All the &amp;Options</source>
        <translation>Alle möglichen Züge</translation>
    </message>
</context>
<context>
    <name>DecisionRow</name>
    <message>
        <source>The decisions in this deal</source>
        <translation>Die Entscheidungen dieser Runde</translation>
    </message>
</context>
<context>
    <name>DeckGrid</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
</context>
<context>
    <name>DeckPicker</name>
    <message>
        <source>The deck</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Copied. You can paste it into a message.</source>
        <translation>Kopiert. Sie können es in eine Nachricht einfügen.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Unknown: SDL did not load</source>
        <translation>Unbekannt: SDL wurde nicht geladen</translation>
    </message>
    <message>
        <source>None detected</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Pointing devices</source>
        <translation>Zeigegeräte</translation>
    </message>
    <message>
        <source>Game controllers</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Audio output</source>
        <translation>Tonausgabe</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Bildschirme</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Touchpad</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>Touchscreen</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>{kind}: {name}</source>
        <translation>{kind}: {name}</translation>
    </message>
    <message>
        <source>{name}: {width} × {height} pixels, {hertz} Hz, scale {percent}%</source>
        <translation>{name}: {width} × {height} Pixel, {hertz} Hz, Skalierung {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{version}, audio driver “{driver}”</source>
        <translation>{version}, Audiotreiber „{driver}“</translation>
    </message>
    <message>
        <source>{version}, no audio driver</source>
        <translation>{version}, kein Audiotreiber</translation>
    </message>
    <message>
        <source>{version}, window system “{name}”</source>
        <translation>{version}, Fenstersystem „{name}“</translation>
    </message>
    <message>
        <source>{name}, kernel {kernel}, {processor}</source>
        <translation>{name}, Kernel {kernel}, {processor}</translation>
    </message>
    <message>
        <source>Compiled, and at full strength</source>
        <translation>Kompiliert, mit voller Spielstärke</translation>
    </message>
    <message>
        <source>Interpreted, because no C compiler was found. They search less, and play less well.</source>
        <translation>Interpretiert, da kein C-Compiler gefunden wurde. Sie rechnen weniger voraus und spielen schwächer.</translation>
    </message>
    <message>
        <source>Card Table</source>
        <translation>Card Table</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Expert players</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Qt</source>
        <translation>Qt</translation>
    </message>
    <message>
        <source>PySide6</source>
        <translation>PySide6</translation>
    </message>
    <message>
        <source>SDL</source>
        <translation>SDL</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Fehlerprotokoll</translation>
    </message>
    <message>
        <source>SDL library</source>
        <translation>SDL-Bibliothek</translation>
    </message>
</context>
<context>
    <name>DoorRow</name>
    <message>
        <source>Seat for {name}</source>
        <translation>Platz für {name}</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Einlassen</translation>
    </message>
    <message>
        <source>Turn Away</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>{name} would like to join</source>
        <translation>{name} möchte mitspielen</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>{seat}, in place of {name}</source>
        <translation>{seat}, anstelle von {name}</translation>
    </message>
    <message>
        <source>This is {name}&apos;s seat. Give it to {guest}, who will see its cards?</source>
        <translation>Das ist der Platz von {name}. Soll {guest} ihn bekommen und die Karten sehen?</translation>
    </message>
</context>
<context>
    <name>DrillDialog</name>
    <message>
        <source>Counting Drill</source>
        <translation>Zählübung</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkarte</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>Stufe:</translation>
    </message>
    <message>
        <source>&amp;What do they count?</source>
        <translation>Was zählen die Karten?</translation>
    </message>
    <message>
        <source>Fifteens and pairs</source>
        <translation>Fünfzehner und Paare</translation>
    </message>
    <message>
        <source>Each set of cards that adds up to 15 counts 2, and so does each pair. Court cards are worth 10, and the starter is part of the hand.</source>
        <translation>Jede Gruppe von Karten, die zusammen 15 ergibt, zählt 2, ebenso jedes Paar. Bildkarten sind 10 wert, und die Startkarte gehört zur Hand.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Three or more cards in order count 1 each. With a pair among them, the run counts twice. Find the fifteens first.</source>
        <translation>Drei oder mehr Karten der Reihe nach zählen je 1. Ist ein Paar dabei, zählt die Folge doppelt. Suchen Sie zuerst die Fünfzehner.</translation>
    </message>
    <message>
        <source>Flushes and nobs</source>
        <translation>Flush und Nobs</translation>
    </message>
    <message>
        <source>Four of a suit in hand count 4, or 5 with the starter, but a crib needs all five. The jack of the starter&apos;s suit counts 1.</source>
        <translation>Vier Karten einer Farbe zählen in der Hand 4, mit der Startkarte 5; im Crib müssen es alle fünf sein. Der Bube in der Farbe der Startkarte zählt 1.</translation>
    </message>
    <message>
        <source>Big hands</source>
        <translation>Große Hände</translation>
    </message>
    <message>
        <source>Always go in the same order: fifteens, pairs, runs, a flush, and nobs.</source>
        <translation>Zählen Sie immer in derselben Reihenfolge: Fünfzehner, Paare, Folgen, Flush und Nobs.</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Jede Hand</translation>
    </message>
    <message>
        <source>These come just as they are dealt, so some count nothing at all.</source>
        <translation>Diese Hände kommen, wie sie gegeben werden. Manche zählen gar nichts.</translation>
    </message>
    <message>
        <source>{name} (passed)</source>
        <translation>{name} (bestanden)</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Not quite: it is {total}.</source>
        <translation>Nicht ganz: Richtig ist {total}.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Right! Level passed.</source>
        <translation>Richtig! Stufe bestanden.</translation>
    </message>
    <message>
        <source>In a crib, four of a suit are not a flush.</source>
        <translation>Im Crib sind vier Karten einer Farbe kein Flush.</translation>
    </message>
    <message>
        <source>{right} right out of {asked}</source>
        <translation>{right} von {asked} richtig</translation>
    </message>
    <message>
        <source>&amp;Next Hand</source>
        <translation>Nächste Hand</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>In a row: {number}</source>
        <translation>In Folge: {number}</translation>
    </message>
    <message>
        <source>In a row: {number} of {needed}</source>
        <translation>In Folge: {number} von {needed}</translation>
    </message>
</context>
<context>
    <name>EuchreBriefing</name>
    <message>
        <source>The side that makes trump must take three of the five tricks.</source>
        <translation>Die Seite, die den Trumpf bestimmt, muss drei der fünf Stiche holen.</translation>
    </message>
    <message>
        <source>The higher score after eight hands wins.</source>
        <translation>Wer nach acht Runden mehr Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>The game is to {target} points.</source>
        <translation>Gespielt wird bis {target} Punkte.</translation>
    </message>
    <message>
        <source>The jack of trump is high, then the other jack of that colour, which counts as a trump. These are the best with hearts as trump. In other suits the ace is high.</source>
        <translation>Am höchsten ist der Trumpf-Bube, dann der andere rote oder schwarze Bube, der als Trumpf gilt. Dies sind die besten Karten, wenn Herz Trumpf ist. In den anderen Farben ist das Ass am höchsten.</translation>
    </message>
    <message>
        <source>Follow the suit led if you can. If not, play any card. The highest trump wins, or else the highest card of the suit led. The winner leads next.</source>
        <translation>Bedienen Sie die Farbe, wenn Sie können. Sonst ist jede Karte erlaubt. Es gewinnt der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Wer den Stich holt, spielt aus.</translation>
    </message>
    <message>
        <source>The joker beats them all.</source>
        <translation>Der Joker schlägt sie alle.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The trumps</source>
        <translation>Die Trümpfe</translation>
    </message>
    <message>
        <source>Choosing trump</source>
        <translation>Trumpf bestimmen</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Die Stiche</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Die Punkte</translation>
    </message>
    <message>
        <source>To pick up the card unasked, the dealer must hold one of its suit.</source>
        <translation>Will der Geber die Karte von sich aus aufnehmen, muss er eine dieser Farbe haben.</translation>
    </message>
    <message>
        <source>You must hold a card of a suit to make it trump.</source>
        <translation>Sie müssen eine Karte der Farbe haben, die Sie zum Trumpf machen.</translation>
    </message>
    <message>
        <source>In turn, pass or order up the turned card. Its suit is then trump, and the dealer takes it and discards. If all pass, each in turn may call another suit.</source>
        <translation>Reihum passen Sie oder nehmen die aufgedeckte Karte an. Ihre Farbe ist dann Trumpf; der Geber nimmt sie auf und legt eine Karte ab. Passen alle, darf jeder reihum eine andere Farbe ansagen.</translation>
    </message>
    <message>
        <source>Three or four tricks score 1, and all five score {points}.</source>
        <translation>Drei oder vier Stiche bringen 1, alle fünf {points}.</translation>
    </message>
    <message>
        <source>Go alone, without your partner, and all five score 4.</source>
        <translation>Allein, ohne Ihren Partner, bringen alle fünf 4.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and each other side scores 2.</source>
        <translation>Weniger als drei sind ein Euchre, und jeder Gegner bekommt 2.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and the other side scores 2.</source>
        <translation>Weniger als drei sind ein Euchre, und die Gegenseite bekommt 2.</translation>
    </message>
</context>
<context>
    <name>EuchrePresenter</name>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Stiche: {tricks}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>Euchre table</source>
        <translation>Euchre-Tisch</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>Turned card</source>
        <translation>Aufgedeckte Karte</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Hand of {name}</source>
        <translation>Hand von {name}</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ihre Hand</translation>
    </message>
    <message>
        <source>See the Hands</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>Letzter Stich</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>Your turn. Play the starred card.</source>
        <translation>Sie sind dran. Spielen Sie die Karte mit Stern.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>just received</source>
        <translation>gerade bekommen</translation>
    </message>
    <message>
        <source>Go under with the starred cards</source>
        <translation>Karten mit Stern eintauschen</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, und allein spielen</translation>
    </message>
    <message>
        <source>Alone: {name}</source>
        <translation>Allein: {name}</translation>
    </message>
    <message>
        <source>Maker: {name}</source>
        <translation>Ansager: {name}</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stiche</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Suit led</source>
        <translation>Ausgespielt</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Warten auf {name}…</translation>
    </message>
    <message>
        <source>Took the trick</source>
        <translation>Hat den Stich</translation>
    </message>
    <message>
        <source>The rest are yours.</source>
        <translation>Der Rest gehört Ihnen.</translation>
    </message>
    <message>
        <source>This move will be made for you.</source>
        <translation>Dieser Zug wird für Sie gemacht.</translation>
    </message>
    <message>
        <source>{name} is dealing…</source>
        <translation>Es wird gegeben ({name})…</translation>
    </message>
    <message>
        <source>Next Hand</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
</context>
<context>
    <name>EuchreRecords</name>
    <message>
        <source>Calls that succeeded</source>
        <translation>Erfüllte Ansagen</translation>
    </message>
    <message>
        <source>Share of deals called</source>
        <translation>Anteil der Runden mit Ansage</translation>
    </message>
    <message>
        <source>Calls that were euchred</source>
        <translation>Durch Euchre verlorene Ansagen</translation>
    </message>
    <message>
        <source>Opponents&apos; calls euchred</source>
        <translation>Ansagen der Gegner: Euchre</translation>
    </message>
    <message>
        <source>Marches and Euchres</source>
        <translation>Märsche und Euchres</translation>
    </message>
    <message>
        <source>Share that took all five</source>
        <translation>Anteil mit allen fünf Stichen</translation>
    </message>
    <message>
        <source>Share stopped</source>
        <translation>Anteil gestoppt</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>One player&apos;s own calls</source>
        <translation>Eigene Ansagen eines Spielers</translation>
    </message>
    <message>
        <source>Both partners together</source>
        <translation>Beide Partner zusammen</translation>
    </message>
    <message>
        <source>Marches and Loners</source>
        <translation>Märsche und Alleinspiele</translation>
    </message>
    <message>
        <source>Making trump</source>
        <translation>Als Ansager</translation>
    </message>
    <message>
        <source>Each round shows how often trump was called, out of the turns to bid.</source>
        <translation>Jede Ansagerunde zeigt, wie oft Trumpf angesagt wurde, gemessen an den Gelegenheiten dazu.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>In der Verteidigung</translation>
    </message>
    <message>
        <source>Your own calls leave out your partner&apos;s. A loner is stopped when the defenders take a trick.</source>
        <translation>Eigene Ansagen zählen ohne die des Partners. Ein Alleinspiel ist gestoppt, wenn die Verteidiger einen Stich machen.</translation>
    </message>
    <message>
        <source>Left of the dealer</source>
        <translation>Links vom Geber</translation>
    </message>
    <message>
        <source>Dealer&apos;s partner</source>
        <translation>Partner des Gebers</translation>
    </message>
    <message>
        <source>Right of the dealer</source>
        <translation>Rechts vom Geber</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Als Geber</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Erste Ansagerunde</translation>
    </message>
    <message>
        <source>Second round</source>
        <translation>Zweite Ansagerunde</translation>
    </message>
    <message>
        <source>Bowers dealt, of the turned suit</source>
        <translation>Erhaltene Bauern der aufgedeckten Farbe</translation>
    </message>
    <message>
        <source>Luck with bowers (over 100% is lucky)</source>
        <translation>Glück mit Bauern (über 100 % heißt Glück)</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Klassisch 1992</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Geber muss ansagen</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Michigan</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ligarunde</translation>
    </message>
    <message>
        <source>Making trump needs a card of that suit</source>
        <translation>Trumpf ansagen nur mit einer Karte der Farbe</translation>
    </message>
    <message>
        <source>Making trump needs no card of that suit</source>
        <translation>Trumpf ansagen auch ohne Karte der Farbe</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>Bis {points}</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Kanadisches Alleinspiel</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Allein dagegen</translation>
    </message>
    <message>
        <source>Lead from the loner&apos;s left</source>
        <translation>Ausspiel links vom Alleinspieler</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Super-Euchre</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Nur Luschen</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>Ass ohne Bild</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zwei Spieler</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Drei Spieler</translation>
    </message>
    <message>
        <source>{number} cards</source>
        <translation>{number} Karten</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Aufgedeckte Karte ablegen</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Ohne Trumpf</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>Partners beste Karte</translation>
    </message>
    <message>
        <source>{number} hands</source>
        <translation>{number} Runden</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Durchmärsche</translation>
    </message>
    <message>
        <source>Hands defended</source>
        <translation>Verteidigte Runden</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Erzielte Euchres</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Alleinspiele</translation>
    </message>
    <message>
        <source>Loners that took all five</source>
        <translation>Alleinspiele mit fünf Stichen</translation>
    </message>
    <message>
        <source>Loners faced</source>
        <translation>Gegnerische Alleinspiele</translation>
    </message>
    <message>
        <source>Loners stopped</source>
        <translation>Gestoppte Alleinspiele</translation>
    </message>
    <message>
        <source>Bowers of the turned suit</source>
        <translation>Bauern der aufgedeckten Farbe</translation>
    </message>
    <message>
        <source>Bowers expected by chance</source>
        <translation>Per Zufall erwartete Bauern</translation>
    </message>
    <message>
        <source>Turns to bid</source>
        <translation>Gelegenheiten zur Ansage</translation>
    </message>
</context>
<context>
    <name>EuchreRuleBook</name>
    <message>
        <source>Four, as partners</source>
        <translation>Vier, als Partner</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Klassisch 1992</translation>
    </message>
    <message>
        <source>To 10. If everyone passes twice, the deal moves on.</source>
        <translation>Bis 10. Passen alle zweimal, gibt der Nächste.</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Geber muss ansagen</translation>
    </message>
    <message>
        <source>To 10. If all others pass twice, the dealer must call.</source>
        <translation>Bis 10. Passen die anderen zweimal, muss der Geber ansagen.</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>Stick the dealer, and order up your partner only to go alone.</source>
        <translation>Geber muss ansagen. Wer die Karte des Partners annimmt, spielt allein.</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>To 11, with the joker as the best trump.</source>
        <translation>Bis 11, mit dem Joker als höchstem Trumpf.</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Michigan</translation>
    </message>
    <message>
        <source>Stick the dealer, and a poor hand may change three low cards.</source>
        <translation>Der Geber muss ansagen, und wer schlechte Karten hat, darf drei niedrige eintauschen.</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ligarunde</translation>
    </message>
    <message>
        <source>Eight hands, with stick the dealer. The higher score wins.</source>
        <translation>Achtmal wird gegeben, und der Geber muss ansagen. Die höhere Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Spiel bis</translation>
    </message>
    <message>
        <source>The points that win the game.</source>
        <translation>So viele Punkte braucht es zum Sieg.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>A league round has no target, and can end in a tie.</source>
        <translation>Eine Ligarunde hat kein Punktziel und kann unentschieden enden.</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>Am Punktziel</translation>
    </message>
    <message>
        <source>After eight hands</source>
        <translation>Nach acht Runden</translation>
    </message>
    <message>
        <source>Cards in the pack</source>
        <translation>Karten im Spiel</translation>
    </message>
    <message>
        <source>28 adds the eights, and 32 the sevens too.</source>
        <translation>Bei 28 kommen die Achten dazu, bei 32 auch die Siebenen.</translation>
    </message>
    <message>
        <source>Must hold the suit</source>
        <translation>Farbe haben muss</translation>
    </message>
    <message>
        <source>Who must hold a card of a suit to make it trump.</source>
        <translation>Wer eine Karte der Farbe braucht, um sie anzusagen.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Jeder</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Lead against a loner</source>
        <translation>Ausspiel beim Alleinspiel</translation>
    </message>
    <message>
        <source>Who leads when the maker goes alone.</source>
        <translation>Wer ausspielt, wenn der Ansager allein spielt.</translation>
    </message>
    <message>
        <source>Left of dealer</source>
        <translation>Links vom Geber</translation>
    </message>
    <message>
        <source>Left of loner</source>
        <translation>Links vom Ansager</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Erster Geber</translation>
    </message>
    <message>
        <source>Who deals the first hand.</source>
        <translation>Wer die erste Runde gibt.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Per Zufall</translation>
    </message>
</context>
<context>
    <name>EuchreSwitches</name>
    <message>
        <source>Stick the dealer</source>
        <translation>Geber muss ansagen</translation>
    </message>
    <message>
        <source>If everyone else passes twice, the dealer must call a suit.</source>
        <translation>Passen alle anderen zweimal, muss der Geber eine Farbe ansagen.</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Kanadisches Alleinspiel</translation>
    </message>
    <message>
        <source>Order up your partner and you must go alone.</source>
        <translation>Wer die Karte seines Partners annimmt, muss allein spielen.</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Allein dagegen</translation>
    </message>
    <message>
        <source>You may go alone against a loner. A euchre then scores 4.</source>
        <translation>Sie dürfen allein gegen ein Alleinspiel antreten. Ein Euchre bringt dann 4.</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Super-Euchre</translation>
    </message>
    <message>
        <source>Defenders who take all five tricks score 4.</source>
        <translation>Holen die Gegner des Ansagers alle fünf Stiche, gibt es 4 Punkte.</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Nur Luschen</translation>
    </message>
    <message>
        <source>With only nines and tens, you may ask for a redeal.</source>
        <translation>Wer nur Neunen und Zehnen hat, darf neu geben lassen.</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>Ass ohne Bild</translation>
    </message>
    <message>
        <source>With one ace, the rest nines and tens, you may ask for a redeal.</source>
        <translation>Wer ein Ass und sonst nur Neunen und Zehnen hat, darf neu geben lassen.</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>A joker is added, and is the highest trump.</source>
        <translation>Ein Joker kommt dazu und ist der höchste Trumpf.</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Ohne Trumpf</translation>
    </message>
    <message>
        <source>In the second round you may call no trump. Aces are high. Not with Benny.</source>
        <translation>In der zweiten Bietrunde dürfen Sie ohne Trumpf ansagen. Asse sind am höchsten. Nicht mit Benny.</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Aufgedeckte Karte ablegen</translation>
    </message>
    <message>
        <source>The dealer may discard the very card that was picked up.</source>
        <translation>Der Geber darf auch die gerade aufgenommene Karte ablegen.</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Before you bid, you may change three low cards for undealt ones.</source>
        <translation>Vor dem Bieten dürfen Sie drei niedrige Karten gegen nicht verteilte tauschen.</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>Partners beste Karte</translation>
    </message>
    <message>
        <source>A loner discards, and is given a card by their partner.</source>
        <translation>Wer allein spielt, legt eine Karte ab und bekommt eine vom Partner.</translation>
    </message>
</context>
<context>
    <name>EuchreTalk</name>
    <message>
        <source>No trump, aces high</source>
        <translation>Ohne Trumpf, Ass hoch</translation>
    </message>
    <message>
        <source>{suit} are trump</source>
        <translation>{suit} ist Trumpf</translation>
    </message>
    <message>
        <source>Still bidding</source>
        <translation>Die Ansage läuft</translation>
    </message>
    <message>
        <source>No trump yet</source>
        <translation>Noch kein Trumpf</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>Trumpf</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>rechter Bauer</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>linker Bauer</translation>
    </message>
    <message>
        <source>Turned it down</source>
        <translation>Hat abgelehnt</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>Hat angesagt</translation>
    </message>
    <message>
        <source>I&apos;ll pick it up</source>
        <translation>Ich nehme auf</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Nehme an</translation>
    </message>
    <message>
        <source>Redeal, please</source>
        <translation>Bitte neu geben</translation>
    </message>
    <message>
        <source>{suit}, alone</source>
        <translation>{suit}, allein</translation>
    </message>
    <message>
        <source>Defending alone</source>
        <translation>Allein dagegen</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Will give a card</source>
        <translation>Gibt eine Karte ab</translation>
    </message>
    <message>
        <source>Make {suit} trump?</source>
        <translation>{suit} als Trumpf?</translation>
    </message>
    <message>
        <source>Which suit for trump?</source>
        <translation>Was wird Trumpf?</translation>
    </message>
    <message>
        <source>Go Alone?</source>
        <translation>Allein spielen?</translation>
    </message>
    <message>
        <source>Defend Alone?</source>
        <translation>Allein dagegen?</translation>
    </message>
    <message>
        <source>Choose a card to discard</source>
        <translation>Legen Sie eine Karte ab</translation>
    </message>
    <message>
        <source>Choose your best card for {name}</source>
        <translation>Ihre beste Karte für {name}?</translation>
    </message>
    <message>
        <source>With a hand this poor, you may Go Under or ask for a Redeal.</source>
        <translation>So schwach dürfen Sie eintauschen oder neu geben lassen.</translation>
    </message>
    <message>
        <source>You may first Go Under: swap three low cards.</source>
        <translation>Sie dürfen zuerst drei niedrige Karten eintauschen.</translation>
    </message>
    <message>
        <source>With a hand this poor, you may ask for a Redeal.</source>
        <translation>Mit so schwachen Karten dürfen Sie „Neu geben“ wählen.</translation>
    </message>
    <message>
        <source>If you pick it up, you swap it for one of yours.</source>
        <translation>Nehmen Sie auf, legen Sie dafür eine Karte ab.</translation>
    </message>
    <message>
        <source>If you order it up, you must go alone.</source>
        <translation>Nehmen Sie an, müssen Sie allein spielen.</translation>
    </message>
    <message>
        <source>If you order it up, {dealer} takes the card.</source>
        <translation>Nehmen Sie an, bekommt {dealer} die Karte.</translation>
    </message>
    <message>
        <source>You may name another suit or no trump, or pass.</source>
        <translation>Sagen Sie eine andere Farbe oder ohne Trumpf an, oder passen Sie.</translation>
    </message>
    <message>
        <source>You must choose a suit, or no trump.</source>
        <translation>Sie müssen eine Farbe oder ohne Trumpf wählen.</translation>
    </message>
    <message>
        <source>You must choose a suit for trump.</source>
        <translation>Sie müssen eine Trumpffarbe wählen.</translation>
    </message>
    <message>
        <source>{name} will give you a card in its place.</source>
        <translation>{name} gibt Ihnen dafür eine Karte.</translation>
    </message>
    <message>
        <source>Your partner is going alone, and takes one card from you.</source>
        <translation>Ihr Partner spielt allein und bekommt eine Ihrer Karten.</translation>
    </message>
    <message>
        <source>Any of the six may go, even the one that you picked up.</source>
        <translation>Jede der sechs darf weg, auch die aufgenommene.</translation>
    </message>
    <message>
        <source>Your turn. Play your last card.</source>
        <translation>Sie sind dran. Spielen Sie Ihre letzte Karte.</translation>
    </message>
    <message>
        <source>Your lead. Play any card.</source>
        <translation>Sie spielen aus. Jede Karte ist erlaubt.</translation>
    </message>
    <message>
        <source>Your turn. Follow suit with {suit}.</source>
        <translation>Sie sind dran. Bedienen Sie {suit}.</translation>
    </message>
    <message>
        <source>Your turn. You have no {suit}, so play any card.</source>
        <translation>Sie sind dran. Sie haben kein {suit}: Jede Karte ist erlaubt.</translation>
    </message>
    <message>
        <source>{name} went under</source>
        <translation>Tausch: {name}</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} a card.</source>
        <translation>{giver}: eine Karte für {receiver}.</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} the {card}.</source>
        <translation>{giver}: {card} für {receiver}.</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>Der Stich geht an {name}.</translation>
    </message>
    <message>
        <source>Deal {number}, the bidding</source>
        <translation>Runde {number}, Ansage</translation>
    </message>
    <message>
        <source>Deal {number}, first trick</source>
        <translation>Runde {number}, erster Stich</translation>
    </message>
    <message>
        <source>Deal {number}, second trick</source>
        <translation>Runde {number}, zweiter Stich</translation>
    </message>
    <message>
        <source>Deal {number}, third trick</source>
        <translation>Runde {number}, dritter Stich</translation>
    </message>
    <message>
        <source>Deal {number}, fourth trick</source>
        <translation>Runde {number}, vierter Stich</translation>
    </message>
    <message>
        <source>Deal {number}, last trick</source>
        <translation>Runde {number}, letzter Stich</translation>
    </message>
    <message>
        <source>No card has been played to this trick.</source>
        <translation>In diesem Stich liegt noch keine Karte.</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>Geber: {name}</translation>
    </message>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Stiche: {tricks}</translation>
    </message>
    <message>
        <source>Dealer: {name}. The {card} is turned up.</source>
        <translation>Geber: {name}. Aufgedeckt ist {card}.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Sie müssen passen.</translation>
    </message>
    <message>
        <source>You may name another suit, or pass.</source>
        <translation>Sagen Sie eine andere Farbe an, oder passen Sie.</translation>
    </message>
    <message>
        <source>You must go alone.</source>
        <translation>Sie müssen allein spielen.</translation>
    </message>
    <message>
        <source>Going alone, you play without your partner.</source>
        <translation>Allein spielen Sie ohne Ihren Partner.</translation>
    </message>
    <message>
        <source>You take the {card} in its place.</source>
        <translation>Dafür bekommen Sie {card}.</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Umgedreht</translation>
    </message>
</context>
<context>
    <name>ExportWords</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Gespielte Matches</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Gewonnene Matches</translation>
    </message>
    <message>
        <source>Opponents: {figure}</source>
        <translation>Gegner: {figure}</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Kosten der Fehler</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>FactsForm</name>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Count it as a crib</source>
        <translation>Als Crib zählen</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Trumpf</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Ansager</translation>
    </message>
    <message>
        <source>The turned suit</source>
        <translation>Wie aufgedeckt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>Links von Ihnen</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>Rechts von Ihnen</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ihre Punkte</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Ihr Gegner</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Ihr Partner</translation>
    </message>
</context>
<context>
    <name>Fame</name>
    <message>
        <source>In an earlier game of solitaire cribbage you scored {total}.</source>
        <translation>In einem früheren Spiel Solitär-Cribbage haben Sie {total} Punkte erreicht.</translation>
    </message>
    <message>
        <source>You won, with {total}!</source>
        <translation>Sie haben gewonnen, mit {total} Punkten!</translation>
    </message>
    <message>
        <source>{medal} medal! You scored {total}.</source>
        <translation>{medal}medaille! Sie haben {total} Punkte.</translation>
    </message>
    <message>
        <source>Game over. You scored {total}, short of the 121 that wins.</source>
        <translation>Das Spiel ist aus. Ihre Punktzahl: {total}. Zum Sieg braucht es 121.</translation>
    </message>
    <message>
        <source>That would be number {place} in the hall of fame. Enter it?</source>
        <translation>Das wäre Platz {place} in der Bestenliste. Eintragen?</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>FameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>The ten best games of solitaire cribbage</source>
        <translation>Die zehn besten Spiele im Cribbage-Solitär</translation>
    </message>
    <message>
        <source>Nobody is here yet. Finish a game to be the first.</source>
        <translation>Hier steht noch niemand. Spielen Sie ein Spiel zu Ende und machen Sie den Anfang.</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>&amp;Winnable Deals</source>
        <translation>Gewinnbare Spiele</translation>
    </message>
    <message>
        <source>Your &amp;initials (1 to 3):</source>
        <translation>Ihre Initialen (1 bis 3):</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initialen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n count(s)</source>
        <translation>
            <numerusform>Sieg nach %n Zählung</numerusform>
            <numerusform>Sieg nach %n Zählungen</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Enter My Initials</source>
        <translation>Initialen eintragen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>FiguresDialog</name>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
</context>
<context>
    <name>FiguresPage</name>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Laut Zufall</translation>
    </message>
    <message>
        <source>Choose an average or a percentage to see its trend</source>
        <translation>Für den Trend einen Schnitt oder Prozentwert wählen</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Erstes Spiel</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Dashed: your opponents.</source>
        <translation>Gestrichelt: Ihre Gegner.</translation>
    </message>
    <message>
        <source>Dashed: chance.</source>
        <translation>Gestrichelt: der Zufall.</translation>
    </message>
    <message>
        <source>Choose any row to chart it.</source>
        <translation>Wählen Sie eine Zeile für ihren Verlauf.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>It is in the folder “{folder}”.</source>
        <translation>Die Datei liegt im Ordner „{folder}“.</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message numerus="yes">
        <source>Giving it up forfeits your stake of %n chip(s).</source>
        <translation>
            <numerusform>Wenn Sie es aufgeben, verfällt Ihr Einsatz von %n Chip.</numerusform>
            <numerusform>Wenn Sie es aufgeben, verfällt Ihr Einsatz von %n Chips.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Your unfinished game could not be kept. {cause}

If you go on, it will be lost. To keep it, cancel and use Save As to put it somewhere else.</source>
        <translation>Ihr angefangenes Spiel konnte nicht gesichert werden. {cause}

Wenn Sie fortfahren, geht es verloren. Um es zu behalten, brechen Sie ab und legen es mit „Speichern unter“ woanders ab.</translation>
    </message>
    <message>
        <source>&amp;Lose It and Go On</source>
        <translation>Verwerfen und fortfahren</translation>
    </message>
    <message>
        <source>Your chips cannot be reached just now, so this game has no stake.</source>
        <translation>Ihre Chips sind gerade nicht erreichbar, daher geht es in diesem Spiel um keinen Einsatz.</translation>
    </message>
    <message numerus="yes">
        <source>You have too few chips left to cover your stake of %n chip(s), so this game is played for none.</source>
        <translation>
            <numerusform>Ihre Chips reichen nicht mehr, um den Einsatz von %n Chip zu decken. Dieses Spiel läuft daher ohne Einsatz.</numerusform>
            <numerusform>Ihre Chips reichen nicht mehr, um den Einsatz von %n Chips zu decken. Dieses Spiel läuft daher ohne Einsatz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a Game</source>
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>“{file}” could not be restored.

{cause}</source>
        <translation>„{file}“ konnte nicht geladen werden.

{cause}</translation>
    </message>
    <message>
        <source>This game of {game} was finished somewhere else, so it does not count here. Its match is not over. Play the next game, or watch this one?</source>
        <translation>Dieses Spiel ({game}) wurde anderswo beendet und zählt hier daher nicht. Das Match ist noch nicht zu Ende. Das nächste Spiel spielen oder dieses ansehen?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>This game was finished somewhere else, so it does not count in your results. You can step through it here, or choose Coach &gt; Review This Game.</source>
        <translation>Dieses Spiel wurde anderswo beendet und zählt daher nicht zu Ihren Ergebnissen. Sie können es hier durchgehen oder Trainer &gt; Rückblick auf dieses Spiel wählen.</translation>
    </message>
    <message>
        <source>This game comes from a Euchre Game Notation file, so it does not count in your results. You can step through it from any seat, or choose Coach &gt; Review This Game.</source>
        <translation>Dieses Spiel stammt aus einer Datei in Euchre Game Notation und zählt daher nicht zu Ihren Ergebnissen. Sie können es von jedem Platz aus durchgehen oder Trainer &gt; Rückblick auf dieses Spiel wählen.</translation>
    </message>
    <message>
        <source>The file does not say where every card lay. Those with a question mark are guesses, and the coach judges no move that rests on one.</source>
        <translation>Die Datei sagt nicht von jeder Karte, wo sie lag. Karten mit Fragezeichen sind geraten, und der Trainer beurteilt keinen Zug, der darauf beruht.</translation>
    </message>
    <message>
        <source>This game belongs to {name}. Switch to {name}, and restore it?</source>
        <translation>Dieses Spiel gehört {name}. Zu {name} wechseln und es laden?</translation>
    </message>
    <message>
        <source>&amp;Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>This game has the same cards as the one that you have yet to finish.</source>
        <translation>Dieses Spiel hat dieselben Karten wie das, das Sie noch nicht beendet haben.</translation>
    </message>
    <message>
        <source>“{file}” no longer holds this game. Replace what is in it?

To keep both, cancel and use Save As.</source>
        <translation>„{file}“ enthält nicht mehr dieses Spiel. Den Inhalt ersetzen?

Um beides zu behalten, brechen Sie ab und wählen „Speichern unter“.</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>The finished hands are exported</source>
        <translation>Die beendeten Runden sind exportiert</translation>
    </message>
    <message>
        <source>You are “{name}” in it. Set your name in File &gt; People.</source>
        <translation>Sie heißen darin „{name}“. Name ändern: Datei &gt; Personen.</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>Spiel exportieren</translation>
    </message>
    <message>
        <source>The game could not be exported.

{cause}</source>
        <translation>Das Spiel konnte nicht exportiert werden.

{cause}</translation>
    </message>
    <message>
        <source>“{file}” already exists. Replace it?</source>
        <translation>„{file}“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The game could not be saved as “{file}”. {cause}

Any earlier file of that name is unharmed. Try Save As, and another place.</source>
        <translation>Das Spiel konnte nicht als „{file}“ gespeichert werden. {cause}

Eine frühere Datei dieses Namens bleibt unversehrt. Versuchen Sie „Speichern unter“ mit einem anderen Ort.</translation>
    </message>
    <message>
        <source>Your game of {game} is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Ihr Spiel ({game}) ist noch nicht zu Ende. Beiseitelegen? Sie finden es unter Datei &gt; Zuletzt gespielt wieder.</translation>
    </message>
    <message>
        <source>Your match is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Ihr Match ist noch nicht zu Ende. Beiseitelegen? Sie finden es unter Datei &gt; Zuletzt gespielt wieder.</translation>
    </message>
    <message>
        <source>Card Table games</source>
        <translation>Spiele von Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>FinishedGames</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Sieg für {names}</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <translation>{result}, mit Hilfe</translation>
    </message>
    <message>
        <source>{one} against {other}</source>
        <translation>{one} gegen {other}</translation>
    </message>
</context>
<context>
    <name>FinishedGamesDialog</name>
    <message>
        <source>Finished Games</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Choose a game to step through, with every card face up.</source>
        <translation>Wählen Sie ein Spiel, um es Zug um Zug mit offenen Karten anzusehen.</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Noch ist kein Spiel beendet.</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Phones on your Wi-Fi need to reach this computer, but only while you are hosting a game.</source>
        <translation>Die Handys in Ihrem WLAN müssen diesen Computer erreichen können, aber nur, solange Sie Gastgeber eines Spiels sind.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it may now ask about Card Table. Please allow it.</source>
        <translation>Hat dieser Computer eine Firewall, fragt sie jetzt vielleicht nach Card Table. Bitte erlauben Sie es.</translation>
    </message>
    <message>
        <source>Windows may now ask whether to allow Card Table on your networks. Choose Allow.</source>
        <translation>Windows fragt jetzt vielleicht, ob Card Table Ihre Netzwerke nutzen darf. Wählen Sie Zulassen.</translation>
    </message>
    <message>
        <source>Your Mac may now ask whether Card Table may accept incoming connections, or find devices on your network. Choose Allow.</source>
        <translation>Ihr Mac fragt jetzt vielleicht, ob Card Table eingehende Verbindungen annehmen oder Geräte im Netzwerk finden darf. Wählen Sie Erlauben.</translation>
    </message>
    <message>
        <source>In Windows Security, choose Firewall, then “Allow an app through firewall”, and tick both boxes beside Card Table.</source>
        <translation>Wählen Sie in der Windows-Sicherheit die Firewall, dann „Zugriff von App durch Firewall zulassen“, und setzen Sie beide Haken bei Card Table.</translation>
    </message>
    <message>
        <source>In System Preferences, choose Security and Privacy, then Firewall, then Firewall Options, and allow Card Table.</source>
        <translation>Wählen Sie in den Systemeinstellungen Sicherheit, dann Firewall, dann Firewall-Optionen, und erlauben Sie Card Table.</translation>
    </message>
    <message>
        <source>In System Settings, choose Network, then Firewall, and allow Card Table.</source>
        <translation>Wählen Sie in den Systemeinstellungen Netzwerk, dann Firewall, und erlauben Sie Card Table.</translation>
    </message>
    <message>
        <source>If there is a firewall, open TCP port {port}.</source>
        <translation>Gibt es eine Firewall, öffnen Sie den TCP-Port {port}.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Solitaire Cribbage</source>
        <translation>Cribbage-Solitär</translation>
    </message>
    <message>
        <source>Count your fifteens, and see how far you can peg.</source>
        <translation>Fünfzehner zählen und möglichst weit stecken.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>Race the computer or a friend round the board.</source>
        <translation>Mit Computer oder Freunden um die Wette stecken.</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Name trump and take tricks with a partner.</source>
        <translation>Trumpf ansagen und zu zweit Stiche holen.</translation>
    </message>
</context>
<context>
    <name>GradePage</name>
    <message>
        <source>Your grade over time</source>
        <translation>Ihre Wertung im Verlauf</translation>
    </message>
    <message>
        <source>A beginner gets about {beginner}, and a club player about {club} (dashed).</source>
        <translation>Ein Anfänger erreicht etwa {beginner}, ein Vereinsspieler etwa {club} (gestrichelt).</translation>
    </message>
</context>
<context>
    <name>GradeWords</name>
    <message>
        <source>Excellent</source>
        <translation>Ausgezeichnet</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Sehr gut</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Room to improve</source>
        <translation>Ausbaufähig</translation>
    </message>
    <message>
        <source>The mistakes are worth going over.</source>
        <translation>Ein Blick auf die Fehler lohnt sich.</translation>
    </message>
    <message>
        <source>That is in the expert&apos;s class.</source>
        <translation>Das ist die Klasse des Experten.</translation>
    </message>
    <message>
        <source>That is better than a club player&apos;s usual game.</source>
        <translation>Besser, als ein Vereinsspieler meist spielt.</translation>
    </message>
    <message>
        <source>That is a club player&apos;s usual game.</source>
        <translation>So spielt ein Vereinsspieler.</translation>
    </message>
    <message>
        <source>That is well on the way to a club player&apos;s game.</source>
        <translation>Auf gutem Weg zum Vereinsspieler.</translation>
    </message>
    <message>
        <source>Grade: {grade} out of 100</source>
        <translation>Wertung: {grade} von 100</translation>
    </message>
    <message>
        <source>Luck has no part in a grade: each move is judged on what could be seen at the time.</source>
        <translation>Glück zählt für die Wertung nicht: Jeder Zug wird nach dem beurteilt, was gerade zu sehen war.</translation>
    </message>
</context>
<context>
    <name>GuestWords</name>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Einen Moment, bitte.</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>Wer ist dran?</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Schönes Spiel!</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>Noch ein Spiel?</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Computer playing</source>
        <translation>Computer spielt</translation>
    </message>
    <message>
        <source>The computer is playing for {name}.</source>
        <translation>Der Computer spielt für {name}.</translation>
    </message>
    <message>
        <source>{name} is not connected.</source>
        <translation>{name} ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Ready for another game: {names}.</source>
        <translation>Bereit für ein weiteres Spiel: {names}.</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>Warten auf {names}…</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>Seat {number}, partner of {name}</source>
        <translation>Platz {number}, mit {name}</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>Hallo, {name}!</translation>
    </message>
    <message>
        <source>Every seat is taken just now. The host knows you are here.</source>
        <translation>Im Moment sind alle Plätze besetzt. Der Gastgeber weiß, dass Sie da sind.</translation>
    </message>
    <message>
        <source>Please wait while the host lets you in.</source>
        <translation>Bitte warten Sie, bis der Gastgeber Sie einlässt.</translation>
    </message>
    <message>
        <source>Your partner is {name}.</source>
        <translation>Sie spielen mit {name}.</translation>
    </message>
    <message>
        <source>You have a seat at {game}</source>
        <translation>{game}: Sie haben einen Platz</translation>
    </message>
    <message>
        <source>The host will start the game soon.</source>
        <translation>Der Gastgeber startet das Spiel gleich.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table for a moment.</source>
        <translation>Der Gastgeber ist kurz nicht am Tisch.</translation>
    </message>
    <message>
        <source>Join the Game</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ihr Bild</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Meinen Namen ändern</translation>
    </message>
    <message>
        <source>You are not at this table now. You can ask to join it.</source>
        <translation>Sie sitzen gerade nicht an diesem Tisch. Sie können um einen Platz bitten.</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Der Tisch wird gesucht…</translation>
    </message>
    <message>
        <source>Trying to reach the table… Is your Wi-Fi on? Your seat is kept.</source>
        <translation>Verbindung zum Tisch wird gesucht… Ist Ihr WLAN an? Ihr Platz bleibt frei.</translation>
    </message>
    <message>
        <source>The host has left the table. Keep this page, and it will rejoin.</source>
        <translation>Der Gastgeber hat den Tisch verlassen. Lassen Sie die Seite offen, sie verbindet sich wieder.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Is your Wi-Fi on?</source>
        <translation>Der Tisch ist nicht erreichbar. Ist Ihr WLAN an?</translation>
    </message>
    <message>
        <source>The table is busy. Please try again in a minute.</source>
        <translation>Am Tisch ist gerade viel los. Bitte versuchen Sie es in einer Minute wieder.</translation>
    </message>
    <message>
        <source>This browser is too old to show the table. Update this device, or use another.</source>
        <translation>Dieser Browser ist zu alt, um den Tisch anzuzeigen. Aktualisieren Sie dieses Gerät, oder nehmen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Karte wählen</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Antwort wählen</translation>
    </message>
    <message>
        <source>Choose the total</source>
        <translation>Punktzahl wählen</translation>
    </message>
    <message>
        <source>Confirm: {answer}</source>
        <translation>Bestätigen: {answer}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>{points} stecken</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Etwas sagen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Language and Large Print</source>
        <translation>Sprache und große Schrift</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Four-colour cards</source>
        <translation>Vierfarbige Karten</translation>
    </message>
    <message>
        <source>Ask me to confirm each move</source>
        <translation>Jeden Zug bestätigen</translation>
    </message>
    <message>
        <source>Chime when it is my turn</source>
        <translation>Ton, wenn ich dran bin</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Karten für mich zählen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Leave the Table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>The others can play on. To come back, ask to join again.</source>
        <translation>Die anderen können weiterspielen. Um zurückzukommen, bitten Sie erneut um Einlass.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>HandResults</name>
    <message>
        <source>{maker} against {defenders}</source>
        <translation>{maker} gegen {defenders}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Everyone passed</source>
        <translation>Alle haben gepasst</translation>
    </message>
    <message>
        <source>You euchred {name}!</source>
        <translation>Euchre gegen {name}!</translation>
    </message>
    <message>
        <source>Euchred!</source>
        <translation>Euchre!</translation>
    </message>
    <message>
        <source>{name} took all five</source>
        <translation>Alle fünf für {name}</translation>
    </message>
    <message>
        <source>A march! All five tricks</source>
        <translation>Durchmarsch! Alle fünf</translation>
    </message>
    <message>
        <source>You made your bid</source>
        <translation>Sie haben es geschafft</translation>
    </message>
    <message>
        <source>{name} made it</source>
        <translation>{name} hat es geschafft</translation>
    </message>
    <message>
        <source>You euchred them!</source>
        <translation>Euchre! Gut gespielt!</translation>
    </message>
    <message>
        <source>Their loner took all five</source>
        <translation>Ein Gegner holt allein alle fünf</translation>
    </message>
    <message>
        <source>They took all five</source>
        <translation>Alle fünf für die Gegner</translation>
    </message>
    <message>
        <source>All five, alone!</source>
        <translation>Alle fünf, allein!</translation>
    </message>
    <message>
        <source>You stopped the loner!</source>
        <translation>Alleinspiel gebremst!</translation>
    </message>
    <message>
        <source>Made, but not all five</source>
        <translation>Geschafft, aber nicht alle fünf</translation>
    </message>
    <message>
        <source>Made it</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>You made it</source>
        <translation>Sie haben es geschafft</translation>
    </message>
    <message>
        <source>They made it</source>
        <translation>Die Gegner schaffen es</translation>
    </message>
    <message>
        <source>The same dealer deals again.</source>
        <translation>Derselbe Geber gibt noch einmal.</translation>
    </message>
    <message>
        <source>The hand does not count, and the same dealer deals again.</source>
        <translation>Diese Runde zählt nicht, und derselbe Geber gibt noch einmal.</translation>
    </message>
    <message>
        <source>Nobody scores, and the deal moves to the left.</source>
        <translation>Niemand punktet, und der Nächste links gibt.</translation>
    </message>
    <message>
        <source>{defender} defended alone.</source>
        <translation>Allein dagegen: {defender}.</translation>
    </message>
    <message>
        <source>{number} of the 5 tricks</source>
        <translation>{number} von 5 Stichen</translation>
    </message>
    <message>
        <source>no tricks</source>
        <translation>null Stiche</translation>
    </message>
    <message>
        <source>all five tricks</source>
        <translation>alle fünf Stiche</translation>
    </message>
    <message>
        <source>{maker} went alone and took {tricks}.</source>
        <translation>Alleinspiel: {tricks} für {maker}.</translation>
    </message>
    <message>
        <source>{makers} called no trump and took {tricks}.</source>
        <translation>Ohne Trumpf: {tricks} für {makers}.</translation>
    </message>
    <message>
        <source>{makers} made trump and took {tricks}.</source>
        <translation>{makers} haben angesagt und {tricks} geholt.</translation>
    </message>
    <message>
        <source>{maker} made trump and took {tricks}.</source>
        <translation>Ansager: {maker}. Geholt: {tricks}.</translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>Das bringt %n Punkt.</numerusform>
            <numerusform>Das bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} score %n point(s).</source>
        <translation>
            <numerusform>{team} erhalten %n Punkt.</numerusform>
            <numerusform>{team} erhalten %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) each for {names}.</source>
        <translation>
            <numerusform>Je %n Punkt für {names}.</numerusform>
            <numerusform>Je %n Punkte für {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) for {names}.</source>
        <translation>
            <numerusform>%n Punkt für {names}.</numerusform>
            <numerusform>%n Punkte für {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is tied, so play goes on.</source>
        <translation>Gleichstand an der Spitze: Es geht weiter.</translation>
    </message>
</context>
<context>
    <name>HeadStartChoice</name>
    <message>
        <source>Give a weaker player some points to begin with.</source>
        <translation>Geben Sie schwächeren Spielern ein paar Punkte vor.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Vorsprung für {name}</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Other &amp;Topics</source>
        <translation>Andere Themen</translation>
    </message>
</context>
<context>
    <name>HelpTopics</name>
    <message>
        <source>How to Play &amp;Solitaire Cribbage</source>
        <translation>So geht Cribbage-Solitär</translation>
    </message>
    <message>
        <source>How to Play C&amp;ribbage</source>
        <translation>So geht Cribbage</translation>
    </message>
    <message>
        <source>How to Play &amp;Euchre</source>
        <translation>So geht Euchre</translation>
    </message>
    <message>
        <source>&amp;Counting Table</source>
        <translation>Zähltabelle</translation>
    </message>
    <message>
        <source>&amp;Other Ways to Play</source>
        <translation>Andere Spielweisen</translation>
    </message>
    <message>
        <source>Cribbage for Three &amp;or Four</source>
        <translation>Cribbage zu dritt oder zu viert</translation>
    </message>
    <message>
        <source>F&amp;ive-Card Cribbage</source>
        <translation>Cribbage mit fünf Karten</translation>
    </message>
    <message>
        <source>Euchre&apos;s Fa&amp;mily Rules</source>
        <translation>Familienregeln für Euchre</translation>
    </message>
    <message>
        <source>Playing To&amp;gether</source>
        <translation>Gemeinsam spielen</translation>
    </message>
    <message>
        <source>Playing with Pho&amp;nes</source>
        <translation>Mit Handys spielen</translation>
    </message>
    <message>
        <source>Screen Readers, Low &amp;Vision and Controllers</source>
        <translation>Screenreader, Sehhilfen und Controller</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;More Topics</source>
        <translation>Weitere Themen</translation>
    </message>
    <message>
        <source>&amp;The Coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>Practice and P&amp;uzzles</source>
        <translation>Training und Aufgaben</translation>
    </message>
    <message>
        <source>Anal&amp;ysing a Hand</source>
        <translation>Eine Hand analysieren</translation>
    </message>
    <message>
        <source>Replay, Open Cards &amp;and Chips</source>
        <translation>Verlauf, offene Karten und Chips</translation>
    </message>
    <message>
        <source>S&amp;haring and Challenges</source>
        <translation>Teilen und Herausforderungen</translation>
    </message>
    <message>
        <source>&amp;People and Backups</source>
        <translation>Personen und Sicherungen</translation>
    </message>
    <message>
        <source>Are the Deals &amp;Fair?</source>
        <translation>Wird ehrlich gegeben?</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Visitor</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>This stops the game for {names} too.</source>
        <translation>Damit wird das Spiel auch für {names} unterbrochen.</translation>
    </message>
    <message>
        <source>It is kept, and you can all go on with it later.</source>
        <translation>Es bleibt erhalten, und Sie können später gemeinsam weiterspielen.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>HostingBar</name>
    <message>
        <source>Let the Computer Play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Guests…</source>
        <translation>Mitspieler…</translation>
    </message>
    <message>
        <source>{name} would like to join: choose Guests.</source>
        <translation>{name} möchte mitspielen: Wählen Sie Mitspieler.</translation>
    </message>
    <message>
        <source>Everyone is connected.</source>
        <translation>Alle sind verbunden.</translation>
    </message>
    <message>
        <source>This game has seats on other devices. Choose Guests to invite them.</source>
        <translation>Dieses Spiel hat Plätze auf anderen Geräten. Zum Einladen wählen Sie Mitspieler.</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Guests for {game}</source>
        <translation>Mitspieler für {game}</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>A QR code of the address</source>
        <translation>QR-Code der Adresse</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Start the Game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Trouble Joining?</source>
        <translation>Klappt es nicht?</translation>
    </message>
    <message>
        <source>If you start now, the computer plays each empty seat.</source>
        <translation>Wenn Sie jetzt starten, übernimmt der Computer die freien Plätze.</translation>
    </message>
    <message>
        <source>Someone is still waiting to be let in.</source>
        <translation>Jemand wartet noch auf Einlass.</translation>
    </message>
    <message>
        <source>Each guest points their phone&apos;s camera at the code and taps the link, or types the address into a browser. The phone must be on the same Wi-Fi as this computer.</source>
        <translation>Jeder richtet die Handykamera auf den Code und tippt auf den Link, oder gibt die Adresse im Browser ein. Das Handy muss im selben WLAN sein wie dieser Computer.</translation>
    </message>
    <message>
        <source>Send each guest the address, or let them point a camera at the code.</source>
        <translation>Schicken Sie allen die Adresse, oder lassen Sie sie die Kamera auf den Code richten.</translation>
    </message>
    <message>
        <source>Only a browser on this computer can open this address. For phones, connect this computer to your Wi-Fi, and choose that network under Trouble Joining.</source>
        <translation>Nur ein Browser auf diesem Computer kann diese Adresse öffnen. Für Handys verbinden Sie den Computer mit Ihrem WLAN und wählen dieses Netzwerk unter „Klappt es nicht?“.</translation>
    </message>
    <message>
        <source>The address is copied.</source>
        <translation>Die Adresse ist kopiert.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>E&amp;nd Lesson</source>
        <translation>Lektion beenden</translation>
    </message>
    <message>
        <source>&amp;Play a Real Game</source>
        <translation>Richtig spielen</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Sho&amp;w Me How</source>
        <translation>Ja, gern</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>New to this game? Play a guided hand first.</source>
        <translation>Neu dabei? Erst eine Runde mit Anleitung?</translation>
    </message>
</context>
<context>
    <name>LessonsDialog</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, erledigt</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>&amp;Try It at the Table</source>
        <translation>Am Tisch ausprobieren</translation>
    </message>
    <message>
        <source>The first hand to try:</source>
        <translation>Die erste Hand zum Ausprobieren:</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Another program is using that port.</source>
        <translation>Ein anderes Programm benutzt diesen Port.</translation>
    </message>
    <message>
        <source>That is not one of this computer&apos;s addresses.</source>
        <translation>Das ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>Card Table could not wait for guests at {address}. {cause}</source>
        <translation>Card Table konnte unter {address} nicht auf Mitspieler warten. {cause}</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Went alone in {suit}.</source>
        <translation>Alleinspiel in {suit}.</translation>
    </message>
    <message>
        <source>Made {suit} trump.</source>
        <translation>Hat {suit} angesagt.</translation>
    </message>
    <message>
        <source>Discarded the {card}.</source>
        <translation>Hat {card} abgelegt.</translation>
    </message>
    <message>
        <source>Sat out.</source>
        <translation>Hat ausgesetzt.</translation>
    </message>
    <message>
        <source>The outlined card was the one turned up.</source>
        <translation>Die umrahmte Karte war aufgedeckt.</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Kitty, continued</source>
        <translation>Stock, weiter</translation>
    </message>
    <message>
        <source>Dealt.</source>
        <translation>Hat gegeben.</translation>
    </message>
    <message>
        <source>Went under with the {cards}.</source>
        <translation>Hat {cards} eingetauscht.</translation>
    </message>
    <message>
        <source>Went alone with no trump.</source>
        <translation>Alleinspiel ohne Trumpf.</translation>
    </message>
    <message>
        <source>Called no trump.</source>
        <translation>Hat ohne Trumpf angesagt.</translation>
    </message>
    <message>
        <source>Gave the {card}.</source>
        <translation>Hat {card} abgegeben.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Stich {number}</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>Der Stich geht an {name}.</translation>
    </message>
    <message>
        <source>Led.</source>
        <translation>Ausgespielt.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gewonnen.</translation>
    </message>
    <message>
        <source>Last Count</source>
        <translation>Letzte Zählung</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Letzter Stich</translation>
    </message>
    <message>
        <source>The Hands</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>The score of each game, and of the match after it.</source>
        <translation>Das Ergebnis jedes Spiels und der Matchstand danach.</translation>
    </message>
    <message>
        <source>Match Card</source>
        <translation>Matchzettel</translation>
    </message>
</context>
<context>
    <name>LooksDialog</name>
    <message>
        <source>Cards, Table and Text</source>
        <translation>Karten, Tisch und Schrift</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Large ranks and suits</source>
        <translation>Große Werte und Symbole</translation>
    </message>
    <message>
        <source>A colour for &amp;each suit</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Am größten</translation>
    </message>
    <message>
        <source>&amp;Felt:</source>
        <translation>Tischfilz:</translation>
    </message>
    <message>
        <source>Card &amp;backs:</source>
        <translation>Rückseiten:</translation>
    </message>
    <message>
        <source>&amp;Text size:</source>
        <translation>Schriftgröße:</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>The match stands at {ours} to {theirs}.</source>
        <translation>Im Match steht es {ours} zu {theirs}.</translation>
    </message>
    <message>
        <source>The match stands at {ours} to {theirs} for {name}.</source>
        <translation>Im Match steht es {ours} zu {theirs} für {name}.</translation>
    </message>
    <message>
        <source>The match goes to {name}, {ours} to {theirs}!</source>
        <translation>Das Match geht mit {ours} zu {theirs} an {name}!</translation>
    </message>
    <message>
        <source>In the match: {scores}.</source>
        <translation>Im Match: {scores}.</translation>
    </message>
    <message>
        <source>The match is drawn ({scores}).</source>
        <translation>Das Match endet unentschieden ({scores}).</translation>
    </message>
    <message>
        <source>You win the match ({scores})!</source>
        <translation>Sie gewinnen das Match ({scores})!</translation>
    </message>
    <message>
        <source>The match goes to {name} ({scores}).</source>
        <translation>Das Match geht an {name} ({scores}).</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>The match is drawn, {ours} to {theirs}.</source>
        <translation>Das Match endet unentschieden, {ours} zu {theirs}.</translation>
    </message>
    <message>
        <source>Match: {score}</source>
        <translation>Match: {score}</translation>
    </message>
    <message>
        <source>You win the match, {ours} to {theirs}!</source>
        <translation>Sie gewinnen das Match {ours} zu {theirs}!</translation>
    </message>
    <message>
        <source>You lose the match, {ours} to {theirs}.</source>
        <translation>Sie verlieren das Match {ours} zu {theirs}.</translation>
    </message>
</context>
<context>
    <name>MedalWords</name>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Even an expert does that well only about 1 game in {games}.</source>
        <translation>Selbst ein Experte schafft das nur in etwa einem von {games} Spielen.</translation>
    </message>
</context>
<context>
    <name>MenuTips</name>
    <message>
        <source>Opens a game that you saved.</source>
        <translation>Öffnet ein Spiel, das Sie gespeichert haben.</translation>
    </message>
    <message>
        <source>Gives each person here their own games and settings.</source>
        <translation>Gibt jeder Person eigene Spiele und Einstellungen.</translation>
    </message>
    <message>
        <source>Puts everyone&apos;s games and records in one file.</source>
        <translation>Legt die Spiele und Ergebnisse aller in einer Datei ab.</translation>
    </message>
    <message>
        <source>Language, pace, sound, counting and names.</source>
        <translation>Sprache, Tempo, Ton, Zählen und Namen.</translation>
    </message>
    <message>
        <source>Lists your screen, sound and controllers, in case of trouble.</source>
        <translation>Nennt Bildschirm, Ton und Controller, falls etwas nicht geht.</translation>
    </message>
    <message>
        <source>Turns every hand face up.</source>
        <translation>Deckt alle Karten auf.</translation>
    </message>
    <message>
        <source>Goes through the finished game, move by move.</source>
        <translation>Geht das beendete Spiel Zug für Zug durch.</translation>
    </message>
    <message>
        <source>Deals you the same cards that a friend played.</source>
        <translation>Gibt Ihnen dieselben Karten, die ein Freund gespielt hat.</translation>
    </message>
    <message>
        <source>Shows how good each of your choices is.</source>
        <translation>Zeigt, wie gut jeder Ihrer möglichen Züge ist.</translation>
    </message>
    <message>
        <source>Shows which cards you have not yet seen.</source>
        <translation>Zeigt, welche Karten Sie noch nicht gesehen haben.</translation>
    </message>
    <message>
        <source>While ticked, it stops you before a costly move.</source>
        <translation>Ist er angehakt, warnt er Sie vor einem teuren Zug.</translation>
    </message>
    <message>
        <source>Shows where you could have played better.</source>
        <translation>Zeigt, wo Sie besser hätten spielen können.</translation>
    </message>
    <message>
        <source>Gives advice on any cards that you choose.</source>
        <translation>Berät Sie zu Karten Ihrer Wahl.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>A&amp;bout Card Table</source>
        <translation>Über Card Table</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Export Euchre &amp;Game…</source>
        <translation>Euchre-Spiel exportieren…</translation>
    </message>
    <message>
        <source>Play with P&amp;hones…</source>
        <translation>Mit Handys spielen…</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>Personen…</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Bring &amp;In a Backup…</source>
        <translation>Sicherung einlesen…</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Counting &amp;Drill</source>
        <translation>Zählübung</translation>
    </message>
    <message>
        <source>Which game would you like to play with phones?</source>
        <translation>Welches Spiel möchten Sie mit Handys spielen?</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Symbolleiste</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Discard the {cards}</source>
        <translation>{cards} ablegen</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>{card} spielen</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>{points} stecken</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Order up</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>{suit} ansagen</translation>
    </message>
    <message>
        <source>Go under with the {cards}</source>
        <translation>{cards} eintauschen</translation>
    </message>
    <message>
        <source>Go under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Give the {card}</source>
        <translation>{card} abgeben</translation>
    </message>
    <message>
        <source>Go alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Play with partner</source>
        <translation>Mit Partner spielen</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Neu geben lassen</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Discarding the {cards}</source>
        <translation>{cards} ablegen</translation>
    </message>
    <message>
        <source>Playing the {card}</source>
        <translation>{card} spielen</translation>
    </message>
    <message>
        <source>Counting {points}</source>
        <translation>{points} zählen</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Ordering up</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Picking it up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Asking for a redeal</source>
        <translation>Neu geben lassen</translation>
    </message>
    <message>
        <source>Going alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Playing with partner</source>
        <translation>Mit Partner spielen</translation>
    </message>
    <message>
        <source>Calling {suit}</source>
        <translation>{suit} ansagen</translation>
    </message>
    <message>
        <source>Going under with the {cards}</source>
        <translation>{cards} eintauschen</translation>
    </message>
    <message>
        <source>Giving the {card}</source>
        <translation>{card} abgeben</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Which game would you like to learn? You will be guided through one hand.</source>
        <translation>Welches Spiel möchten Sie lernen? Sie werden durch eine Runde geführt.</translation>
    </message>
    <message>
        <source>&amp;Leave Anyway</source>
        <translation>Trotzdem gehen</translation>
    </message>
    <message>
        <source>Play on from this point? It will be a new game, and count as assisted.</source>
        <translation>Ab hier weiterspielen? Das wird ein neues Spiel und gilt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>NetworkHelp</name>
    <message>
        <source>If nobody can get in</source>
        <translation>Wenn niemand hereinkommt</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>Netzwerk:</translation>
    </message>
    <message>
        <source>&amp;Public address:</source>
        <translation>Öffentliche Adresse:</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi as this computer, and not on mobile data?</source>
        <translation>Ist das Handy im selben WLAN wie dieser Computer, und nicht im Mobilfunknetz?</translation>
    </message>
    <message>
        <source>A “guest” Wi-Fi, or a hotel&apos;s, keeps devices apart. Use the main one.</source>
        <translation>Ein Gast-WLAN oder das eines Hotels trennt die Geräte. Nehmen Sie das Haupt-WLAN.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phone and on this computer.</source>
        <translation>Schalten Sie jedes VPN aus, auf dem Handy und auf diesem Computer.</translation>
    </message>
    <message>
        <source>If this computer has more than one network, try another below.</source>
        <translation>Hat dieser Computer mehrere Netzwerke, probieren Sie unten ein anderes.</translation>
    </message>
    <message>
        <source>Card Table could not stop this computer from going to sleep.</source>
        <translation>Card Table konnte nicht verhindern, dass dieser Computer in den Ruhezustand geht.</translation>
    </message>
    <message>
        <source>Leave the public address empty at home.</source>
        <translation>Zu Hause bleibt die öffentliche Adresse leer.</translation>
    </message>
    <message>
        <source>For family in another town, see Help &gt; Playing with Phones.</source>
        <translation>Für Familie in einer anderen Stadt siehe Hilfe &gt; Mit Handys spielen.</translation>
    </message>
    <message>
        <source>The port is {port}.</source>
        <translation>Der Port ist {port}.</translation>
    </message>
</context>
<context>
    <name>NewCribbageDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Ihr Platz</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Ihr Gegner</translation>
    </message>
    <message>
        <source>Red pegs</source>
        <translation>Rote Stifte</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>Links von Ihnen</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>Rechts von Ihnen</translation>
    </message>
    <message>
        <source>Blue pegs</source>
        <translation>Blaue Stifte</translation>
    </message>
    <message>
        <source>Yellow pegs</source>
        <translation>Gelbe Stifte</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Ihr Partner</translation>
    </message>
    <message>
        <source>Red&apos;s partner</source>
        <translation>Partner von Rot</translation>
    </message>
    <message>
        <source>Blue&apos;s partner</source>
        <translation>Partner von Blau</translation>
    </message>
    <message>
        <source>A win is 2 points, and any skunk 3.</source>
        <translation>Ein Sieg zählt 2 Punkte, jeder Schneider 3.</translation>
    </message>
    <message>
        <source>A win is 1 point, and any skunk 2.</source>
        <translation>Ein Sieg zählt 1 Punkt, jeder Schneider 2.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {stake} chips.</source>
        <translation>Jeder Verlierer zahlt dem Sieger {stake} Chips.</translation>
    </message>
    <message>
        <source>Win or lose {stake} chips.</source>
        <translation>Es geht um {stake} Chips.</translation>
    </message>
    <message>
        <source>A skunk doubles that.</source>
        <translation>Bei Schneider das Doppelte.</translation>
    </message>
    <message>
        <source>A skunk doubles that, and a double skunk doubles it again.</source>
        <translation>Bei Schneider das Doppelte, bei Doppelschneider das Vierfache.</translation>
    </message>
    <message>
        <source>Until the game ends, {most} are set aside.</source>
        <translation>Bis zum Ende werden {most} zurückgelegt.</translation>
    </message>
    <message numerus="yes">
        <source>A match to %n point(s)</source>
        <translation>
            <numerusform>Ein Match bis %n Punkt</numerusform>
            <numerusform>Ein Match bis %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A match of nine games</source>
        <translation>Ein Match über neun Spiele</translation>
    </message>
</context>
<context>
    <name>NewEuchreDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Ihr Platz</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>Links von Ihnen</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Ihr Partner</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>Rechts von Ihnen</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>North, with South</source>
        <translation>Nord, mit Süd</translation>
    </message>
    <message>
        <source>East, with West</source>
        <translation>Ost, mit West</translation>
    </message>
    <message>
        <source>Best of {games} games</source>
        <translation>Match über max. {games} Spiele</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Ihr Gegner</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game of {game}</source>
        <translation>Neues Spiel: {game}</translation>
    </message>
    <message>
        <source>A single game</source>
        <translation>Ein einzelnes Spiel</translation>
    </message>
    <message>
        <source>A fresh shuffle</source>
        <translation>Frisch gemischt</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>By deal number</source>
        <translation>Nach Spielnummer</translation>
    </message>
    <message>
        <source>Type or paste the number</source>
        <translation>Nummer eintippen oder einfügen</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Karten für mich zählen</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Langsam zählen und auf mich warten</translation>
    </message>
    <message>
        <source>Win {prize} chips, or lose {stake}.</source>
        <translation>Sie gewinnen {prize} Chips oder verlieren {stake}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>There are no chips in a game with a head start.</source>
        <translation>In einem Spiel mit Vorsprung gibt es keine Chips.</translation>
    </message>
    <message>
        <source>The cards are shuffled afresh, fairly and at random.</source>
        <translation>Die Karten werden neu gemischt, ehrlich und zufällig.</translation>
    </message>
    <message>
        <source>That is a challenge code, so the other choices here are not used.</source>
        <translation>Das ist der Code einer Herausforderung. Die übrige Auswahl hier gilt daher nicht.</translation>
    </message>
    <message>
        <source>Please check the deal number. It should look like {number}.</source>
        <translation>Bitte prüfen Sie die Spielnummer. Sie sollte so aussehen: {number}.</translation>
    </message>
    <message>
        <source>The same number always brings the same cards. The game counts as assisted.</source>
        <translation>Dieselbe Nummer bringt immer dieselben Karten. Das gilt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>Länge:</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Everyone gets these same cards today, under the usual rules.</source>
        <translation>Alle bekommen heute dieselben Karten, nach den üblichen Regeln.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 0 to {most}.</source>
        <translation>Eine Spielnummer ist eine ganze Zahl von 0 bis {most}.</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Spieler:</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>Karten:</translation>
    </message>
    <message>
        <source>Sta&amp;ke:</source>
        <translation>Einsatz:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Only a fresh shuffle can be played for chips.</source>
        <translation>Um Chips wird nur mit frisch gemischten Karten gespielt.</translation>
    </message>
    <message>
        <source>There are no chips when several people play.</source>
        <translation>Spielen mehrere Personen, gibt es keine Chips.</translation>
    </message>
</context>
<context>
    <name>NewSolitaireDialog</name>
    <message>
        <source>A winnable deal</source>
        <translation>Gewinnbares Spiel</translation>
    </message>
    <message>
        <source>Good choices will take you to 121. These games have their own hall of fame.</source>
        <translation>Wer gut wählt, erreicht 121. Diese Spiele haben eine eigene Bestenliste.</translation>
    </message>
    <message>
        <source>Bronze wins {bronze}, silver {silver}, gold {gold}, and reaching 121 wins {win}. With no medal you lose {stake}.</source>
        <translation>Bronze bringt {bronze}, Silber {silver}, Gold {gold}, und 121 Punkte bringen {win}. Ohne Medaille verlieren Sie {stake}.</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>A new one every day, the same for everybody.</source>
        <translation>Jeden Tag eine neue, für alle dieselbe.</translation>
    </message>
    <message>
        <source>You solved it! There will be another tomorrow.</source>
        <translation>Gelöst! Morgen gibt es eine neue.</translation>
    </message>
    <message>
        <source>Days in a row: {number}.</source>
        <translation>Tage in Folge: {number}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Aufgabe des Tages</translation>
    </message>
    <message>
        <source>See It Again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Solve It</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Finish a game, and any clear mistakes in it come back here as puzzles.</source>
        <translation>Spielen Sie ein Spiel zu Ende: Klare Fehler kehren hier als Aufgaben zurück.</translation>
    </message>
    <message>
        <source>Moves from your own games to try again today: {number}.</source>
        <translation>Züge aus Ihren Spielen, die heute wieder dran sind: {number}.</translation>
    </message>
    <message>
        <source>None are left for today. More will be ready tomorrow.</source>
        <translation>Für heute ist alles erledigt. Morgen geht es weiter.</translation>
    </message>
    <message>
        <source>None are left for today. The next comes back on {date}.</source>
        <translation>Für heute ist alles erledigt. Weiter geht es am {date}.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Try Them</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>You have done them all. Read any of them again.</source>
        <translation>Sie haben alle geschafft. Lesen Sie nach, was Sie möchten.</translation>
    </message>
    <message>
        <source>One idea at a time, with hands to try. Next: {lesson}.</source>
        <translation>Je ein Gedanke, mit Händen zum Üben. Als Nächstes: {lesson}.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Lernen…</translation>
    </message>
    <message>
        <source>By theme, from easy to hard. Solved: {solved} of {total}.</source>
        <translation>Nach Thema, von leicht bis schwer. Gelöst: {solved} von {total}.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Ten fresh hands. Which cards go to the crib?</source>
        <translation>Zehn neue Hände. Welche Karten kommen ins Crib?</translation>
    </message>
    <message>
        <source>Lately you have found the best discard in {right} of {hands}.</source>
        <translation>Zuletzt die beste Ablage gefunden: {right} von {hands}.</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Ablegeübung</translation>
    </message>
    <message>
        <source>Not solved this time. There will be another tomorrow.</source>
        <translation>Diesmal nicht gelöst. Morgen gibt es eine neue.</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Ansageübung</translation>
    </message>
    <message>
        <source>Ten fresh hands. Do you make trump, or pass?</source>
        <translation>Zehn neue Hände. Trumpf ansagen oder passen?</translation>
    </message>
    <message>
        <source>Lately you have found the best bid in {right} of {hands}.</source>
        <translation>Zuletzt die beste Ansage gefunden: {right} von {hands}.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and got it right.</source>
        <translation>Sie haben bisher ein Blatt versucht und lagen richtig.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and missed it.</source>
        <translation>Sie haben bisher ein Blatt versucht und lagen daneben.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Never miss a point again. Levels passed: {passed} of {levels}.</source>
        <translation>Nie mehr einen Punkt übersehen. Stufen bestanden: {passed} von {levels}.</translation>
    </message>
    <message>
        <source>Counting Drill</source>
        <translation>Zählübung</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>Zählen…</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Options</source>
        <translation>Zugvergleich</translation>
    </message>
    <message>
        <source>Show the Options</source>
        <translation>Züge zeigen</translation>
    </message>
    <message>
        <source>Seeing the options makes this an assisted game.</source>
        <translation>Mit dem Zugvergleich gilt dies als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Your options will be here when you have a choice.</source>
        <translation>Sobald Sie die Wahl haben, stehen hier Ihre Züge.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
</context>
<context>
    <name>OptionsTable</name>
    <message>
        <source>Options</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message>
        <source>Show the &amp;figures</source>
        <translation>Zahlen zeigen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>{rating} (chosen)</source>
        <translation>{rating} (gewählt)</translation>
    </message>
    <message>
        <source>Chance of each total, hand and crib</source>
        <translation>Chance je Punktzahl, Hand und Crib</translation>
    </message>
    <message>
        <source>Chance of each total for the hand</source>
        <translation>Chance je Punktzahl der Hand</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>“{file}” could not be saved. {cause}

Any earlier file of that name is unharmed. Try another name or place.</source>
        <translation>„{file}“ konnte nicht gespeichert werden. {cause}

Eine frühere Datei dieses Namens bleibt unversehrt. Versuchen Sie einen anderen Namen oder Ort.</translation>
    </message>
    <message>
        <source>Saved as “{file}”</source>
        <translation>Gespeichert als „{file}“</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
</context>
<context>
    <name>PegDialog</name>
    <message>
        <source>Peg</source>
        <translation>Stecken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Counting &amp;Table</source>
        <translation>Zähltabelle</translation>
    </message>
    <message>
        <source>First choose a number.</source>
        <translation>Wählen Sie zuerst eine Zahl.</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>{points} stecken</translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>&amp;Switch to This Person</source>
        <translation>Zu dieser Person wechseln</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Person hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Name and Picture…</source>
        <translation>Name und Bild…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Each person has their own games, settings, chips and statistics. The hall of fame belongs to everyone.</source>
        <translation>Jede Person hat eigene Spiele, Einstellungen, Chips und Statistiken. Die Bestenliste gehört allen.</translation>
    </message>
    <message>
        <source>Plays without being added</source>
        <translation>Spielt ohne eigenen Eintrag</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Spielt gerade</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>&amp;Switch Anyway</source>
        <translation>Trotzdem wechseln</translation>
    </message>
    <message>
        <source>First give your own name, so that everything played here so far stays yours. The other person&apos;s comes next.</source>
        <translation>Geben Sie zuerst Ihren eigenen Namen ein, damit alles bisher Gespielte Ihnen gehört. Danach folgt die andere Person.</translation>
    </message>
    <message>
        <source>First, Who Are You?</source>
        <translation>Zuerst: Wer sind Sie?</translation>
    </message>
    <message>
        <source>Who else plays on this computer?</source>
        <translation>Wer spielt noch an diesem Computer?</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Name und Bild</translation>
    </message>
    <message>
        <source>Remove {name}?

Their games and records are put away, not deleted. To undo this, choose them in this list and press Bring Back.</source>
        <translation>{name} entfernen?

Spiele und Ergebnisse werden weggelegt, nicht gelöscht. Um das rückgängig zu machen, wählen Sie die Person in dieser Liste und dann Zurückholen.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Bild:</translation>
    </message>
    <message>
        <source>Someone in the list has that name already.</source>
        <translation>Jemand in der Liste heißt schon so.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Rotkehlchen</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
</context>
<context>
    <name>PlayOutBar</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Back to Analyse</source>
        <translation>Zur Analyse</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The unseen cards were dealt at random. This hand is not recorded.</source>
        <translation>Die verdeckten Karten sind zufällig verteilt. Diese Hand wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Deal again to try the same hand against other unseen cards.</source>
        <translation>Geben Sie neu, um dieselbe Hand gegen andere verdeckte Karten zu spielen.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>There is nothing to set just now. A hand that you hold in an unfinished game is kept back until that game is over.</source>
        <translation>Im Moment gibt es keine Aufgabe. Eine Hand, die Sie in einem offenen Spiel halten, wird bis zu dessen Ende zurückgestellt.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Es wird gegeben…</translation>
    </message>
    <message>
        <source>You found the best move in {right} of {total}.</source>
        <translation>Den besten Zug gefunden: {right} von {total}.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Get most of them right to finish the lesson.</source>
        <translation>Mit den meisten richtig ist die Lektion geschafft.</translation>
    </message>
    <message>
        <source>Your progress in Practice cannot be read just now.</source>
        <translation>Ihr Fortschritt im Training kann gerade nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>PracticeHome</name>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Nothing here counts in your statistics, so try whatever you like.</source>
        <translation>Nichts hier zählt für Ihre Statistik. Probieren Sie aus, was Sie möchten.</translation>
    </message>
    <message>
        <source>Practising {game}</source>
        <translation>Gewähltes Spiel: {game}</translation>
    </message>
    <message>
        <source>Switch to {game}</source>
        <translation>Zu {game} wechseln</translation>
    </message>
    <message>
        <source>Choose what to practise: click it, or use the arrow keys and Enter.</source>
        <translation>Wählen Sie eine Übung: per Klick oder mit den Pfeiltasten und Enter.</translation>
    </message>
</context>
<context>
    <name>PresetChoice</name>
    <message>
        <source>Name These Rules…</source>
        <translation>Diese Regeln benennen…</translation>
    </message>
    <message>
        <source>Forget These Rules…</source>
        <translation>Diese Regeln vergessen…</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>They are under More.</source>
        <translation>Sie stehen unter „Mehr“.</translation>
    </message>
    <message>
        <source>Take “{name}” out of the list of rules?</source>
        <translation>„{name}“ aus der Liste der Regeln entfernen?</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>Vergessen</translation>
    </message>
</context>
<context>
    <name>PuzzleBar</name>
    <message>
        <source>&amp;Back to Practice</source>
        <translation>Zurück zum Training</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Number {number} of {total}. Right so far: {right}.</source>
        <translation>Nummer {number} von {total}. Bisher richtig: {right}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Aufgabe des Tages</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Ablegeübung</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Ansageübung</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Make it on the table, just as in a game.</source>
        <translation>Machen Sie ihn am Tisch, wie in einem Spiel.</translation>
    </message>
    <message>
        <source>You met this in your game of {date}. The suits have been changed.</source>
        <translation>Das stammt aus Ihrem Spiel vom {date}. Die Farben sind vertauscht.</translation>
    </message>
</context>
<context>
    <name>PuzzleNote</name>
    <message>
        <source>The coach&apos;s note</source>
        <translation>Die Notiz des Trainers</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Zurück zum Training</translation>
    </message>
    <message>
        <source>Lead: {name}</source>
        <translation>Ausspiel: {name}</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>You can try other moves too, to hear what the coach says.</source>
        <translation>Probieren Sie auch andere Züge aus: Der Trainer sagt etwas dazu.</translation>
    </message>
    <message>
        <source>House rules: {rules}.</source>
        <translation>Hausregeln: {rules}.</translation>
    </message>
    <message>
        <source>House rule: {rules}.</source>
        <translation>Hausregel: {rules}.</translation>
    </message>
    <message>
        <source>Earlier, you discarded the {cards}.</source>
        <translation>Vorhin haben Sie {cards} abgelegt.</translation>
    </message>
    <message>
        <source>What is your best move?</source>
        <translation>Was ist Ihr bester Zug?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>Right! {move}</source>
        <translation>Richtig! {move}</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>Die Lösung: {move}</translation>
    </message>
    <message>
        <source>Not the best: {move}</source>
        <translation>Nicht das Beste: {move}</translation>
    </message>
    <message>
        <source>Not the best, as in your game: {move}</source>
        <translation>Nicht das Beste, wie im Spiel: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Besser: {move}</translation>
    </message>
    <message>
        <source>In your game you chose: {move}</source>
        <translation>Ihre Wahl im Spiel: {move}</translation>
    </message>
</context>
<context>
    <name>QCocoaMenu</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Discard</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ihre Hand</translation>
    </message>
    <message>
        <source>The cards you kept</source>
        <translation>Behaltene Karten</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkarte</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Aufgedeckt</translation>
    </message>
    <message>
        <source>What should I put in the crib?</source>
        <translation>Was lege ich in den Crib?</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>What do these cards count?</source>
        <translation>Was zählen diese Karten?</translation>
    </message>
    <message>
        <source>What should I put in my own crib?</source>
        <translation>Was lege ich in meinen Crib?</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>Which card should I play?</source>
        <translation>Welche Karte soll ich spielen?</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Should I order it up, or pass?</source>
        <translation>Soll ich annehmen oder passen?</translation>
    </message>
    <message>
        <source>Call a Suit</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>It was turned down. Should I call a suit?</source>
        <translation>Sie wurde abgelehnt. Sage ich eine Farbe an?</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Should I go alone?</source>
        <translation>Soll ich allein spielen?</translation>
    </message>
    <message>
        <source>I dealt, and pick it up. What should I discard?</source>
        <translation>Ich gebe und nehme auf. Was lege ich ab?</translation>
    </message>
    <message>
        <source>Lead or Follow</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>Which card should I lead, or follow with?</source>
        <translation>Welche Karte spiele ich aus oder gebe ich zu?</translation>
    </message>
    <message>
        <source>Should I pick it up, or pass?</source>
        <translation>Soll ich aufnehmen oder passen?</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>There is nothing to decide until the cards are dealt.</source>
        <translation>Vor dem Geben gibt es nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>These cards count {total}.</source>
        <translation>Diese Karten zählen {total}.</translation>
    </message>
    <message>
        <source>These cards count {total}, not {claim}.</source>
        <translation>Diese Karten zählen {total}, nicht {claim}.</translation>
    </message>
    <message>
        <source>no trumps</source>
        <translation>keinen Trumpf</translation>
    </message>
    <message>
        <source>one trump (the {card})</source>
        <translation>einen Trumpf ({card})</translation>
    </message>
    <message>
        <source>two trumps</source>
        <translation>zwei Trümpfe</translation>
    </message>
    <message>
        <source>three trumps</source>
        <translation>drei Trümpfe</translation>
    </message>
    <message>
        <source>four trumps</source>
        <translation>vier Trümpfe</translation>
    </message>
    <message>
        <source>five trumps</source>
        <translation>fünf Trümpfe</translation>
    </message>
    <message>
        <source>{trumps} without a bower</source>
        <translation>{trumps} ohne Bauern</translation>
    </message>
    <message>
        <source>{trumps} including both bowers</source>
        <translation>{trumps} mit beiden Bauern</translation>
    </message>
    <message>
        <source>both bowers and no other trump</source>
        <translation>beide Bauern und sonst keinen Trumpf</translation>
    </message>
    <message>
        <source>{trumps} including the {cards}</source>
        <translation>{trumps} mit {cards}</translation>
    </message>
    <message>
        <source>no ace</source>
        <translation>kein Ass</translation>
    </message>
    <message>
        <source>one ace</source>
        <translation>ein Ass</translation>
    </message>
    <message>
        <source>two aces</source>
        <translation>zwei Asse</translation>
    </message>
    <message>
        <source>three aces</source>
        <translation>drei Asse</translation>
    </message>
    <message>
        <source>four aces</source>
        <translation>vier Asse</translation>
    </message>
    <message>
        <source>{trumps}, and {aces} outside</source>
        <translation>{trumps}, dazu {aces}</translation>
    </message>
    <message>
        <source>Donate: you expect to be euchred, but giving up two points stops a loner that would win them the game.</source>
        <translation>Opfern Sie: Ein Euchre ist zu erwarten, aber zwei Punkte verhindern ein Alleinspiel, das den Gegnern den Sieg brächte.</translation>
    </message>
    <message>
        <source>Passing lets the other side try a loner that would win them the game. Ordering up gives them only two points.</source>
        <translation>Passen erlaubt der Gegenseite ein Alleinspiel, das ihr den Sieg brächte. Annehmen gibt ihr nur zwei Punkte.</translation>
    </message>
    <message>
        <source>Donate: you will probably be euchred, but two points are cheaper than the four of a loner.</source>
        <translation>Opfern Sie: Ein Euchre ist wahrscheinlich, aber zwei Punkte sind billiger als die vier eines Alleinspiels.</translation>
    </message>
    <message>
        <source>Passing leaves the other side a real chance of a loner, for four points. A euchre would cost only two.</source>
        <translation>Passen lässt der Gegenseite eine echte Chance auf ein Alleinspiel für vier Punkte. Ein Euchre kostete nur zwei.</translation>
    </message>
    <message>
        <source>You will probably be euchred, but passing is even worse: the other side then takes all five tricks {often}.</source>
        <translation>Ein Euchre ist wahrscheinlich, aber Passen ist noch schlechter: Die Gegenseite holt dann {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>After a pass the other side takes all five tricks {often}, so even a likely euchre costs less.</source>
        <translation>Passen Sie, holt die Gegenseite {often} alle fünf Stiche; selbst ein wahrscheinliches Euchre kostet weniger.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so a euchre costs no more than letting them make trump.</source>
        <translation>Der Gegenseite fehlt nur ein Punkt, also kostet ein Euchre nicht mehr, als sie ansagen zu lassen.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so passing is no safer than being euchred.</source>
        <translation>Der Gegenseite fehlt nur ein Punkt, also ist Passen nicht sicherer als ein Euchre.</translation>
    </message>
    <message>
        <source>This is next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>Das ist die Schwesterfarbe: Der Geber hat {turned} abgelehnt, also hat seine Seite in {suit} wohl keinen Bauern.</translation>
    </message>
    <message>
        <source>This misses next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>Das versäumt die Schwesterfarbe: Der Geber hat {turned} abgelehnt, also hat seine Seite in {suit} wohl keinen Bauern.</translation>
    </message>
    <message>
        <source>Cross the suit: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Sagen Sie die Gegenfarbe an: Ihr Partner hat {turned} abgelehnt und hilft eher dort.</translation>
    </message>
    <message>
        <source>This misses a chance to cross to {suit}: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Das versäumt die Gegenfarbe {suit}: Ihr Partner hat {turned} abgelehnt und hilft eher dort.</translation>
    </message>
    <message>
        <source>Picking up the {card} gives you {holding}.</source>
        <translation>Nehmen Sie {card} auf, haben Sie {holding}.</translation>
    </message>
    <message>
        <source>This turns down the {card}, which would give you {holding}.</source>
        <translation>Sie lehnen {card} ab und hätten damit {holding}.</translation>
    </message>
    <message>
        <source>Your partner gets the {card}, and you have {holding}.</source>
        <translation>Ihr Partner bekommt {card}, und Sie haben {holding}.</translation>
    </message>
    <message>
        <source>Your partner may turn down the {card}, though you have {holding}.</source>
        <translation>Ihr Partner könnte {card} ablehnen, dabei haben Sie {holding}.</translation>
    </message>
    <message>
        <source>Ordering up your partner means going alone, and you have {holding}.</source>
        <translation>Nehmen Sie die Karte Ihres Partners an, spielen Sie allein, und Sie haben {holding}.</translation>
    </message>
    <message>
        <source>This passes up a loner, with {holding}.</source>
        <translation>Das verzichtet auf ein Alleinspiel, dabei haben Sie {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}.</source>
        <translation>Bei „{suit}“ haben Sie {holding}.</translation>
    </message>
    <message>
        <source>This passes up {suit}, where you have {holding}.</source>
        <translation>Das verzichtet auf „{suit}“, dabei haben Sie dort {holding}.</translation>
    </message>
    <message>
        <source>You have {holding}.</source>
        <translation>Sie haben {holding}.</translation>
    </message>
    <message>
        <source>You would have {holding}.</source>
        <translation>Sie hätten {holding}.</translation>
    </message>
    <message>
        <source>You should make it {often}.</source>
        <translation>Das sollte {often} gelingen.</translation>
    </message>
    <message>
        <source>You would make it {often}.</source>
        <translation>Die Ansage gelänge {often}.</translation>
    </message>
    <message>
        <source>One point wins the game, and you should make it {often}.</source>
        <translation>Ein Punkt gewinnt das Spiel, und das sollte {often} gelingen.</translation>
    </message>
    <message>
        <source>One point would win the game, and you would make it {often}.</source>
        <translation>Ein Punkt würde das Spiel gewinnen, und die Ansage gelänge {often}.</translation>
    </message>
    <message>
        <source>You make it {often}, but passing is worse: your side then scores {less}.</source>
        <translation>Das gelingt {often}, aber Passen ist schlechter: Ihre Seite punktet dann {less}.</translation>
    </message>
    <message>
        <source>After a pass your side scores {less}, but you would make it {often}.</source>
        <translation>Passen Sie, punktet Ihre Seite {less}, die Ansage gelänge aber {often}.</translation>
    </message>
    <message>
        <source>It is a risk, but passing works out worse.</source>
        <translation>Es ist ein Risiko, aber Passen geht schlechter aus.</translation>
    </message>
    <message>
        <source>Making trump is a risk, but a smaller one than passing.</source>
        <translation>Ansagen ist ein Risiko, aber ein kleineres als Passen.</translation>
    </message>
    <message>
        <source>That is enough to take all five tricks {often}.</source>
        <translation>Das reicht {often} für alle fünf Stiche.</translation>
    </message>
    <message>
        <source>You would take all five tricks {often}.</source>
        <translation>Sie bekämen {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>You are stronger in {suit} than in {other}, with {holding}.</source>
        <translation>In {suit} sind Sie stärker als in {other}: Sie haben {holding}.</translation>
    </message>
    <message>
        <source>In {other} you have {lesser}, but in {suit} you have {holding}.</source>
        <translation>In {other} haben Sie {lesser}, in {suit} aber {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, which plays better than {other}.</source>
        <translation>Bei „{suit}“ haben Sie {holding}, und das spielt sich besser als „{other}“.</translation>
    </message>
    <message>
        <source>This plays worse than {suit}, where you have {holding}.</source>
        <translation>Das spielt sich schlechter als „{suit}“, dort haben Sie {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are higher in {suit} than in {other}: you have {holding}.</source>
        <translation>In {suit} sind Ihre Trümpfe höher als in {other}: Sie haben {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are lower in {other} than in {suit}, where you have {holding}.</source>
        <translation>In {other} sind Ihre Trümpfe niedriger als in {suit}, dort haben Sie {holding}.</translation>
    </message>
    <message>
        <source>That makes a euchre less likely.</source>
        <translation>So ist ein Euchre weniger wahrscheinlich.</translation>
    </message>
    <message>
        <source>You would be euchred {risk}, but in {suit} {less}.</source>
        <translation>Sie erlitten {risk} ein Euchre, bei „{suit}“ aber {less}.</translation>
    </message>
    <message>
        <source>These three low cards are unlikely to win a trick, so change them; you can still bid afterwards.</source>
        <translation>Diese drei kleinen Karten holen kaum einen Stich: Tauschen Sie sie ein, ansagen können Sie danach noch.</translation>
    </message>
    <message>
        <source>This misses a free chance to change three low cards, after which you could still bid.</source>
        <translation>Das versäumt den freien Tausch von drei kleinen Karten, nach dem Sie noch ansagen könnten.</translation>
    </message>
    <message>
        <source>Keep your cards: going under would give up more than it is likely to bring.</source>
        <translation>Behalten Sie Ihre Karten: Der Tausch kostet wohl mehr, als er bringt.</translation>
    </message>
    <message>
        <source>This gives up cards that are worth more than three unknown ones.</source>
        <translation>Das gibt Karten her, die mehr wert sind als drei unbekannte.</translation>
    </message>
    <message>
        <source>Keep the {card}, which is a trump if {suit} are made.</source>
        <translation>Behalten Sie {card}: Das ist Trumpf, wenn {suit} angesagt wird.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which is a trump if {suit} are made.</source>
        <translation>Das gibt {card} her, einen Trumpf, wenn {suit} angesagt wird.</translation>
    </message>
    <message>
        <source>Keep the {card} with your other {suit}, in case they become trump.</source>
        <translation>Behalten Sie {card} bei Ihrem übrigen {suit}, falls das Trumpf wird.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which belongs with your other {suit} in case they become trump.</source>
        <translation>Das gibt {card} her, was zu Ihrem übrigen {suit} gehört, falls das Trumpf wird.</translation>
    </message>
    <message>
        <source>The {card} is the low card most worth keeping.</source>
        <translation>Von den kleinen Karten lohnt sich {card} am ehesten zu behalten.</translation>
    </message>
    <message>
        <source>This gives up the {card}, the low card most worth keeping.</source>
        <translation>Das gibt {card} her, die nützlichste der kleinen Karten.</translation>
    </message>
    <message>
        <source>This hand is so poor that five new cards are likely to do better.</source>
        <translation>Dieses Blatt ist so schwach, dass fünf neue Karten wohl besser sind.</translation>
    </message>
    <message>
        <source>This plays on with a poor hand, when you could have five new cards.</source>
        <translation>So spielen Sie mit einem schwachen Blatt weiter, obwohl Sie fünf neue Karten haben könnten.</translation>
    </message>
    <message>
        <source>Poor as it looks, this deal is better for you than a new one.</source>
        <translation>So schwach es aussieht: Dieses Blatt ist für Sie besser als ein neues.</translation>
    </message>
    <message>
        <source>A new deal would give up more than it gains: this one is better for you than it looks.</source>
        <translation>Neu geben kostet mehr, als es bringt: Dieses Blatt ist besser, als es aussieht.</translation>
    </message>
    <message>
        <source>It is a close call: {one} is about as good as {other}.</source>
        <translation>Es ist knapp: {one} ist etwa so gut wie {other}.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}.</source>
        <translation>Bei „{suit}“ hätten Sie {holding}.</translation>
    </message>
    <message>
        <source>A bid would be euchred {often}, but a pass is unlikely to score either.</source>
        <translation>Eine Ansage endete {often} im Euchre, aber auch Passen bringt wohl keine Punkte.</translation>
    </message>
    <message>
        <source>In a closer game, {other} would be better.</source>
        <translation>In einer knapperen Partie wäre {other} besser.</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>ordering up</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>picking it up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>calling {suit}</source>
        <translation>die Ansage „{suit}“</translation>
    </message>
    <message>
        <source>going under</source>
        <translation>Eintauschen</translation>
    </message>
    <message>
        <source>Another choice of three is about as good.</source>
        <translation>Eine andere Auswahl von dreien ist etwa gleich gut.</translation>
    </message>
    <message>
        <source>a redeal</source>
        <translation>Neugeben</translation>
    </message>
    <message>
        <source>The house rules do not let you make trump with this hand.</source>
        <translation>Nach den Hausregeln dürfen Sie mit dieser Hand keinen Trumpf ansagen.</translation>
    </message>
    <message>
        <source>You have not seen your cards, so any suit is as good.</source>
        <translation>Sie haben Ihre Karten nicht gesehen, also ist jede Farbe gleich gut.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, so give your best trump.</source>
        <translation>Ihr Partner braucht alle fünf Stiche, also geben Sie Ihren besten Trumpf ab.</translation>
    </message>
    <message>
        <source>This keeps your best trump, the {better}, out of the hand, when your partner needs all five tricks.</source>
        <translation>So bleibt Ihr bester Trumpf, {better}, aus dem Spiel, obwohl Ihr Partner alle fünf Stiche braucht.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, and the {better} is likelier to win one than the {worse}.</source>
        <translation>Ihr Partner braucht alle fünf Stiche, und {better} holt eher einen als {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is less likely than the {better} to win a trick for your partner.</source>
        <translation>{worse} holt für Ihren Partner seltener einen Stich als {better}.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {better} works out better than the {worse}.</source>
        <translation>Keine Faustregel entscheidet das, aber {better} schneidet besser ab als {worse}.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {worse} works out worse than the {better}.</source>
        <translation>Keine Faustregel entscheidet das, aber {worse} schneidet schlechter ab als {better}.</translation>
    </message>
    <message>
        <source>The {card} is the only card that you may play.</source>
        <translation>{card} ist die einzige Karte, die Sie spielen dürfen.</translation>
    </message>
    <message>
        <source>The {other} is about as good.</source>
        <translation>{other} ist etwa gleich gut.</translation>
    </message>
    <message>
        <source>Choosing the {other} instead is about as good.</source>
        <translation>Stattdessen {other} zu wählen, ist etwa gleich gut.</translation>
    </message>
    <message>
        <source>There is not much to choose between the {card} and the {other}.</source>
        <translation>Zwischen {card} und {other} ist kaum ein Unterschied.</translation>
    </message>
    <message>
        <source>The {card} does about as well here, though the {other} is the usual card.</source>
        <translation>{card} ist hier etwa gleich gut, auch wenn {other} üblich ist.</translation>
    </message>
    <message>
        <source>It hardly matters: for the {card} to win later, {suit} would have to be led and not trumped.</source>
        <translation>Es macht kaum etwas aus: Damit {card} später gewinnt, müsste {suit} ausgespielt und nicht gestochen werden.</translation>
    </message>
    <message>
        <source>In a closer game, the {other} would be the better card.</source>
        <translation>In einer knapperen Partie wäre {other} die bessere Karte.</translation>
    </message>
    <message>
        <source>Keeping it is still the better habit.</source>
        <translation>Die Karte zu behalten bleibt die bessere Gewohnheit.</translation>
    </message>
    <message>
        <source>Here it seldom makes a difference, though.</source>
        <translation>Hier macht es allerdings selten einen Unterschied.</translation>
    </message>
    <message>
        <source>Here that costs very little, though.</source>
        <translation>Hier kostet das allerdings sehr wenig.</translation>
    </message>
    <message>
        <source>The {other} would do just the same.</source>
        <translation>{other} täte genau dasselbe.</translation>
    </message>
    <message>
        <source>A score of {score} has already won a game to {target}. Change one or the other.</source>
        <translation>Mit {score} Punkten ist ein Spiel bis {target} schon gewonnen. Ändern Sie eins von beiden.</translation>
    </message>
    <message>
        <source>Euchre needs the suit of each card, as in JS or J♠.</source>
        <translation>Für Euchre braucht jede Karte ihre Farbe, etwa JS oder J♠.</translation>
    </message>
    <message>
        <source>No suits were given, so those shown are made up.</source>
        <translation>Sie haben keine Farben angegeben; die gezeigten sind erfunden.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, without the turned card. That comes next.</source>
        <translation>Gemeint sind die ausgeteilten Karten, ohne die aufgedeckte. Die kommt danach.</translation>
    </message>
    <message>
        <source>Give those that you kept, with any that you have played since.</source>
        <translation>Gemeint sind die behaltenen Karten, samt den seither gespielten.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, with any that you have played since.</source>
        <translation>Gemeint sind die ausgeteilten Karten, samt den seither gespielten.</translation>
    </message>
    <message>
        <source>Now click or type the starter.</source>
        <translation>Klicken Sie jetzt die Startkarte an oder tippen Sie sie ein.</translation>
    </message>
    <message>
        <source>Now click or type the starter. If you have forgotten it, click the empty place for the cards played.</source>
        <translation>Klicken Sie jetzt die Startkarte an oder tippen Sie sie ein. Wissen Sie sie nicht mehr, klicken Sie auf den leeren Platz für die gespielten Karten.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned down.</source>
        <translation>Klicken Sie jetzt die abgelehnte Karte an oder tippen Sie sie ein.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up, even if it is in your hand.</source>
        <translation>Klicken Sie jetzt die aufgedeckte Karte an oder tippen Sie sie ein, auch wenn sie schon in Ihrer Hand ist.</translation>
    </message>
    <message>
        <source>With the joker turned up, the dealer calls without looking.</source>
        <translation>Ist der Joker aufgedeckt, sagt der Geber blind an.</translation>
    </message>
    <message>
        <source>The joker has no suit. Choose the suit that was called.</source>
        <translation>Der Joker hat keine Farbe. Wählen Sie die angesagte Farbe.</translation>
    </message>
    <message>
        <source>Your partner is going alone, so you sit out and have nothing to choose.</source>
        <translation>Ihr Partner spielt allein. Sie setzen aus und haben nichts zu wählen.</translation>
    </message>
    <message>
        <source>Your partner made trump, so going alone is their choice, not yours.</source>
        <translation>Ihr Partner hat angesagt und entscheidet deshalb selbst, ob er allein spielt.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so it cannot be in your hand as well.</source>
        <translation>{card} wurde aufgedeckt und kann nicht zugleich in Ihrer Hand sein.</translation>
    </message>
    <message>
        <source>As dealer you picked up the {card}. Click the card in your hand that you discarded for it. If you did not deal, change the dealer.</source>
        <translation>Als Geber haben Sie {card} aufgenommen. Klicken Sie in Ihrer Hand auf die Karte, die Sie dafür abgelegt haben. Haben Sie nicht gegeben, ändern Sie den Geber.</translation>
    </message>
    <message>
        <source>The {card} is not in your hand, so this assumes that you discarded it.</source>
        <translation>{card} ist nicht in Ihrer Hand und gilt daher als abgelegt.</translation>
    </message>
    <message>
        <source>Tricks so far: {ours} to you, {theirs} to them.</source>
        <translation>Stiche bisher: {ours} für Sie, {theirs} für die Gegner.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so only a dealer who picked it up could play it.</source>
        <translation>{card} wurde aufgedeckt. Nur ein Geber, der die Karte aufgenommen hat, kann sie spielen.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, and so had a trump to follow suit with.</source>
        <translation>Der Geber hat {card} aufgenommen und hätte also Trumpf bedienen müssen.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, but has played five other cards.</source>
        <translation>Der Geber hat {card} aufgenommen, aber fünf andere Karten gespielt.</translation>
    </message>
    <message>
        <source>You could not have played the {card}: you had to follow suit with the {held}.</source>
        <translation>Sie können {card} nicht gespielt haben: Sie mussten bedienen und hatten {held}.</translation>
    </message>
    <message>
        <source>Earlier, {who} did not follow {suit}, and so cannot have held the {card}.</source>
        <translation>Vorher hat {who} {suit} nicht bedient und kann deshalb {card} nicht gehabt haben.</translation>
    </message>
    <message>
        <source>Under these rules the maker must hold the suit, but {who} has shown no {suit}.</source>
        <translation>Nach diesen Regeln muss der Ansager die Farbe haben, aber {who} hat kein {suit}.</translation>
    </message>
    <message>
        <source>Under these rules, whoever orders up their partner goes alone.</source>
        <translation>Nach diesen Regeln spielt allein, wer die Karte seines Partners annimmt.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted.</source>
        <translation>Ohne Farben werden weder Flush noch Nobs gezählt.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted, and the scores are not used.</source>
        <translation>Ohne Farben werden weder Flush noch Nobs gezählt, und der Spielstand bleibt außer Acht.</translation>
    </message>
    <message>
        <source>In cribbage you score for combinations of cards. Let us play one round together. Choose Deal.</source>
        <translation>Beim Cribbage gibt es Punkte für Kartenkombinationen. Spielen wir eine Runde gemeinsam. Wählen Sie „Geben“.</translation>
    </message>
    <message>
        <source>Keep four cards, and put two in the crib, a second hand that is also yours. Fives and court cards go well together, so click the two twos, then Cut.</source>
        <translation>Vier Karten behalten Sie, zwei kommen ins Crib, Ihre zweite Hand. Fünfen und Bilder passen gut zusammen. Klicken Sie also auf die beiden Zweien, dann auf „Abheben“.</translation>
    </message>
    <message>
        <source>The king is the starter, and counts with your hand. Each five makes fifteen with the ten, the jack and the king: six fifteens, at 2 each. The pair of fives is 2 more. Peg 14.</source>
        <translation>Der König ist die Startkarte und zählt zu Ihrer Hand. Jede Fünf ergibt mit Zehn, Bube (J) und König fünfzehn: sechs Fünfzehner zu je 2. Das Paar Fünfen bringt noch 2. Stecken Sie 14.</translation>
    </message>
    <message>
        <source>Now the crib, with the same starter. The seven and eight make fifteen for 2, and the pair of twos is 2 more. Peg 4.</source>
        <translation>Nun das Crib, mit derselben Startkarte. Sieben und Acht ergeben fünfzehn für 2, das Paar Zweien bringt noch 2. Stecken Sie 4.</translation>
    </message>
    <message>
        <source>That is one round, and 18 points on the board. A game is six rounds and a last hand. Runs and flushes score too: see Rules. Reach 81 for a medal!</source>
        <translation>Das war eine Runde, mit 18 Punkten auf dem Brett. Ein Spiel hat sechs Runden und eine letzte Hand. Auch Folgen und Flushs zählen: siehe „Regeln“. Ab 81 gibt es eine Medaille!</translation>
    </message>
    <message>
        <source>You and the computer race to 121, scoring for combinations of cards. Let us play one hand together. You are the dealer: choose Deal.</source>
        <translation>Sie spielen mit dem Computer um die Wette bis 121; Punkte gibt es für Kartenkombinationen. Spielen wir eine Runde gemeinsam. Sie sind Geber: Wählen Sie „Geben“.</translation>
    </message>
    <message>
        <source>The count may never pass 31, and making exactly 31 pegs 2. After the computer&apos;s nine it is 24, so play your seven.</source>
        <translation>Die Summe darf nie über 31 steigen, und genau 31 bringt 2 Punkte. Nach der Neun des Computers sind es 24, spielen Sie also Ihre Sieben.</translation>
    </message>
    <message>
        <source>After the computer&apos;s nine it is 25, and your king will not fit. You say “go”, and the computer pegs 1. Then lead the king: the last card also pegs 1.</source>
        <translation>Nach der Neun des Computers sind es 25, Ihr König passt nicht. Sie sagen „Go“, und der Computer steckt 1. Dann spielen Sie den König: Auch die letzte Karte zählt 1.</translation>
    </message>
    <message>
        <source>Now each hand is counted, with the starter as a fifth card. The computer counts first, because you dealt.</source>
        <translation>Nun wird jede Hand gezählt, mit der Startkarte als fünfter Karte. Der Computer zählt zuerst, weil Sie gegeben haben.</translation>
    </message>
    <message>
        <source>That is a whole hand. The deal and the crib now pass to the computer, and the first to 121 wins.</source>
        <translation>Das war eine ganze Runde. Nun gibt der Computer und bekommt das Crib. Wer zuerst 121 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. Everyone plays one card, and the best card takes that “trick”. The side that names trump must take three of the five.</source>
        <translation>Ihr Partner sitzt gegenüber. Jeder spielt eine Karte, und die beste holt den „Stich“. Die Seite, die Trumpf ansagt, muss drei von fünf holen.</translation>
    </message>
    <message>
        <source>Trump is the suit that beats all others. If it is hearts, like the card turned up, your two red jacks are the best cards of all. So choose Order Up.</source>
        <translation>Trumpf schlägt jede andere Farbe. Wird es Herz, wie die aufgedeckte Karte, sind Ihre zwei roten Buben (J) die höchsten Karten. Wählen Sie also „Annehmen“.</translation>
    </message>
    <message>
        <source>The dealer takes the turned card. You lead, which is to play first. Draw out the others&apos; trumps with the jack of hearts, called the right bower.</source>
        <translation>Der Geber nimmt die aufgedeckte Karte. Sie spielen aus, also als Erster. Ziehen Sie den anderen die Trümpfe mit dem Herz-Buben, dem Rechts-Bauer.</translation>
    </message>
    <message>
        <source>Keep your last trump for later, and lead the nine of clubs. Your partner may win it, and your tricks count together.</source>
        <translation>Behalten Sie Ihren letzten Trumpf, und spielen Sie die Kreuz-Neun aus. Vielleicht holt Ihr Partner den Stich, und Ihre Stiche zählen gemeinsam.</translation>
    </message>
    <message>
        <source>Three tricks are worth a point, and all five are worth two. You have no diamonds, so take a fourth with your last trump.</source>
        <translation>Drei Stiche bringen einen Punkt, alle fünf bringen zwei. Sie haben kein Karo, also holen Sie den vierten mit Ihrem letzten Trumpf.</translation>
    </message>
    <message>
        <source>You each put two cards in the crib, an extra hand that scores for the dealer. Keep your run of 5, 6, 7: click the two and the three, then the gold button.</source>
        <translation>Jeder legt zwei Karten ins Crib, eine Zusatzhand für den Geber. Behalten Sie Ihre Folge 5, 6, 7: Klicken Sie auf die Zwei, die Drei und die goldene Schaltfläche.</translation>
    </message>
    <message>
        <source>The eight turned up is the starter, for later. Now take turns to lay a card, adding them up. Making 15 scores, or “pegs”, 2: play your five on the ten.</source>
        <translation>Die Acht ist die Startkarte, für später. Nun legen Sie abwechselnd eine Karte und zählen zusammen. Genau 15 bringt 2 Punkte: Legen Sie Ihre Fünf auf die Zehn.</translation>
    </message>
    <message>
        <source>The count starts again from nothing, and court cards count ten. Pairs and runs would score here too. When it is your turn, play the six.</source>
        <translation>Die Summe beginnt wieder bei null, und Bilder zählen zehn. Auch Paare und Folgen würden hier zählen. Wenn Sie dran sind, spielen Sie die Sechs.</translation>
    </message>
    <message>
        <source>Now your own hand. The five and king make fifteen for 2, and so do the seven and eight. The run of 5, 6, 7, 8 is 4 more. Peg 8.</source>
        <translation>Nun Ihre Hand. Fünf und König ergeben fünfzehn für 2, ebenso Sieben und Acht. Die Folge 5, 6, 7, 8 bringt noch 4. Stecken Sie 8.</translation>
    </message>
    <message>
        <source>Now your crib. The king, two and three make fifteen for 2, and the run of ace, two, three is 3 more. Peg 5.</source>
        <translation>Nun Ihr Crib. König, Zwei und Drei ergeben fünfzehn für 2, die Folge Ass, Zwei, Drei bringt noch 3. Stecken Sie 5.</translation>
    </message>
    <message>
        <source>With an unbeatable hand you could play without your partner, for more points. This one could use help, so choose No.</source>
        <translation>Mit einer unschlagbaren Hand könnten Sie ohne Partner um mehr Punkte spielen. Diese hier kann Hilfe gebrauchen: Wählen Sie „Nein“.</translation>
    </message>
    <message>
        <source>Everyone must follow suit if they can, and the winner leads again. The jack of diamonds is now a heart, the left bower. Lead it to draw the ace.</source>
        <translation>Wer kann, muss bedienen, und wer den Stich holt, spielt aus. Der Karo-Bube zählt jetzt als Herz: Er ist der linke Bauer. Spielen Sie ihn aus, um das Ass zu ziehen.</translation>
    </message>
    <message>
        <source>Play your last card. The highest card of the suit led takes a trick that nobody trumps.</source>
        <translation>Spielen Sie Ihre letzte Karte. Sticht niemand, gewinnt die höchste Karte der ausgespielten Farbe.</translation>
    </message>
    <message>
        <source>Four tricks, and a point to your side. Had you taken fewer than three, you would be euchred, and they would score two. The first side to 10 wins.</source>
        <translation>Vier Stiche und ein Punkt für Ihre Seite. Weniger als drei wären ein Euchre gewesen, mit zwei Punkten für die Gegner. Wer zuerst 10 hat, gewinnt.</translation>
    </message>
    <message>
        <source>{text} cannot be read as cards.</source>
        <translation>In {text} lassen sich keine Karten erkennen.</translation>
    </message>
    <message>
        <source>The suits are missing from {text}. Give each card its suit, as in 5S or 5♠.</source>
        <translation>Bei {text} fehlen die Farben. Geben Sie jeder Karte ihre Farbe, etwa 5S oder 5♠.</translation>
    </message>
    <message>
        <source>The suit is missing from {text}.</source>
        <translation>Bei {text} fehlt die Farbe.</translation>
    </message>
    <message>
        <source>The rank is missing from {text}.</source>
        <translation>Bei {text} fehlt der Wert.</translation>
    </message>
    <message>
        <source>The same card appears twice: {card}.</source>
        <translation>Dieselbe Karte kommt zweimal vor: {card}.</translation>
    </message>
    <message>
        <source>The {card} would take the count past 31.</source>
        <translation>Mit {card} stiege die Summe über 31.</translation>
    </message>
    <message>
        <source>Two cards must go to the crib now.</source>
        <translation>Jetzt müssen zwei Karten ins Crib.</translation>
    </message>
    <message>
        <source>One card must go to the crib now.</source>
        <translation>Jetzt muss eine Karte ins Crib.</translation>
    </message>
    <message>
        <source>These cards must be counted and pegged first.</source>
        <translation>Diese Karten müssen erst gezählt und gesteckt werden.</translation>
    </message>
    <message>
        <source>No cribbage hand can count {points}.</source>
        <translation>Keine Cribbage-Hand kann {points} zählen.</translation>
    </message>
    <message>
        <source>No hand of three cards can count {points}.</source>
        <translation>Keine Hand aus drei Karten kann {points} zählen.</translation>
    </message>
    <message>
        <source>These cards count less than {points}. Count again.</source>
        <translation>Diese Karten zählen weniger als {points}. Zählen Sie noch einmal.</translation>
    </message>
    <message>
        <source>You must order up the turned card, or pass.</source>
        <translation>Sie müssen die aufgedeckte Karte annehmen oder passen.</translation>
    </message>
    <message>
        <source>You must pick up the turned card, or pass.</source>
        <translation>Sie müssen die aufgedeckte Karte aufnehmen oder passen.</translation>
    </message>
    <message>
        <source>It is time to call a suit.</source>
        <translation>Jetzt wird eine Farbe angesagt.</translation>
    </message>
    <message>
        <source>You must say whether you are going alone.</source>
        <translation>Sie müssen sagen, ob Sie allein spielen.</translation>
    </message>
    <message>
        <source>You must discard one of the five cards you were dealt.</source>
        <translation>Sie müssen eine der fünf Karten ablegen, die Sie bekommen haben.</translation>
    </message>
    <message>
        <source>You must discard one of your cards.</source>
        <translation>Sie müssen eine Ihrer Karten ablegen.</translation>
    </message>
    <message>
        <source>You must give your partner one of your cards.</source>
        <translation>Sie müssen Ihrem Partner eine Ihrer Karten geben.</translation>
    </message>
    <message>
        <source>The house rules do not allow going under.</source>
        <translation>Nach den Hausregeln darf nicht eingetauscht werden.</translation>
    </message>
    <message>
        <source>Only one player may go under in a hand.</source>
        <translation>In einer Hand darf nur eine Person eintauschen.</translation>
    </message>
    <message>
        <source>To go under, show three of your cards, each a ten or lower.</source>
        <translation>Zeigen Sie zum Eintauschen drei Ihrer Karten, jede höchstens eine Zehn.</translation>
    </message>
    <message>
        <source>The house rules do not allow a call of no trump.</source>
        <translation>Nach den Hausregeln gibt es kein Spiel ohne Trumpf.</translation>
    </message>
    <message>
        <source>You may not pick it up: you hold no {suit}.</source>
        <translation>Sie dürfen nicht aufnehmen: Sie haben kein {suit}.</translation>
    </message>
    <message>
        <source>You may not make {suit} trump: you hold none.</source>
        <translation>Sie dürfen {suit} nicht ansagen: Sie haben keine Karte davon.</translation>
    </message>
    <message>
        <source>{reason} The {card} does not count.</source>
        <translation>{reason} {card} zählt nicht.</translation>
    </message>
    <message>
        <source>You may not call {suit}: that suit was turned down.</source>
        <translation>Sie dürfen {suit} nicht ansagen: Diese Farbe wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The dealer is stuck, and must call a suit.</source>
        <translation>Der Geber darf nicht passen und muss eine Farbe ansagen.</translation>
    </message>
    <message>
        <source>The joker is up, so the dealer must call a suit unseen.</source>
        <translation>Der Joker ist aufgedeckt, also muss der Geber blind eine Farbe ansagen.</translation>
    </message>
    <message>
        <source>This gives up the chance of four points: with {holding}, you take all five tricks alone {often}.</source>
        <translation>Das verzichtet auf vier Punkte: Sie haben {holding} und holen allein {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>You are hardly any likelier to be euchred without your partner.</source>
        <translation>Ohne Partner ist das Euchre-Risiko kaum größer.</translation>
    </message>
    <message>
        <source>Your partner adds little to your safety.</source>
        <translation>Ihr Partner macht es kaum sicherer.</translation>
    </message>
    <message>
        <source>Four points would win the game, and two would not.</source>
        <translation>Vier Punkte brächten den Sieg, zwei nicht.</translation>
    </message>
    <message>
        <source>With your partner, you cannot win the game on this hand.</source>
        <translation>Mit Partner können Sie das Spiel in dieser Runde nicht gewinnen.</translation>
    </message>
    <message>
        <source>You are far behind, so even a long shot at four points is worth taking.</source>
        <translation>Sie liegen weit zurück, also lohnt selbst eine kleine Chance auf vier Punkte.</translation>
    </message>
    <message>
        <source>You are too far behind to settle for one or two.</source>
        <translation>Sie liegen zu weit zurück, um sich mit ein oder zwei Punkten zu begnügen.</translation>
    </message>
    <message>
        <source>You can win the game on this hand with your partner&apos;s help, so four points would gain nothing.</source>
        <translation>Sie können das Spiel in dieser Runde mit Partner gewinnen, vier Punkte brächten also nichts.</translation>
    </message>
    <message>
        <source>You do not need four points to win the game, so this gives up your partner&apos;s help for nothing.</source>
        <translation>Sie brauchen keine vier Punkte zum Sieg und verzichten umsonst auf Ihren Partner.</translation>
    </message>
    <message>
        <source>Holding {holding}, you take all five tricks alone {often}, for four points.</source>
        <translation>Sie haben {holding} und holen allein {often} alle fünf Stiche, für vier Punkte.</translation>
    </message>
    <message>
        <source>Holding {holding}, keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>Sie haben {holding} und brauchen Ihren Partner: Allein bekämen Sie {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>Four points need all five tricks, and with {holding}, you would take them alone {often}.</source>
        <translation>Vier Punkte gibt es nur für alle fünf Stiche: Sie haben {holding} und bekämen sie allein {often}.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>{losers} verlieren wohl, also spielen Sie mit Partner: Allein bekämen Sie {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so alone you would take all five tricks {often}.</source>
        <translation>{losers} verlieren wohl, also bekämen Sie allein {often} alle fünf Stiche.</translation>
    </message>
    <message>
        <source>Keep your partner: the dealer is picking up the right bower, so a lone march is out of reach.</source>
        <translation>Spielen Sie mit Partner: Der Geber nimmt den rechten Bauern auf, alle fünf Stiche sind also unerreichbar.</translation>
    </message>
    <message>
        <source>The dealer is picking up the right bower, so the four points are out of reach.</source>
        <translation>Der Geber nimmt den rechten Bauern auf, die vier Punkte sind also unerreichbar.</translation>
    </message>
    <message>
        <source>Your partner is picking up the {card}, so keep that hand in play.</source>
        <translation>Ihr Partner nimmt {card} auf, also lassen Sie sein Blatt im Spiel.</translation>
    </message>
    <message>
        <source>Going alone sits out your partner, and the {card} that you have just ordered up.</source>
        <translation>Allein setzen Sie Ihren Partner aus, samt {card}, gerade erst angenommen.</translation>
    </message>
    <message>
        <source>With help, you are less likely to be euchred.</source>
        <translation>Mit Hilfe ist das Euchre-Risiko kleiner.</translation>
    </message>
    <message>
        <source>Without help, the risk of being euchred rises from about {before}% to {after}%.</source>
        <translation>Ohne Hilfe steigt das Euchre-Risiko von etwa {before}&#xa0;% auf {after}&#xa0;%.</translation>
    </message>
    <message>
        <source>Together you take all five {often}, for two points.</source>
        <translation>Zusammen holen Sie {often} alle fünf, für zwei Punkte.</translation>
    </message>
    <message>
        <source>Together you would take all five {often}, for two points.</source>
        <translation>Zusammen bekämen Sie {often} alle fünf, für zwei Punkte.</translation>
    </message>
    <message>
        <source>Defending alone, you euchre the maker {often}, and that scores four points.</source>
        <translation>Allein dagegen gelingt Ihnen {often} ein Euchre, und das bringt vier Punkte.</translation>
    </message>
    <message>
        <source>This gives up four points for a lone euchre, which you would get {often}.</source>
        <translation>Das verzichtet auf vier Punkte für ein Euchre im Alleingang, das Ihnen {often} gelänge.</translation>
    </message>
    <message>
        <source>Keep your partner: two hands have a better chance than one of stopping the loner.</source>
        <translation>Spielen Sie mit Partner: Zwei Blätter stoppen das Alleinspiel eher als eines.</translation>
    </message>
    <message>
        <source>This loses your partner&apos;s help in stopping the loner, and alone you would euchre the maker {often}.</source>
        <translation>So fehlt Ihr Partner beim Stoppen des Alleinspiels, und allein gelänge Ihnen {often} ein Euchre.</translation>
    </message>
    <message>
        <source>Having ordered up your partner, you must go alone.</source>
        <translation>Sie haben die Karte Ihres Partners angenommen und müssen allein spielen.</translation>
    </message>
    <message>
        <source>It is a close call: going alone is about as good as keeping your partner.</source>
        <translation>Es ist knapp: Allein ist etwa so gut wie mit Partner.</translation>
    </message>
    <message>
        <source>It is a close call: keeping your partner is about as good as going alone.</source>
        <translation>Es ist knapp: Mit Partner ist etwa so gut wie allein.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, and with your partner {helped}.</source>
        <translation>Allein holen Sie {often} alle fünf Stiche, mit Partner {helped}.</translation>
    </message>
    <message>
        <source>You do not need four points, but this hand makes its point {often} even alone.</source>
        <translation>Sie brauchen keine vier Punkte, aber dieses Blatt holt seinen Punkt auch allein {often}.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, but are likelier to be euchred.</source>
        <translation>Allein holen Sie {often} alle fünf Stiche, riskieren aber eher ein Euchre.</translation>
    </message>
    <message>
        <source>The house rules allow no redeal for this hand.</source>
        <translation>Nach den Hausregeln wird bei dieser Hand nicht neu gegeben.</translation>
    </message>
    <message>
        <source>You must follow suit with {suit}.</source>
        <translation>Sie müssen {suit} bedienen.</translation>
    </message>
    <message>
        <source>{reason} The {card} is a trump now.</source>
        <translation>{reason} {card} ist jetzt Trumpf.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>The seed (deal number) must be a whole number from 0 to {most}, not {seed}.</source>
        <translation>Die Spielnummer (seed) muss eine ganze Zahl von 0 bis {most} sein, nicht {seed}.</translation>
    </message>
    <message>
        <source>The options must map names to values.</source>
        <translation>Unter „options“ muss jedem Namen ein Wert zugeordnet sein.</translation>
    </message>
    <message>
        <source>{name} is not one of this game&apos;s options.</source>
        <translation>{name} ist keine Option dieses Spiels.</translation>
    </message>
    <message>
        <source>In options, {name} must be one of {values}, not {value}.</source>
        <translation>Unter „options“ muss {name} einen der Werte {values} haben, nicht {value}.</translation>
    </message>
    <message>
        <source>In options, {one} {value} cannot be combined with {other} {other_value}.</source>
        <translation>Unter „options“ ist {one} {value} nicht mit {other} {other_value} vereinbar.</translation>
    </message>
    <message>
        <source>The scores must be one whole number from 0 to {most} for each side ({sides}), not {scores}.</source>
        <translation>Der Spielstand (scores) muss für jede Partei ({sides}) eine ganze Zahl von 0 bis {most} sein, nicht {scores}.</translation>
    </message>
    <message>
        <source>The deals must be a list, each entry a string of cards.</source>
        <translation>Unter „deals“ muss eine Liste stehen, jeder Eintrag eine Zeichenfolge mit Karten.</translation>
    </message>
    <message>
        <source>Entry {number} of deals is wrong. {reason}</source>
        <translation>Eintrag {number} unter „deals“ ist falsch. {reason}</translation>
    </message>
    <message>
        <source>The game does not have that many deals.</source>
        <translation>So oft wird in diesem Spiel nicht gegeben.</translation>
    </message>
    <message>
        <source>The number of cards must be {size}, not {found}.</source>
        <translation>Es müssen {size} Karten sein, nicht {found}.</translation>
    </message>
    <message>
        <source>That card is not in the deck: {card}.</source>
        <translation>Diese Karte ist nicht im Stapel: {card}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}, breaks the rules. {reason}</source>
        <translation>Zug {number}, {move}, verstößt gegen die Regeln. {reason}</translation>
    </message>
    <message>
        <source>{text} is not a move in this game.</source>
        <translation>{text} ist in diesem Spiel kein Zug.</translation>
    </message>
    <message>
        <source>That card is not in the hand: {card}.</source>
        <translation>Diese Karte ist nicht auf der Hand: {card}.</translation>
    </message>
    <message>
        <source>You must play a card.</source>
        <translation>Sie müssen eine Karte spielen.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Zuerst muss gegeben werden.</translation>
    </message>
    <message>
        <source>The kind of game must be one of {kinds}, not {kind}.</source>
        <translation>Als Spielart sind {kinds} möglich, nicht {kind}.</translation>
    </message>
    <message>
        <source>The file is damaged ({detail}).</source>
        <translation>Die Datei ist beschädigt ({detail}).</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large to be Card Table&apos;s.</source>
        <translation>Die Datei ist über 1 MB groß, zu groß für eine Datei von Card Table.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not Card Table&apos;s: it is not JSON ({detail}).</source>
        <translation>Die Datei ist beschädigt, unvollständig oder nicht von Card Table: Sie ist kein JSON ({detail}).</translation>
    </message>
    <message>
        <source>The file gives {key} twice, with different values.</source>
        <translation>Die Datei nennt {key} zweimal, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>The file is not Card Table&apos;s: its format is not {format}.</source>
        <translation>Die Datei ist nicht von Card Table: Ihr Format ist nicht {format}.</translation>
    </message>
    <message>
        <source>The file was made by a newer Card Table (format version {version}). Install the latest Card Table to open it.</source>
        <translation>Die Datei stammt von einem neueren Card Table (Formatversion {version}). Installieren Sie das neueste Card Table, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Part of the file is missing or wrong ({detail}).</source>
        <translation>Ein Teil der Datei fehlt oder ist falsch ({detail}).</translation>
    </message>
    <message>
        <source>The file has more than 20,000 moves or deals.</source>
        <translation>Die Datei enthält mehr als 20.000 Züge oder Runden.</translation>
    </message>
    <message>
        <source>The file seats its people where the game has no seats.</source>
        <translation>Die Datei setzt Personen auf Plätze, die es in diesem Spiel nicht gibt.</translation>
    </message>
    <message>
        <source>The earlier games of the match cannot have been played.</source>
        <translation>Die früheren Spiele des Matchs können so nicht gespielt worden sein.</translation>
    </message>
    <message>
        <source>The file holds another kind of game.</source>
        <translation>Die Datei enthält eine andere Spielart.</translation>
    </message>
    <message>
        <source>A deck has only four cards of each rank.</source>
        <translation>Ein Kartenspiel hat von jedem Wert nur vier Karten.</translation>
    </message>
    <message>
        <source>That is {found} cards, and this question takes only {most}.</source>
        <translation>Das sind {found} Karten, zu dieser Frage gehören aber nur {most}.</translation>
    </message>
    <message>
        <source>Click or type your cards: {found} of {size} so far.</source>
        <translation>Klicken Sie Ihre Karten an oder tippen Sie sie ein: bisher {found} von {size}.</translation>
    </message>
    <message>
        <source>Click or type the next card that was played.</source>
        <translation>Klicken Sie die nächste gespielte Karte an oder tippen Sie sie ein.</translation>
    </message>
    <message>
        <source>The {card} is the turned card, so leave it out of your hand. Give the five cards that you were dealt.</source>
        <translation>{card} ist die aufgedeckte Karte und gehört nicht in Ihre Hand. Geben Sie die fünf Karten an, die Sie bekommen haben.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up.</source>
        <translation>Klicken Sie jetzt die aufgedeckte Karte an oder tippen Sie sie ein.</translation>
    </message>
    <message>
        <source>The players chose to play this game without help.</source>
        <translation>Dieses Spiel wird wie vereinbart ohne Hilfe gespielt.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <translation>Das Spiel ist inzwischen weitergegangen.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Sie sind noch nicht dran.</translation>
    </message>
    <message>
        <source>The file is not a Card Table backup.</source>
        <translation>Die Datei ist keine Sicherung von Card Table.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut short.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The file is too large for a backup: the limits are 2 GB, 200 people and 10,000 unfinished games.</source>
        <translation>Die Datei ist zu groß für eine Sicherung: Die Grenzen sind 2 GB, 200 Personen und 10.000 offene Spiele.</translation>
    </message>
    <message>
        <source>This game was set up, not shuffled, so it cannot be sent as a challenge.</source>
        <translation>Dieses Spiel wurde gelegt, nicht gemischt, und taugt daher nicht als Herausforderung.</translation>
    </message>
    <message>
        <source>Deal the first hand, and then copy the challenge.</source>
        <translation>Geben Sie die erste Runde, und kopieren Sie dann die Herausforderung.</translation>
    </message>
    <message>
        <source>There is no challenge code in that. A code looks like {example}.</source>
        <translation>Darin steht kein Code einer Herausforderung. Ein Code sieht aus wie {example}.</translation>
    </message>
    <message>
        <source>A letter or digit of that challenge code is wrong or missing. Please check it.</source>
        <translation>Ein Buchstabe oder eine Ziffer dieses Codes ist falsch oder fehlt. Bitte prüfen Sie ihn.</translation>
    </message>
    <message>
        <source>That challenge comes from a newer Card Table. Install the latest one to play it.</source>
        <translation>Diese Herausforderung stammt aus einem neueren Card Table. Installieren Sie die neueste Version, um sie zu spielen.</translation>
    </message>
    <message>
        <source>A public address looks like https://name.example.net, with nothing after the name.</source>
        <translation>Eine öffentliche Adresse sieht aus wie https://name.example.net, ohne etwas nach dem Namen.</translation>
    </message>
    <message>
        <source>Please give your name first.</source>
        <translation>Bitte geben Sie zuerst Ihren Namen ein.</translation>
    </message>
    <message>
        <source>Too many people are waiting to be let in. Please try again in a minute.</source>
        <translation>Zu viele warten auf Einlass. Bitte versuchen Sie es in einer Minute wieder.</translation>
    </message>
    <message>
        <source>Judging a hand</source>
        <translation>Das Blatt einschätzen</translation>
    </message>
    <message>
        <source>Your seat at the table</source>
        <translation>Ihr Platz am Tisch</translation>
    </message>
    <message>
        <source>Who gets the turned card</source>
        <translation>Wer die aufgedeckte Karte bekommt</translation>
    </message>
    <message>
        <source>Calling next</source>
        <translation>Die Schwesterfarbe ansagen</translation>
    </message>
    <message>
        <source>Crossing the suit</source>
        <translation>Die Gegenfarbe ansagen</translation>
    </message>
    <message>
        <source>Donating</source>
        <translation>Das Opfer</translation>
    </message>
    <message>
        <source>When to go alone</source>
        <translation>Wann man allein spielt</translation>
    </message>
    <message>
        <source>Minding the score</source>
        <translation>Den Spielstand beachten</translation>
    </message>
    <message>
        <source>Making a void</source>
        <translation>Eine Farbe loswerden</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>Trümpfe ziehen</translation>
    </message>
    <message>
        <source>Choosing a lead</source>
        <translation>Richtig ausspielen</translation>
    </message>
    <message>
        <source>Guarding the left bower</source>
        <translation>Den linken Bauern decken</translation>
    </message>
    <message>
        <source>Second hand low</source>
        <translation>Zweite Hand klein</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>Den Stich nehmen</translation>
    </message>
    <message>
        <source>Trusting your partner</source>
        <translation>Dem Partner vertrauen</translation>
    </message>
    <message>
        <source>Keeping your winners</source>
        <translation>Stichkarten behalten</translation>
    </message>
    <message>
        <source>Stopping a loner</source>
        <translation>Ein Alleinspiel stoppen</translation>
    </message>
    <message>
        <source>Keeping points</source>
        <translation>Punkte behalten</translation>
    </message>
    <message>
        <source>Feeding your crib</source>
        <translation>Das eigene Crib füttern</translation>
    </message>
    <message>
        <source>Balking their crib</source>
        <translation>Das fremde Crib verderben</translation>
    </message>
    <message>
        <source>Keeping cards that peg</source>
        <translation>Karten fürs Ausspielen behalten</translation>
    </message>
    <message>
        <source>Taking your points</source>
        <translation>Punkte mitnehmen</translation>
    </message>
    <message>
        <source>Giving nothing away</source>
        <translation>Nichts verschenken</translation>
    </message>
    <message>
        <source>Setting a trap</source>
        <translation>Eine Falle stellen</translation>
    </message>
    <message>
        <source>The go and 31</source>
        <translation>Go und 31</translation>
    </message>
    <message>
        <source>Playing on</source>
        <translation>Auf Angriff spielen</translation>
    </message>
    <message>
        <source>Playing off</source>
        <translation>Auf Abwehr spielen</translation>
    </message>
    <message>
        <source>Who counts first</source>
        <translation>Wer zuerst zählt</translation>
    </message>
    <message>
        <source>Pegging out</source>
        <translation>Im Ausspielen ins Ziel</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>This puzzle is damaged, and cannot be read.</source>
        <translation>Diese Aufgabe ist beschädigt und lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This puzzle needs a newer version of Card Table.</source>
        <translation>Diese Aufgabe braucht eine neuere Version von Card Table.</translation>
    </message>
    <message>
        <source>Count tricks, not pretty cards. The makers need three, and your partner is good for about one. So look for two or three of your own: bowers, three trumps, an ace on the side, a suit that you can trump. Do not wait for a sure thing, for passing has a price too. A player who is never euchred passes too often.</source>
        <translation>Zählen Sie Stiche, nicht schöne Karten. Die Ansager brauchen drei, und Ihr Partner steuert etwa einen bei. Suchen Sie also zwei oder drei eigene: Bauern, drei Trümpfe, ein Ass daneben, eine Farbe, die Sie stechen können. Warten Sie nicht auf die sichere Sache, denn auch Passen hat seinen Preis. Wer nie einen Euchre kassiert, passt zu oft.</translation>
    </message>
    <message>
        <source>The same cards are worth more in one seat than in another. The dealer gains a card and the dealer&apos;s partner shares the benefit, so both can bid on less. First seat has the lead, and can afford to pass, being first to speak again if the card is turned down. Third seat has none of this, and needs the strongest hand of all to order up.</source>
        <translation>Dieselben Karten sind nicht auf jedem Platz gleich viel wert. Der Geber gewinnt eine Karte, und sein Partner hat den Nutzen mit: Beide können mit weniger ansagen. Der Erste spielt aus und kann ruhig passen, denn wird die Karte umgedreht, spricht er wieder zuerst. Der Dritte hat nichts davon und braucht zum Annehmen das stärkste Blatt.</translation>
    </message>
    <message>
        <source>Whoever orders it up, the turned card goes to the dealer, who also gets rid of a loser. If your side is dealing, count it as one of your trumps. If not, count it against you, and think hard before you hand the other side a bower. The higher the card, the more it matters.</source>
        <translation>Wer auch annimmt: Die aufgedeckte Karte geht an den Geber, der dazu noch eine schwache Karte loswird. Gibt Ihre Seite, zählen Sie sie zu Ihren Trümpfen. Wenn nicht, zählt sie gegen Sie. Überlegen Sie es sich also gut, bevor Sie den Gegnern einen Bauern schenken. Je höher die Karte, desto mehr fällt sie ins Gewicht.</translation>
    </message>
    <message>
        <source>When the dealer turns a card down, the dealer&apos;s side probably holds no jack of that colour. Those jacks are also the bowers of the other suit of the same colour, which is called next. So on the dealer&apos;s left, call next on a hand that looks too weak: your partner may well have the bowers. If you pass, the other side often has a good call in the other colour.</source>
        <translation>Dreht der Geber die Karte um, hat seine Seite wohl keinen der dazugehörigen Bauern. Dieselben Buben sind aber auch die Bauern der Schwesterfarbe, also der anderen roten oder schwarzen Farbe. Sagen Sie sie links vom Geber darum auch mit einem Blatt an, das zu schwach aussieht: Die Bauern hat oft Ihr Partner. Passen Sie dagegen, haben die Gegner häufig eine gute Ansage in einer Gegenfarbe.</translation>
    </message>
    <message>
        <source>To cross is to call a suit of the other colour from the card turned down. It suits the dealer&apos;s side: a dealer who would not pick up a red card is likely to be strong in black. So as the dealer&apos;s partner, cross on a modest hand. On the dealer&apos;s left you are calling into that strength, so cross only with a hand that can do most of the work itself.</source>
        <translation>Gegenfarben sind die schwarzen Farben, wenn eine rote Karte umgedreht wurde, und umgekehrt. Sie liegen der Seite des Gebers: Wer eine rote Karte nicht aufnehmen wollte, ist eher in Schwarz stark. Als Partner des Gebers sagen Sie eine Gegenfarbe darum schon mit mäßigem Blatt an. Links vom Geber laufen Sie in diese Stärke hinein und brauchen ein Blatt, das die meiste Arbeit selbst tut.</translation>
    </message>
    <message>
        <source>Sometimes you order up expecting to be euchred. When the other side deals with 6 or 7 points in a game to 10, a loner wins them the game, but a euchre gives them only two. If you are ahead and hold nothing that would stop a loner, order it up from first seat and pay the two points. The next deal is yours. This pays best when a jack is turned.</source>
        <translation>Manchmal nimmt man an, obwohl man mit einem Euchre rechnet. Geben die Gegner mit 6 oder 7 Punkten in einem Spiel bis 10, gewinnen sie mit einem Alleinspiel, ein Euchre bringt ihnen aber nur zwei. Liegen Sie vorn und können kein Alleinspiel stoppen, nehmen Sie als Erster an und zahlen die zwei Punkte. Danach geben Sie selbst. Am meisten lohnt das, wenn ein Bube aufgedeckt ist.</translation>
    </message>
    <message>
        <source>Alone, all five tricks score four points, and three or four still score one. So the question is how much you need your partner. With top trumps and an ace or a short suit on the side, you risk little, and should try even if all five are far from sure. Keep your partner when you need help to reach three tricks, or when two points win the game.</source>
        <translation>Allein bringen alle fünf Stiche vier Punkte, und drei oder vier bringen immer noch einen. Die Frage ist also, wie sehr Sie Ihren Partner brauchen. Mit hohen Trümpfen und daneben einem Ass oder einer kurzen Farbe riskieren Sie wenig: Versuchen Sie es, auch wenn alle fünf längst nicht sicher sind. Behalten Sie den Partner, wenn Sie für drei Stiche Hilfe brauchen oder zwei Punkte zum Sieg reichen.</translation>
    </message>
    <message>
        <source>You are playing for the game, not for points, so look at the score before you bid. When you need one point, a plain call is as good as a loner. When the other side needs two, a euchre ends the game. When they need just one, any call of theirs may end it, so a thin call of your own is often the smaller risk.</source>
        <translation>Sie spielen um den Sieg, nicht um Punkte. Schauen Sie also vor der Ansage auf den Stand. Fehlt Ihnen ein Punkt, ist eine einfache Ansage so gut wie ein Alleinspiel. Fehlen den Gegnern zwei, beendet ein Euchre das Spiel. Fehlt ihnen nur einer, kann jede ihrer Ansagen es beenden, und eine knappe eigene ist oft das kleinere Risiko.</translation>
    </message>
    <message>
        <source>A small trump wins a trick when you have none of the suit that is led. So when you discard, do not simply throw your lowest card. Throw the only card of a suit, unless it is an ace, and you can trump that suit the first time it comes. The fewer suits you hold, the more your trumps can do.</source>
        <translation>Ein kleiner Trumpf holt den Stich, wenn Sie die ausgespielte Farbe nicht haben. Legen Sie darum nicht einfach Ihre niedrigste Karte ab. Trennen Sie sich von der einzigen Karte einer Farbe, außer es ist ein Ass. Dann können Sie diese Farbe gleich beim ersten Mal stechen. Je weniger Farben Sie halten, desto mehr leisten Ihre Trümpfe.</translation>
    </message>
    <message>
        <source>When your side made trump, it usually pays to lead trump. One round can take two of theirs, and then your aces are much harder to trump. If your partner made it, lead a trump to help. But count as they fall. Once the other side has none, another round only draws your partner&apos;s.</source>
        <translation>Hat Ihre Seite angesagt, lohnt es sich meist, Trumpf auszuspielen. Eine Runde kann den Gegnern zwei Trümpfe nehmen, und Ihre Asse werden dann viel seltener gestochen. Hat Ihr Partner angesagt, helfen Sie ihm mit einem Trumpf. Aber zählen Sie mit. Haben die Gegner keinen mehr, zieht eine weitere Runde nur die Ihres Partners.</translation>
    </message>
    <message>
        <source>Before you lead, ask who made trump and who is out of what. Against the makers, leave trumps alone as a rule, since your side needs its few for trumping. An ace is the usual lead, best from a suit that the others are likely to follow. Later, look for a suit that your partner can trump, or one that makes an opponent spend a trump.</source>
        <translation>Fragen Sie sich vor dem Ausspielen, wer angesagt hat und wem welche Farbe fehlt. Gegen die Ansager lassen Sie Trumpf in der Regel liegen, denn Ihre Seite braucht ihre wenigen zum Stechen. Üblich ist ein Ass, am besten in einer Farbe, die die anderen wohl bedienen. Später suchen Sie eine Farbe, die Ihr Partner stechen kann oder die einen Gegner einen Trumpf kostet.</translation>
    </message>
    <message>
        <source>Only the right bower beats the left. With one small trump beside it, the left is nearly always a trick: when the right is led, you follow with the small one. Spend that small trump on something else, and the left is bare, and falls under the right. So while the right bower is still out, keep the two together, or trump with the left itself.</source>
        <translation>Nur der rechte Bauer schlägt den linken. Mit einem kleinen Trumpf daneben ist der linke fast immer ein Stich: Wird der rechte ausgespielt, geben Sie den kleinen zu. Verbrauchen Sie den kleinen anderswo, steht der linke blank und fällt unter den rechten. Solange der rechte Bauer noch aussteht, halten Sie die beiden also zusammen, oder Sie stechen mit dem linken selbst.</translation>
    </message>
    <message>
        <source>When you play second to a trick, your partner plays last, and sees every card before choosing. So there is often no hurry to win it. A high card or a trump played now may be beaten by the third player, or wasted on a trick that your partner would have taken. Play low, and keep your strength for a trick that only you can win. This is a guide, not a law: when your card is likely to hold and has no better use, take the trick.</source>
        <translation>Spielen Sie als Zweiter, kommt Ihr Partner als Letzter und sieht vorher alle Karten. Oft eilt es also nicht mit dem Stich. Eine hohe Karte oder ein Trumpf kann jetzt vom Dritten geschlagen werden oder ist verschenkt, weil Ihr Partner den Stich ohnehin geholt hätte. Spielen Sie klein, und sparen Sie Ihre Stärke für einen Stich, den nur Sie holen können. Ein Gesetz ist das nicht: Wenn Ihre Karte wohl hält und nichts Besseres zu tun hat, nehmen Sie den Stich.</translation>
    </message>
    <message>
        <source>There are only five tricks, and a card that you save may never get its turn. When the other side is winning a trick that you can take, you should usually take it, above all if it makes the point or the euchre. Playing last, use the lowest card that wins. With an opponent still to play, go high enough to make it hard to beat.</source>
        <translation>Es gibt nur fünf Stiche, und eine aufgesparte Karte kommt vielleicht nie zum Zug. Gehört den Gegnern ein Stich, den Sie holen können, holen Sie ihn in der Regel, vor allem wenn er den Punkt oder den Euchre bringt. Als Letzter nehmen Sie die niedrigste Karte, die reicht. Kommt noch ein Gegner, gehen Sie so hoch, dass er es schwer hat.</translation>
    </message>
    <message>
        <source>A trick counts the same whichever of you takes it. When your partner&apos;s card is likely to win, do not spend a good card on top of it: that uses two winners for one trick. Throw a loser instead, if you can one that empties a suit. Your trump will then take a trick of its own.</source>
        <translation>Ein Stich zählt gleich viel, wer von Ihnen beiden ihn auch holt. Gewinnt wohl schon die Karte Ihres Partners, legen Sie keine gute obendrauf: Das wären zwei Stichkarten für einen Stich. Werfen Sie lieber eine schwache Karte ab, möglichst die letzte einer Farbe. Ihr Trumpf holt dann später einen eigenen Stich.</translation>
    </message>
    <message>
        <source>When you must let a card go, ask which of yours could still take a trick. Watch what has been played: once the ace has gone, the king is the best of its suit. A high card is worth little in a suit that nobody will lead, or that an opponent will trump. Keep the card that has a job to do, and throw the other.</source>
        <translation>Müssen Sie eine Karte hergeben, fragen Sie sich, welche noch einen Stich holen könnte. Achten Sie darauf, was gefallen ist: Ist das Ass weg, ist der König der Höchste seiner Farbe. Eine hohe Karte nützt wenig in einer Farbe, die niemand ausspielt oder die ein Gegner sticht. Behalten Sie die Karte, die noch eine Aufgabe hat, und werfen Sie die andere ab.</translation>
    </message>
    <message>
        <source>Against a loner, one trick is a success: it cuts four points to one. The loner usually has top trumps and one card that can be beaten, which comes out last. So keep your best card in a suit that the loner may still hold, and let go of the suits that the loner has trumped. If you get the chance of a sure trick, take it.</source>
        <translation>Gegen ein Alleinspiel ist ein einziger Stich ein Erfolg: Aus vier Punkten wird einer. Der Alleinspieler hat meist hohe Trümpfe und eine schlagbare Karte, die er zuletzt bringt. Halten Sie also Ihre beste Karte in einer Farbe, die er noch haben kann, und geben Sie die Farben her, die er gestochen hat. Bietet sich ein sicherer Stich, nehmen Sie ihn.</translation>
    </message>
    <message>
        <source>Start with the four cards that count most, and then ask which starters would help them. Runs grow best, since a starter that pairs one of their cards doubles them. Fives go with sixteen cards of the deck. Of two hands that count about the same now, keep the one that more starters improve.</source>
        <translation>Beginnen Sie mit den vier Karten, die am meisten zählen, und fragen Sie dann, welche Startkarten ihnen helfen. Folgen wachsen am besten, denn eine Startkarte, die mit einer ihrer Karten ein Paar bildet, verdoppelt sie. Eine Fünf macht mit sechzehn Karten fünfzehn. Zählen zwei Hände jetzt etwa gleich viel, behalten Sie die, der mehr Startkarten nützen.</translation>
    </message>
    <message>
        <source>When the crib is yours, the two cards that you throw still count for you. Fives are best, then pairs, two cards that make fifteen, and neighbours such as a two and a three. It is often right to give up a point or two in your hand to throw them. Add hand and crib together before you choose.</source>
        <translation>Gehört das Crib Ihnen, zählen die zwei abgelegten Karten weiter für Sie. Am besten sind Fünfen, dann Paare, zwei Karten, die fünfzehn ergeben, und Nachbarn wie Zwei und Drei. Oft lohnt es sich, dafür ein oder zwei Punkte in der Hand aufzugeben. Rechnen Sie Hand und Crib zusammen, bevor Sie wählen.</translation>
    </message>
    <message>
        <source>To balk is to give your opponent&apos;s crib two cards that will do it little good. Choose cards that are far apart, or a king with a ten or a nine: kings and aces make the fewest runs. Avoid fives, pairs, fifteens and neighbours. A point given to their crib costs as much as a point lost from your hand, so it can pay to keep a little less.</source>
        <translation>Geben Sie dem Crib des Gegners zwei Karten, die ihm wenig nützen. Wählen Sie Karten, die weit auseinanderliegen, oder einen König mit einer Zehn oder Neun: Könige und Asse bilden die wenigsten Folgen. Meiden Sie Fünfen, Paare, Fünfzehner und Nachbarn. Ein Punkt in seinem Crib kostet so viel wie einer, der Ihrer Hand fehlt. Es kann sich also lohnen, etwas weniger zu behalten.</translation>
    </message>
    <message>
        <source>Your four cards have to be played before they are counted. Low cards peg best, because they can still go down when the count is high, for a go or 31. Cards of different ranks can answer more leads. This tips a close discard at any score, and in the last few holes it is all that matters: the game may be over before a hand is counted.</source>
        <translation>Ihre vier Karten werden erst gespielt und dann gezählt. Niedrige Karten punkten dabei am besten, denn sie passen noch bei hoher Summe, für ein Go oder 31. Verschiedene Ränge haben auf mehr Karten eine Antwort. Das entscheidet bei jedem Stand eine knappe Wahl, und auf den letzten Löchern zählt nichts anderes: Das Spiel kann enden, bevor eine Hand gezählt wird.</translation>
    </message>
    <message>
        <source>Before each card, look for a fifteen, a pair, a run and 31. Runs are the easiest to miss, since the cards may come in any order. Your opponent may score in reply, but your points are certain and theirs are only a chance. So take them, unless the board gives you a reason not to.</source>
        <translation>Suchen Sie vor jeder Karte nach fünfzehn, einem Paar, einer Folge und 31. Folgen übersieht man am leichtesten, denn die Reihenfolge der Karten ist gleich. Ihr Gegner kann zwar kontern, aber Ihre Punkte sind sicher und seine nur möglich. Nehmen Sie sie also mit, wenn der Stand auf dem Brett nicht dagegen spricht.</translation>
    </message>
    <message>
        <source>When you cannot score, ask what your card lets your opponent score. Sixteen cards count ten, so do not leave the count at 5 or 21. Do not play within two ranks of the last card unless you can answer the run. A lead below five cannot be made into fifteen, and a count past fifteen is safe from it too.</source>
        <translation>Können Sie nicht punkten, fragen Sie sich, was Ihre Karte dem Gegner bietet. Sechzehn Karten zählen zehn: Lassen Sie die Summe also nicht auf 5 oder 21 stehen. Bleiben Sie mehr als zwei Ränge von der letzten Karte weg, außer Sie können die Folge verlängern. Aus einer ersten Karte unter fünf wird keine Fünfzehn, und aus einer Summe über fünfzehn auch nicht.</translation>
    </message>
    <message>
        <source>A trap offers points that you can answer with more. Lead from a pair: if your opponent pairs it for two, your third card scores six. Play close to their card when you hold the card that would lengthen the run. Think one card beyond their likeliest reply, and keep the answer in your hand.</source>
        <translation>Eine Falle bietet Punkte an, auf die Sie mit mehr antworten können. Spielen Sie von einem Paar aus: Macht Ihr Gegner das Paar für zwei, bringt Ihre dritte Karte sechs. Legen Sie nah an seine Karte, wenn Sie die Folge danach verlängern können. Denken Sie eine Karte über seinen wahrscheinlichsten Zug hinaus, und behalten Sie die Antwort auf der Hand.</translation>
    </message>
    <message>
        <source>Every count ends with a point for the last card, or two for 31, and these add up over a game. Look ahead to who will play last. Play your high cards while they fit, and keep low ones for the end of the count. When the count is already high, push it beyond the reach of the cards that your opponent is likely to hold.</source>
        <translation>Jede Summe endet mit einem Punkt für die letzte Karte oder zweien für 31, und das läppert sich. Überlegen Sie vorher, wer zuletzt legen wird. Spielen Sie hohe Karten, solange sie passen, und behalten Sie niedrige für den Schluss. Ist die Summe schon hoch, treiben Sie sie so weit, dass die wahrscheinlichen Karten Ihres Gegners nicht mehr passen.</translation>
    </message>
    <message>
        <source>Two deals, one as dealer and one not, bring each player about 26 points. Count ahead at that pace, and see who gets home first. If it is your opponent, safe play only loses slowly. Play on: invite pairs and runs, and keep the hand that could turn out big, even if you give away more than you get on average.</source>
        <translation>Zwei Runden, eine als Geber und eine nicht, bringen jedem etwa 26 Punkte. Rechnen Sie in diesem Tempo voraus, wer zuerst ins Ziel kommt. Ist es Ihr Gegner, verlieren Sie mit Vorsicht nur langsamer. Spielen Sie auf Angriff: Laden Sie zu Paaren und Folgen ein, und behalten Sie die Hand, die groß werden kann, auch wenn Sie im Schnitt mehr hergeben als bekommen.</translation>
    </message>
    <message>
        <source>When an ordinary pace will bring you home first, or your opponent is nearly there, their points matter more than yours. Play off: keep away from their cards, and throw their crib nothing. You may even pass up a pair or a run that could be answered. Two points each is a poor trade when only they need them.</source>
        <translation>Bringt Sie schon das übliche Tempo zuerst ins Ziel, oder steht Ihr Gegner kurz davor, wiegen seine Punkte schwerer als Ihre. Spielen Sie auf Abwehr: Halten Sie Abstand zu seinen Karten, und geben Sie seinem Crib nichts. Sie dürfen sogar ein Paar oder eine Folge auslassen, wenn er kontern könnte. Zwei Punkte für jeden sind ein schlechter Tausch, wenn nur er sie braucht.</translation>
    </message>
    <message>
        <source>The dealer&apos;s opponent counts first, then the dealer, and the crib comes last. Near the end, that order decides the game. If you count first, keep the hand that is likeliest to take you out, and worry less about a crib that may never be counted. If you deal and your opponent is within reach of home, your own big hand may come too late.</source>
        <translation>Zuerst zählt, wer nicht gegeben hat, dann der Geber, und das Crib kommt zuletzt. Gegen Ende entscheidet diese Reihenfolge das Spiel. Zählen Sie zuerst, behalten Sie die Hand, die Sie am ehesten ins Ziel bringt, und sorgen Sie sich weniger um ein Crib, das vielleicht nie gezählt wird. Geben Sie und steht Ihr Gegner kurz vor dem Ziel, kommt Ihre große Hand womöglich zu spät.</translation>
    </message>
    <message>
        <source>The game ends the moment that a peg reaches home, even in the middle of the play. So in the last few holes, work out just what each of you needs. If your opponent&apos;s hand will take them out first, you must peg out now, whatever the risk. If yours will take you out first, points are no use to you: just keep them from pegging.</source>
        <translation>Das Spiel endet, sobald ein Stift das Ziel erreicht, auch mitten im Ausspielen. Rechnen Sie auf den letzten Löchern also genau aus, was jedem fehlt. Bringt die Hand Ihres Gegners ihn zuerst ins Ziel, müssen Sie es jetzt schaffen, um jeden Preis. Bringt Ihre Hand Sie zuerst hin, nützen Ihnen Punkte nichts: Hindern Sie ihn nur am Punkten.</translation>
    </message>
    <message>
        <source>You count first and hold enough to go out, so only their pegging can beat you.</source>
        <translation>Sie zählen zuerst, und Ihre Hand reicht zum Sieg. Nur Punkte des Gegners beim Ausspielen können Sie noch schlagen.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so every point you give them matters.</source>
        <translation>Der Gegner zählt zuerst und braucht nur {need}, also zählt jeder verschenkte Punkt.</translation>
    </message>
    <message>
        <source>They need only {need}, so every point you give them matters.</source>
        <translation>Der Gegner braucht nur {need}, also zählt jeder verschenkte Punkt.</translation>
    </message>
    <message>
        <source>One opponent needs only {need}, so every point you give away matters.</source>
        <translation>Ein Gegner braucht nur {need}, also zählt jeder verschenkte Punkt.</translation>
    </message>
    <message>
        <source>You are well placed on the board, so play off: holding them back matters most.</source>
        <translation>Sie stehen gut auf dem Brett. Spielen Sie defensiv, und halten Sie den Gegner auf.</translation>
    </message>
    <message>
        <source>From this place on the board, play off: their points matter more than yours.</source>
        <translation>Spielen Sie bei diesem Stand defensiv: Die Punkte des Gegners wiegen schwerer als Ihre.</translation>
    </message>
    <message>
        <source>You count first, but your hand leaves you {short} short, so you need to peg.</source>
        <translation>Sie zählen zuerst, aber nach Ihrer Hand fehlt es noch um {short}. Sie müssen also beim Ausspielen punkten.</translation>
    </message>
    <message>
        <source>They count first and need only {theirs}, so try to peg {need} and go out before they do.</source>
        <translation>Der Gegner zählt zuerst und braucht nur {theirs}. Versuchen Sie, vorher {need} zu stecken.</translation>
    </message>
    <message>
        <source>You need only {need}, so every point you peg matters.</source>
        <translation>Sie brauchen nur {need}, also zählt jeder Punkt, den Sie stecken.</translation>
    </message>
    <message>
        <source>You are behind on the board, so play on: take a risk for points.</source>
        <translation>Sie liegen auf dem Brett zurück. Spielen Sie offensiv, und riskieren Sie etwas für Punkte.</translation>
    </message>
    <message>
        <source>From this place on the board, play on: your points matter more than theirs.</source>
        <translation>Spielen Sie bei diesem Stand offensiv: Ihre Punkte wiegen schwerer als die des Gegners.</translation>
    </message>
    <message>
        <source>You count first and your hand already holds enough to go out.</source>
        <translation>Sie zählen zuerst, und Ihre Hand reicht schon zum Sieg.</translation>
    </message>
    <message>
        <source>You need only {need}, so the game is all but won either way.</source>
        <translation>Sie brauchen nur {need}, also ist das Spiel so oder so fast gewonnen.</translation>
    </message>
    <message>
        <source>They need only {need}, so the game is all but lost either way.</source>
        <translation>Der Gegner braucht nur {need}, also ist das Spiel so oder so fast verloren.</translation>
    </message>
    <message>
        <source>The game is all but won either way.</source>
        <translation>Das Spiel ist so oder so fast gewonnen.</translation>
    </message>
    <message>
        <source>The game is all but lost either way.</source>
        <translation>Das Spiel ist so oder so fast verloren.</translation>
    </message>
    <message>
        <source>a double run</source>
        <translation>eine Doppelfolge</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>einen Flush</translation>
    </message>
    <message>
        <source>two pairs</source>
        <translation>zwei Paare</translation>
    </message>
    <message>
        <source>a fifteen</source>
        <translation>einen Fünfzehner</translation>
    </message>
    <message>
        <source>two fifteens</source>
        <translation>zwei Fünfzehner</translation>
    </message>
    <message>
        <source>three fifteens</source>
        <translation>drei Fünfzehner</translation>
    </message>
    <message>
        <source>four fifteens</source>
        <translation>vier Fünfzehner</translation>
    </message>
    <message>
        <source>a five, which makes fifteen with any ten or court card</source>
        <translation>eine Fünf, die mit jeder Zehn und jedem Bild fünfzehn macht</translation>
    </message>
    <message>
        <source>a fifteen, and a five to make more</source>
        <translation>einen Fünfzehner und eine Fünf für weitere</translation>
    </message>
    <message>
        <source>a fifteen, and the start of a run</source>
        <translation>einen Fünfzehner und den Anfang einer Folge</translation>
    </message>
    <message>
        <source>two cards that add up to five, for fifteens</source>
        <translation>zwei Karten mit der Summe fünf, gut für Fünfzehner</translation>
    </message>
    <message>
        <source>two touching cards, the start of a run</source>
        <translation>zwei Nachbarkarten, den Anfang einer Folge</translation>
    </message>
    <message>
        <source>two close cards, which may make a run</source>
        <translation>zwei nahe Karten, die eine Folge ergeben können</translation>
    </message>
    <message>
        <source>a jack, which may score nobs</source>
        <translation>einen Buben, der Nobs bringen kann</translation>
    </message>
    <message>
        <source>your crib</source>
        <translation>Ihr Crib</translation>
    </message>
    <message>
        <source>your partner&apos;s crib</source>
        <translation>das Crib Ihres Partners</translation>
    </message>
    <message>
        <source>their crib</source>
        <translation>das fremde Crib</translation>
    </message>
    <message>
        <source>This is as good as throwing the {thrown}.</source>
        <translation>Das ist so gut wie mit {thrown} im Crib.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is just as good.</source>
        <translation>Mit {thrown} im Crib fahren Sie ebenso gut.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is nearly as good.</source>
        <translation>Mit {thrown} im Crib fahren Sie fast ebenso gut.</translation>
    </message>
    <message>
        <source>The same throw in other suits is just as good.</source>
        <translation>Dieselben Karten in anderen Farben sind ebenso gut.</translation>
    </message>
    <message>
        <source>This keeps {kept}, which averages {hand} with the starter.</source>
        <translation>So bleibt {kept}, mit der Startkarte im Schnitt {hand}.</translation>
    </message>
    <message>
        <source>All told, that costs about {points} points.</source>
        <translation>Alles in allem kostet das etwa {points} Punkte.</translation>
    </message>
    <message>
        <source>This keeps {kept}, with {what}: {held} points before the starter, against {fewer} for {other_kept}.</source>
        <translation>Mit {kept} behalten Sie {what}: {held} Punkte vor der Startkarte, gegenüber {fewer} mit {other_kept}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, only {fewer} points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Mit {other_kept} behalten Sie vor der Startkarte nur {fewer} Punkte, mit {kept} aber {what} für {held}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, no points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Mit {other_kept} behalten Sie vor der Startkarte keinen Punkt, mit {kept} aber {what} für {held}.</translation>
    </message>
    <message>
        <source>You keep {kept}, with {what} for {held}.</source>
        <translation>Mit {kept} behalten Sie {what} für {held}.</translation>
    </message>
    <message>
        <source>The starter helps {kept} more than {other_kept}: with {starters}, it counts at least {total}.</source>
        <translation>Die Startkarte hilft {kept} mehr als {other_kept}: Mit {starters} zählt die Hand mindestens {total}.</translation>
    </message>
    <message>
        <source>The starter helps {other_kept} less than {kept}, which counts at least {total} with {starters}.</source>
        <translation>Die Startkarte hilft {other_kept} weniger als {kept}, das mit {starters} mindestens {total} zählt.</translation>
    </message>
    <message>
        <source>Keeping the jack gives your hand a chance of nobs.</source>
        <translation>Mit dem Buben hat Ihre Hand eine Chance auf Nobs.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} has less chance of nobs than {kept}.</source>
        <translation>Mit {other_kept} haben Sie weniger Chancen auf Nobs als mit {kept}.</translation>
    </message>
    <message>
        <source>Keep the {card}: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>{card} bleibt in der Hand: Von dieser Farbe sind mehr Karten verborgen, also ist Nobs wahrscheinlicher.</translation>
    </message>
    <message>
        <source>The {card} was the jack to keep: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>{card} bliebe besser in der Hand: Von dieser Farbe sind mehr Karten verborgen, also ist Nobs wahrscheinlicher.</translation>
    </message>
    <message>
        <source>Keeping these suits holds a flush, for {points} points more.</source>
        <translation>Mit diesen Farben behalten Sie einen Flush, also {points} Punkte mehr.</translation>
    </message>
    <message>
        <source>This breaks up a flush: throw the {cards} instead, and keep {points} points more.</source>
        <translation>Das zerstört einen Flush. Mit {cards} im Crib behalten Sie {points} Punkte mehr.</translation>
    </message>
    <message>
        <source>That is worth more than a safer throw to their crib.</source>
        <translation>Das ist mehr wert als harmlosere Karten im fremden Crib.</translation>
    </message>
    <message>
        <source>The safer throw to their crib does not make up for that.</source>
        <translation>Die harmloseren Karten im fremden Crib wiegen das nicht auf.</translation>
    </message>
    <message>
        <source>The better throw to {crib} does not make up for that.</source>
        <translation>Die besseren Karten für {crib} wiegen das nicht auf.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives {crib} {what}.</source>
        <translation>Mit {thrown} bekommt {crib} {what}.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib}: the {thrown} would give it {what}.</source>
        <translation>Mit {other_thrown} tun Sie weniger für {crib}. Mit {thrown} bekäme es {what}.</translation>
    </message>
    <message>
        <source>A five is the best card for {crib}, since it makes fifteen with any ten or court card.</source>
        <translation>Eine Fünf ist die beste Karte für {crib}, denn sie macht mit jeder Zehn und jedem Bild fünfzehn.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the five, which makes fifteen with any ten or court card.</source>
        <translation>Mit {other_thrown} tun Sie weniger für {crib} als mit der Fünf, die mit jeder Zehn und jedem Bild fünfzehn macht.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} adds about {points} more to {crib} than the {other_thrown}.</source>
        <translation>Mit {thrown} bringt {crib} etwa {points} mehr als mit {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} adds about {points} less to {crib} than the {thrown}.</source>
        <translation>Mit {other_thrown} bringt {crib} etwa {points} weniger als mit {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib, where the {other_thrown} would give it {what}.</source>
        <translation>Mit {thrown} halten Sie das fremde Crib klein. Mit {other_thrown} bekäme es {what}.</translation>
    </message>
    <message>
        <source>Throwing the {other_thrown} gives their crib {what}: the {thrown} is safer.</source>
        <translation>Mit {other_thrown} bekommt das fremde Crib {what}. Mit {thrown} ist es sicherer.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your five out of their crib, where any ten or court card would make fifteen with it.</source>
        <translation>Mit {thrown} halten Sie Ihre Fünf aus dem fremden Crib, wo sie mit jeder Zehn und jedem Bild fünfzehn machen würde.</translation>
    </message>
    <message>
        <source>A five is the worst card to give their crib, since it makes fifteen with any ten or court card.</source>
        <translation>Keine Karte hilft dem fremden Crib so wie eine Fünf, denn sie macht mit jeder Zehn und jedem Bild fünfzehn.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your jack out of their crib, where it might score nobs.</source>
        <translation>Mit {thrown} halten Sie Ihren Buben aus dem fremden Crib, wo er Nobs bringen könnte.</translation>
    </message>
    <message>
        <source>The jack may score nobs in their crib: the {thrown} is safer.</source>
        <translation>Der Bube kann im fremden Crib Nobs bringen. Mit {thrown} ist es sicherer.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: cards far apart seldom share a run.</source>
        <translation>Mit {thrown} bleibt das fremde Crib kleiner als mit {other_thrown}: Weit entfernte Karten bilden selten eine Folge.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since cards far apart seldom share a run.</source>
        <translation>Mit {other_thrown} helfen Sie dem fremden Crib mehr als mit {thrown}, denn weit entfernte Karten bilden selten eine Folge.</translation>
    </message>
    <message>
        <source>This hardly changes your chance of winning, but the {thrown} is the sounder throw.</source>
        <translation>Das ändert Ihre Gewinnchance kaum, doch mit {thrown} im Crib spielen Sie solider.</translation>
    </message>
    <message>
        <source>{cards} (a flush)</source>
        <translation>{cards} (Flush)</translation>
    </message>
    <message>
        <source>This is only a shade behind throwing the {thrown}, and it hardly matters which you choose.</source>
        <translation>Das ist nur einen Hauch schlechter als das Spiel mit {thrown} im Crib. Es macht kaum etwas aus.</translation>
    </message>
    <message>
        <source>It hardly matters whether you throw the {thrown} or the {other_thrown}.</source>
        <translation>Ob Sie mit {thrown} oder mit {other_thrown} im Crib spielen, macht kaum etwas aus.</translation>
    </message>
    <message>
        <source>Either way you keep {what} for {held}.</source>
        <translation>So oder so behalten Sie {what} für {held}.</translation>
    </message>
    <message>
        <source>What it gains in your hand, it gives up in the crib.</source>
        <translation>Was es in der Hand gewinnt, verliert es im Crib.</translation>
    </message>
    <message>
        <source>What it gains in the crib, it gives up in your hand.</source>
        <translation>Was es im Crib gewinnt, verliert es in der Hand.</translation>
    </message>
    <message>
        <source>Keeping {kept} holds a flush, and a starter of that suit adds a point.</source>
        <translation>Mit {kept} behalten Sie einen Flush, und eine Startkarte dieser Farbe bringt einen Punkt mehr.</translation>
    </message>
    <message>
        <source>This gives up the flush in {kept}, to which a starter of that suit adds a point.</source>
        <translation>Damit geben Sie den Flush in {kept} auf, dem eine Startkarte dieser Farbe einen Punkt mehr bringt.</translation>
    </message>
    <message>
        <source>That is worth more than richer cards in {crib}.</source>
        <translation>Das ist mehr wert als bessere Karten für {crib}.</translation>
    </message>
    <message>
        <source>Your crib may still get {helpers}, which would score more with the {thrown} than with the {other_thrown}: {many} of the {left} cards left.</source>
        <translation>Mit {helpers} brächte {thrown} im Crib mehr als {other_thrown}: Das gilt für {many} der {left} übrigen Karten.</translation>
    </message>
    <message>
        <source>The {other_thrown} gains less than the {thrown} from {helpers}: {many} of the {left} cards that may still reach your crib.</source>
        <translation>Mit {helpers} bringt {other_thrown} weniger als {thrown}: Das gilt für {many} der {left} Karten, die noch ins Crib kommen können.</translation>
    </message>
    <message>
        <source>The {thrown} still scores in {crib}, and there three unseen cards can add to it, not just the starter.</source>
        <translation>Mit {thrown} punktet auch {crib}, und dort kommen drei verborgene Karten dazu, nicht nur die Startkarte.</translation>
    </message>
    <message>
        <source>The {thrown} would do better in {crib}, where three unseen cards can add to it, not just the starter.</source>
        <translation>Mit {thrown} holt {crib} mehr als die Hand, denn dort kommen drei verborgene Karten dazu, nicht nur die Startkarte.</translation>
    </message>
    <message>
        <source>The {other_thrown} scores its 2 points either way, in your hand or in {crib}.</source>
        <translation>Die 2 Punkte für {other_thrown} sind sicher, ob Ihre Hand sie zählt oder {crib}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add more to the {thrown} than to the {other_thrown}.</source>
        <translation>Aus {thrown} macht {crib} mit den übrigen Karten mehr als aus {other_thrown}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add less to the {other_thrown} than to the {thrown}.</source>
        <translation>Aus {other_thrown} macht {crib} mit den übrigen Karten weniger als aus {thrown}.</translation>
    </message>
    <message>
        <source>The {rich} does more for {crib} than the {poor}, since it fits into more fifteens.</source>
        <translation>Mit {rich} holt {crib} mehr als mit {poor}, denn die Karte passt in mehr Fünfzehner.</translation>
    </message>
    <message>
        <source>The {poor} does less for {crib} than the {rich}, since it fits into fewer fifteens.</source>
        <translation>Mit {poor} holt {crib} weniger als mit {rich}, denn die Karte passt in weniger Fünfzehner.</translation>
    </message>
    <message>
        <source>The {poor} is safer in their crib than the {rich}, since it fits into fewer fifteens.</source>
        <translation>Mit {poor} bleibt das fremde Crib kleiner als mit {rich}, denn die Karte passt in weniger Fünfzehner.</translation>
    </message>
    <message>
        <source>The {rich} helps their crib more than the {poor}, since it fits into more fifteens.</source>
        <translation>Mit {rich} wird das fremde Crib größer als mit {poor}, denn die Karte passt in mehr Fünfzehner.</translation>
    </message>
    <message>
        <source>The {thrown} does more for {crib} than the {other_thrown}, since {end} fits into few runs.</source>
        <translation>Mit {thrown} holt {crib} mehr als mit {other_thrown}, denn mit {end} gibt es nur wenige Folgen.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the {thrown}, since {end} fits into few runs.</source>
        <translation>Mit {other_thrown} holt {crib} weniger als mit {thrown}, denn mit {end} gibt es nur wenige Folgen.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: {end} fits into few runs.</source>
        <translation>Mit {thrown} bleibt das fremde Crib kleiner als mit {other_thrown}: Mit {end} gibt es nur wenige Folgen.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since {end} fits into few runs.</source>
        <translation>Mit {other_thrown} wird das fremde Crib größer als mit {thrown}, denn mit {end} gibt es nur wenige Folgen.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives their crib about {points} less than the {other_thrown}.</source>
        <translation>Mit {thrown} bringt das fremde Crib etwa {points} weniger als mit {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} gives their crib about {points} more than the {thrown}.</source>
        <translation>Mit {other_thrown} bringt das fremde Crib etwa {points} mehr als mit {thrown}.</translation>
    </message>
    <message>
        <source>These suits do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Diese Farben sind etwas besser, wegen der Chance auf Flush oder Nobs für {crib}.</translation>
    </message>
    <message>
        <source>The {cards} would do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Mit {cards} wäre es etwas besser, wegen der Chance auf Flush oder Nobs für {crib}.</translation>
    </message>
    <message>
        <source>That is worth more than keeping the better hand, {other_kept}.</source>
        <translation>Das ist mehr wert, als die bessere Hand {other_kept} zu behalten.</translation>
    </message>
    <message>
        <source>The better hand, {other_kept}, does not make up for that.</source>
        <translation>Die bessere Hand {other_kept} wiegt das nicht auf.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: low cards win more goes and 31s.</source>
        <translation>Beim Ausspielen ist {kept} besser als {other_kept}: Kleine Karten holen öfter das Go oder 31.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose lower cards win more goes and 31s.</source>
        <translation>Beim Ausspielen ist {other_kept} schlechter als {kept}, dessen kleinere Karten öfter das Go oder 31 holen.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: different ranks give you more ways to answer.</source>
        <translation>Beim Ausspielen ist {kept} besser als {other_kept}: Verschiedene Werte bieten mehr Antworten.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose different ranks give more ways to answer.</source>
        <translation>Beim Ausspielen ist {other_kept} schlechter als {kept}, dessen verschiedene Werte mehr Antworten bieten.</translation>
    </message>
    <message>
        <source>Keeping {kept} gives you a lead under five, on which no card can make fifteen.</source>
        <translation>Mit {kept} können Sie unter fünf ausspielen, worauf keine Karte fünfzehn macht.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} leaves you no lead under five, so they may make fifteen at once.</source>
        <translation>Mit {other_kept} können Sie nicht unter fünf ausspielen, also macht der Gegner vielleicht sofort fünfzehn.</translation>
    </message>
    <message>
        <source>On average, {kept} does better in the pegging than {other_kept}.</source>
        <translation>Beim Ausspielen ist {kept} im Schnitt besser als {other_kept}.</translation>
    </message>
    <message>
        <source>On average, {other_kept} does worse in the pegging than {kept}.</source>
        <translation>Beim Ausspielen ist {other_kept} im Schnitt schlechter als {kept}.</translation>
    </message>
    <message>
        <source>Played safely, {kept} gives away fewer points in the pegging than {other_kept}.</source>
        <translation>Vorsichtig gespielt, gibt {kept} beim Ausspielen weniger Punkte ab als {other_kept}.</translation>
    </message>
    <message>
        <source>Even played safely, {other_kept} gives away more points in the pegging than {kept}.</source>
        <translation>Auch vorsichtig gespielt, gibt {other_kept} beim Ausspielen mehr Punkte ab als {kept}.</translation>
    </message>
    <message>
        <source>You peg out more often with {kept} than with {other_kept}.</source>
        <translation>Mit {kept} kommen Sie beim Ausspielen öfter ins Ziel als mit {other_kept}.</translation>
    </message>
    <message>
        <source>You peg out less often with {other_kept} than with {kept}.</source>
        <translation>Mit {other_kept} kommen Sie beim Ausspielen seltener ins Ziel als mit {kept}.</translation>
    </message>
    <message>
        <source>They peg out less often against {kept} than against {other_kept}.</source>
        <translation>Gegen {kept} kommt der Gegner beim Ausspielen seltener ins Ziel als gegen {other_kept}.</translation>
    </message>
    <message>
        <source>They peg out more often against {other_kept} than against {kept}.</source>
        <translation>Gegen {other_kept} kommt der Gegner beim Ausspielen öfter ins Ziel als gegen {kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {kept} wins more often than {other_kept}.</source>
        <translation>Im Wettlauf beim Ausspielen gewinnt {kept} öfter als {other_kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {other_kept} wins less often than {kept}.</source>
        <translation>Im Wettlauf beim Ausspielen gewinnt {other_kept} seltener als {kept}.</translation>
    </message>
    <message>
        <source>Low cards win more goes and 31s.</source>
        <translation>Kleine Karten holen öfter das Go oder 31.</translation>
    </message>
    <message>
        <source>Different ranks give you more ways to answer.</source>
        <translation>Verschiedene Werte bieten mehr Antworten.</translation>
    </message>
    <message>
        <source>No card can make fifteen on a lead under five.</source>
        <translation>Auf ein Ausspiel unter fünf macht keine Karte fünfzehn.</translation>
    </message>
    <message>
        <source>Cards that lie far apart let you play away from a run.</source>
        <translation>Mit weit auseinanderliegenden Karten können Sie einer Folge ausweichen.</translation>
    </message>
    <message>
        <source>A king is a safe card to peg with, since it fits into few runs.</source>
        <translation>Ein König ist beim Ausspielen sicher, denn er passt in wenige Folgen.</translation>
    </message>
    <message>
        <source>A five is awkward for the one who leads, since any ten or court card makes fifteen on it.</source>
        <translation>Eine Fünf ist lästig für den, der ausspielt, denn jede Zehn und jedes Bild macht darauf fünfzehn.</translation>
    </message>
    <message>
        <source>A five makes fifteen if they lead a ten or court card.</source>
        <translation>Eine Fünf macht fünfzehn, wenn der Gegner eine Zehn oder ein Bild ausspielt.</translation>
    </message>
    <message>
        <source>Each pair that you hold is a chance to answer their pair with a third card for six.</source>
        <translation>Jedes Paar auf der Hand ist eine Chance, ein Paar des Gegners mit der dritten Karte für sechs zu beantworten.</translation>
    </message>
    <message>
        <source>With two cards that make fifteen, you can lead one and pair their fifteen with the other.</source>
        <translation>Von zwei Karten, die fünfzehn ergeben, spielen Sie eine aus und bilden mit der anderen auf die Fünfzehn des Gegners ein Paar.</translation>
    </message>
    <message>
        <source>Touching cards can trap them into a run.</source>
        <translation>Mit Nachbarkarten können Sie den Gegner in eine Folge locken.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so your crib will hardly ever be counted: keep the cards that peg.</source>
        <translation>Der Gegner zählt zuerst und braucht nur {need}, also wird Ihr Crib kaum je gezählt. Behalten Sie Karten fürs Ausspielen.</translation>
    </message>
    <message>
        <source>You need only {need}, and may peg out before any hand is counted: keep the cards that peg.</source>
        <translation>Sie brauchen nur {need} und können vor dem Zählen im Ziel sein. Behalten Sie Karten fürs Ausspielen.</translation>
    </message>
    <message>
        <source>They need only {need}, so the pegging is likely to decide the game.</source>
        <translation>Der Gegner braucht nur {need}, also entscheidet wohl das Ausspielen.</translation>
    </message>
    <message>
        <source>You count first and either hand is enough to go out, so only the pegging matters.</source>
        <translation>Sie zählen zuerst, und beide Hände reichen zum Sieg. Es kommt also nur aufs Ausspielen an.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so stopping them matters more than a big hand.</source>
        <translation>Der Gegner zählt zuerst und braucht nur {need}. Ihn aufzuhalten ist wichtiger als eine große Hand.</translation>
    </message>
    <message>
        <source>You count first and need {need}, so your hand matters more than their crib.</source>
        <translation>Sie zählen zuerst und brauchen {need}, also ist Ihre Hand wichtiger als das fremde Crib.</translation>
    </message>
    <message>
        <source>You count first and need {need}.</source>
        <translation>Sie zählen zuerst und brauchen {need}.</translation>
    </message>
    <message>
        <source>They need only {theirs}, but if they fall short you need all the points you can get towards your {need}.</source>
        <translation>Der Gegner braucht nur {theirs}, doch schafft er das nicht, hilft jeder Punkt auf dem Weg zu Ihren {need}.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but if you fall short their crib will count.</source>
        <translation>Sie zählen zuerst und brauchen {need}, doch wenn es nicht reicht, zählt das fremde Crib.</translation>
    </message>
    <message>
        <source>You need {need}, from the pegging, hand and crib together.</source>
        <translation>Sie brauchen {need}, aus Ausspielen, Hand und Crib zusammen.</translation>
    </message>
    <message>
        <source>You count first and need {need}, and there may not be another deal.</source>
        <translation>Sie zählen zuerst und brauchen {need}, und vielleicht wird nicht noch einmal gegeben.</translation>
    </message>
    <message>
        <source>They need only {need}, so your one hope is that they fall short and you count well.</source>
        <translation>Der Gegner braucht nur {need}. Ihre einzige Hoffnung ist, dass er es nicht schafft und Sie viel zählen.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but neither hand is sure of that.</source>
        <translation>Sie zählen zuerst und brauchen {need}, doch keine der beiden Hände bringt das sicher.</translation>
    </message>
    <message>
        <source>You need only {need}, with the crib to come, so you can spare the {held} points in {other_kept}.</source>
        <translation>Sie brauchen nur {need}, und das Crib kommt noch. Die {held} Punkte in {other_kept} sind also entbehrlich.</translation>
    </message>
    <message>
        <source>All told, this does better than keeping the {held} points in {other_kept}.</source>
        <translation>Alles in allem ist das besser, als die {held} Punkte in {other_kept} zu behalten.</translation>
    </message>
    <message>
        <source>You count first and need only {need}, which {kept} gives you whatever the starter.</source>
        <translation>Sie zählen zuerst und brauchen nur {need}. Das bringt {kept} mit jeder Startkarte.</translation>
    </message>
    <message>
        <source>You need only {need}.</source>
        <translation>Sie brauchen nur {need}.</translation>
    </message>
    <message>
        <source>You need only {need}, so a few sure points matter more than a big hand.</source>
        <translation>Sie brauchen nur {need}, also sind ein paar sichere Punkte wichtiger als eine große Hand.</translation>
    </message>
    <message>
        <source>That leaves at most {points} to peg.</source>
        <translation>Dann müssen Sie beim Ausspielen höchstens {points} stecken.</translation>
    </message>
    <message>
        <source>Keeping {kept} counts at least {total} whatever the starter, which {other_kept} does not.</source>
        <translation>Mit jeder Startkarte zählt {kept} mindestens {total}, {other_kept} dagegen nicht.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} may count less than {total}, which {kept} never does.</source>
        <translation>Mit {other_kept} zählen Sie vielleicht weniger als {total}, mit {kept} nie.</translation>
    </message>
    <message>
        <source>More starters bring {kept} up to {total}: {many} of them, against {few} for {other_kept}.</source>
        <translation>Mehr Startkarten bringen {kept} auf {total}: {many}, gegen {few} bei {other_kept}.</translation>
    </message>
    <message>
        <source>Fewer starters bring {other_kept} up to {total}: {few} of them, against {many} for {kept}.</source>
        <translation>Weniger Startkarten bringen {other_kept} auf {total}: {few}, gegen {many} bei {kept}.</translation>
    </message>
    <message>
        <source>No starter brings {other_kept} up to {total}, but {kept} gets there with {starters}.</source>
        <translation>Keine Startkarte bringt {other_kept} auf {total}, doch {kept} schafft das mit {starters}.</translation>
    </message>
    <message>
        <source>From this place on the board, you need a big hand more than a steady one.</source>
        <translation>Bei diesem Stand brauchen Sie eher eine große Hand als eine sichere.</translation>
    </message>
    <message>
        <source>From this place on the board, a steady hand is worth more than a chance of a big one.</source>
        <translation>Bei diesem Stand ist eine sichere Hand mehr wert als die Chance auf eine große.</translation>
    </message>
    <message>
        <source>At this score, keeping {kept} wins more games than {other_kept}, though it is no better on points.</source>
        <translation>Bei diesem Stand gewinnen Sie mit {kept} öfter als mit {other_kept}, auch ohne mehr Punkte.</translation>
    </message>
    <message>
        <source>At this score, keeping {other_kept} wins fewer games than {kept}, though it is no worse on points.</source>
        <translation>Bei diesem Stand gewinnen Sie mit {other_kept} seltener als mit {kept}, auch ohne weniger Punkte.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>dem Ass</translation>
    </message>
    <message>
        <source>two</source>
        <translation>der Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>der Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>der Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>der Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>der Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>der Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>der Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>der Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>der Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>dem Buben</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>der Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>dem König</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>einem Ass</translation>
    </message>
    <message>
        <source>a two</source>
        <translation>einer Zwei</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>einer Drei</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>einer Vier</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>einer Fünf</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>einer Sechs</translation>
    </message>
    <message>
        <source>a seven</source>
        <translation>einer Sieben</translation>
    </message>
    <message>
        <source>an eight</source>
        <translation>einer Acht</translation>
    </message>
    <message>
        <source>a nine</source>
        <translation>einer Neun</translation>
    </message>
    <message>
        <source>a ten</source>
        <translation>einer Zehn</translation>
    </message>
    <message>
        <source>a jack</source>
        <translation>einem Buben</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>einer Dame</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>einem König</translation>
    </message>
    <message>
        <source>any ten or court card</source>
        <translation>einer Zehn oder einem Bild</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} oder {other}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} und {other}</translation>
    </message>
    <message>
        <source>fifteen</source>
        <translation>fünfzehn</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>ein Paar</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>drei Gleiche</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>vier Gleiche</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>eine Folge</translation>
    </message>
    <message>
        <source>a run of {length}</source>
        <translation>eine Folge von {length} Karten</translation>
    </message>
    <message>
        <source>It is a close call.</source>
        <translation>Es ist knapp.</translation>
    </message>
    <message>
        <source>The {card} is the only card you can play.</source>
        <translation>Sie können nur mit {card} weiterspielen.</translation>
    </message>
    <message>
        <source>Suits do not matter in the play, so one {card} is as good as another.</source>
        <translation>Beim Ausspielen zählt die Farbe nicht, bei {card} ist also jede gleich gut.</translation>
    </message>
    <message>
        <source>The {card} is as good as the {other} here.</source>
        <translation>Mit {card} fahren Sie hier so gut wie mit {other}.</translation>
    </message>
    <message>
        <source>The {card} is nearly as good.</source>
        <translation>Mit {card} fahren Sie fast ebenso gut.</translation>
    </message>
    <message>
        <source>Either one makes the count {count}, and scores nothing.</source>
        <translation>In beiden Fällen steht es {count}, ohne Punkte.</translation>
    </message>
    <message>
        <source>Neither scores now, and their risks and chances even out.</source>
        <translation>Keine der beiden Karten punktet, und Risiken und Chancen gleichen sich aus.</translation>
    </message>
    <message>
        <source>Neither scores now, and about as many unseen cards score on one as on the other.</source>
        <translation>Keine punktet jetzt, und auf beide punkten etwa gleich viele verborgene Karten.</translation>
    </message>
    <message>
        <source>You need only {need}, and are all but sure to peg that with either card.</source>
        <translation>Sie brauchen nur {need}, und das holen Sie mit jeder der beiden Karten so gut wie sicher.</translation>
    </message>
    <message>
        <source>They need only {need}, and are all but sure to peg that and win whatever you play.</source>
        <translation>Der Gegner braucht nur {need} und steckt das so gut wie sicher, was Sie auch spielen.</translation>
    </message>
    <message>
        <source>They need only {need}, and will very likely peg that before any hand is counted.</source>
        <translation>Der Gegner braucht nur {need} und steckt das sehr wahrscheinlich, bevor eine Hand gezählt wird.</translation>
    </message>
    <message>
        <source>Your slim chance is a little better with the {card} than with the {other}.</source>
        <translation>Ihre kleine Chance ist mit {card} etwas größer als mit {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves you a still slimmer chance than the {card}.</source>
        <translation>Mit {other} ist Ihre Chance noch kleiner als mit {card}.</translation>
    </message>
    <message>
        <source>No card can make fifteen on either.</source>
        <translation>Auf keine der beiden kann eine Karte fünfzehn machen.</translation>
    </message>
    <message>
        <source>Nobody else can play, so the order hardly matters.</source>
        <translation>Sonst kann niemand legen, also ist die Reihenfolge fast egal.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, and wins the game.</source>
        <translation>Mit {card} machen Sie {what} für {points} und gewinnen das Spiel.</translation>
    </message>
    <message>
        <source>The {other} misses the win: the {card} makes {what} and pegs out at once.</source>
        <translation>Mit {other} verpassen Sie den Sieg: Mit {card} machen Sie {what} und sind sofort im Ziel.</translation>
    </message>
    <message>
        <source>The {other} should win too, but the {card} makes {what} and pegs out at once.</source>
        <translation>Mit {other} gewinnen Sie wohl auch, aber mit {card} machen Sie {what} und sind sofort im Ziel.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}.</source>
        <translation>Mit {card} machen Sie {what} für {points}.</translation>
    </message>
    <message>
        <source>With that, your hand is enough to go out, and you count first.</source>
        <translation>Damit reicht Ihre Hand zum Sieg, und Sie zählen zuerst.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, where the {other} pegs only {fewer}.</source>
        <translation>Mit {card} machen Sie {what} für {points}, mit {other} stecken Sie nur {fewer}.</translation>
    </message>
    <message>
        <source>They could answer with {replies} for {points}, but it is worth that risk.</source>
        <translation>Der Gegner könnte mit {replies} für {points} antworten, aber das Risiko lohnt sich.</translation>
    </message>
    <message>
        <source>They could answer with {replies} and peg out, but it is worth that risk.</source>
        <translation>Der Gegner könnte mit {replies} antworten und gewinnen, doch das Risiko lohnt sich.</translation>
    </message>
    <message>
        <source>If they play the third, you have the fourth for {points}.</source>
        <translation>Legt der Gegner die dritte, haben Sie die vierte für {points}.</translation>
    </message>
    <message>
        <source>The {other} passes up {points} points: the {card} makes {what}.</source>
        <translation>Mit {other} lassen Sie {points} Punkte liegen: Mit {card} machen Sie {what}.</translation>
    </message>
    <message>
        <source>The {other} leads only to 1 for the go, where the {card} makes {what} for {points}.</source>
        <translation>Mit {other} bekommen Sie nur 1 für das Go, mit {card} machen Sie {what} für {points}.</translation>
    </message>
    <message>
        <source>The {other} pegs only {fewer}, where the {card} makes {what} for {points}.</source>
        <translation>Mit {other} stecken Sie nur {fewer}, mit {card} machen Sie {what} für {points}.</translation>
    </message>
    <message>
        <source>Pass up the {points} points that the {other} would peg.</source>
        <translation>Verzichten Sie auf die {points} Punkte mit {other}.</translation>
    </message>
    <message>
        <source>Settle for {fewer} with the {card}, rather than {points} with the {other}.</source>
        <translation>Nehmen Sie lieber {fewer} mit {card} als {points} mit {other}.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but they could answer it with {replies} for {most}.</source>
        <translation>Mit {card} stecken Sie sofort {points}, doch der Gegner könnte mit {replies} für {most} antworten.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but the {other} does better in the rest of the play.</source>
        <translation>Mit {card} stecken Sie sofort {points}, doch mit {other} läuft der Rest des Ausspielens besser.</translation>
    </message>
    <message>
        <source>The {other} pegs {points} now, but at a price.</source>
        <translation>Mit {other} stecken Sie sofort {points}, aber das hat seinen Preis.</translation>
    </message>
    <message>
        <source>The {card} takes the count safely past fifteen.</source>
        <translation>Mit {card} bringen Sie den Stand sicher über fünfzehn.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under five, so no card can make fifteen.</source>
        <translation>Mit {card} bleibt der Stand unter fünf, sodass keine Karte fünfzehn macht.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under 21, so no card can make 31.</source>
        <translation>Mit {card} bleibt der Stand unter 21, sodass keine Karte 31 macht.</translation>
    </message>
    <message>
        <source>The {card} leaves them no run.</source>
        <translation>Mit {card} lassen Sie dem Gegner keine Folge.</translation>
    </message>
    <message>
        <source>The {card} gives them no chance to make {what}.</source>
        <translation>Nach {card} hat der Gegner keine Chance auf {what}.</translation>
    </message>
    <message>
        <source>After the {card}, they need {replies} to make {what}.</source>
        <translation>Nach {card} macht der Gegner {what} nur mit {replies}.</translation>
    </message>
    <message>
        <source>The {other} would let them make {what} with {replies}.</source>
        <translation>Nach {other} könnte der Gegner mit {replies} {what} machen.</translation>
    </message>
    <message>
        <source>The {other} lets them make {what} with {replies}.</source>
        <translation>Nach {other} kann der Gegner mit {replies} {what} machen.</translation>
    </message>
    <message>
        <source>The {card} gives them no such chance.</source>
        <translation>Nach {card} hat er diese Chance nicht.</translation>
    </message>
    <message>
        <source>After the {other} they could do it with {replies}: {many} unseen cards against {few}.</source>
        <translation>Nach {other} ginge das mit {replies}: {many} verborgene Karten gegen {few}.</translation>
    </message>
    <message>
        <source>That is {many} unseen cards, against {few} after the {card}, when they would need {replies}.</source>
        <translation>Das sind {many} verborgene Karten. Nach {card} ginge es nur mit {replies}, also mit {few}.</translation>
    </message>
    <message>
        <source>After the {card} they would need {replies}, which they are less likely to hold.</source>
        <translation>Nach {card} ginge es nur mit {replies}, was er seltener hat.</translation>
    </message>
    <message>
        <source>To make {what} they need {replies} after the {card}, which is less likely than {likelier} after the {other}.</source>
        <translation>Nach {card} macht der Gegner {what} mit {replies}, was seltener gelingt als mit {likelier} nach {other}.</translation>
    </message>
    <message>
        <source>After the {card}, that would score less.</source>
        <translation>Nach {card} brächte das weniger.</translation>
    </message>
    <message>
        <source>They have shown a ten or court card, and players keep fives with those.</source>
        <translation>Er hat eine Zehn oder ein Bild gezeigt, und dazu behält man Fünfen.</translation>
    </message>
    <message>
        <source>Players keep a five whenever they can.</source>
        <translation>Eine Fünf behält man, wann immer es geht.</translation>
    </message>
    <message>
        <source>They could not play earlier, so they do not hold {replies}.</source>
        <translation>Der Gegner konnte vorhin nicht legen, also ist mit {replies} nicht zu rechnen.</translation>
    </message>
    <message>
        <source>With {replies} they could have made {what} earlier, and they did not.</source>
        <translation>Mit {replies} hätte der Gegner vorhin {what} machen können, und er tat es nicht.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep {replies} with that.</source>
        <translation>Der Gegner hat mit {shown} gespielt, und die Karte behält man oft zusammen mit {replies}.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep pairs.</source>
        <translation>Der Gegner kam schon mit {shown}, und Paare behält man gern.</translation>
    </message>
    <message>
        <source>Players keep {replies} more often than {rarer}.</source>
        <translation>Mit {replies} ist beim Gegner eher zu rechnen als mit {rarer}.</translation>
    </message>
    <message>
        <source>Fewer unseen cards score on the {card} than on the {other}: {few} against {many}.</source>
        <translation>Nach {card} punkten weniger verborgene Karten als nach {other}: {few} gegen {many}.</translation>
    </message>
    <message>
        <source>More unseen cards score on the {other} than on the {card}: {many} against {few}.</source>
        <translation>Nach {other} punkten mehr verborgene Karten als nach {card}: {many} gegen {few}.</translation>
    </message>
    <message>
        <source>The {card} is harder to pair than the {other}, since you have seen more cards of its rank.</source>
        <translation>Mit {card} ist ein Paar schwerer zu bilden als mit {other}, denn Sie haben mehr Karten dieses Werts gesehen.</translation>
    </message>
    <message>
        <source>The {other} is easier to pair than the {card}, since more cards of its rank are still unseen.</source>
        <translation>Mit {other} ist ein Paar leichter zu bilden als mit {card}, denn mehr Karten dieses Werts sind noch verborgen.</translation>
    </message>
    <message>
        <source>They are less likely to pair the {card} than the {other}.</source>
        <translation>Mit {card} bildet der Gegner seltener ein Paar als mit {other}.</translation>
    </message>
    <message>
        <source>The {other} is more likely to be paired than the {card}.</source>
        <translation>Mit {other} bildet der Gegner eher ein Paar als mit {card}.</translation>
    </message>
    <message>
        <source>The {card} makes {count}, too high for them to pair it.</source>
        <translation>Mit {card} steht es {count}, zu hoch für ein Paar.</translation>
    </message>
    <message>
        <source>They need only {need}, and are less likely to get that on the {card}.</source>
        <translation>Der Gegner braucht nur {need}, und nach {card} schafft er das seltener.</translation>
    </message>
    <message>
        <source>After the {other}, they would peg out with {replies}.</source>
        <translation>Nach {other} wäre er mit {replies} im Ziel.</translation>
    </message>
    <message>
        <source>They need only {need}, and after the {other} they peg out with {replies}.</source>
        <translation>Der Gegner braucht nur {need}, und nach {other} ist er mit {replies} im Ziel.</translation>
    </message>
    <message>
        <source>After the {card}, they can do so only with {replies}.</source>
        <translation>Nach {card} geht das nur mit {replies}.</translation>
    </message>
    <message>
        <source>That is less likely after the {card}.</source>
        <translation>Nach {card} ist das weniger wahrscheinlich.</translation>
    </message>
    <message>
        <source>If they follow the {card} with {replies}, your {answer} makes {what} for {points}.</source>
        <translation>Folgt der Gegner nach {card} mit {replies}, machen Sie mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {card} with {replies}, your {answer} makes {what} for {points} in return.</source>
        <translation>Macht der Gegner nach {card} mit {replies} {theirs}, machen Sie dafür mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>If they pair the {card}, you have a third for {points}.</source>
        <translation>Bildet der Gegner mit {card} ein Paar, legen Sie die dritte Karte für {points}.</translation>
    </message>
    <message>
        <source>The {other} misses a trap: if they paired the {card}, you would have a third for {points}.</source>
        <translation>Mit {other} verpassen Sie eine Falle: Nach einem Paar mit {card} hätten Sie die dritte Karte für {points}.</translation>
    </message>
    <message>
        <source>That would win the game at once.</source>
        <translation>Das wäre sofort der Sieg.</translation>
    </message>
    <message>
        <source>The {other} leaves you less to score on your next turn.</source>
        <translation>Nach {other} können Sie im nächsten Zug weniger punkten.</translation>
    </message>
    <message>
        <source>After the {card}, you could answer {replies} with your {answer}, making {what} for {points}.</source>
        <translation>Nach {card} könnten Sie {replies} mit {answer} begegnen und {what} für {points} machen.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {other}, you cannot hit back. On the {card} they would need {replies}, and your {answer} would then make {what} for {points}.</source>
        <translation>Macht der Gegner nach {other} {theirs}, können Sie nicht kontern. Nach {card} ginge das mit {replies}, und Sie machten mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>The {other} is poorer bait. They are likelier to play {replies} on the {card}, where it makes {theirs}, and your {answer} then makes {what} for {points}.</source>
        <translation>Mit {other} locken Sie weniger. Nach {card} macht der Gegner gern mit {replies} {theirs}, und Sie machen dann mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>Nobody else can play, so you can follow the {card} with your {answer}, making {what} for {points}.</source>
        <translation>Sonst kann niemand legen, also machen Sie nach {card} mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>The {other} wastes a score: nobody else can play, so the {card} and then your {answer} would make {what} for {points}.</source>
        <translation>Mit {other} verschenken Sie Punkte: Sonst kann niemand legen, also machten Sie erst mit {card}, dann mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {answer} makes {what} for {points}.</source>
        <translation>Kann der Gegner nach {card} nicht legen, machen Sie mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>The {other} gives up a chance: if they could not play on the {card}, your {answer} would make {what} for {points}.</source>
        <translation>Mit {other} vergeben Sie eine Chance: Könnte der Gegner nach {card} nicht legen, machten Sie mit {answer} {what} für {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {other} makes {what}, and a go is likelier at {count} than at {lower}.</source>
        <translation>Kann der Gegner nach {card} nicht legen, machen Sie mit {other} {what}. Ein Go kommt bei {count} eher als bei {lower}.</translation>
    </message>
    <message>
        <source>The {other} makes {lower} rather than {count}, so they are more likely to play before your {card} can make {what}.</source>
        <translation>Mit {other} steht es {lower} statt {count}. So legt der Gegner eher, bevor Sie mit {card} {what} machen.</translation>
    </message>
    <message>
        <source>Your partner is next, and can make {what} on the {card} with {replies}.</source>
        <translation>Ihr Partner ist als Nächster dran und kann nach {card} mit {replies} {what} machen.</translation>
    </message>
    <message>
        <source>The {other} does less for your partner, who is next and could make {what} on the {card} with {replies}.</source>
        <translation>Mit {other} helfen Sie Ihrem Partner weniger. Er ist als Nächster dran und könnte nach {card} mit {replies} {what} machen.</translation>
    </message>
    <message>
        <source>The {card} takes the count up to {count}, so you are more likely to get the go than with the {other}.</source>
        <translation>Mit {card} steigt der Stand auf {count}, sodass Sie das Go eher bekommen als mit {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves them more room to play: the {card} makes {count}, and is more likely to win the go.</source>
        <translation>Mit {other} lassen Sie dem Gegner mehr Platz. Mit {card} steht es {count}, und Sie bekommen eher das Go.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your {other}, which is more likely to fit in later for the go or 31.</source>
        <translation>Spielen Sie mit {card}, können Sie später mit {other} eher noch das Go oder 31 holen.</translation>
    </message>
    <message>
        <source>The {other} is worth saving for the go or 31: play the {card} while it fits.</source>
        <translation>Mit {other} warten Sie besser auf das Go oder 31. Spielen Sie mit {card}, solange Platz ist.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your three of a kind, to play one after another if the others cannot go.</source>
        <translation>Mit {card} behalten Sie Ihre drei gleichen Karten und legen sie nacheinander, wenn sonst niemand kann.</translation>
    </message>
    <message>
        <source>The {other} breaks up your three of a kind, which you might have played one after another for 2 and then 6.</source>
        <translation>Mit {other} trennen Sie Ihre drei gleichen Karten, die nacheinander 2 und dann 6 bringen könnten.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair: if you lead one later and they pair it, the other scores 6.</source>
        <translation>Mit {card} bleibt Ihr Paar: Spielen Sie später eine aus und der Gegner paart sie, bringt die andere 6.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair: if you led one later and they paired it, the other would score 6.</source>
        <translation>Mit {other} trennen Sie Ihr Paar: Spielten Sie später eine aus und der Gegner paarte sie, brächte die andere 6.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other} and {keeper} together, for a run later.</source>
        <translation>Spielen Sie mit {card}, können Sie später mit {other} und {keeper} auf eine Folge hoffen.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping beside your {keeper}, for a run later: the {card} can be spared.</source>
        <translation>Mit {other} und {keeper} könnten Sie später auf eine Folge hoffen: Spielen Sie lieber mit {card}.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other}, which is more likely to pair one of their cards later.</source>
        <translation>Mit {card} jetzt haben Sie später die bessere Chance, mit {other} eine gegnerische Karte zu paaren.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping: it is more likely than the {card} to pair one of their cards later.</source>
        <translation>Warten Sie mit {other}: Damit paaren Sie später eher eine gegnerische Karte als mit {card}.</translation>
    </message>
    <message>
        <source>A king fits into fewer runs than the {other}, so it is the card to let go.</source>
        <translation>Mit einem König gibt es weniger Folgen als mit {other}, also geben Sie ihn zuerst her.</translation>
    </message>
    <message>
        <source>The {other} fits into more runs than a king, so keep it and let the king go.</source>
        <translation>Mit {other} gibt es mehr Folgen als mit einem König, also geben Sie besser den König her.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your five, to make fifteen if they lead a ten or court card later.</source>
        <translation>Spielen Sie mit {card}, bleibt Ihre Fünf für fünfzehn, falls der Gegner später eine Zehn oder ein Bild ausspielt.</translation>
    </message>
    <message>
        <source>The five is worth saving, to make fifteen if they lead a ten or court card later.</source>
        <translation>Die Fünf hebt man besser auf: Sie macht fünfzehn, falls der Gegner später eine Zehn oder ein Bild ausspielt.</translation>
    </message>
    <message>
        <source>Play the five now: if you have to lead it later, any ten or court card makes fifteen.</source>
        <translation>Spielen Sie die Fünf jetzt: Müssen Sie später damit anfangen, macht jede Zehn und jedes Bild fünfzehn.</translation>
    </message>
    <message>
        <source>After the {other} you may have to lead your five, and any ten or court card would make fifteen.</source>
        <translation>Nach {other} müssen Sie vielleicht mit der Fünf anfangen, und jede Zehn und jedes Bild macht fünfzehn.</translation>
    </message>
    <message>
        <source>It hardly matters whether you play the {card} or the {other}.</source>
        <translation>Ob Sie mit {card} oder mit {other} spielen, macht kaum etwas aus.</translation>
    </message>
    <message>
        <source>The {other} is only a shade behind the {card}, and it hardly matters which you play.</source>
        <translation>Mit {other} fahren Sie nur einen Hauch schlechter als mit {card}. Es macht kaum etwas aus.</translation>
    </message>
    <message>
        <source>No one danger or trap decides it, but the {card} pegs about {points} more than the {other} by the end of the play.</source>
        <translation>Keine einzelne Gefahr oder Falle entscheidet, doch mit {card} holen Sie am Ende etwa {points} mehr als mit {other}.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but pegs about {points} less than the {card} by the end of the play.</source>
        <translation>Es gibt keinen einzelnen Nachteil, doch mit {other} holen Sie am Ende etwa {points} weniger als mit {card}.</translation>
    </message>
    <message>
        <source>No one danger decides it, but the {card} gives away about {points} less than the {other} by the end of the play.</source>
        <translation>Keine einzelne Gefahr entscheidet, doch mit {card} verschenken Sie am Ende etwa {points} weniger als mit {other}.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but gives away about {points} more than the {card} by the end of the play.</source>
        <translation>Es gibt keinen einzelnen Nachteil, doch mit {other} verschenken Sie am Ende etwa {points} mehr als mit {card}.</translation>
    </message>
    <message>
        <source>Unlike making 31, that leaves you the chance of a point for the go as well.</source>
        <translation>Anders als bei 31 können Sie dann auch noch den Punkt für das Go bekommen.</translation>
    </message>
    <message>
        <source>They still need {need}, and will hardly peg that, so any card should win.</source>
        <translation>Der Gegner braucht noch {need} und steckt das kaum, also sollte jede Karte gewinnen.</translation>
    </message>
    <message>
        <source>They need only {need}, and no single card gives them that after the {card}.</source>
        <translation>Der Gegner braucht nur {need}, und nach {card} schafft das keine einzelne Karte.</translation>
    </message>
    <message>
        <source>The {other} ends the count at 31, where the {card} scores and may take the go as well.</source>
        <translation>Mit {other} endet der Durchgang bei 31. Mit {card} punkten Sie und bekommen vielleicht noch das Go.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair together, and you may get to play one on the other.</source>
        <translation>Mit {card} bleibt Ihr Paar zusammen, und vielleicht können Sie beide nacheinander legen.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair, and you might have played one on the other.</source>
        <translation>Mit {other} trennen Sie Ihr Paar, das Sie vielleicht nacheinander hätten legen können.</translation>
    </message>
    <message>
        <source>You peg out more often after the {card} than after the {other}.</source>
        <translation>Nach {card} kommen Sie beim Ausspielen öfter ins Ziel als nach {other}.</translation>
    </message>
    <message>
        <source>You peg out less often after the {other} than after the {card}.</source>
        <translation>Nach {other} kommen Sie beim Ausspielen seltener ins Ziel als nach {card}.</translation>
    </message>
    <message>
        <source>They peg out less often after the {card} than after the {other}.</source>
        <translation>Nach {card} kommt der Gegner beim Ausspielen seltener ins Ziel als nach {other}.</translation>
    </message>
    <message>
        <source>They peg out more often after the {other} than after the {card}.</source>
        <translation>Nach {other} kommt der Gegner beim Ausspielen öfter ins Ziel als nach {card}.</translation>
    </message>
    <message>
        <source>After the {other}, they more often make {what} later in the play.</source>
        <translation>Nach {other} macht der Gegner später öfter {what}.</translation>
    </message>
    <message>
        <source>At this score the {card} wins more games than the {other}, though it is no better on points.</source>
        <translation>Bei diesem Stand gewinnen Sie mit {card} öfter als mit {other}, auch ohne mehr Punkte.</translation>
    </message>
    <message>
        <source>At this score the {other} wins fewer games than the {card}, though it is no worse on points.</source>
        <translation>Bei diesem Stand gewinnen Sie mit {other} seltener als mit {card}, auch ohne weniger Punkte.</translation>
    </message>
    <message>
        <source>The {card} and the {other} come to much the same.</source>
        <translation>Zwischen {card} und {other} ist kaum ein Unterschied.</translation>
    </message>
    <message>
        <source>The {other} hardly changes your chance of winning, but the {card} is the sounder play.</source>
        <translation>Mit {other} ändert sich Ihre Gewinnchance kaum, doch mit {card} spielen Sie solider.</translation>
    </message>
    <message>
        <source>The {card} keeps the count lower, with room for you to play again, so you are more likely to get the go.</source>
        <translation>Mit {card} bleibt der Stand niedriger und Ihnen Platz für eine weitere Karte, sodass Sie eher das Go bekommen.</translation>
    </message>
    <message>
        <source>The {other} is more likely to give them the go: the {card} leaves you more room to play again.</source>
        <translation>Mit {other} geht das Go eher an den Gegner. Mit {card} bleibt Ihnen mehr Platz für eine weitere Karte.</translation>
    </message>
    <message>
        <source>The {card} would have fitted earlier, when {who} must have said go.</source>
        <translation>{card} hätte schon vorher gepasst, als {who} „Go“ gesagt haben muss.</translation>
    </message>
    <message>
        <source>The {card} does not fit on a count of {count}, and you held a card that does.</source>
        <translation>{card} passt nicht auf die Summe {count}, und Sie hatten eine passende Karte.</translation>
    </message>
    <message>
        <source>Nobody could have played the {card}: the others had no cards left.</source>
        <translation>Niemand kann {card} gespielt haben: Die anderen hatten keine Karten mehr.</translation>
    </message>
    <message>
        <source>Five-card cribbage stops after one count, so the play is over. Take back a card.</source>
        <translation>Mit fünf Karten wird nur einmal bis 31 gespielt, das Ausspielen ist also vorbei. Nehmen Sie eine Karte zurück.</translation>
    </message>
    <message>
        <source>This assumes that {who} said go. If not, add the card that they played.</source>
        <translation>Angenommen wird, dass {who} „Go“ gesagt hat. Sonst fügen Sie die gespielte Karte hinzu.</translation>
    </message>
    <message>
        <source>With no starter given, this assumes the {card}.</source>
        <translation>Als Startkarte wird {card} angenommen.</translation>
    </message>
    <message>
        <source>Points have been pegged in this deal, so the score is taken to be {score}.</source>
        <translation>In dieser Runde gab es schon Punkte, deshalb wird der Stand {score} angenommen.</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>Die Summe ist {count}.</translation>
    </message>
    <message>
        <source>Next to play is {who}. Add the card that they played.</source>
        <translation>Jetzt ist {who} dran. Fügen Sie die gespielte Karte hinzu.</translation>
    </message>
    <message>
        <source>It was your turn, but the {card} is not in your hand. Check the dealer and the order of play.</source>
        <translation>Sie waren dran, aber {card} ist nicht in Ihrer Hand. Prüfen Sie den Geber und die Reihenfolge.</translation>
    </message>
    <message>
        <source>The {card} is your card, but next to play was {who}. Check the dealer and the order of play.</source>
        <translation>{card} ist Ihre Karte, aber dran war {who}. Prüfen Sie den Geber und die Reihenfolge.</translation>
    </message>
    <message>
        <source>You have no card left to play. Take back some of the cards played.</source>
        <translation>Sie haben keine Karte mehr. Nehmen Sie einige gespielte Karten zurück.</translation>
    </message>
    <message>
        <source>The others cannot have played like that: too few cards are left that would fit.</source>
        <translation>So können die anderen nicht gespielt haben: Es bleiben zu wenige passende Karten.</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>Ihr Gegner</translation>
    </message>
    <message>
        <source>the player on your left</source>
        <translation>Ihr linker Nachbar</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>Ihr Partner</translation>
    </message>
    <message>
        <source>the other defender</source>
        <translation>der andere Verteidiger</translation>
    </message>
    <message>
        <source>You need every trick</source>
        <translation>Sie brauchen jeden Stich</translation>
    </message>
    <message>
        <source>You are playing for all five tricks</source>
        <translation>Sie spielen auf alle fünf Stiche</translation>
    </message>
    <message>
        <source>A euchre needs every trick that is left</source>
        <translation>Für ein Euchre brauchen Sie alle übrigen Stiche</translation>
    </message>
    <message>
        <source>the player on your right</source>
        <translation>Ihr rechter Nachbar</translation>
    </message>
    <message>
        <source>less than one time in 20</source>
        <translation>in weniger als einem von 20 Fällen</translation>
    </message>
    <message>
        <source>about one time in {times}</source>
        <translation>in etwa einem von {times} Fällen</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>etwa jedes zweite Mal</translation>
    </message>
    <message>
        <source>about {times} times in 10</source>
        <translation>in etwa {times} von 10 Fällen</translation>
    </message>
    <message>
        <source>almost every time</source>
        <translation>fast immer</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so save the {worse}.</source>
        <translation>{ally} hat diesen Stich schon sicher, also sparen Sie {worse}.</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so this wastes the {worse}.</source>
        <translation>{ally} hat diesen Stich schon sicher, also ist {worse} verschenkt.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}, so trust it and save the {worse}.</source>
        <translation>{ally} liegt mit {top} vorn: Vertrauen Sie darauf, und sparen Sie {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} may win anyway with the {top}.</source>
        <translation>Das verbraucht {worse} für einen Stich, den {ally} mit {top} vielleicht ohnehin holt.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten, and the {better} is harder to beat.</source>
        <translation>{ally} liegt vorn, aber {top} ist noch zu schlagen, {better} dagegen schwerer.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} is harder to beat.</source>
        <translation>Das verlässt sich auf {top}, was noch zu schlagen ist; {better} ist schwerer zu schlagen.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} is too low to trust, so trump with the {better}.</source>
        <translation>{ally} liegt vorn, aber {top} ist zu niedrig, also stechen Sie mit {better}.</translation>
    </message>
    <message>
        <source>The {top} is too low to trust with an opponent still to play, and you could trump with the {better}.</source>
        <translation>Ein Gegner kommt noch, {top} ist dafür zu niedrig, und Sie könnten mit {better} stechen.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten: the {better} makes sure of the trick.</source>
        <translation>{ally} liegt vorn, aber {top} ist noch zu schlagen: {better} sichert den Stich.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} would make sure of it.</source>
        <translation>Das verlässt sich auf {top}, was noch zu schlagen ist; {better} würde den Stich sichern.</translation>
    </message>
    <message>
        <source>Overtake with the {better}, so that the next lead is yours.</source>
        <translation>Übernehmen Sie mit {better}, damit Sie als Nächstes ausspielen.</translation>
    </message>
    <message>
        <source>This leaves the next lead to the wrong hand: overtaking with the {better} would make it yours.</source>
        <translation>So spielt als Nächstes die falsche Hand aus: Mit {better} kämen Sie selbst ans Spiel.</translation>
    </message>
    <message>
        <source>One trick stops the loner, and the {better} takes it.</source>
        <translation>Ein Stich stoppt das Alleinspiel, und {better} holt ihn.</translation>
    </message>
    <message>
        <source>This passes up a sure trick with the {better}, which would stop the loner.</source>
        <translation>Das vergibt einen sicheren Stich mit {better}, der das Alleinspiel stoppen würde.</translation>
    </message>
    <message>
        <source>The {better} is sure to win, and that is the third trick that you need.</source>
        <translation>{better} gewinnt sicher, und das ist der dritte Stich, den Sie brauchen.</translation>
    </message>
    <message>
        <source>This passes up your third trick, which the {better} was sure to win.</source>
        <translation>Das vergibt Ihren dritten Stich, den {better} sicher geholt hätte.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, so beat the {top} while you can.</source>
        <translation>Der Gegenseite fehlt nur noch ein Stich, also schlagen Sie {top}, solange es geht.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, and this does not beat the {top}, as the {better} would.</source>
        <translation>Der Gegenseite fehlt nur noch ein Stich, und diese Karte schlägt {top} nicht, anders als {better}.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump in: the {better} is sure to take the trick.</source>
        <translation>Sie haben kein {suit}, also stechen Sie: {better} holt den Stich sicher.</translation>
    </message>
    <message>
        <source>This passes up a sure trick: you have no {suit}, and could trump with the {better}.</source>
        <translation>Das vergibt einen sicheren Stich: Sie haben kein {suit} und könnten mit {better} stechen.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump with the {better} rather than leave the {top} winning.</source>
        <translation>Sie haben kein {suit}, also stechen Sie mit {better}, statt {top} vorn zu lassen.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could trump it with the {better}.</source>
        <translation>So bleibt {top} vorn, obwohl Sie mit {better} stechen könnten.</translation>
    </message>
    <message>
        <source>Overtrump with the {better} rather than leave the {top} winning.</source>
        <translation>Überstechen Sie mit {better}, statt {top} vorn zu lassen.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could overtrump with the {better}.</source>
        <translation>So bleibt {top} vorn, obwohl Sie mit {better} überstechen könnten.</translation>
    </message>
    <message>
        <source>Take the trick while you can: the {better} is sure to win it.</source>
        <translation>Nehmen Sie den Stich, solange es geht: {better} gewinnt ihn sicher.</translation>
    </message>
    <message>
        <source>This passes up a trick that the {better} was sure to win.</source>
        <translation>Das vergibt einen Stich, den {better} sicher geholt hätte.</translation>
    </message>
    <message>
        <source>Beat the {top} with the {better}: that wins the trick, or costs the other side a higher card.</source>
        <translation>Schlagen Sie {top} mit {better}: Das gewinnt den Stich oder kostet die Gegenseite eine höhere Karte.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when the {better} would beat it.</source>
        <translation>So bleibt {top} vorn, obwohl {better} höher wäre.</translation>
    </message>
    <message>
        <source>Play the {better} now: it wins unless it is trumped.</source>
        <translation>Spielen Sie jetzt {better}: Das gewinnt, wenn keiner sticht.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick unless it was trumped.</source>
        <translation>Das hält {better} zurück, was den Stich holen würde, wenn keiner sticht.</translation>
    </message>
    <message>
        <source>A euchre would give the other defender the game, so let the maker have this trick.</source>
        <translation>Mit einem Euchre gewänne der andere Verteidiger das Spiel, also lassen Sie dem Ansager diesen Stich.</translation>
    </message>
    <message>
        <source>This works towards a euchre, which would give the other defender the game.</source>
        <translation>Das arbeitet auf ein Euchre hin, mit dem der andere Verteidiger das Spiel gewänne.</translation>
    </message>
    <message>
        <source>Second hand low: {ally} is still to play and may win this trick, so save the {worse}.</source>
        <translation>Zweite Hand klein: {ally} kommt noch dran und kann den Stich holen, also sparen Sie {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} too soon: you are second to play, and {ally} may win the trick without it.</source>
        <translation>Das verbraucht {worse} zu früh: Sie sind an zweiter Stelle, und {ally} holt den Stich vielleicht auch so.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, so save it for a later trick.</source>
        <translation>{worse} könnte nach Ihnen noch geschlagen werden, also sparen Sie die Karte für später.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, and then it is gone for nothing.</source>
        <translation>{worse} könnte nach Ihnen noch geschlagen werden und wäre dann umsonst weg.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, so let the {better} go and keep your trumps.</source>
        <translation>Ein Spieler nach Ihnen hat kein {suit} und kann überstechen, also geben Sie {better} her und behalten Ihre Trümpfe.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, and then the {worse} is gone for nothing.</source>
        <translation>Ein Spieler nach Ihnen hat kein {suit} und kann überstechen, dann ist {worse} umsonst weg.</translation>
    </message>
    <message>
        <source>Let this trick go: that gets rid of the {better}, and keeps the {worse} for a later one.</source>
        <translation>Lassen Sie diesen Stich gehen: So werden Sie {better} los und behalten {worse} für später.</translation>
    </message>
    <message>
        <source>This wins now, but spends the {worse} and leaves you with the {better}.</source>
        <translation>Das gewinnt jetzt, verbraucht aber {worse}, und Ihnen bleibt {better}.</translation>
    </message>
    <message>
        <source>Let this trick go and throw the {better}: you then hold only trumps, and the other side must lead to them.</source>
        <translation>Lassen Sie diesen Stich gehen und werfen Sie {better} ab: Dann haben Sie nur noch Trümpfe, und die Gegenseite muss ausspielen.</translation>
    </message>
    <message>
        <source>This wins now, but then you must lead; throwing the {better} would make the other side lead to your trumps.</source>
        <translation>Das gewinnt jetzt, aber dann müssen Sie ausspielen; werfen Sie {better} ab, muss die Gegenseite in Ihre Trümpfe spielen.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, so keep it to capture a trump, and let the {better} go.</source>
        <translation>{worse} holt jederzeit einen Stich, also geben Sie {better} her und fangen später einen Trumpf.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, and could capture a trump later while the {better} goes now.</source>
        <translation>{worse} holt jederzeit einen Stich und könnte später einen Trumpf fangen, wenn jetzt {better} geht.</translation>
    </message>
    <message>
        <source>The {better} is enough to win the trick, so save the {worse}.</source>
        <translation>{better} reicht für den Stich, also sparen Sie {worse}.</translation>
    </message>
    <message>
        <source>This wastes the {worse}: the {better} is enough to win the trick.</source>
        <translation>Das verschenkt {worse}: {better} reicht für den Stich.</translation>
    </message>
    <message>
        <source>The {better} is enough to beat the {top}, and keeps the {worse} for another trick.</source>
        <translation>{better} reicht gegen {top}, und {worse} bleibt für einen anderen Stich.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which you will want later, when the {better} also beats the {top}.</source>
        <translation>Das verbraucht {worse}, was Sie später brauchen, dabei schlägt auch {better} {top}.</translation>
    </message>
    <message>
        <source>Go high: the {better} is sure to win, while the {worse} could be beaten.</source>
        <translation>Gehen Sie hoch: {better} gewinnt sicher, {worse} könnte geschlagen werden.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, while the {better} is sure to win.</source>
        <translation>{worse} könnte nach Ihnen noch geschlagen werden, {better} gewinnt dagegen sicher.</translation>
    </message>
    <message>
        <source>Go high: a player after you is less likely to beat the {better} than the {worse}.</source>
        <translation>Gehen Sie hoch: {better} wird nach Ihnen seltener geschlagen als {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier than the {better} for a player after you to beat.</source>
        <translation>{worse} ist nach Ihnen leichter zu schlagen als {better}.</translation>
    </message>
    <message>
        <source>Win with the {better}, and keep the {worse} as a low card to give up the lead with.</source>
        <translation>Gewinnen Sie mit {better}, und behalten Sie {worse}, um damit das Ausspiel abzugeben.</translation>
    </message>
    <message>
        <source>This spends your low card, which you could have used later to give up the lead.</source>
        <translation>Das verbraucht Ihre kleine Karte, mit der Sie später das Ausspiel hätten abgeben können.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your left bower against the one higher trump.</source>
        <translation>Behalten Sie {worse}, um Ihren linken Bauern gegen den einen höheren Trumpf zu decken.</translation>
    </message>
    <message>
        <source>This leaves your left bower unguarded, to fall to the one higher trump.</source>
        <translation>So bleibt Ihr linker Bauer ungedeckt und kann dem einen höheren Trumpf zum Opfer fallen.</translation>
    </message>
    <message>
        <source>This is what the guard is for: play the {better} under the {top}, and save the left bower.</source>
        <translation>Dafür ist die Deckung da: Legen Sie {better} unter {top}, und retten Sie den linken Bauern.</translation>
    </message>
    <message>
        <source>This drops the left bower under the {top}, when the {better} could go instead.</source>
        <translation>So fällt der linke Bauer unter {top}, obwohl {better} gehen könnte.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep your trump for a trick that it can win.</source>
        <translation>Geben Sie {better} her, und behalten Sie Ihren Trumpf für einen Stich, den er holen kann.</translation>
    </message>
    <message>
        <source>This throws away a trump, when the {better} could go instead.</source>
        <translation>Das wirft einen Trumpf weg, obwohl {better} gehen könnte.</translation>
    </message>
    <message>
        <source>Keep every trump, and let the {better} go.</source>
        <translation>Behalten Sie jeden Trumpf, und geben Sie {better} her.</translation>
    </message>
    <message>
        <source>This gives up a trump, the {worse}, which is worth more than the {better}.</source>
        <translation>Das gibt einen Trumpf her, {worse}, der mehr wert ist als {better}.</translation>
    </message>
    <message>
        <source>One trick stops the loner, so hold on to the {worse}, which the maker cannot beat in {suit}.</source>
        <translation>Ein Stich stoppt das Alleinspiel, also halten Sie {worse}: In {suit} hat der Ansager nichts Höheres.</translation>
    </message>
    <message>
        <source>This throws away the {worse}, which could stop the loner if the maker leads {suit}.</source>
        <translation>Das wirft {worse} weg, was das Alleinspiel stoppen könnte, wenn der Ansager {suit} ausspielt.</translation>
    </message>
    <message>
        <source>Let the {better} go and keep the {worse}: the other side has nothing higher in that suit.</source>
        <translation>Geben Sie {better} her, und behalten Sie {worse}: Die Gegenseite hat in dieser Farbe nichts Höheres.</translation>
    </message>
    <message>
        <source>This throws away a likely trick: the other side has nothing higher than the {worse} in that suit.</source>
        <translation>Das wirft einen möglichen Stich weg: Die Gegenseite hat in dieser Farbe nichts Höheres als {worse}.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep the {worse}, which may take a trick.</source>
        <translation>Geben Sie {better} her, und behalten Sie {worse} für einen möglichen Stich.</translation>
    </message>
    <message>
        <source>This throws away an ace that might take a trick, when the {better} could go instead.</source>
        <translation>Das wirft ein Ass weg, das einen Stich holen könnte, dabei könnten Sie {better} hergeben.</translation>
    </message>
    <message>
        <source>Part with the lower card, the {better}, and keep the {worse} for a later trick.</source>
        <translation>Geben Sie die kleinere Karte her, {better}, und behalten Sie {worse} für später.</translation>
    </message>
    <message>
        <source>This wastes the {worse}, which might win later, when the {better} could go instead.</source>
        <translation>Das verschenkt {worse}, was später gewinnen könnte, obwohl {better} gehen kann.</translation>
    </message>
    <message>
        <source>Both are low cards, but the {worse} has a slightly better chance of a trick, so let the {better} go.</source>
        <translation>Beide sind klein, aber {worse} holt etwas eher einen Stich, also geben Sie {better} her.</translation>
    </message>
    <message>
        <source>The {worse} is only a long shot, but a better one than the {better} that you keep.</source>
        <translation>{worse} hat nur eine kleine Chance, aber eine größere als {better}.</translation>
    </message>
    <message>
        <source>Play low, and keep the {worse}: the other side has no higher trump left.</source>
        <translation>Bleiben Sie klein, und behalten Sie {worse}: Die Gegenseite hat keinen höheren Trumpf mehr.</translation>
    </message>
    <message>
        <source>This throws away a sure trick: the other side has no trump left above the {worse}.</source>
        <translation>Das wirft einen sicheren Stich weg: Die Gegenseite hat keinen Trumpf mehr über {worse}.</translation>
    </message>
    <message>
        <source>Letting the {better} go leaves you no {suit}, so you can trump that suit.</source>
        <translation>Ohne {better} haben Sie kein {suit} mehr und können diese Farbe stechen.</translation>
    </message>
    <message>
        <source>Keep the {worse} as a guard: if a higher card of that suit is led, it can go instead of your {guarded}.</source>
        <translation>Behalten Sie {worse} als Deckung: Wird eine höhere Karte dieser Farbe ausgespielt, bleibt Ihnen {guarded} erhalten.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} without a guard, so it must fall if a higher card of its suit is led.</source>
        <translation>So bleibt {guarded} ungedeckt und fällt, wenn eine höhere Karte dieser Farbe ausgespielt wird.</translation>
    </message>
    <message>
        <source>Whoever wins this trick has no {suit} to lead to the last, so the {better} can never win: keep the {worse}.</source>
        <translation>Wer diesen Stich holt, kann zum letzten kein {suit} ausspielen, also kann {better} nicht mehr gewinnen: Behalten Sie {worse}.</translation>
    </message>
    <message>
        <source>This keeps the {better}, which can never win: whoever takes this trick has no {suit} to lead to the last.</source>
        <translation>So behalten Sie {better} vergeblich: Wer diesen Stich holt, kann zum letzten kein {suit} ausspielen.</translation>
    </message>
    <message>
        <source>Discarding the {card} leaves you no {suit}, so you can trump that suit.</source>
        <translation>Legen Sie {card} ab, haben Sie kein {suit} mehr und können diese Farbe stechen.</translation>
    </message>
    <message>
        <source>You have no lone low card to make a void with, so keep your best cards and let the {card} go.</source>
        <translation>Keine blanke kleine Karte macht Sie in einer Farbe frei, also behalten Sie Ihre besten Karten und geben {card} her.</translation>
    </message>
    <message>
        <source>This leaves you the lone {better}: with that gone instead, you could trump {suit}.</source>
        <translation>So bleibt Ihnen {better} blank: Ohne diese Karte könnten Sie {suit} stechen.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void in {suit}, the likelier suit to be led, since more of it is out.</source>
        <translation>Ohne {better} sind Sie frei in {suit}, und das wird eher ausgespielt, weil mehr davon im Spiel ist.</translation>
    </message>
    <message>
        <source>This makes a void too, but more {suit} are out, so a void there would give more chances to trump.</source>
        <translation>Auch so werden Sie eine Farbe los, aber von {suit} ist mehr im Spiel, dort könnten Sie öfter stechen.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void, so you can trump {suit}; the {worse} would make one too, and is only slightly worse.</source>
        <translation>Ohne {better} können Sie {suit} stechen; mit {worse} würden Sie auch eine Farbe los, nur etwas ungünstiger.</translation>
    </message>
    <message>
        <source>This makes a void too, but being able to trump {suit} works out slightly better here.</source>
        <translation>Auch so werden Sie eine Farbe los, aber {suit} stechen zu können ist hier etwas besser.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your {guarded}, and let the {better} go.</source>
        <translation>Behalten Sie {worse} als Deckung für {guarded}, und geben Sie {better} her.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} unguarded, to fall to the one higher card.</source>
        <translation>So bleibt {guarded} ungedeckt und kann der einen höheren Karte zum Opfer fallen.</translation>
    </message>
    <message>
        <source>Your {cover} is enough in that suit, so keep the {worse} in case {suit} are led.</source>
        <translation>In dieser Farbe reicht {cover}, also behalten Sie {worse}, falls {suit} ausgespielt wird.</translation>
    </message>
    <message>
        <source>This leaves you nothing in {suit}, while the {better} is spare beside your {cover}.</source>
        <translation>So bleibt Ihnen nichts in {suit}, dabei ist {better} neben {cover} entbehrlich.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so guard that suit with the {worse}, and let the {better} go.</source>
        <translation>{ally} hat {suit} abgeworfen, also halten Sie diese Farbe mit {worse} und geben {better} her.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so this may leave nobody to guard that suit.</source>
        <translation>{ally} hat {suit} abgeworfen, also hält vielleicht niemand mehr diese Farbe.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, so keep the {worse} and let the {better} go.</source>
        <translation>Der Ansager hat {suit} ausgespielt und hat vielleicht noch mehr, also behalten Sie {worse} und geben {better} her.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, which the {worse} would beat.</source>
        <translation>Der Ansager hat {suit} ausgespielt und hat vielleicht noch eine Karte davon, die {worse} schlagen würde.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {worse} is the more useful card to keep.</source>
        <translation>Die Gegenseite kann kein {suit} mehr ausspielen, also nützt {worse} mehr.</translation>
    </message>
    <message>
        <source>This keeps the {better}, though the other side has no {suit} to lead.</source>
        <translation>So behalten Sie {better}, obwohl die Gegenseite kein {suit} mehr ausspielen kann.</translation>
    </message>
    <message>
        <source>Keep the {worse} rather than the {better}: fewer cards can beat it in its suit.</source>
        <translation>Behalten Sie {worse} statt {better}: In dieser Farbe stehen weniger Karten darüber.</translation>
    </message>
    <message>
        <source>The {worse} had a better chance of a trick than the {better}: fewer cards can beat it in its suit.</source>
        <translation>{worse} hatte bessere Aussichten auf einen Stich als {better}: In dieser Farbe stehen weniger Karten darüber.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {worse} is likelier to get its turn than the {better}.</source>
        <translation>Es ist noch mehr {suit} im Spiel, also kommt {worse} eher zum Zug als {better}.</translation>
    </message>
    <message>
        <source>This keeps the wrong suit: more {suit} are still out, so the {worse} was likelier to get its turn.</source>
        <translation>Das behält die falsche Farbe: Es ist noch mehr {suit} im Spiel, also wäre {worse} eher zum Zug gekommen.</translation>
    </message>
    <message>
        <source>Keep your {suit} together: once the {cover} has won, the {worse} may win too.</source>
        <translation>Halten Sie {suit} zusammen: Nach {cover} kann auch {worse} gewinnen.</translation>
    </message>
    <message>
        <source>This breaks up your {suit}, where the {worse} might have won after the {cover}.</source>
        <translation>Das reißt {suit} auseinander, wo {worse} nach {cover} hätte gewinnen können.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better} first, so that your {winner} is less likely to be trumped.</source>
        <translation>Ziehen Sie erst mit {better} Trümpfe, damit {winner} nicht so leicht gestochen wird.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, to catch your {winner}: draw them first with the {better}.</source>
        <translation>So behalten die Gegner Trümpfe, um {winner} zu stechen: Ziehen Sie diese erst mit {better}.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side cannot beat it, and it draws their trumps.</source>
        <translation>Spielen Sie {better} aus: Die Gegenseite hat nichts Höheres und muss Trümpfe zugeben.</translation>
    </message>
    <message>
        <source>This lets the other side use their small trumps, which the {better} would draw while winning the trick.</source>
        <translation>So kann die Gegenseite ihre kleinen Trümpfe nutzen, die {better} ziehen und dabei gewinnen würde.</translation>
    </message>
    <message>
        <source>Your partner made trump, so lead one to help draw the other side&apos;s.</source>
        <translation>Ihr Partner hat angesagt, also spielen Sie Trumpf aus, um die der Gegenseite zu ziehen.</translation>
    </message>
    <message>
        <source>Your partner made trump and wants it led: this leaves the other side theirs to trump with.</source>
        <translation>Ihr Partner hat angesagt und will Trumpf sehen: So behält die Gegenseite ihre zum Stechen.</translation>
    </message>
    <message>
        <source>Lead the {better} to pull trumps: even if it loses, the other side has fewer left to trump with.</source>
        <translation>Ziehen Sie mit {better} Trümpfe: Auch wenn der Stich verloren geht, hat die Gegenseite weniger zum Stechen.</translation>
    </message>
    <message>
        <source>This leaves the other side&apos;s trumps where they are, while leading the {better} would pull them.</source>
        <translation>So behält die Gegenseite ihre Trümpfe, die {better} ziehen würde.</translation>
    </message>
    <message>
        <source>Take your sure trick with the {better} first: the other side may throw the card that beats your {worse}.</source>
        <translation>Holen Sie erst den sicheren Stich mit {better}: Vielleicht wirft die Gegenseite die Karte ab, die {worse} schlägt.</translation>
    </message>
    <message>
        <source>This leads the {worse} too soon: on the {better}, the other side might throw the card that beats it.</source>
        <translation>{worse} kommt zu früh: Auf {better} würde die Gegenseite vielleicht die höhere Karte abwerfen.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so lead the {better}: a trump would only draw any that {ally} has.</source>
        <translation>Die Gegenseite hat keinen Trumpf mehr, also spielen Sie {better} aus: Trumpf zöge nur die, die {ally} noch hat.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so the {worse} would only draw any that {ally} has.</source>
        <translation>Die Gegenseite hat keinen Trumpf mehr, also zöge {worse} nur die, die {ally} noch hat.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, so lead the {better} and keep the {worse} to win the lead back.</source>
        <translation>Die Gegenseite hat keinen Trumpf mehr, also spielen Sie {better} aus und behalten {worse}, um wieder ans Spiel zu kommen.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, and this spends one that could win the lead back.</source>
        <translation>Die Gegenseite hat keinen Trumpf mehr, und Sie verbrauchen einen, der Sie wieder ans Spiel brächte.</translation>
    </message>
    <message>
        <source>Leading trump would do the maker&apos;s work, so lead the {better} and save yours.</source>
        <translation>Trumpf auszuspielen hülfe dem Ansager, also spielen Sie {better} aus und sparen Ihren.</translation>
    </message>
    <message>
        <source>Leading trump does the maker&apos;s work, and spends one that might have taken a trick later.</source>
        <translation>Trumpf auszuspielen hilft dem Ansager und verbraucht einen, der später einen Stich holen könnte.</translation>
    </message>
    <message>
        <source>The other side must spend a trump to beat the {better}, so lead it and keep the {worse} back.</source>
        <translation>Die Gegenseite braucht einen Trumpf, um {better} zu schlagen, also spielen Sie diese Karte aus und behalten Sie {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse}, when the other side would have had to use a trump to beat the {better}.</source>
        <translation>Das verbraucht {worse}, obwohl die Gegenseite einen Trumpf gebraucht hätte, um {better} zu schlagen.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better}: then your trump and any that {ally} has can score separately.</source>
        <translation>{need}, also spielen Sie {better} aus: So holen Ihr Trumpf und die, die {ally} hat, getrennte Stiche.</translation>
    </message>
    <message>
        <source>{need}, and this could spend your trump on the same one as any that {ally} has.</source>
        <translation>{need}, und so fällt Ihr Trumpf vielleicht zusammen mit einem, den {ally} hat.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep your only trump for trumping in.</source>
        <translation>Spielen Sie {better} aus, und behalten Sie Ihren einzigen Trumpf zum Stechen.</translation>
    </message>
    <message>
        <source>This spends your only trump, so you could not trump in later.</source>
        <translation>Das verbraucht Ihren einzigen Trumpf, und Sie können später nicht mehr stechen.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep your trumps to win the lead back.</source>
        <translation>Spielen Sie jetzt {better} aus, und behalten Sie Ihre Trümpfe, um wieder ans Spiel zu kommen.</translation>
    </message>
    <message>
        <source>This spends a trump that could win the lead back later, and you still have the {better} to lose.</source>
        <translation>Das verbraucht einen Trumpf, der Sie wieder ans Spiel brächte, und {better} bleibt als Verlierer.</translation>
    </message>
    <message>
        <source>Cash the {better} while the other side is likely to follow suit, and keep the {worse} for trumping in.</source>
        <translation>Spielen Sie {better} aus, solange die Gegenseite wohl noch bedient, und behalten Sie {worse} zum Stechen.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: only one card can beat it.</source>
        <translation>Ziehen Sie mit {better} Trümpfe: Nur eine Karte steht darüber.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, when the {better} would draw them and only one card can beat it.</source>
        <translation>So bleiben die gegnerischen Trümpfe im Spiel, obwohl {better} sie ziehen würde und nur eine Karte darüber steht.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: if the one higher card takes it, the other side has nothing left above your {twin}.</source>
        <translation>Ziehen Sie mit {better} Trümpfe: Fällt dabei die einzige höhere Karte, hat die Gegenseite nichts mehr über {twin}.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick or force out the one trump above your {twin}.</source>
        <translation>Das hält {better} zurück, was den Stich holen oder den einzigen Trumpf über {twin} herauszwingen würde.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better} first: a trump that it does not draw could trump your {worse}.</source>
        <translation>{need}, also spielen Sie erst {better} aus: Ein nicht gezogener Trumpf könnte {worse} stechen.</translation>
    </message>
    <message>
        <source>{need}, and the {worse} may fall to a small trump that the {better} would have drawn.</source>
        <translation>{need}, und ein kleiner Trumpf, den {better} gezogen hätte, kann {worse} stechen.</translation>
    </message>
    <message>
        <source>This spends a trump that could have trumped in later, when the {better} was ready to cash.</source>
        <translation>Das verbraucht einen Trumpf, der später stechen könnte, dabei stand {better} zum Kassieren bereit.</translation>
    </message>
    <message>
        <source>A higher trump may be out, so lead the {better}: the {worse} has a better chance by trumping in.</source>
        <translation>Ein höherer Trumpf kann noch im Spiel sein, also spielen Sie {better} aus: {worse} hat beim Stechen bessere Chancen.</translation>
    </message>
    <message>
        <source>If a higher trump is out, this leads straight into it; the {worse} has a better chance by trumping in.</source>
        <translation>Ist ein höherer Trumpf im Spiel, laufen Sie genau hinein; {worse} hat beim Stechen bessere Chancen.</translation>
    </message>
    <message>
        <source>Draw trumps from the top: the other side cannot beat the {better}, but might beat the {worse}.</source>
        <translation>Ziehen Sie Trümpfe von oben: {better} kann die Gegenseite nicht schlagen, {worse} vielleicht schon.</translation>
    </message>
    <message>
        <source>The {worse} could lose to a higher trump, while the other side cannot beat the {better}.</source>
        <translation>{worse} könnte gegen einen höheren Trumpf verlieren, {better} dagegen nicht.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: fewer can beat it than the {worse}.</source>
        <translation>Ziehen Sie mit {better} Trümpfe: Darüber stehen weniger als über {worse}.</translation>
    </message>
    <message>
        <source>More trumps can beat the {worse} than the {better}, so it may lose a trick that you could win.</source>
        <translation>Über {worse} stehen mehr Trümpfe als über {better}, also geht vielleicht ein möglicher Stich verloren.</translation>
    </message>
    <message>
        <source>Lead the higher card: the {better} is harder to beat than the {worse}.</source>
        <translation>Spielen Sie die höhere Karte aus: {better} ist schwerer zu schlagen als {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier to beat than the {better}, so it may lose the trick cheaply.</source>
        <translation>{worse} ist leichter zu schlagen als {better} und gibt den Stich vielleicht billig ab.</translation>
    </message>
    <message>
        <source>Lead low, and keep the {worse} for when the higher cards have gone.</source>
        <translation>Spielen Sie klein aus, und behalten Sie {worse}, bis die höheren Karten gefallen sind.</translation>
    </message>
    <message>
        <source>The {worse} may fall to a higher card: lead the {better} to draw that out first.</source>
        <translation>{worse} kann einer höheren Karte zum Opfer fallen: Locken Sie diese erst mit {better} heraus.</translation>
    </message>
    <message>
        <source>Lead low: {ally} may win this trick, and you keep the {worse} for another.</source>
        <translation>Spielen Sie klein aus: {ally} holt vielleicht diesen Stich, und {worse} bleibt für einen anderen.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} might win over the {better}.</source>
        <translation>Das verbraucht {worse} für einen Stich, den {ally} auf {better} holen könnte.</translation>
    </message>
    <message>
        <source>Lead the {better} first, and keep the {worse} for a later trick.</source>
        <translation>Spielen Sie zuerst {better} aus, und behalten Sie {worse} für später.</translation>
    </message>
    <message>
        <source>This spends the {worse} now, and leaves you the weaker {better} for later.</source>
        <translation>Das verbraucht jetzt {worse}, und für später bleibt nur {better}.</translation>
    </message>
    <message>
        <source>Lead the {better} and avoid {suit}: an opponent has none, and may trump them.</source>
        <translation>Spielen Sie {better} aus, und meiden Sie {suit}: Ein Gegner hat keins mehr und könnte stechen.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, and may trump the {worse}.</source>
        <translation>Ein Gegner hat kein {suit} mehr und könnte {worse} stechen.</translation>
    </message>
    <message>
        <source>{ally} has no {suit}, and may be able to trump the {better}.</source>
        <translation>{ally} hat kein {suit} mehr und kann {better} vielleicht stechen.</translation>
    </message>
    <message>
        <source>This misses a chance: {ally} has no {suit}, and might trump the {better}.</source>
        <translation>Das versäumt eine Chance: {ally} hat kein {suit} mehr und könnte {better} stechen.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side has nothing higher in {suit}, so only a trump can beat it.</source>
        <translation>Spielen Sie {better} aus: Die Gegenseite hat in {suit} nichts Höheres und müsste stechen.</translation>
    </message>
    <message>
        <source>The {worse} can be beaten in its own suit, while only a trump can beat the {better}.</source>
        <translation>{worse} ist in der eigenen Farbe zu schlagen, {better} nur mit Trumpf.</translation>
    </message>
    <message>
        <source>The other side cannot beat the {better}, so take that trick now.</source>
        <translation>Die Gegenseite kann {better} nicht schlagen, also holen Sie diesen Stich jetzt.</translation>
    </message>
    <message>
        <source>The {worse} could lose the lead, while the other side cannot beat the {better}.</source>
        <translation>Mit {worse} könnte das Ausspiel verloren gehen, {better} kann die Gegenseite nicht schlagen.</translation>
    </message>
    <message>
        <source>Against a loner, keep the {worse} back: it may take the last trick, when the maker&apos;s trumps are gone.</source>
        <translation>Halten Sie {worse} gegen ein Alleinspiel zurück: Das kann den letzten Stich holen, wenn der Ansager keinen Trumpf mehr hat.</translation>
    </message>
    <message>
        <source>Led now, the {worse} may be trumped; kept back, it might stop the loner at the end.</source>
        <translation>Jetzt wird {worse} vielleicht gestochen; am Ende könnte die Karte das Alleinspiel stoppen.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, so the {better} may cost them a trump.</source>
        <translation>Ein Gegner hat kein {suit} mehr, also kann {better} ihn einen Trumpf kosten.</translation>
    </message>
    <message>
        <source>Leading the {better} instead could cost an opponent a trump, since they have no {suit}.</source>
        <translation>{better} könnte einen Gegner einen Trumpf kosten, denn er hat kein {suit} mehr.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep the {worse} until fewer trumps are out.</source>
        <translation>Spielen Sie {better} aus, und behalten Sie {worse}, bis weniger Trümpfe im Spiel sind.</translation>
    </message>
    <message>
        <source>The {worse} may be trumped now, and has a better chance once fewer trumps are out.</source>
        <translation>{worse} wird jetzt vielleicht gestochen und hat bessere Chancen, wenn weniger Trümpfe im Spiel sind.</translation>
    </message>
    <message>
        <source>Leading the {better} leaves you no {suit}, so you can trump them later.</source>
        <translation>Spielen Sie {better} aus, haben Sie kein {suit} mehr und können es später stechen.</translation>
    </message>
    <message>
        <source>This keeps the lone {better}: leading that would let you trump {suit} later.</source>
        <translation>So bleibt {better} blank: Spielten Sie das aus, könnten Sie {suit} später stechen.</translation>
    </message>
    <message>
        <source>Lead the {better}: your {guarded} has a guard, so it can wait for someone else to lead {suit}.</source>
        <translation>Spielen Sie {better} aus: {guarded} ist gedeckt und kann warten, bis ein anderer {suit} bringt.</translation>
    </message>
    <message>
        <source>This opens up {suit}, where your {guarded} has a guard and could wait for someone else to lead.</source>
        <translation>Das öffnet {suit}, wo {guarded} gedeckt ist und auf ein fremdes Ausspiel warten könnte.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {better} is less likely to be trumped than the {worse}.</source>
        <translation>Es ist noch mehr {suit} im Spiel, also wird {better} seltener gestochen als {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is likelier to be trumped than the {better}, since fewer of its suit are still out.</source>
        <translation>{worse} wird eher gestochen als {better}, weil von dieser Farbe weniger im Spiel ist.</translation>
    </message>
    <message>
        <source>Lead the {better}: even if it is trumped, you still have the best card in {suit}.</source>
        <translation>Spielen Sie {better} aus: Auch wenn gestochen wird, haben Sie noch die höchste Karte in {suit}.</translation>
    </message>
    <message>
        <source>If the {worse} is trumped, that suit is lost; behind the {better} you have another top card.</source>
        <translation>Wird {worse} gestochen, ist die Farbe verloren; hinter {better} haben Sie noch eine hohe Karte.</translation>
    </message>
    <message>
        <source>Few {suit} are still out, so {ally} has a better chance to trump this lead.</source>
        <translation>Es ist wenig {suit} im Spiel, also kann {ally} hier eher stechen.</translation>
    </message>
    <message>
        <source>Fewer {suit} are still out, so {ally} would have a better chance to trump the {better}.</source>
        <translation>Es ist weniger {suit} im Spiel, also könnte {ally} {better} eher stechen.</translation>
    </message>
    <message>
        <source>The {better} has the better chance of winning: fewer cards can beat it than the {worse}.</source>
        <translation>{better} gewinnt eher als {worse}: Es stehen weniger Karten darüber.</translation>
    </message>
    <message>
        <source>More cards can beat the {worse} than the {better}, so it is likelier to lose the lead.</source>
        <translation>Über {worse} stehen mehr Karten als über {better}, also geht das Ausspiel eher verloren.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep the {worse}, which has more chance of a later trick.</source>
        <translation>Spielen Sie jetzt {better} aus, und behalten Sie {worse} für einen späteren Stich.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which has more chance of a later trick than the {better} that you keep.</source>
        <translation>Das verbraucht {worse}, mit besseren Aussichten auf einen späteren Stich als {better}.</translation>
    </message>
    <message>
        <source>That lowers the risk of being euchred.</source>
        <translation>Das senkt das Euchre-Risiko.</translation>
    </message>
    <message>
        <source>The risk of being euchred rises {change}.</source>
        <translation>Das Euchre-Risiko steigt {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of all five tricks.</source>
        <translation>Das verbessert Ihre Chance auf alle fünf Stiche.</translation>
    </message>
    <message>
        <source>Your chance of all five tricks falls {change}.</source>
        <translation>Ihre Chance auf alle fünf Stiche sinkt {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of a euchre.</source>
        <translation>Das verbessert Ihre Chance auf ein Euchre.</translation>
    </message>
    <message>
        <source>Your chance of a euchre falls {change}.</source>
        <translation>Ihre Chance auf ein Euchre sinkt {change}.</translation>
    </message>
    <message>
        <source>That helps to stop them taking all five tricks.</source>
        <translation>Das hilft, der Gegenseite einen der fünf Stiche abzunehmen.</translation>
    </message>
    <message>
        <source>Their chance of all five tricks rises {change}.</source>
        <translation>Die Chance der Gegenseite auf alle fünf Stiche steigt {change}.</translation>
    </message>
    <message>
        <source>a little</source>
        <translation>ein wenig</translation>
    </message>
    <message>
        <source>from about {before}% to {after}%</source>
        <translation>von etwa {before}&#xa0;% auf {after}&#xa0;%</translation>
    </message>
    <message>
        <source>This hand is too weak: in {suit} you have only {holding}.</source>
        <translation>Das Blatt ist zu schwach: Bei „{suit}“ haben Sie nur {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}, but it pays to pass.</source>
        <translation>Bei „{suit}“ hätten Sie {holding}, aber Passen lohnt sich mehr.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, but passing is still better.</source>
        <translation>Bei „{suit}“ haben Sie {holding}, aber Passen ist trotzdem besser.</translation>
    </message>
    <message>
        <source>In {suit} you would have only {holding}.</source>
        <translation>Bei „{suit}“ hätten Sie nur {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have no trumps at all.</source>
        <translation>In {suit} hätten Sie gar keinen Trumpf.</translation>
    </message>
    <message>
        <source>In {suit} you have no trumps at all.</source>
        <translation>In {suit} haben Sie gar keinen Trumpf.</translation>
    </message>
    <message>
        <source>No trump would need aces, and you have none.</source>
        <translation>Ohne Trumpf bräuchte man Asse, und Sie haben keins.</translation>
    </message>
    <message>
        <source>Third seat needs a strong hand: your partner has passed, and the dealer gets the {card}.</source>
        <translation>An dritter Stelle braucht es ein starkes Blatt: Ihr Partner hat gepasst, und der Geber bekommt {card}.</translation>
    </message>
    <message>
        <source>Third seat is the worst place to order: your partner has passed, and the dealer gets the {card}.</source>
        <translation>Die dritte Stelle ist die schlechteste zum Annehmen: Ihr Partner hat gepasst, und der Geber bekommt {card}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in {other}.</source>
        <translation>Wird abgelehnt, sagen Sie zuerst an, mit einem guten Blatt in {other}.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in {other}.</source>
        <translation>Nach dem Passen kämen Sie in der zweiten Runde zuerst dran, mit einem guten Blatt in {other}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in next, {other}.</source>
        <translation>Wird abgelehnt, sagen Sie zuerst an, mit gutem Blatt in der Schwesterfarbe {other}.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in next, {other}.</source>
        <translation>Nach dem Passen kämen Sie zuerst dran, mit gutem Blatt in der Schwesterfarbe {other}.</translation>
    </message>
    <message>
        <source>You could go alone there, with a better chance of all five tricks.</source>
        <translation>Dort könnten Sie allein spielen, mit besserer Chance auf alle fünf Stiche.</translation>
    </message>
    <message>
        <source>There you could have gone alone, with a better chance of all five tricks.</source>
        <translation>Dort hätten Sie allein spielen können, mit besserer Chance auf alle fünf Stiche.</translation>
    </message>
    <message>
        <source>Your hand is better in {other}, which you may yet get to call.</source>
        <translation>Ihr Blatt ist in {other} besser, und das können Sie vielleicht noch ansagen.</translation>
    </message>
    <message>
        <source>This gives up the chance of calling {other}, where your hand is better.</source>
        <translation>Das vergibt die Chance auf {other}, wo Ihr Blatt besser ist.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner would mean going alone.</source>
        <translation>Nach diesen Regeln müssten Sie allein spielen, wenn Sie die Karte Ihres Partners annehmen.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner means going alone.</source>
        <translation>Nach diesen Regeln müssen Sie allein spielen, wenn Sie die Karte Ihres Partners annehmen.</translation>
    </message>
    <message>
        <source>Your partner can still pick up the {card} with a good hand, and may go alone.</source>
        <translation>Mit einem guten Blatt kann Ihr Partner {card} noch aufnehmen und vielleicht allein spielen.</translation>
    </message>
    <message>
        <source>This takes the choice from your partner, who could pick up the {card} and perhaps go alone.</source>
        <translation>Das nimmt Ihrem Partner die Wahl, der {card} aufnehmen und vielleicht allein spielen könnte.</translation>
    </message>
    <message>
        <source>Calling {suit} would cross the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>{suit} wäre die Gegenfarbe: Der Geber hat {turned} abgelehnt und ist eher hier stark.</translation>
    </message>
    <message>
        <source>This crosses the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>Das ist die Gegenfarbe: Der Geber hat {turned} abgelehnt und ist eher hier stark.</translation>
    </message>
    <message>
        <source>Your partner turned down {turned}, and is unlikely to help in {suit}, of the same colour.</source>
        <translation>Ihr Partner hat {turned} abgelehnt und hilft in der Schwesterfarbe {suit} wohl kaum.</translation>
    </message>
    <message>
        <source>Next suits the other side: your partner turned down {turned}, and is unlikely to help in this colour.</source>
        <translation>Die Schwesterfarbe nützt der Gegenseite: Ihr Partner hat {turned} abgelehnt und hilft hier wohl kaum.</translation>
    </message>
    <message>
        <source>The dealer is stuck after you, and may have to call with a poor hand.</source>
        <translation>Nach Ihnen muss der Geber ansagen, vielleicht mit einem schwachen Blatt.</translation>
    </message>
    <message>
        <source>You would be euchred {often}, giving away two points.</source>
        <translation>Sie erlitten {often} ein Euchre und gäben zwei Punkte ab.</translation>
    </message>
    <message>
        <source>Your hand defends well: after a pass, you euchre them {often}.</source>
        <translation>Ihr Blatt verteidigt gut: Passen Sie, gelingt Ihnen {often} ein Euchre.</translation>
    </message>
    <message>
        <source>This wastes a good defence: after a pass, you would euchre them {often}.</source>
        <translation>Das verschenkt eine gute Verteidigung: Nach dem Passen gelänge Ihnen {often} ein Euchre.</translation>
    </message>
    <message>
        <source>Even if you pass, your side ends up making trump {often}.</source>
        <translation>Auch wenn Sie passen, sagt Ihre Seite {often} noch Trumpf an.</translation>
    </message>
    <message>
        <source>There is no hurry: after a pass, your side would still make trump {often}.</source>
        <translation>Es eilt nicht: Auch nach dem Passen würde Ihre Seite {often} noch Trumpf ansagen.</translation>
    </message>
    <message>
        <source>This lets off the dealer, who might have been stuck with a poor hand.</source>
        <translation>Das erlöst den Geber, der vielleicht mit einem schwachen Blatt hätte ansagen müssen.</translation>
    </message>
    <message>
        <source>No trump needs aces, and you have none.</source>
        <translation>Ohne Trumpf braucht man Asse, und Sie haben keins.</translation>
    </message>
    <message>
        <source>Ordering up would give the dealer an extra trump, the {card}.</source>
        <translation>Nehmen Sie an, bekäme der Geber einen Trumpf mehr: {card}.</translation>
    </message>
    <message>
        <source>Ordering up gives the dealer an extra trump, the {card}.</source>
        <translation>Nehmen Sie an, bekommt der Geber einen Trumpf mehr: {card}.</translation>
    </message>
    <message>
        <source>At this score, a euchre would lose you the game.</source>
        <translation>Bei diesem Stand würde ein Euchre Sie das Spiel kosten.</translation>
    </message>
    <message>
        <source>At this score, a euchre loses you the game.</source>
        <translation>Bei diesem Stand kostet ein Euchre Sie das Spiel.</translation>
    </message>
    <message>
        <source>This is the last hand, and one point would not save the round.</source>
        <translation>Es wird zum letzten Mal gegeben, und ein Punkt würde nicht reichen.</translation>
    </message>
    <message>
        <source>On this last hand, the one point for making it still loses the round.</source>
        <translation>Es wird zum letzten Mal gegeben, und mit dem einen Punkt verlieren Sie trotzdem.</translation>
    </message>
    <message>
        <source>You speak last, so a pass throws the hand in and costs no points.</source>
        <translation>Sie sind zuletzt dran: Passen Sie, wird neu gegeben, und das kostet keinen Punkt.</translation>
    </message>
    <message>
        <source>You speak last, and could throw the hand in without losing a point.</source>
        <translation>Sie sind zuletzt dran und könnten neu geben lassen, ohne einen Punkt zu verlieren.</translation>
    </message>
    <message>
        <source>Bidding would get you euchred {often}.</source>
        <translation>Eine Ansage endete {often} mit einem Euchre.</translation>
    </message>
    <message>
        <source>The game is already decided, so any card will do.</source>
        <translation>Das Spiel ist schon entschieden, also ist jede Karte recht.</translation>
    </message>
    <message>
        <source>The points for this hand are already settled, so any card will do.</source>
        <translation>Die Punkte dieser Runde stehen schon fest, also ist jede Karte recht.</translation>
    </message>
    <message>
        <source>This trick settles the points, so it does not matter which card you keep.</source>
        <translation>Dieser Stich entscheidet über die Punkte, also ist es gleich, welche Karte Sie behalten.</translation>
    </message>
    <message>
        <source>The {card} and the {other} are equals: no other player can hold a card between them.</source>
        <translation>{card} und {other} sind gleichwertig: Kein anderer kann eine Karte dazwischen haben.</translation>
    </message>
    <message>
        <source>The other side can beat neither the {card} nor the {other}, so the order does not matter.</source>
        <translation>Die Gegenseite kann weder {card} noch {other} schlagen, also ist die Reihenfolge gleich.</translation>
    </message>
    <message>
        <source>Neither the {card} nor the {other} is likely to win a trick, so it hardly matters which goes.</source>
        <translation>Weder {card} noch {other} holt wohl einen Stich, also ist es fast gleich, was geht.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {card} is unlikely to score and it hardly matters which goes.</source>
        <translation>Die Gegenseite kann kein {suit} mehr ausspielen, also punktet {card} kaum, und die Wahl ist fast gleich.</translation>
    </message>
    <message>
        <source>The other side may hold a higher card than either the {card} or the {other}, so there is little to choose.</source>
        <translation>Die Gegenseite kann {card} ebenso wie {other} überbieten, also ist die Wahl fast gleich.</translation>
    </message>
    <message>
        <source>The other side has nothing above the {card} or the {other} in their suits, so there is little to choose.</source>
        <translation>Die Gegenseite kann weder {card} noch {other} in der Farbe überbieten, also ist die Wahl fast gleich.</translation>
    </message>
    <message>
        <source>The {card} or the {other} can win later only if its suit is led and not trumped, so there is little to choose.</source>
        <translation>Später gewinnt {card} oder {other} nur, wenn die Farbe kommt und nicht gestochen wird, also ist die Wahl fast gleich.</translation>
    </message>
    <message>
        <source>{need}, so the order hardly matters.</source>
        <translation>{need}, also ist die Reihenfolge fast egal.</translation>
    </message>
    <message>
        <source>The game is very hard to win from here, so this choice hardly matters.</source>
        <translation>Das Spiel ist kaum noch zu gewinnen, daher kommt es auf diese Wahl wenig an.</translation>
    </message>
    <message>
        <source>The game is very hard to lose from here, so this choice hardly matters.</source>
        <translation>Das Spiel ist kaum noch zu verlieren, daher kommt es auf diese Wahl wenig an.</translation>
    </message>
    <message>
        <source>Letting the {card} go costs little: you keep the {twin}, and no other player has a card between them.</source>
        <translation>Es kostet wenig, {card} herzugeben: Sie behalten {twin}, und kein anderer hat eine Karte dazwischen.</translation>
    </message>
    <message>
        <source>Your top trumps are sure to take the tricks that you need, so either card will do.</source>
        <translation>Ihre höchsten Trümpfe holen sicher die Stiche, die Sie brauchen, also sind beide Karten recht.</translation>
    </message>
    <message>
        <source>Your {sure} is sure to take the trick that you need, now or later, so either card will do.</source>
        <translation>{sure} holt sicher den Stich, den Sie brauchen, jetzt oder später, also sind beide Karten recht.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so it hardly matters which of them you keep.</source>
        <translation>Die Gegenseite kann kein {suit} mehr ausspielen, also ist es fast gleich, welches Sie behalten.</translation>
    </message>
    <message>
        <source>You are on course for the point that wins the game, so one card is as good as another.</source>
        <translation>Sie holen wohl den Punkt zum Sieg, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>The other side is on course for the winning point, so one card is as good as another.</source>
        <translation>Die Gegenseite holt wohl den Punkt zum Sieg, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>The maker is likely to be euchred, which gives the other defender the game, so any card will do.</source>
        <translation>Der Ansager erleidet wohl ein Euchre, mit dem der andere Verteidiger gewinnt, also ist jede Karte recht.</translation>
    </message>
    <message>
        <source>You are on course to take all five tricks, so one card is as good as another.</source>
        <translation>Sie holen wohl alle fünf Stiche, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>You are on course for your one point and no more, so one card is as good as another.</source>
        <translation>Sie holen wohl Ihren einen Punkt und nicht mehr, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>You are likely to be euchred, so one card is as good as another.</source>
        <translation>Das Euchre ist wohl nicht abzuwenden, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>The other side is on course for all five tricks, so one card is as good as another.</source>
        <translation>Die Gegenseite holt wohl alle fünf Stiche, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>You are on course to euchre the other side, so one card is as good as another.</source>
        <translation>Ihnen gelingt wohl ein Euchre, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>The other side very likely has the cards for one point but not for all five tricks, so one card is as good as another.</source>
        <translation>Die Gegenseite hat wohl die Karten für einen Punkt, aber nicht für alle fünf Stiche, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>Your side has stopped them taking all five tricks, and a euchre is very unlikely, so one card is as good as another.</source>
        <translation>Ihre Seite hat alle fünf Stiche schon verhindert, und ein Euchre ist sehr unwahrscheinlich, also ist eine Karte so gut wie die andere.</translation>
    </message>
    <message>
        <source>You cannot beat the {top}.</source>
        <translation>Sie können {top} nicht schlagen.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}.</source>
        <translation>{ally} liegt mit {top} vorn.</translation>
    </message>
    <message>
        <source>Either card takes this trick.</source>
        <translation>Beide Karten holen diesen Stich.</translation>
    </message>
    <message>
        <source>You hold these cards in an unfinished game. Use Hint there.</source>
        <translation>Diese Karten halten Sie in einem laufenden Spiel. Nutzen Sie dort „Tipp“.</translation>
    </message>
    <message>
        <source>Euchre Game Notation holds at most 100 deals.</source>
        <translation>Euchre Game Notation fasst höchstens 100 Runden.</translation>
    </message>
    <message>
        <source>{text} is not a card of this game&apos;s deck.</source>
        <translation>{text} ist keine Karte dieses Spiels.</translation>
    </message>
    <message>
        <source>The card {text} is named only by how it stands to trump. Give its real suit.</source>
        <translation>Die Karte {text} ist nur nach ihrem Verhältnis zum Trumpf benannt. Geben Sie ihre wirkliche Farbe an.</translation>
    </message>
    <message>
        <source>The {card} cannot have been everywhere that the file puts it.</source>
        <translation>Eine Karte kann nicht überall gewesen sein, wo die Datei sie nennt: {card}.</translation>
    </message>
    <message>
        <source>No deal fits both the cards named and the play.</source>
        <translation>Keine Verteilung passt zugleich zu den genannten Karten und zum Spielverlauf.</translation>
    </message>
    <message>
        <source>A card that everyone saw is not named: {text}. Card Table guesses only at hidden cards.</source>
        <translation>Eine Karte, die alle gesehen haben, ist nicht genannt: {text}. Card Table errät nur verdeckte Karten.</translation>
    </message>
    <message>
        <source>The suit that was called is not named.</source>
        <translation>Die angesagte Farbe ist nicht genannt.</translation>
    </message>
    <message>
        <source>Bid {number}, {text}, cannot be made at that point.</source>
        <translation>Ansage {number}, {text}, ist an dieser Stelle nicht möglich.</translation>
    </message>
    <message>
        <source>The joker is turned up, and Euchre Game Notation has no rule for that.</source>
        <translation>Der Joker ist aufgedeckt, und dafür hat Euchre Game Notation keine Regel.</translation>
    </message>
    <message>
        <source>Cards are played, but nobody has made trump.</source>
        <translation>Es werden Karten gespielt, aber niemand hat Trumpf gemacht.</translation>
    </message>
    <message>
        <source>Someone defends alone who may not.</source>
        <translation>Jemand spielt allein dagegen, der es nicht darf.</translation>
    </message>
    <message>
        <source>Cards change hands in a way that is neither going under nor partner&apos;s best.</source>
        <translation>Karten wechseln die Hand, aber weder durch Eintauschen noch als beste Karte des Partners.</translation>
    </message>
    <message>
        <source>The number of cards in trick {number} must be {size}, not {found}.</source>
        <translation>In Stich {number} müssen es {size} Karten sein, nicht {found}.</translation>
    </message>
    <message>
        <source>There are more than five tricks.</source>
        <translation>Es sind mehr als fünf Stiche.</translation>
    </message>
    <message>
        <source>{name} did not follow {suit}, but held the {card}. Card Table allows no renege.</source>
        <translation>{name} hat {suit} nicht bedient, hatte aber {card}. Das lässt Card Table nicht zu.</translation>
    </message>
    <message>
        <source>The file has a rule that Card Table cannot follow: {rule} ({key}).</source>
        <translation>Die Datei hat eine Regel, der Card Table nicht folgen kann: {rule} ({key}).</translation>
    </message>
    <message>
        <source>Euchre Game Notation has no way to record {what}.</source>
        <translation>In Euchre Game Notation lässt sich dies nicht aufzeichnen: {what}.</translation>
    </message>
    <message>
        <source>one that it does not know</source>
        <translation>eine ihm unbekannte</translation>
    </message>
    <message>
        <source>both a winning score and a number of hands</source>
        <translation>zugleich ein Punkteziel und eine Rundenzahl</translation>
    </message>
    <message>
        <source>a game to {value}</source>
        <translation>ein Spiel bis {value}</translation>
    </message>
    <message>
        <source>a round of {value} hands</source>
        <translation>ein Spiel über {value} Runden</translation>
    </message>
    <message>
        <source>a game for {value} players</source>
        <translation>ein Spiel für {value} Spieler</translation>
    </message>
    <message>
        <source>a deck whose lowest card is the {value}</source>
        <translation>ein Blatt, dessen niedrigste Karte die {value} ist</translation>
    </message>
    <message>
        <source>the lead {value} against a loner</source>
        <translation>das Ausspiel {value} gegen ein Alleinspiel</translation>
    </message>
    <message>
        <source>a score of {value} for a loner&apos;s march</source>
        <translation>eine Wertung von {value} für einen Durchmarsch im Alleinspiel</translation>
    </message>
    <message>
        <source>a score of {value} for euchring a loner</source>
        <translation>eine Wertung von {value} für ein Euchre gegen ein Alleinspiel</translation>
    </message>
    <message>
        <source>fast break</source>
        <translation>„Fast Break“</translation>
    </message>
    <message>
        <source>four-trick tokens</source>
        <translation>Marken für vier Stiche</translation>
    </message>
    <message>
        <source>the super euchre rule</source>
        <translation>die Regel Super-Euchre</translation>
    </message>
    <message>
        <source>The file is in the binary form of Euchre Game Notation (.egnb). Card Table reads only the text form (.egn). Save the game as .egn in the program that made it, or ask whoever sent it for an .egn file.</source>
        <translation>Die Datei hat die Binärform der Euchre Game Notation (.egnb). Card Table liest nur die Textform (.egn). Speichern Sie das Spiel im Programm, aus dem es stammt, als .egn, oder bitten Sie den Absender um eine .egn-Datei.</translation>
    </message>
    <message>
        <source>The file is a whole match, in Euchre Match Notation (.emn). Card Table opens one game at a time (.egn).</source>
        <translation>Die Datei ist ein ganzes Match in Euchre Match Notation (.emn). Card Table öffnet nur einzelne Spiele (.egn).</translation>
    </message>
    <message>
        <source>The file is in version {version} of Euchre Game Notation. Card Table reads 1.0 to 1.4.</source>
        <translation>Die Datei hat Version {version} der Euchre Game Notation. Card Table liest 1.0 bis 1.4.</translation>
    </message>
    <message>
        <source>The file has no deal in it.</source>
        <translation>Die Datei enthält keine Runde.</translation>
    </message>
    <message>
        <source>The game cannot begin from a score of {score}.</source>
        <translation>Das Spiel kann nicht beim Stand von {score} beginnen.</translation>
    </message>
    <message>
        <source>The file gives the final score as {given}, but its hands come to {score}.</source>
        <translation>Die Datei nennt {given} als Endstand, aber ihre Runden ergeben {score}.</translation>
    </message>
    <message>
        <source>Deal {number}: {reason}</source>
        <translation>Runde {number}: {reason}</translation>
    </message>
    <message>
        <source>It is in the notation&apos;s condensed form, which Card Table does not read.</source>
        <translation>Sie steht in der verdichteten Form der Notation, die Card Table nicht liest.</translation>
    </message>
    <message>
        <source>{name} deals out of turn.</source>
        <translation>{name} gibt, ohne an der Reihe zu sein.</translation>
    </message>
    <message>
        <source>It is not played to its end, yet another deal follows.</source>
        <translation>Sie ist nicht zu Ende gespielt, und doch folgt eine weitere.</translation>
    </message>
    <message>
        <source>The game was already over, at {score}.</source>
        <translation>Das Spiel war schon zu Ende, beim Stand von {score}.</translation>
    </message>
    <message>
        <source>{name} breaks the rules. {reason}</source>
        <translation>{name} verstößt gegen die Regeln. {reason}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>No hand has been played to its end yet.</source>
        <translation>Noch ist keine Runde zu Ende gespielt.</translation>
    </message>
    <message>
        <source>the redeal that was asked for in deal {number}</source>
        <translation>das in Runde {number} verlangte Neugeben</translation>
    </message>
    <message>
        <source>the joker that was turned up in deal {number}</source>
        <translation>der in Runde {number} aufgedeckte Joker</translation>
    </message>
    <message>
        <source>deal {number}, which was passed out and so did not count in the round</source>
        <translation>Runde {number}, in der alle gepasst haben und die daher nicht zählte</translation>
    </message>
    <message>
        <source>It is a close call, though.</source>
        <translation>Es ist aber knapp.</translation>
    </message>
    <message>
        <source>Going alone is worse still.</source>
        <translation>Allein ist es noch schlechter.</translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message>
        <source>R&amp;ecent</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Keine Spiele</translation>
    </message>
    <message>
        <source>Older Unfinished Games…</source>
        <translation>Ältere angefangene Spiele…</translation>
    </message>
    <message>
        <source>{game}, score {score}, put aside {when}</source>
        <translation>{game}, Stand {score}, beiseitegelegt: {when}</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Einsatz: %n Chip</numerusform>
            <numerusform>Einsatz: %n Chips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>All rules for {number} players</source>
        <translation>Alle Regeln für {number} Spieler</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>With a head start</source>
        <translation>Mit Vorsprung</translation>
    </message>
    <message>
        <source>Average grade</source>
        <translation>Wertung im Schnitt</translation>
    </message>
    <message>
        <source>The average of your last {number} games</source>
        <translation>Der Schnitt Ihrer letzten {number} Spiele</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Ihr letztes Spiel</translation>
    </message>
    <message>
        <source>What mistakes cost, in points a move</source>
        <translation>Was Fehler kosten, in Punkten je Zug</translation>
    </message>
    <message>
        <source>What mistakes cost, per move</source>
        <translation>Was Fehler kosten, je Zug</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punkte im Schnitt</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Gespielte Matches</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Gewonnene Matches</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Anteil gewonnen</translation>
    </message>
    <message>
        <source>Games tied</source>
        <translation>Unentschiedene Spiele</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>A mistake costs part of your chance of winning the game.</source>
        <translation>Ein Fehler kostet einen Teil Ihrer Siegchance.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The more games you play, the nearer these come to chance.</source>
        <translation>Je mehr Sie spielen, desto näher kommen diese Zahlen dem Zufall.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Aktuelle Siegesserie</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message numerus="yes">
        <source>Each dot is about %n game(s).</source>
        <translation>
            <numerusform>Jeder Punkt steht für etwa %n Spiel.</numerusform>
            <numerusform>Jeder Punkt steht für etwa %n Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each dot is %n game(s).</source>
        <translation>
            <numerusform>Jeder Punkt steht für %n Spiel.</numerusform>
            <numerusform>Jeder Punkt steht für %n Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>As partners</source>
        <translation>Als Partner</translation>
    </message>
    <message>
        <source>Played {games}, won {won}</source>
        <translation>{games} gespielt, {won} gewonnen</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>&amp;Previous Deal</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Next &amp;Deal</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Tr&amp;y From Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Tur&amp;n the Table</source>
        <translation>Tisch drehen</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Re&amp;start This Deal…</source>
        <translation>Von vorn spielen…</translation>
    </message>
    <message>
        <source>&amp;Open Cards</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>&amp;Copy Deal Number</source>
        <translation>Spielnummer kopieren</translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Dieses Spiel ansehen</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Beendete Spiele…</translation>
    </message>
    <message>
        <source>Take back your last move?</source>
        <translation>Ihren letzten Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Play the same cards again? Redo can bring your moves back.</source>
        <translation>Dieselben Karten noch einmal spielen? „Wiederholen“ bringt Ihre Züge zurück.</translation>
    </message>
    <message>
        <source>From the &amp;Start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>This &amp;Hand Only</source>
        <translation>Nur diese Runde</translation>
    </message>
    <message>
        <source>Show every hidden card? The computer still sees only its own.</source>
        <translation>Alle verdeckten Karten zeigen? Der Computer sieht weiterhin nur seine eigenen.</translation>
    </message>
    <message>
        <source>Deal number copied</source>
        <translation>Spielnummer kopiert</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards to everyone?</source>
        <translation>Allen die Karten aller zeigen?</translation>
    </message>
    <message>
        <source>&amp;Show the Cards</source>
        <translation>Karten zeigen</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Red dots are mistakes.</source>
        <translation>Roter Punkt: ein Fehler</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Runde {number} von {deals}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>&amp;Watch the Expert</source>
        <translation>Dem Experten zusehen</translation>
    </message>
    <message>
        <source>Let the &amp;Expert Try</source>
        <translation>Experten spielen lassen</translation>
    </message>
    <message>
        <source>Par, the expert&apos;s score with these cards, is {score}.</source>
        <translation>Par, das Ergebnis des Experten mit diesen Karten, ist {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert won {score}.</source>
        <translation>Mit denselben Karten gewann der Experte {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert tied {score}.</source>
        <translation>Mit denselben Karten spielte der Experte {score} unentschieden.</translation>
    </message>
    <message>
        <source>With the same cards, the expert lost {score}.</source>
        <translation>Mit denselben Karten verlor der Experte {score}.</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>Wessen Spiel betrachtet wird</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The expert is playing…</source>
        <translation>Der Experte spielt…</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>{name} chose</source>
        <translation>{name} wählte</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>Perhaps a little better</source>
        <translation>Vielleicht etwas besser</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Der bessere Zug</translation>
    </message>
    <message>
        <source>The coach would have said: “{reason}”</source>
        <translation>Der Trainer hätte gesagt: »{reason}«</translation>
    </message>
    <message>
        <source>Your score, against par (dashed)</source>
        <translation>Ihre Punkte und Par (gestrichelt)</translation>
    </message>
    <message>
        <source>chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Ihre Siegchance</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in this deal could have been better.</source>
        <translation>
            <numerusform>%n Zug in dieser Runde hätte besser sein können.</numerusform>
            <numerusform>%n Züge in dieser Runde hätten besser sein können.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was well played.</source>
        <translation>Diese Runde war gut gespielt.</translation>
    </message>
    <message>
        <source>There was nothing to decide in this deal.</source>
        <translation>In dieser Runde gab es nichts zu entscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards had to be guessed, so the coach leaves %n decision(s) ungraded.</source>
        <translation>
            <numerusform>Einige Karten mussten geraten werden, deshalb wertet der Trainer %n Entscheidung nicht.</numerusform>
            <numerusform>Einige Karten mussten geraten werden, deshalb wertet der Trainer %n Entscheidungen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The costliest mistake was in deal {number}.</source>
        <translation>Der teuerste Fehler geschah in Runde {number}.</translation>
    </message>
    <message>
        <source>Worth practising: {idea}.</source>
        <translation>Üben lohnt sich hier: {idea}.</translation>
    </message>
    <message numerus="yes">
        <source>The game was as good as over during %n decision(s).</source>
        <translation>
            <numerusform>Bei %n Entscheidung war das Spiel so gut wie vorbei.</numerusform>
            <numerusform>Bei %n Entscheidungen war das Spiel so gut wie vorbei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>{name} hat sich insgesamt um %n Punkt verzählt.</numerusform>
            <numerusform>{name} hat sich insgesamt um %n Punkte verzählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>Sie haben sich insgesamt um %n Punkt verzählt.</numerusform>
            <numerusform>Sie haben sich insgesamt um %n Punkte verzählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach agreed with every decision.</source>
        <translation>Der Trainer war mit jeder Entscheidung einverstanden.</translation>
    </message>
    <message>
        <source>The file does not name the discard, so the {cards} is a guess. The player knew the real card, and that can change the best move.</source>
        <translation>Die Datei nennt die abgelegte Karte nicht, deshalb ist sie geraten ({cards}). Der Spieler kannte die echte Karte, und das kann den besten Zug ändern.</translation>
    </message>
    <message>
        <source>Guessed in this hand: {cards}.</source>
        <translation>In diesem Blatt geraten: {cards}.</translation>
    </message>
    <message>
        <source>Only for the decisions that could be judged.</source>
        <translation>Nur für die Entscheidungen, die sich beurteilen ließen.</translation>
    </message>
    <message>
        <source>The coach agreed with every decision that it could judge.</source>
        <translation>Der Trainer war mit jeder Entscheidung einverstanden, die er beurteilen konnte.</translation>
    </message>
    <message>
        <source>In those deals, the file does not name the discard.</source>
        <translation>In diesen Runden nennt die Datei die abgelegte Karte nicht.</translation>
    </message>
    <message>
        <source>At every decision, the coach found a better move.</source>
        <translation>Bei jeder Entscheidung hat der Trainer einen besseren Zug gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>{name} chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>{name} hat bei {right} von %n Entscheidung den besten oder einen gleich guten Zug gewählt.</numerusform>
            <numerusform>{name} hat bei {right} von %n Entscheidungen den besten oder einen gleich guten Zug gewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>Sie haben bei {right} von %n Entscheidung den besten oder einen gleich guten Zug gewählt.</numerusform>
            <numerusform>Sie haben bei {right} von %n Entscheidungen den besten oder einen gleich guten Zug gewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The misses include %n close call(s).</source>
        <translation>
            <numerusform>Unter den Fehlgriffen war %n knapper Fall.</numerusform>
            <numerusform>Unter den Fehlgriffen waren %n knappe Fälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, and gave almost nothing away.</source>
        <translation>Sie haben gewonnen und fast nichts verschenkt.</translation>
    </message>
    <message>
        <source>You won, but made it harder than it need have been.</source>
        <translation>Sie haben gewonnen, es sich aber unnötig schwer gemacht.</translation>
    </message>
    <message>
        <source>You lost, but better play would hardly have helped.</source>
        <translation>Sie haben verloren, aber besseres Spiel hätte kaum geholfen.</translation>
    </message>
    <message>
        <source>Better play would have given you a real chance.</source>
        <translation>Mit besserem Spiel hätten Sie eine echte Chance gehabt.</translation>
    </message>
    <message numerus="yes">
        <source>In all, mistakes cost you about %n point(s).</source>
        <translation>
            <numerusform>Insgesamt haben Fehler Sie etwa %n Punkt gekostet.</numerusform>
            <numerusform>Insgesamt haben Fehler Sie etwa %n Punkte gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards were about average.</source>
        <translation>Die Karten waren etwa durchschnittlich.</translation>
    </message>
    <message>
        <source>The cards were kinder than usual.</source>
        <translation>Die Karten waren besser als sonst.</translation>
    </message>
    <message>
        <source>The cards were poorer than usual.</source>
        <translation>Die Karten waren schlechter als sonst.</translation>
    </message>
</context>
<context>
    <name>RuleChoices</name>
    <message>
        <source>{rule}:</source>
        <translation>{rule}:</translation>
    </message>
</context>
<context>
    <name>RulesNameDialog</name>
    <message>
        <source>Name These Rules</source>
        <translation>Diese Regeln benennen</translation>
    </message>
    <message>
        <source>Grandma&apos;s rules</source>
        <translation>Omas Regeln</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>They will be in the list of rules from now on.</source>
        <translation>Sie stehen von nun an in der Liste der Regeln.</translation>
    </message>
    <message>
        <source>Other rules have that name already.</source>
        <translation>Andere Regeln heißen schon so.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Hand {number} of {hands}</source>
        <translation>Runde {number} von {hands}</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ligarunde</translation>
    </message>
    <message>
        <source>Tied: play on</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>To {points}. {match}</source>
        <translation>Bis {points}. {match}</translation>
    </message>
    <message>
        <source>Game to {points}</source>
        <translation>Spiel bis {points}</translation>
    </message>
    <message>
        <source>Euchre, to {points} points</source>
        <translation>Euchre, bis {points} Punkte</translation>
    </message>
    <message>
        <source>A league round of {hands} hands</source>
        <translation>Ligarunde: {hands} Runden</translation>
    </message>
    <message>
        <source>{one} against {other}. First deal: {dealer}.</source>
        <translation>{one} gegen {other}. Erster Geber: {dealer}.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves. First deal: {dealer}.</source>
        <translation>Jeder spielt für sich. Erster Geber: {dealer}.</translation>
    </message>
    <message>
        <source>{one} play against {other}. First deal: {dealer}.</source>
        <translation>{one} spielen gegen {other}. Erster Geber: {dealer}.</translation>
    </message>
    <message>
        <source>Your partner is {partner}. First deal: {dealer}.</source>
        <translation>Ihr Partner ist {partner}. Erster Geber: {dealer}.</translation>
    </message>
    <message>
        <source>Head start ({scores}).</source>
        <translation>Vorsprung ({scores}).</translation>
    </message>
    <message>
        <source>{team} win, {won} to {lost}!</source>
        <translation>{team} gewinnen {won} zu {lost}!</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>Hat angesagt</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Durchmärsche</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Alleinspiele</translation>
    </message>
    <message>
        <source>Euchred the others</source>
        <translation>Euchres erzielt</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Erzielte Euchres</translation>
    </message>
    <message>
        <source>Us: {us}. Them: {them}. Game to {points}.</source>
        <translation>Wir: {us}. Gegner: {them}. Spiel bis {points}.</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Each hand is written here when it ends.</source>
        <translation>Jede Runde wird hier eingetragen, sobald sie zu Ende ist.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Ansager</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Trumpf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>{name}, alone</source>
        <translation>{name}, allein</translation>
    </message>
    <message numerus="yes">
        <source>Made, %n trick(s)</source>
        <translation>
            <numerusform>Geschafft, %n Stich</numerusform>
            <numerusform>Geschafft, %n Stiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Euchred, %n trick(s)</source>
        <translation>
            <numerusform>Euchre, %n Stich</numerusform>
            <numerusform>Euchre, %n Stiche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>{seat}: name</source>
        <translation>{seat}: Name</translation>
    </message>
    <message>
        <source>Computer player. {style}</source>
        <translation>Computer. {style}</translation>
    </message>
    <message>
        <source>Called {name} at the table.</source>
        <translation>Heißt am Tisch {name}.</translation>
    </message>
    <message>
        <source>Someone who plays on their own phone, tablet or computer.</source>
        <translation>Jemand, der am eigenen Handy, Tablet oder Computer spielt.</translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>Allo&amp;w hints, Open Cards and undo</source>
        <translation>Tipps, Offene Karten und Rückgängig erlauben</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>On another device</source>
        <translation>Auf anderem Gerät</translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name} ({level})</translation>
    </message>
    <message>
        <source>At least one seat needs a person.</source>
        <translation>Mindestens eine Person muss mitspielen.</translation>
    </message>
    <message>
        <source>To play alone as someone else, first switch to them in File &gt; People.</source>
        <translation>Soll jemand anderes allein spielen, wechseln Sie zuerst unter Datei &gt; Personen.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Each hand is hidden until its owner is ready.</source>
        <translation>Sie wechseln sich an diesem Bildschirm ab. Jede Hand bleibt verdeckt, bis ihr Spieler bereit ist.</translation>
    </message>
    <message>
        <source>Your cards will be on this screen. To make it the table that everyone looks at, put your own seat on another device too.</source>
        <translation>Ihre Karten liegen auf diesem Bildschirm. Soll er der Tisch für alle sein, legen Sie auch Ihren Platz auf ein anderes Gerät.</translation>
    </message>
    <message>
        <source>This screen will be the table, and will show only what everyone may see.</source>
        <translation>Dieser Bildschirm ist der Tisch und zeigt nur, was alle sehen dürfen.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Zwei Spieler heißen gleich. Bitte ändern Sie einen Namen.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Play It Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Free the Seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Computerspieler</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Waiting for someone to join</source>
        <translation>Wartet auf einen Mitspieler</translation>
    </message>
    <message>
        <source>Wait for Them</source>
        <translation>Auf Rückkehr warten</translation>
    </message>
    <message>
        <source>Let the Computer Play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>Let {name} play at this computer? Whenever it is their turn, the others look away.</source>
        <translation>Soll {name} an diesem Computer spielen? Ist {name} an der Reihe, sehen die anderen weg.</translation>
    </message>
    <message>
        <source>The rest of this game will be played without phones.</source>
        <translation>Der Rest dieses Spiels wird ohne Handys gespielt.</translation>
    </message>
    <message>
        <source>Take {name} out of the game? It will wait until the seat is filled.</source>
        <translation>{name} aus dem Spiel nehmen? Es wartet, bis der Platz wieder besetzt ist.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Lan&amp;guage:</source>
        <translation>Sprache:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>&amp;Animation and pace:</source>
        <translation>Animation und Tempo:</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Lautstärke:</translation>
    </message>
    <message>
        <source>Let the computer players make re&amp;marks</source>
        <translation>Computerspieler dürfen plaudern</translation>
    </message>
    <message>
        <source>Any mistake</source>
        <translation>Jedem Fehler</translation>
    </message>
    <message>
        <source>Only blunders</source>
        <translation>Groben Patzern</translation>
    </message>
    <message>
        <source>The &amp;tutor stops at:</source>
        <translation>Lehrer warnt bei:</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>&amp;Show each count, and what I missed</source>
        <translation>Zählung und Übersehenes zeigen</translation>
    </message>
    <message>
        <source>&amp;Count my cards for me</source>
        <translation>Karten für mich zählen</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Langsam zählen und auf mich warten</translation>
    </message>
    <message>
        <source>Take the &amp;rest when they are surely mine</source>
        <translation>Sichere Reststiche einziehen</translation>
    </message>
    <message>
        <source>Show the score with a si&amp;x and a four</source>
        <translation>Punkte mit Sechs und Vier anzeigen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>&amp;You:</source>
        <translation>Sie:</translation>
    </message>
    <message>
        <source>&amp;West:</source>
        <translation>West:</translation>
    </message>
    <message>
        <source>&amp;North:</source>
        <translation>Nord:</translation>
    </message>
    <message>
        <source>&amp;East:</source>
        <translation>Ost:</translation>
    </message>
    <message>
        <source>The computer player&apos;s own name</source>
        <translation>Name des Computerspielers</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Schrift und Karten…</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Every Game</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>All but the tiniest mistakes</source>
        <translation>Allem außer Kleinigkeiten</translation>
    </message>
    <message>
        <source>Bigger mistakes</source>
        <translation>Größeren Fehlern</translation>
    </message>
    <message>
        <source>Play my &amp;last card for me</source>
        <translation>Letzte Karte für mich spielen</translation>
    </message>
    <message>
        <source>S&amp;kip ahead while I sit out</source>
        <translation>Vorspulen, wenn ich aussetze</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy &amp;Deal as Text</source>
        <translation>Karten als Text kopieren</translation>
    </message>
    <message>
        <source>Copy Deal as &amp;Picture</source>
        <translation>Karten als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Count as Text</source>
        <translation>Zählung als Text kopieren</translation>
    </message>
    <message>
        <source>Copy Count as P&amp;icture</source>
        <translation>Zählung als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Herausforderung kopieren</translation>
    </message>
    <message>
        <source>P&amp;lay a Challenge…</source>
        <translation>Herausforderung spielen…</translation>
    </message>
    <message>
        <source>No cards to copy</source>
        <translation>Keine Karten zum Kopieren</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>{cards}, with the starter {card}</source>
        <translation>{cards}, mit der Startkarte {card}</translation>
    </message>
    <message>
        <source>{cards} in the crib, with the starter {card}</source>
        <translation>{cards} im Crib, mit der Startkarte {card}</translation>
    </message>
    <message>
        <source>{cards}, with no starter</source>
        <translation>{cards}, ohne Startkarte</translation>
    </message>
    <message>
        <source>To the crib: {cards}</source>
        <translation>In den Crib: {cards}</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkarte</translation>
    </message>
    <message>
        <source>My crib</source>
        <translation>Mein Crib</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Summe: {points}</translation>
    </message>
    <message>
        <source>Five-card cribbage</source>
        <translation>Cribbage mit fünf Karten</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Drei Spieler</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Vier Spieler, in Teams</translation>
    </message>
    <message>
        <source>Dealer: my opponent</source>
        <translation>Geber: mein Gegner</translation>
    </message>
    <message>
        <source>Score: {ours} for me and {theirs} against, playing to {target} points</source>
        <translation>Stand: {ours} für mich und {theirs} gegen mich, gespielt bis {target} Punkte</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Aufgedeckt</translation>
    </message>
    <message>
        <source>Dealer: on my left</source>
        <translation>Geber: links von mir</translation>
    </message>
    <message>
        <source>Dealer: my partner</source>
        <translation>Geber: mein Partner</translation>
    </message>
    <message>
        <source>Dealer: on my right</source>
        <translation>Geber: rechts von mir</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, playing to {target} points</source>
        <translation>Stand: {ours} für uns und {theirs} für die anderen, gespielt bis {target} Punkte</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Regeln: {rules}</translation>
    </message>
    <message>
        <source>Score: {ours} for me, {theirs} on my left and {third} on my right, playing to {target} points</source>
        <translation>Stand: {ours} für mich, {theirs} links von mir und {third} rechts von mir, gespielt bis {target} Punkte</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, in hand {number} of {hands}</source>
        <translation>Stand: {ours} für uns und {theirs} für die anderen, in Runde {number} von {hands}</translation>
    </message>
    <message>
        <source>I went under with {cards}, and drew {drawn}</source>
        <translation>Ich habe {cards} eingetauscht, gegen {drawn}</translation>
    </message>
    <message>
        <source>Another player went under with {cards}</source>
        <translation>Ein Mitspieler hat {cards} eingetauscht</translation>
    </message>
    <message>
        <source>Turned up: {card}</source>
        <translation>Aufgedeckt: {card}</translation>
    </message>
    <message>
        <source>Everyone passed in the first round.</source>
        <translation>In der ersten Ansagerunde haben alle gepasst.</translation>
    </message>
    <message>
        <source>Card Table: {game}</source>
        <translation>Card Table: {game}</translation>
    </message>
    <message>
        <source>I was dealt: {cards}</source>
        <translation>Ich bekam: {cards}</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Meine Hand</translation>
    </message>
    <message>
        <source>Dealer: me</source>
        <translation>Geber: ich</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Round {number} of {deals}. Score so far: {points}</source>
        <translation>Runde {number} von {deals}. Bisheriger Stand: {points}</translation>
    </message>
</context>
<context>
    <name>ShowRecords</name>
    <message>
        <source>Average hand</source>
        <translation>Hand im Schnitt</translation>
    </message>
    <message>
        <source>Average crib</source>
        <translation>Crib im Schnitt</translation>
    </message>
    <message>
        <source>Right counts, of all tries</source>
        <translation>Richtig gezählt, von allen Versuchen</translation>
    </message>
    <message>
        <source>Points missed in a count</source>
        <translation>Übersehene Punkte je Zählung</translation>
    </message>
    <message>
        <source>Times you counted too many</source>
        <translation>Zu hoch gezählt</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Fives among the cards dealt</source>
        <translation>Fünfen unter den erhaltenen Karten</translation>
    </message>
    <message>
        <source>Jacks cut as the dealer</source>
        <translation>Als Geber abgehobene Buben</translation>
    </message>
    <message>
        <source>A crib of {points}</source>
        <translation>Ein Crib mit {points}</translation>
    </message>
    <message>
        <source>A hand of {points}</source>
        <translation>Eine Hand mit {points}</translation>
    </message>
    <message>
        <source>Hands counted</source>
        <translation>Gezählte Hände</translation>
    </message>
    <message>
        <source>Points in hands</source>
        <translation>Punkte aus Händen</translation>
    </message>
    <message>
        <source>Cribs counted</source>
        <translation>Gezählte Cribs</translation>
    </message>
    <message>
        <source>Points in cribs</source>
        <translation>Punkte aus Cribs</translation>
    </message>
    <message>
        <source>Right counts</source>
        <translation>Richtige Zählungen</translation>
    </message>
    <message>
        <source>Points missed</source>
        <translation>Übersehene Punkte</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Erhaltene Karten</translation>
    </message>
    <message>
        <source>Fives dealt</source>
        <translation>Erhaltene Fünfen</translation>
    </message>
    <message>
        <source>Starters cut</source>
        <translation>Abgehobene Startkarten</translation>
    </message>
</context>
<context>
    <name>SolitairePresenter</name>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Solitaire cribbage table</source>
        <translation>Tisch für Cribbage-Solitär</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ihre Hand</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkarte</translation>
    </message>
    <message>
        <source>Goal: {target}</source>
        <translation>Ziel: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {last}</source>
        <translation>Runde {round} von {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Noch %n Karte</numerusform>
            <numerusform>Noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>Last hand</source>
        <translation>Letzte Hand</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>The last four cards stand alone, with no starter or crib.</source>
        <translation>Die letzten vier Karten zählen allein, ohne Startkarte und Crib.</translation>
    </message>
    <message>
        <source>You scored {score}</source>
        <translation>Ihre Punktzahl: {score}</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>Peg 81 in one trip through the deck for a medal, or 121 to win.</source>
        <translation>Einmal durch den Stapel: Ab 81 gibt es eine Medaille, mit 121 gewinnen Sie.</translation>
    </message>
    <message>
        <source>The crib scores for you too.</source>
        <translation>Auch das Crib zählt für Sie.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Zwei Karten anklicken oder 1 bis 6 drücken.</translation>
    </message>
    <message>
        <source>His heels: {points}.</source>
        <translation>Bube als Startkarte: {points}.</translation>
    </message>
    <message>
        <source>That is what an expert scores with these cards. One who could see them all would score {most}.</source>
        <translation>So viel erreicht ein Experte mit diesen Karten. Könnte er alle sehen, käme er auf {most}.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Das Spiel ist aus</translation>
    </message>
    <message>
        <source>Welcome to solitaire cribbage</source>
        <translation>Willkommen beim Cribbage-Solitär</translation>
    </message>
    <message>
        <source>One hand to go</source>
        <translation>Noch eine Hand</translation>
    </message>
    <message>
        <source>Ready for the next round</source>
        <translation>Bereit für die nächste Runde</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Geben Sie die Karten (Enter).</translation>
    </message>
    <message>
        <source>Choose two cards for the crib</source>
        <translation>Zwei Karten fürs Crib wählen</translation>
    </message>
    <message>
        <source>Choose one more card</source>
        <translation>Noch eine Karte wählen</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 6.</source>
        <translation>Eine Karte anklicken oder 1 bis 6 drücken.</translation>
    </message>
    <message>
        <source>Ready to cut</source>
        <translation>Bereit zum Abheben</translation>
    </message>
    <message>
        <source>Cut puts these two in the crib and turns up the starter.</source>
        <translation>„Abheben“ legt beide ins Crib und deckt die Startkarte auf.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>{medal} medal!</source>
        <translation>{medal}medaille!</translation>
    </message>
    <message>
        <source>You scored {score}, which is {short} short of a win.</source>
        <translation>Sie haben {score} erreicht, {short} zu wenig zum Sieg.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>You reached {score} in {counts} counts.</source>
        <translation>Sie haben {score} in {counts} Zählungen erreicht.</translation>
    </message>
    <message>
        <source>Hands: {hands}. Cribs: {cribs}.</source>
        <translation>Hände: {hands}. Cribs: {cribs}.</translation>
    </message>
    <message>
        <source>An assisted game does not enter the hall of fame.</source>
        <translation>Ein Spiel mit Hilfe kommt nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Par: {score}</source>
        <translation>Par: {score}</translation>
    </message>
</context>
<context>
    <name>StakeChoice</name>
    <message>
        <source>No chips</source>
        <translation>Keine Chips</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>Neu anfangen</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>You can start again with {chips}.</source>
        <translation>Sie können mit {chips} neu anfangen.</translation>
    </message>
    <message>
        <source>That is too few to play this game for chips.</source>
        <translation>Das reicht bei diesem Spiel nicht für einen Einsatz.</translation>
    </message>
    <message>
        <source>They are play money, and just for fun.</source>
        <translation>Das ist Spielgeld, nur zum Spaß.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n chip(s).</source>
        <translation>
            <numerusform>Sie haben %n Chip.</numerusform>
            <numerusform>Sie haben %n Chips.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>&amp;Assisted games only</source>
        <translation>Nur Spiele mit Hilfe</translation>
    </message>
    <message>
        <source>Games played with a hint, undo or other help are kept apart.</source>
        <translation>Spiele mit Tipp, Rücknahme oder anderer Hilfe werden getrennt gezählt.</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Spiel:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>Gegner:</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Beendete Spiele…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>The highest come first. No game gives more than one hand and one crib.</source>
        <translation>Die höchsten stehen oben. Aus jedem Spiel zählen höchstens eine Hand und ein Crib.</translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Statistics for {name}</source>
        <translation>Statistik für {name}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Jeder</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Direktvergleich</translation>
    </message>
    <message>
        <source>Best Hands</source>
        <translation>Beste Hände</translation>
    </message>
    <message>
        <source>None of your games fits the choices above.</source>
        <translation>Keines Ihrer Spiele passt zur Auswahl oben.</translation>
    </message>
    <message>
        <source>You have not finished a game of this kind yet.</source>
        <translation>Sie haben noch kein solches Spiel beendet.</translation>
    </message>
    <message>
        <source>Games shown: {shown} of {all}. For the others, change the choices above.</source>
        <translation>Gezeigte Spiele: {shown} von {all}. Für die übrigen ändern Sie die Auswahl oben.</translation>
    </message>
    <message>
        <source>Older games are still being added to some of these figures.</source>
        <translation>Ältere Spiele werden in einige dieser Zahlen noch eingerechnet.</translation>
    </message>
    <message>
        <source>There is nothing to show here yet.</source>
        <translation>Hier gibt es noch nichts zu zeigen.</translation>
    </message>
    <message>
        <source>Your opponents&apos; figures are their average.</source>
        <translation>Die Zahlen Ihrer Gegner sind deren Durchschnitt.</translation>
    </message>
    <message>
        <source>The coach is still grading your games.</source>
        <translation>Der Trainer wertet Ihre Spiele noch aus.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>„{file}“ konnte nicht geschrieben werden. {cause}</translation>
    </message>
    <message>
        <source>Your statistics are now in “{file}”.</source>
        <translation>Ihre Statistik steht jetzt in „{file}“.</translation>
    </message>
    <message>
        <source>Start the statistics of every game again from nothing? This cannot be undone. Your finished games, hall of fame and chips are kept.</source>
        <translation>Die Statistik aller Spiele auf null setzen? Das lässt sich nicht rückgängig machen. Ihre beendeten Spiele, die Bestenliste und die Chips bleiben erhalten.</translation>
    </message>
    <message>
        <source>Nobody else&apos;s statistics change.</source>
        <translation>Die Statistik der anderen bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Click to copy. With this number a friend can play the same cards.</source>
        <translation>Zum Kopieren klicken. Mit dieser Nummer können Freunde dieselben Karten spielen.</translation>
    </message>
    <message>
        <source>Deal no. {number}</source>
        <translation>Spiel Nr. {number}</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>Wird nicht gesichert</translation>
    </message>
    <message>
        <source>Cards marked ? are guesses</source>
        <translation>Karten mit ? sind geraten</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Einsatz: %n Chip</numerusform>
            <numerusform>Einsatz: %n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge, assisted</source>
        <translation>Herausforderung, mit Hilfe</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Assisted game</source>
        <translation>Spiel mit Hilfe</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>&amp;Leave This Game (It Is Kept)</source>
        <translation>Spiel verlassen (bleibt erhalten)</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>{number} face down</source>
        <translation>{number} verdeckt</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>keine Karten</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <translation>{pile}: {cards}.</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>verdeckte Karte</translation>
    </message>
    <message>
        <source>{number} of {cards}</source>
        <translation>{number} von {cards}</translation>
    </message>
    <message>
        <source>{words} (a guess)</source>
        <translation>{words} (geraten)</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>spielbar</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>nicht spielbar</translation>
    </message>
    <message>
        <source>Deck: {number} face down.</source>
        <translation>Stapel: {number} verdeckt.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} ist an der Reihe</translation>
    </message>
    <message>
        <source>Everyone but {name}, please look away.</source>
        <translation>Alle außer {name}: bitte wegschauen.</translation>
    </message>
    <message>
        <source>{name}, choose Show My Cards (Enter) when nobody else is looking.</source>
        <translation>{name}, wählen Sie „Karten zeigen“ (Enter), wenn sonst niemand hinsieht.</translation>
    </message>
    <message>
        <source>&amp;Hide My Cards</source>
        <translation>Karten verdecken</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Es wird gegeben…</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Show My Cards</source>
        <translation>Karten zeigen</translation>
    </message>
    <message>
        <source>Click the two starred cards, or press their numbers.</source>
        <translation>Die zwei Karten mit Stern anklicken oder ihre Nummern drücken.</translation>
    </message>
    <message>
        <source>Click the starred card, or press its number from the left.</source>
        <translation>Karte mit Stern anklicken oder ihre Nummer drücken.</translation>
    </message>
    <message>
        <source>Click a card, or press its number from the left.</source>
        <translation>Karte anklicken oder ihre Nummer drücken, von links gezählt.</translation>
    </message>
    <message>
        <source>{name}, a computer player</source>
        <translation>{name}, vom Computer gespielt</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>&amp;Match Card</source>
        <translation>Matchzettel</translation>
    </message>
    <message>
        <source>Choose {button}, or press Enter.</source>
        <translation>Wählen Sie „{button}“ oder drücken Sie Enter.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Choose Forward to step through.</source>
        <translation>Mit „Vor“ geht es Zug um Zug weiter.</translation>
    </message>
    <message>
        <source>Play a Real Game</source>
        <translation>Richtig spielen</translation>
    </message>
    <message>
        <source>For this lesson: {move}.</source>
        <translation>In dieser Lektion bitte: {move}.</translation>
    </message>
</context>
<context>
    <name>ThemesDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Schwierigkeit:</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>{solved} of {total}</source>
        <translation>{solved} von {total}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Title screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Learn to Play…</source>
        <translation>Spielen lernen…</translation>
    </message>
    <message>
        <source>Practice and Puzzles</source>
        <translation>Training und Aufgaben</translation>
    </message>
    <message>
        <source>Play with Phones…</source>
        <translation>Mit Handys spielen…</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personen…</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Larger Text…</source>
        <translation>Größere Schrift…</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Schrift und Karten…</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spielt</translation>
    </message>
    <message>
        <source>Switch to {name}</source>
        <translation>Zu {name} wechseln</translation>
    </message>
    <message>
        <source>Your game is waiting. The score is {score}.</source>
        <translation>Ihr Spiel wartet. Spielstand: {score}.</translation>
    </message>
    <message>
        <source>Your match is waiting for its next game.</source>
        <translation>Ihr Match wartet auf das nächste Spiel.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Choose a game: click its button, or use the arrow keys and Enter.</source>
        <translation>Wählen Sie ein Spiel: per Klick oder mit den Pfeiltasten und Enter.</translation>
    </message>
    <message>
        <source>{name} is playing. Choose a game, or choose your own picture.</source>
        <translation>{name} spielt. Wählen Sie ein Spiel oder Ihr eigenes Bild.</translation>
    </message>
    <message>
        <source>Sound: On</source>
        <translation>Ton: an</translation>
    </message>
    <message>
        <source>Sound: Off</source>
        <translation>Ton: aus</translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Card Tracker</source>
        <translation>Kartenmerker</translation>
    </message>
    <message numerus="yes">
        <source>You have yet to see %n card(s).</source>
        <translation>
            <numerusform>%n Karte haben Sie noch nicht gesehen.</numerusform>
            <numerusform>%n Karten haben Sie noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out of {suits}.</source>
        <translation>{name}: ohne {suits}.</translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message>
        <source>Your earlier settings have been brought back.</source>
        <translation>Ihre früheren Einstellungen wurden zurückgeholt.</translation>
    </message>
    <message>
        <source>Your earlier results, hall of fame and chips have been brought back.</source>
        <translation>Ihre früheren Ergebnisse, Ihre Bestenliste und Ihre Chips wurden zurückgeholt.</translation>
    </message>
    <message>
        <source>An unfinished game has been brought back.</source>
        <translation>Ein angefangenes Spiel wurde zurückgeholt.</translation>
    </message>
    <message>
        <source>The file that held your results has been deleted or emptied, so your statistics, hall of fame and chips start again. Your unfinished games are safe.</source>
        <translation>Die Datei mit Ihren Ergebnissen wurde gelöscht oder geleert, daher beginnen Statistik, Bestenliste und Chips von vorn. Ihre angefangenen Spiele sind erhalten.</translation>
    </message>
    <message>
        <source>Some of your results could not be read. All the rest have been kept.</source>
        <translation>Einige Ihrer Ergebnisse waren nicht lesbar. Alle übrigen sind erhalten.</translation>
    </message>
    <message>
        <source>A setting could not be read. All the others have been kept.</source>
        <translation>Eine Einstellung war nicht lesbar. Alle anderen sind erhalten.</translation>
    </message>
    <message>
        <source>A copy of the damaged file has been kept as {file}</source>
        <translation>Eine Kopie der beschädigten Datei wurde aufbewahrt als {file}</translation>
    </message>
    <message>
        <source>Your settings could not be read, so the usual ones are used.</source>
        <translation>Ihre Einstellungen waren nicht lesbar, daher gelten die üblichen.</translation>
    </message>
    <message>
        <source>Your results could not be read, so the hall of fame starts empty.</source>
        <translation>Ihre Ergebnisse waren nicht lesbar, daher beginnt die Bestenliste leer.</translation>
    </message>
    <message>
        <source>An unfinished game could not be read.</source>
        <translation>Ein angefangenes Spiel war nicht lesbar.</translation>
    </message>
    <message>
        <source>The note of who is playing could not be read. Nobody&apos;s games are lost.</source>
        <translation>Wer zuletzt gespielt hat, ließ sich nicht lesen. Kein Spiel ist verloren.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It has been kept as {file}</source>
        <translation>Die Datei wurde aufbewahrt als {file}</translation>
    </message>
    <message>
        <source>It has been left as {file}</source>
        <translation>Die Datei liegt weiterhin unter {file}</translation>
    </message>
    <message>
        <source>Card Table could not write to its folder, {folder}

{cause}

What was stored before is unharmed. You can play on, and Card Table will keep trying.</source>
        <translation>Card Table konnte nicht in seinen Ordner schreiben: {folder}

{cause}

Was vorher gespeichert wurde, ist unversehrt. Sie können weiterspielen; Card Table versucht es weiter.</translation>
    </message>
    <message>
        <source>That change could not be stored.</source>
        <translation>Diese Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Your results and chips cannot be read just now.</source>
        <translation>Ihre Ergebnisse und Chips sind gerade nicht lesbar.</translation>
    </message>
    <message>
        <source>Your latest answers in Practice could not be stored, and will be lost if you exit.</source>
        <translation>Ihre letzten Antworten im Training konnten nicht gesichert werden und gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>A finished game could not be stored, and will be lost if you exit.</source>
        <translation>Ein beendetes Spiel konnte nicht gesichert werden und geht beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Your latest moves could not be stored, and will be lost if you exit.</source>
        <translation>Ihre letzten Züge konnten nicht gesichert werden und gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>Cancel, and put that right or use Save As to keep the game somewhere else.</source>
        <translation>Brechen Sie ab und beheben Sie das, oder legen Sie das Spiel mit „Speichern unter“ woanders ab.</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>The tutor is switched on. Keep it for this game?</source>
        <translation>Der Lehrer ist eingeschaltet. Für dieses Spiel behalten?</translation>
    </message>
    <message>
        <source>&amp;Keep the Tutor</source>
        <translation>Lehrer behalten</translation>
    </message>
    <message>
        <source>&amp;Switch It Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <translation>Ihre Wahl: {move}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Es gibt einen besseren Zug</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Besser: {move}</translation>
    </message>
</context>
<context>
    <name>TutorNote</name>
    <message>
        <source>Tutor</source>
        <translation>Lehrer</translation>
    </message>
    <message>
        <source>&amp;Think Again</source>
        <translation>Neu überlegen</translation>
    </message>
    <message>
        <source>&amp;Show Me</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>&amp;Play Anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>hand hold holding held have had dealt kept keep</source>
        <translation>hand habe hatte halte hielt bekam behalten blatt</translation>
    </message>
    <message>
        <source>starter cut turned turn up upcard down turnup flipped kitty</source>
        <translation>startkarte aufgedeckt abgehoben abgelehnt umgedreht</translation>
    </message>
    <message>
        <source>played plays play led leads lead</source>
        <translation>gespielt spielt spielte ausgespielt ausspiel</translation>
    </message>
    <message>
        <source>I I&apos;ve my he she they we it dealer got was were is with in on then so far card cards</source>
        <translation>geber ich meine mein er sie wir war wurde ist hat mit auf dann bisher karte karten</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Cards, Table and Text…</source>
        <translation>Karten, Tisch und Schrift…</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Read My &amp;Hand</source>
        <translation>Meine Hand vorlesen</translation>
    </message>
    <message>
        <source>Read the Cards in &amp;Play</source>
        <translation>Gespielte Karten vorlesen</translation>
    </message>
    <message>
        <source>Read &amp;Trump or the Starter</source>
        <translation>Trumpf oder Startkarte vorlesen</translation>
    </message>
    <message>
        <source>Read the &amp;Score</source>
        <translation>Spielstand vorlesen</translation>
    </message>
    <message>
        <source>Read the &amp;Last Moves</source>
        <translation>Die letzten Züge vorlesen</translation>
    </message>
    <message>
        <source>{first} to {last} read the table aloud.</source>
        <translation>{first} bis {last} lesen den Tisch vor.</translation>
    </message>
</context>
<context>
    <name>WhoIsWhoDialog</name>
    <message>
        <source>Bring In a Backup</source>
        <translation>Sicherung einlesen</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>This backup was made on {date}. Its games are added to those already here. Nothing is lost, and no game counts twice.</source>
        <translation>Diese Sicherung stammt vom {date}. Ihre Spiele kommen zu den vorhandenen hinzu. Nichts geht verloren, und kein Spiel zählt doppelt.</translation>
    </message>
    <message>
        <source>Please check who each person in it is.</source>
        <translation>Bitte prüfen Sie, wer die einzelnen Personen sind.</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Add as a new person</source>
        <translation>Als neue Person hinzufügen</translation>
    </message>
    <message>
        <source>This is me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>The same person as {name}</source>
        <translation>Dieselbe Person wie {name}</translation>
    </message>
    <message>
        <source>Two of them cannot be the same person.</source>
        <translation>Zwei davon können nicht dieselbe Person sein.</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>&amp;Back to the Review</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Step forward to any move, and the coach will explain it here.</source>
        <translation>Gehen Sie zu einem beliebigen Zug vor, und der Trainer erklärt ihn hier.</translation>
    </message>
    <message>
        <source>Some of the cards behind this move had to be guessed, so the coach does not judge it.</source>
        <translation>Einige Karten hinter diesem Zug mussten geraten werden, daher beurteilt der Trainer ihn nicht.</translation>
    </message>
    <message>
        <source>There was no choice: the rules allowed nothing else.</source>
        <translation>Es gab keine Wahl: Die Regeln erlaubten nichts anderes.</translation>
    </message>
    <message>
        <source>Suppose that you are {name}, and see only that hand.</source>
        <translation>Angenommen, Sie sind {name} und sehen nur diese Hand.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your game of {game} now counts as assisted.</source>
        <translation>Ihr Spiel ({game}) gilt jetzt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Your guests are waiting</source>
        <translation>Ihre Gäste warten</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>E&amp;xit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>no trump</source>
        <translation>ohne Trumpf</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Vereinsspieler</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (Computer)</translation>
    </message>
    <message>
        <source>{name}: {move}</source>
        <translation>{name}: {move}</translation>
    </message>
    <message>
        <source>You keep your chips.</source>
        <translation>Sie behalten Ihre Chips.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n chip(s).</source>
        <translation>
            <numerusform>Sie verlieren %n Chip.</numerusform>
            <numerusform>Sie verlieren %n Chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win %n chip(s).</source>
        <translation>
            <numerusform>Sie gewinnen %n Chip.</numerusform>
            <numerusform>Sie gewinnen %n Chips.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie, {ours} to {theirs}</source>
        <translation>Unentschieden, {ours} zu {theirs}</translation>
    </message>
    <message>
        <source>{name} won, {ours} to {theirs}!</source>
        <translation>{name} gewinnt {ours} zu {theirs}!</translation>
    </message>
    <message>
        <source>You won, {ours} to {theirs}!</source>
        <translation>Gewonnen, {ours} zu {theirs}!</translation>
    </message>
    <message>
        <source>You lost, {ours} to {theirs}</source>
        <translation>Verloren, {ours} zu {theirs}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission for it.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt, oder Ihnen fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>The file or its folder is not there.</source>
        <translation>Die Datei oder ihr Ordner ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>Another program, such as antivirus or a backup, is using the file.</source>
        <translation>Ein anderes Programm, etwa ein Virenschutz oder eine Datensicherung, benutzt gerade die Datei.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The system says: {cause}.</source>
        <translation>Das System meldet: {cause}.</translation>
    </message>
</context>
<context>
    <name>_Preview</name>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
</context>
</TS>
