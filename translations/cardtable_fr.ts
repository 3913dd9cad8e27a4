<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Card Table {version}</source>
        <translation>Card Table {version}</translation>
    </message>
    <message>
        <source>Cribbage and Euchre, offline and free of adverts.

Card Table brings back two shareware favourites, with thanks to their makers: CRIB by Nashua PC (1990) and Euchre by Scott Abdey (1992). It contains none of their code or art.

Card Table is free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
        <translation>Le cribbage et le Euchre, sans Internet ni publicité.

Card Table fait revivre deux partagiciels bien-aimés et remercie leurs auteurs&#xa0;: CRIB, de Nashua PC (1990), et Euchre, de Scott Abdey (1992). Il ne reprend ni leur code ni leurs images.

Card Table est un logiciel libre sous licence MIT. Il utilise Qt et PySide6 sous licence LGPL 3.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Aussi bon</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>A little worse</source>
        <translation>Un peu moins bon</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Moins bon</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Bien moins bon</translation>
    </message>
    <message>
        <source>{bid}, alone</source>
        <translation>{bid}, en solo</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Your chance of winning the game</source>
        <translation>Vos chances de gagner la partie</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The points to expect</source>
        <translation>Les points à espérer</translation>
    </message>
    <message>
        <source>Hand and pegging together, plus your crib or less theirs</source>
        <translation>La main et le jeu, plus votre crib ou moins le leur</translation>
    </message>
    <message>
        <source>Euchre them</source>
        <translation>Infliger un euchre</translation>
    </message>
    <message>
        <source>The chance that you euchre the makers</source>
        <translation>Vos chances d’infliger un euchre à ceux qui ont nommé l’atout</translation>
    </message>
    <message>
        <source>They take all five</source>
        <translation>Les cinq pour eux</translation>
    </message>
    <message>
        <source>The chance that the makers take all five tricks</source>
        <translation>Le risque que ceux qui ont nommé l’atout fassent les cinq levées</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>About how much this gives up, compared with the best move</source>
        <translation>Ce que ce coup perd, à peu près, par rapport au meilleur</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>The average count of the hand</source>
        <translation>La valeur moyenne de la main</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Min.–max.</translation>
    </message>
    <message>
        <source>The least and most that the hand can count</source>
        <translation>Le moins et le plus que la main peut valoir</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>The average count of the crib</source>
        <translation>La valeur moyenne du crib</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Au jeu</translation>
    </message>
    <message>
        <source>How much more you can expect to peg than an opponent</source>
        <translation>Ce que vous pouvez espérer marquer de plus que l’adversaire</translation>
    </message>
    <message>
        <source>What your side should gain on this hand</source>
        <translation>Ce que votre équipe devrait gagner sur cette main</translation>
    </message>
    <message>
        <source>Euchred</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>The chance of being euchred</source>
        <translation>Le risque de subir un euchre</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Les cinq</translation>
    </message>
    <message>
        <source>The chance that your side takes all five tricks</source>
        <translation>Les chances que votre équipe fasse les cinq levées</translation>
    </message>
</context>
<context>
    <name>AnalyseControls</name>
    <message>
        <source>Analyse a Hand</source>
        <translation>Analyser une main</translation>
    </message>
    <message>
        <source>Play to:</source>
        <translation>Partie en&#xa0;:</translation>
    </message>
    <message>
        <source>Hand:</source>
        <translation>Main&#xa0;:</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Règles…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Pasted hands</source>
        <translation>Mains collées</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Jouer la main</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Game:</source>
        <translation>Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Tapez&#xa0;:</translation>
    </message>
</context>
<context>
    <name>AnalyseDialog</name>
    <message>
        <source>There is no text to paste. Copy a hand first.</source>
        <translation>Il n’y a aucun texte à coller. Copiez d’abord une main.</translation>
    </message>
    <message>
        <source>as in {cards}</source>
        <translation>par exemple {cards}</translation>
    </message>
    <message>
        <source>This was my discard</source>
        <translation>C’était mon écart</translation>
    </message>
    <message>
        <source>Played, in order</source>
        <translation>Jouées, dans l’ordre</translation>
    </message>
    <message>
        <source>The fifth card is the starter. For the discard, add a sixth.</source>
        <translation>La cinquième carte est la retourne. Pour l’écart, ajoutez-en une sixième.</translation>
    </message>
    <message>
        <source>This is the count without a starter.</source>
        <translation>Voici le compte sans retourne.</translation>
    </message>
    <message>
        <source>Give each card its suit. In cribbage you may leave all the suits out.</source>
        <translation>Donnez la sorte de chaque carte. Au cribbage, vous pouvez toutes les omettre.</translation>
    </message>
    <message>
        <source>Write A, J, Q and K as on the cards, or write names in full.</source>
        <translation>Écrivez A, J, Q et K comme sur les cartes, ou les noms en toutes lettres.</translation>
    </message>
    <message>
        <source>Check the game and its rules.</source>
        <translation>Vérifiez le jeu et ses règles.</translation>
    </message>
</context>
<context>
    <name>AnalyseRulesDialog</name>
    <message>
        <source>Rules for This Hand</source>
        <translation>Règles pour cette main</translation>
    </message>
    <message>
        <source>Players:</source>
        <translation>Joueurs&#xa0;:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Card Table has been updated, but the earlier version is still open. Close its window, and start Card Table again. Your game will be kept.</source>
        <translation>Card Table a été mis à jour, mais l&apos;ancienne version est encore ouverte. Fermez sa fenêtre et rouvrez Card Table. Votre partie sera conservée.</translation>
    </message>
    <message>
        <source>Card Table is already running. Look for its window, or close it first.</source>
        <translation>Card Table est déjà ouvert. Cherchez sa fenêtre, ou fermez-le d’abord.</translation>
    </message>
</context>
<context>
    <name>Assistance</name>
    <message>
        <source>This game has already had help, or been replayed.</source>
        <translation>Cette partie a déjà été assistée ou rejouée.</translation>
    </message>
    <message>
        <source>You have already played this game past where it was saved.</source>
        <translation>Vous avez déjà joué cette partie plus loin que cet enregistrement.</translation>
    </message>
    <message>
        <source>You have seen these cards before.</source>
        <translation>Vous avez déjà vu ces cartes.</translation>
    </message>
    <message>
        <source>This game began with other cards, rules or opponents.</source>
        <translation>Cette partie a commencé avec d’autres cartes, règles ou adversaires.</translation>
    </message>
    <message>
        <source>The cards in this game were chosen, not shuffled.</source>
        <translation>Les cartes de cette partie ont été choisies, et non brassées.</translation>
    </message>
    <message>
        <source>Card Table cannot check just now whether you have played these cards before. You can cancel and try later, with no harm done. If you go on now:</source>
        <translation>Card Table ne peut pas vérifier pour l’instant si vous avez déjà joué ces cartes. Vous pouvez annuler et réessayer plus tard, sans rien perdre. Si vous continuez maintenant&#xa0;:</translation>
    </message>
    <message>
        <source>Your result stands. Whatever you play from here counts as assisted.</source>
        <translation>Votre résultat est acquis. Tout ce que vous jouez ensuite compte comme partie assistée.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and be kept apart in your statistics.</source>
        <translation>La partie comptera comme assistée et sera classée à part dans vos statistiques.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and cannot enter the hall of fame.</source>
        <translation>La partie comptera comme assistée et ne pourra pas entrer au palmarès.</translation>
    </message>
    <message>
        <source>The same goes for the rest of the match.</source>
        <translation>Il en ira de même pour le reste du match.</translation>
    </message>
    <message numerus="yes">
        <source>Your stake of %n chip(s) will be lost.</source>
        <translation>
            <numerusform>Votre mise de %n jeton sera perdue.</numerusform>
            <numerusform>Votre mise de %n jetons sera perdue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up</source>
        <translation>Faire une copie de secours</translation>
    </message>
    <message>
        <source>Everybody&apos;s games, records and settings are now in “{file}”. {where}

Keep it somewhere safe. On another computer, choose File &gt; Bring In a Backup.</source>
        <translation>Les parties, les résultats et les réglages de tout le monde sont maintenant dans «&#xa0;{file}&#xa0;». {where}

Gardez ce fichier en lieu sûr. Sur un autre ordinateur, choisissez Fichier &gt; Importer une copie de secours.</translation>
    </message>
    <message>
        <source>It lacks the latest moves, which could not be stored.</source>
        <translation>Il y manque les derniers coups, qui n’ont pas pu être enregistrés.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>Impossible d’écrire «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Copie en cours…</translation>
    </message>
    <message>
        <source>Bring In a Backup</source>
        <translation>Importer une copie de secours</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Card Table kept a copy on {date}. Bring back what is missing from that?</source>
        <translation>Card Table a gardé une copie le {date}. Y récupérer ce qui manque?</translation>
    </message>
    <message>
        <source>&amp;Bring It Back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Lecture de la copie…</translation>
    </message>
    <message>
        <source>Bringing in the backup…</source>
        <translation>Importation de la copie…</translation>
    </message>
    <message>
        <source>Not all of “{file}” could be brought in. {cause}

Nothing has been lost, and it is safe to bring it in again.</source>
        <translation>«&#xa0;{file}&#xa0;» n’a pas pu être importé en entier. {cause}

Rien n’est perdu, et vous pouvez l’importer de nouveau sans risque.</translation>
    </message>
    <message>
        <source>People added: {number}</source>
        <translation>Personnes ajoutées&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Finished games added: {number}</source>
        <translation>Parties terminées ajoutées&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Unfinished games added or brought up to date: {number}</source>
        <translation>Parties en cours ajoutées ou mises à jour&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Answers in Practice added: {number}</source>
        <translation>Réponses d’entraînement ajoutées&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Every game in this backup was here already.</source>
        <translation>Toutes les parties de cette copie étaient déjà ici.</translation>
    </message>
    <message>
        <source>The backup has been brought in.</source>
        <translation>La copie de secours a été importée.</translation>
    </message>
    <message>
        <source>“{file}” could not be brought in. {cause}

Nothing here has changed.</source>
        <translation>«&#xa0;{file}&#xa0;» n’a pas pu être importé. {cause}

Rien n’a changé ici.</translation>
    </message>
    <message>
        <source>Card Table backups</source>
        <translation>Copies de secours de Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>BestHandsList</name>
    <message>
        <source>The starter is the {card}.</source>
        <translation>La retourne est {card}.</translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message>
        <source>Go Under</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Back to Bidding</source>
        <translation>Retour aux annonces</translation>
    </message>
    <message>
        <source>Choose three low cards to swap</source>
        <translation>Choisissez trois basses cartes</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more card(s).</source>
        <translation>
            <numerusform>Choisissez encore %n carte.</numerusform>
            <numerusform>Choisissez encore %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card, or press its number. B goes back to the bidding.</source>
        <translation>Cliquez sur une carte, ou tapez son numéro. B ramène aux annonces.</translation>
    </message>
    <message>
        <source>Everyone sees them, and you get three new ones.</source>
        <translation>Tous les voient, et vous en recevez trois autres.</translation>
    </message>
    <message>
        <source>Go Under with these three, or change your choice.</source>
        <translation>Échangez ces trois cartes, ou changez votre choix.</translation>
    </message>
    <message>
        <source>Click a button, or press {keys}.</source>
        <translation>Cliquez sur un bouton, ou tapez {keys}.</translation>
    </message>
    <message>
        <source>Add Shift to go alone.</source>
        <translation>Avec Maj&#xa0;: en solo.</translation>
    </message>
    <message>
        <source>Pick It Up</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Ordonner</translation>
    </message>
    <message>
        <source>No Trump</source>
        <translation>Sans atout</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Rebrasser</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, en solo</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Solo</translation>
    </message>
</context>
<context>
    <name>CardPlaces</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Put the next card here</source>
        <translation>Mettre la prochaine carte ici</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirer cette carte</translation>
    </message>
</context>
<context>
    <name>CardRowsDialog</name>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copier en texte</translation>
    </message>
    <message>
        <source>Copy as &amp;Picture</source>
        <translation>Copier en image</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>l’as de {suit}</translation>
    </message>
    <message>
        <source>two of {suit}</source>
        <translation>le deux de {suit}</translation>
    </message>
    <message>
        <source>three of {suit}</source>
        <translation>le trois de {suit}</translation>
    </message>
    <message>
        <source>four of {suit}</source>
        <translation>le quatre de {suit}</translation>
    </message>
    <message>
        <source>five of {suit}</source>
        <translation>le cinq de {suit}</translation>
    </message>
    <message>
        <source>six of {suit}</source>
        <translation>le six de {suit}</translation>
    </message>
    <message>
        <source>seven of {suit}</source>
        <translation>le sept de {suit}</translation>
    </message>
    <message>
        <source>eight of {suit}</source>
        <translation>le huit de {suit}</translation>
    </message>
    <message>
        <source>nine of {suit}</source>
        <translation>le neuf de {suit}</translation>
    </message>
    <message>
        <source>ten of {suit}</source>
        <translation>le dix de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>le valet de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>la dame de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>le roi de {suit}</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>le bower droit</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>le bower gauche</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Your first try counts like any other game, but not for chips or the hall of fame.</source>
        <translation>Votre premier essai compte comme toute partie, mais sans jetons ni palmarès.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Relever un défi</translation>
    </message>
    <message>
        <source>Challenge &amp;code:</source>
        <translation>Code du défi&#xa0;:</translation>
    </message>
    <message>
        <source>Pas&amp;te</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Type or paste the code that your friend sent, or the whole message.</source>
        <translation>Tapez ou collez le code que vous avez reçu, ou le message entier.</translation>
    </message>
    <message>
        <source>These are the cards of your unfinished game. Play takes you back to it.</source>
        <translation>Ce sont les cartes de votre partie en cours. Jouer vous y ramène.</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Can you do better with my cards at {game}? Here is the challenge code:</source>
        <translation>{game}&#xa0;: qui fera mieux avec mes cartes? Voici le code du défi&#xa0;:</translation>
    </message>
    <message>
        <source>Copy this message, open Card Table, and choose File &gt; Play a Challenge.</source>
        <translation>Copiez ce message, ouvrez Card Table et choisissez Fichier &gt; Relever un défi.</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend, or read out this code:</source>
        <translation>Le défi est copié. Collez-le dans un message, ou dictez ce code&#xa0;:</translation>
    </message>
    <message>
        <source>It is for this game alone, not the whole match.</source>
        <translation>Il ne vaut que pour cette partie, et non pour tout le match.</translation>
    </message>
    <message>
        <source>A match of {game}.</source>
        <translation>{game}&#xa0;: un match.</translation>
    </message>
    <message>
        <source>A game of {game}.</source>
        <translation>{game}&#xa0;: une partie.</translation>
    </message>
    <message>
        <source>Rules: {rules}.</source>
        <translation>Règles&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>The computer plays as {names}.</source>
        <translation>L’ordinateur joue {names}.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>New to cards, and chases every long shot.</source>
        <translation>Débute, et tente tous les coups de chance.</translation>
    </message>
    <message>
        <source>I read the rules! Well, most of them.</source>
        <translation>J’ai lu les règles! Enfin, presque.</translation>
    </message>
    <message>
        <source>Whoa! Did I do that?</source>
        <translation>Oh! C’est moi qui ai fait ça?</translation>
    </message>
    <message>
        <source>That&apos;s good, right? That&apos;s good!</source>
        <translation>C’est bon, ça? Oui, c’est bon!</translation>
    </message>
    <message>
        <source>It looked better in my head.</source>
        <translation>C’était mieux dans ma tête.</translation>
    </message>
    <message>
        <source>Oops. Let&apos;s call that practice.</source>
        <translation>Oups. Disons que je m’exerçais.</translation>
    </message>
    <message>
        <source>You have to teach me that!</source>
        <translation>Il faut m’apprendre ça!</translation>
    </message>
    <message>
        <source>A win! I&apos;m calling my grandma.</source>
        <translation>Gagné! J’appelle ma grand-mère.</translation>
    </message>
    <message>
        <source>That was great! One more?</source>
        <translation>C’était génial! Encore une?</translation>
    </message>
    <message>
        <source>Plays for the company, and takes no chances.</source>
        <translation>Joue pour la compagnie, sans prendre de risques.</translation>
    </message>
    <message>
        <source>Sit down, dear. The kettle&apos;s on.</source>
        <translation>Assoyez-vous, le thé s’en vient.</translation>
    </message>
    <message>
        <source>Oh my, how lovely!</source>
        <translation>Mon doux, que c’est beau!</translation>
    </message>
    <message>
        <source>That calls for a biscuit.</source>
        <translation>Ça mérite un petit biscuit.</translation>
    </message>
    <message>
        <source>Oh dear, I&apos;ve dropped a stitch.</source>
        <translation>Oh là là, j’ai échappé une maille.</translation>
    </message>
    <message>
        <source>Perhaps it&apos;s these spectacles.</source>
        <translation>C’est peut-être mes lunettes.</translation>
    </message>
    <message>
        <source>Beautifully done, dear.</source>
        <translation>Comme c’est joliment joué!</translation>
    </message>
    <message>
        <source>Goodness! Wait till I tell the cat.</source>
        <translation>Ça alors! Je vais le dire au chat.</translation>
    </message>
    <message>
        <source>Never mind. Such nice company!</source>
        <translation>Tant pis. Quelle belle compagnie!</translation>
    </message>
    <message>
        <source>Easygoing, and plays what is in front of him.</source>
        <translation>Décontracté, il joue ses cartes comme elles viennent.</translation>
    </message>
    <message>
        <source>The garden can wait. Let&apos;s play.</source>
        <translation>Le jardin attendra. Jouons!</translation>
    </message>
    <message>
        <source>Now that&apos;s a fine crop.</source>
        <translation>En voilà, une belle récolte.</translation>
    </message>
    <message>
        <source>Ripe as an August tomato!</source>
        <translation>Mûr comme une tomate en août!</translation>
    </message>
    <message>
        <source>Nothing but weeds.</source>
        <translation>Que des mauvaises herbes.</translation>
    </message>
    <message>
        <source>Ah well. Some days it rains.</source>
        <translation>Bah! Il y a des jours où il pleut.</translation>
    </message>
    <message>
        <source>That would win a prize at the fair.</source>
        <translation>Ça gagnerait un prix à la foire.</translation>
    </message>
    <message>
        <source>A good day! Take some tomatoes home.</source>
        <translation>Belle journée! Prenez des tomates.</translation>
    </message>
    <message>
        <source>There&apos;s always next season.</source>
        <translation>On se reprendra la saison prochaine.</translation>
    </message>
    <message>
        <source>Knows the odds, and likes a safe margin.</source>
        <translation>Connaît les probabilités et se garde une marge.</translation>
    </message>
    <message>
        <source>I&apos;ve brought a spare pencil. Two, in fact.</source>
        <translation>J’ai un crayon de rechange. Deux, même.</translation>
    </message>
    <message>
        <source>Most satisfactory.</source>
        <translation>Tout à fait satisfaisant.</translation>
    </message>
    <message>
        <source>I may permit myself a smile.</source>
        <translation>Je me permets un sourire.</translation>
    </message>
    <message>
        <source>I shall enter that under losses.</source>
        <translation>J’inscris cela aux pertes.</translation>
    </message>
    <message>
        <source>And I checked it twice, too.</source>
        <translation>J’avais pourtant vérifié deux fois.</translation>
    </message>
    <message>
        <source>Impeccable. I&apos;ve made a note.</source>
        <translation>Impeccable. J’en prends note.</translation>
    </message>
    <message>
        <source>The books balance. Thank you kindly.</source>
        <translation>Le compte est bon. Grand merci.</translation>
    </message>
    <message>
        <source>All in order. My congratulations.</source>
        <translation>Tout est en règle. Félicitations.</translation>
    </message>
    <message>
        <source>A sharp player who loves to take a chance.</source>
        <translation>Une fine joueuse qui adore tenter sa chance.</translation>
    </message>
    <message>
        <source>Let&apos;s make some noise!</source>
        <translation>Mettons de l’ambiance!</translation>
    </message>
    <message>
        <source>Now that&apos;s my song!</source>
        <translation>Ça, c’est ma chanson!</translation>
    </message>
    <message>
        <source>Bring in the trumpets!</source>
        <translation>Sortez les trompettes!</translation>
    </message>
    <message>
        <source>Ouch. Wrong note!</source>
        <translation>Aïe. Fausse note!</translation>
    </message>
    <message>
        <source>No regrets. Well, one.</source>
        <translation>Aucun regret. Bon, un seul.</translation>
    </message>
    <message>
        <source>Bravo! Take a bow!</source>
        <translation>Bravo! Saluez le public!</translation>
    </message>
    <message>
        <source>What a finale! Encore?</source>
        <translation>Quelle finale! Un rappel?</translation>
    </message>
    <message>
        <source>You stole the show!</source>
        <translation>Vous avez volé la vedette!</translation>
    </message>
    <message>
        <source>A club regular who plays by the book.</source>
        <translation>Une habituée du club, qui joue selon le manuel.</translation>
    </message>
    <message>
        <source>Good, a break from the crossword.</source>
        <translation>Enfin une pause de mots croisés.</translation>
    </message>
    <message>
        <source>Everything fits.</source>
        <translation>Tout s’emboîte.</translation>
    </message>
    <message>
        <source>I&apos;ll write that one in ink.</source>
        <translation>Celle-là, je l’écris à l’encre.</translation>
    </message>
    <message>
        <source>Four letters, starts with O: oops.</source>
        <translation>En quatre lettres&#xa0;: oups.</translation>
    </message>
    <message>
        <source>Has anyone seen my eraser?</source>
        <translation>Quelqu’un a vu ma gomme à effacer?</translation>
    </message>
    <message>
        <source>Five letters, starts with B: bravo.</source>
        <translation>En cinq lettres&#xa0;: bravo.</translation>
    </message>
    <message>
        <source>Solved! Thank you for the game.</source>
        <translation>Résolu! Merci pour la partie.</translation>
    </message>
    <message>
        <source>You&apos;re a puzzle I haven&apos;t solved yet.</source>
        <translation>Vous restez une énigme pour moi.</translation>
    </message>
    <message>
        <source>A patient expert who gives nothing away.</source>
        <translation>Une experte patiente qui ne fait pas de cadeaux.</translation>
    </message>
    <message>
        <source>Calm seas. Shall we cast off?</source>
        <translation>Mer calme. On largue les amarres?</translation>
    </message>
    <message>
        <source>A fair wind.</source>
        <translation>Le vent est bon.</translation>
    </message>
    <message>
        <source>Not bad. From me, that&apos;s a cheer.</source>
        <translation>Pas mal. Pour moi, c’est un hourra.</translation>
    </message>
    <message>
        <source>A little water in the boat.</source>
        <translation>Un peu d’eau dans la chaloupe.</translation>
    </message>
    <message>
        <source>That rock was not on my chart.</source>
        <translation>Ce récif n’était pas sur ma carte.</translation>
    </message>
    <message>
        <source>I&apos;d have you on my crew.</source>
        <translation>Je vous prendrais dans mon équipage.</translation>
    </message>
    <message>
        <source>Safe in harbour. Thank you.</source>
        <translation>Nous voilà à bon port. Merci.</translation>
    </message>
    <message>
        <source>Well sailed. The coffee is on me.</source>
        <translation>Bien navigué. J’offre le café.</translation>
    </message>
    <message>
        <source>An old master who always plays for the big score.</source>
        <translation>Un vieux maître qui vise toujours le gros coup.</translation>
    </message>
    <message>
        <source>I wore my lucky hat for this.</source>
        <translation>J’ai mis mon chapeau porte-bonheur.</translation>
    </message>
    <message>
        <source>Ha! Fortune favours the brave.</source>
        <translation>Ha! La chance sourit aux audacieux.</translation>
    </message>
    <message>
        <source>The old lion still has teeth!</source>
        <translation>Le vieux lion a encore des dents!</translation>
    </message>
    <message>
        <source>I blame the hat.</source>
        <translation>C’est la faute du chapeau.</translation>
    </message>
    <message>
        <source>That will make a good story.</source>
        <translation>Ça fera une bonne histoire.</translation>
    </message>
    <message>
        <source>My hat is off to you, friend!</source>
        <translation>Je vous lève mon chapeau!</translation>
    </message>
    <message>
        <source>What a game! I&apos;ll tell it for years.</source>
        <translation>Quelle partie! J’en parlerai longtemps.</translation>
    </message>
    <message>
        <source>Beaten in style. I love it!</source>
        <translation>Battu avec panache. J’adore!</translation>
    </message>
    <message>
        <source>A calm champion who weighs every card.</source>
        <translation>Une championne sereine qui pèse chaque carte.</translation>
    </message>
    <message>
        <source>Let&apos;s see what the cards teach us.</source>
        <translation>Voyons la leçon du jour.</translation>
    </message>
    <message>
        <source>I do like it when a sum comes out.</source>
        <translation>J’aime quand le calcul tombe juste.</translation>
    </message>
    <message>
        <source>Sixty years of practice, you know.</source>
        <translation>Soixante ans de métier, vous savez.</translation>
    </message>
    <message>
        <source>The cards keep me humble.</source>
        <translation>Les cartes m’apprennent l’humilité.</translation>
    </message>
    <message>
        <source>Unlikely is not impossible, I see.</source>
        <translation>Improbable n’est pas impossible.</translation>
    </message>
    <message>
        <source>Full marks, and a gold star.</source>
        <translation>Dix sur dix, et une étoile dorée.</translation>
    </message>
    <message>
        <source>Thank you. You made me think.</source>
        <translation>Merci. Vous m’avez fait réfléchir.</translation>
    </message>
    <message>
        <source>Today I was the pupil. Thank you.</source>
        <translation>Aujourd’hui, l’élève, c’était moi.</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Copied as text</source>
        <translation>Copié en texte</translation>
    </message>
    <message>
        <source>Copied as a picture</source>
        <translation>Copié en image</translation>
    </message>
</context>
<context>
    <name>ClosingPage</name>
    <message>
        <source>&amp;Worst Mistake</source>
        <translation>La pire erreur</translation>
    </message>
    <message>
        <source>There were too few decisions for a grade.</source>
        <translation>Il y a eu trop peu de décisions pour donner une note.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>Count the cards again.</source>
        <translation>Recomptez les cartes.</translation>
    </message>
    <message>
        <source>Look again at your other choices.</source>
        <translation>Regardez de nouveau vos autres choix.</translation>
    </message>
    <message>
        <source>Look at the board: is this a time to take risks, or to play safe?</source>
        <translation>Regardez la planche&#xa0;: est-ce le moment d’oser, ou d’être prudent?</translation>
    </message>
    <message>
        <source>How many tricks can this hand really expect to win?</source>
        <translation>Combien de levées ce jeu peut-il vraiment espérer?</translation>
    </message>
    <message>
        <source>Who has passed already, and who has yet to speak?</source>
        <translation>Qui a déjà passé, et qui doit encore parler?</translation>
    </message>
    <message>
        <source>Who would get the turned card, and how much would it help?</source>
        <translation>Qui recevrait la retourne, et à quel point l’aiderait-elle?</translation>
    </message>
    <message>
        <source>What does the suit that was turned down tell you about the bowers?</source>
        <translation>Que vous apprend la sorte refusée sur les bowers?</translation>
    </message>
    <message>
        <source>After turning that card down, which colour is the dealer likely to hold?</source>
        <translation>Après avoir refusé cette carte, quelle couleur le brasseur a-t-il sans doute?</translation>
    </message>
    <message>
        <source>What is the most that the other side could score on this hand?</source>
        <translation>Combien les adversaires pourraient-ils marquer, au plus, sur cette main?</translation>
    </message>
    <message>
        <source>How much does this hand need a partner?</source>
        <translation>À quel point ce jeu a-t-il besoin d’un partenaire?</translation>
    </message>
    <message>
        <source>How many points does each side still need?</source>
        <translation>Combien de points manque-t-il à chaque camp?</translation>
    </message>
    <message>
        <source>Which suits would you have left, and which could you trump?</source>
        <translation>Quelles sortes vous resterait-il, et lesquelles pourriez-vous couper?</translation>
    </message>
    <message>
        <source>Which trumps are still out, and who is likely to hold them?</source>
        <translation>Quels atouts restent en jeu, et qui les a sans doute?</translation>
    </message>
    <message>
        <source>Who made trump, and whom would your lead help?</source>
        <translation>Qui a nommé l’atout, et qui votre entame aiderait-elle?</translation>
    </message>
    <message>
        <source>What happens to your trumps if a higher one is led?</source>
        <translation>Qu’arrive-t-il à vos atouts si l’on entame d’un atout plus fort?</translation>
    </message>
    <message>
        <source>Who has yet to play to this trick?</source>
        <translation>Qui doit encore jouer sur cette levée?</translation>
    </message>
    <message>
        <source>What would it take to win this trick, and is it worth it?</source>
        <translation>Que faut-il pour gagner cette levée, et en vaut-elle la peine?</translation>
    </message>
    <message>
        <source>What can your partner do in this trick?</source>
        <translation>Que peut faire votre partenaire dans cette levée?</translation>
    </message>
    <message>
        <source>Which of your cards could still win a trick later?</source>
        <translation>Lesquelles de vos cartes pourraient encore faire une levée?</translation>
    </message>
    <message>
        <source>Where could one trick against the lone player come from?</source>
        <translation>D’où pourrait venir une levée contre le joueur en solo?</translation>
    </message>
    <message>
        <source>What do the cards that you keep count, and which starters would help them?</source>
        <translation>Que valent les cartes que vous gardez, et quelles retournes les aideraient?</translation>
    </message>
    <message>
        <source>What could your discard make in the crib?</source>
        <translation>Que pourrait rapporter votre écart dans le crib?</translation>
    </message>
    <message>
        <source>Whose crib is it, and what could your discard make there?</source>
        <translation>À qui est le crib, et que pourrait y rapporter votre écart?</translation>
    </message>
    <message>
        <source>How well would the cards that you keep peg?</source>
        <translation>Que vaudraient pendant le jeu les cartes que vous gardez?</translation>
    </message>
    <message>
        <source>What would each of your cards score right now?</source>
        <translation>Que marquerait chacune de vos cartes tout de suite?</translation>
    </message>
    <message>
        <source>What could the next player score on your card?</source>
        <translation>Que pourrait marquer le joueur suivant sur votre carte?</translation>
    </message>
    <message>
        <source>What might they play next, and could you answer it?</source>
        <translation>Que pourrait-on jouer ensuite, et pourriez-vous y répondre?</translation>
    </message>
    <message>
        <source>Who is likely to play the last card before 31?</source>
        <translation>Qui jouera sans doute la dernière carte avant 31?</translation>
    </message>
    <message>
        <source>In what order will the hands be counted, and who is near the end?</source>
        <translation>Dans quel ordre comptera-t-on les mains, et qui est près du but?</translation>
    </message>
    <message>
        <source>Could the game end before the hands are counted?</source>
        <translation>La partie pourrait-elle finir avant le compte des mains?</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>&amp;Options Panel</source>
        <translation>Panneau des choix</translation>
    </message>
    <message>
        <source>&amp;Card Tracker</source>
        <translation>Suivi des cartes</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>Bilan de la partie</translation>
    </message>
    <message>
        <source>&amp;Analyse a Hand…</source>
        <translation>Analyser une main…</translation>
    </message>
    <message>
        <source>&amp;Practice and Puzzles</source>
        <translation>Entraînement et problèmes</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Statistiques…</translation>
    </message>
    <message>
        <source>Show a hint?</source>
        <translation>Montrer un indice?</translation>
    </message>
    <message>
        <source>Show how good each of your choices is?</source>
        <translation>Montrer ce que vaut chacun de vos choix?</translation>
    </message>
    <message>
        <source>&amp;Show Them</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Have the tutor stop you before a costly move?</source>
        <translation>Voulez-vous que le tuteur vous arrête avant un coup coûteux?</translation>
    </message>
    <message>
        <source>&amp;Switch It On</source>
        <translation>L’activer</translation>
    </message>
    <message>
        <source>Review the game so far? It shows every card.</source>
        <translation>Faire le bilan de la partie jusqu’ici? Il montre toutes les cartes.</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Analyse a hand during this game?</source>
        <translation>Analyser une main pendant cette partie?</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Analyser</translation>
    </message>
</context>
<context>
    <name>CountTable</name>
    <message>
        <source>The count</source>
        <translation>Le compte</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Total&#xa0;: {points}</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Nothing to count: a “nineteen” hand.</source>
        <translation>Rien à compter&#xa0;: une main de «&#xa0;dix-neuf&#xa0;».</translation>
    </message>
    <message>
        <source>one for the go</source>
        <translation>un pour le go</translation>
    </message>
    <message>
        <source>one for last card</source>
        <translation>un pour la dernière</translation>
    </message>
    <message>
        <source>Crib: you pegged {claimed}.</source>
        <translation>Crib&#xa0;: vous marquez {claimed}.</translation>
    </message>
    <message>
        <source>Hand: you pegged {claimed}.</source>
        <translation>Main&#xa0;: vous marquez {claimed}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Il y en avait {total}&#xa0;: vous en avez oublié {missed}.</translation>
    </message>
    <message>
        <source>Your crib is worth {total}</source>
        <translation>Votre crib vaut {total}</translation>
    </message>
    <message>
        <source>Your hand is worth {total}</source>
        <translation>Votre main vaut {total}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Marquer {points}</translation>
    </message>
    <message>
        <source>Count your crib</source>
        <translation>Comptez votre crib</translation>
    </message>
    <message>
        <source>Count your hand</source>
        <translation>Comptez votre main</translation>
    </message>
    <message>
        <source>With the starter, add up the fifteens, pairs, runs, flush and nobs.</source>
        <translation>Avec la retourne, comptez quinzes, paires, suites, flush et valet.</translation>
    </message>
    <message>
        <source>Peg your total. You can just type the number.</source>
        <translation>Marquez votre total. Vous pouvez simplement taper le nombre.</translation>
    </message>
    <message>
        <source>Peg the Crib</source>
        <translation>Marquer le crib</translation>
    </message>
    <message>
        <source>Peg the Hand</source>
        <translation>Marquer la main</translation>
    </message>
    <message>
        <source>Twenty-nine: the perfect hand!</source>
        <translation>Vingt-neuf&#xa0;: la main parfaite!</translation>
    </message>
    <message>
        <source>Two for his heels!</source>
        <translation>Deux pour le valet!</translation>
    </message>
    <message>
        <source>The starter is the {card}.</source>
        <translation>La retourne est {card}.</translation>
    </message>
    <message>
        <source>{name}: {points} pegged, making {total}.</source>
        <translation>{name}&#xa0;: {points} de plus, ce qui fait {total}.</translation>
    </message>
    <message>
        <source>What is the crib worth?</source>
        <translation>Combien vaut le crib?</translation>
    </message>
    <message>
        <source>What is your hand worth?</source>
        <translation>Combien vaut votre main?</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>&amp;Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Peg</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Board: {holes}, of {target} holes</source>
        <translation>Planche&#xa0;: {holes}, sur {target} trous</translation>
    </message>
    <message>
        <source>fifteen for two</source>
        <translation>quinze pour deux</translation>
    </message>
    <message>
        <source>thirty-one for two</source>
        <translation>trente et un pour deux</translation>
    </message>
    <message>
        <source>a pair for two</source>
        <translation>une paire pour deux</translation>
    </message>
    <message>
        <source>three of a kind for six</source>
        <translation>trois pareilles pour six</translation>
    </message>
    <message>
        <source>four of a kind for twelve</source>
        <translation>quatre pareilles pour douze</translation>
    </message>
    <message>
        <source>a run of {size}</source>
        <translation>une suite de {size}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}, et {last}</translation>
    </message>
    <message>
        <source>{count}.</source>
        <translation>{count}.</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Quinze</translation>
    </message>
    <message>
        <source>fifteen {total}</source>
        <translation>quinze {total}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>a pair is {total}</source>
        <translation>une paire fait {total}</translation>
    </message>
    <message>
        <source>3 pairs</source>
        <translation>3 paires</translation>
    </message>
    <message>
        <source>three of a kind is {total}</source>
        <translation>trois pareilles font {total}</translation>
    </message>
    <message>
        <source>6 pairs</source>
        <translation>6 paires</translation>
    </message>
    <message>
        <source>four of a kind is {total}</source>
        <translation>quatre pareilles font {total}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>a run of {size} is {total}</source>
        <translation>une suite de {size} fait {total}</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>a flush is {total}</source>
        <translation>une flush fait {total}</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>one for his nobs is {total}</source>
        <translation>le bon valet fait {total}</translation>
    </message>
    <message>
        <source>one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|twenty-one|twenty-two|twenty-three|twenty-four|twenty-five|twenty-six|twenty-seven|twenty-eight|twenty-nine|thirty</source>
        <extracomment>The numbers 1 to 30 in words, with | between them.</extracomment>
        <translation>un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|dix-sept|dix-huit|dix-neuf|vingt|vingt et un|vingt-deux|vingt-trois|vingt-quatre|vingt-cinq|vingt-six|vingt-sept|vingt-huit|vingt-neuf|trente</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in Card Table. Your game has been kept. If the table looks wrong, close the program and start it again.</source>
        <translation>Card Table a eu un problème. Votre partie est conservée. Si la table semble anormale, fermez le programme et rouvrez-le.</translation>
    </message>
    <message>
        <source>Card Table has been updated or removed while it was open. Your game has been kept. Close the program, and start it again.</source>
        <translation>Card Table a été mis à jour ou supprimé pendant qu&apos;il était ouvert. Votre partie est conservée. Fermez le programme et rouvrez-le.</translation>
    </message>
    <message>
        <source>The details are in {file}</source>
        <translation>Les détails sont dans {file}</translation>
    </message>
</context>
<context>
    <name>CribbageBriefing</name>
    <message>
        <source>The first to {target} points wins, even in the middle of a hand.</source>
        <translation>Le premier à {target} points gagne, même au milieu d’une main.</translation>
    </message>
    <message>
        <source>Partners share one score.</source>
        <translation>Les partenaires ont un seul pointage.</translation>
    </message>
    <message>
        <source>Give one card to the crib.</source>
        <translation>Donnez une carte au crib.</translation>
    </message>
    <message>
        <source>Give two cards to the crib.</source>
        <translation>Donnez deux cartes au crib.</translation>
    </message>
    <message>
        <source>It is an extra hand, which scores for the dealer. Then the starter is turned up. If that is a jack, the dealer scores 2.</source>
        <translation>C’est une main de plus, qui compte pour le brasseur. On découvre ensuite la retourne. Si c’est un valet, le brasseur marque 2.</translation>
    </message>
    <message>
        <source>Take turns to play a card, adding them up, but never past 31. An ace is 1, and a picture card 10. Bring the count to 15 or 31 for 2 points, or make a pair or a run with the cards just played. If the count stops short, the last card scores 1.</source>
        <translation>Jouez une carte à tour de rôle, en les additionnant, sans jamais dépasser 31. L’as vaut 1, et une figure, 10. Amenez le compte à 15 ou à 31 pour 2 points, ou faites une paire ou une suite avec les dernières cartes jouées. Si le compte s’arrête avant 31, la dernière carte donne 1.</translation>
    </message>
    <message>
        <source>There is only one count.</source>
        <translation>Il n’y a qu’un seul compte.</translation>
    </message>
    <message>
        <source>Then a new count begins.</source>
        <translation>Le compte repart ensuite de zéro.</translation>
    </message>
    <message>
        <source>Each hand is counted with the starter, and the crib last. A card may be used again in each different combination below.</source>
        <translation>On compte chaque main avec la retourne, et le crib en dernier. Une même carte peut servir dans chacune des combinaisons ci-dessous.</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Comptez trop ou trop peu, et le joueur suivant marque la différence.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The crib</source>
        <translation>Le crib</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>Le comptage</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Quinze</translation>
    </message>
    <message>
        <source>Any cards that add up to 15 score 2.</source>
        <translation>Des cartes qui totalisent 15 donnent 2.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Two of a kind score 2, three score 6, and four score 12.</source>
        <translation>Deux cartes pareilles donnent 2; trois, 6; et quatre, 12.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Three or more in a row, in any suits, score 1 each. The ace is low.</source>
        <translation>Trois cartes ou plus qui se suivent, peu importe la sorte, donnent 1 chacune. L’as est bas.</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>A whole hand of one suit scores 1 a card, and 1 more if the starter matches. In the crib, the starter must match.</source>
        <translation>Une main toute de la même sorte donne 1 par carte, et 1 de plus si la retourne l’est aussi. Dans le crib, la retourne doit l’être.</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Bon valet</translation>
    </message>
    <message>
        <source>The jack of the starter&apos;s suit scores 1.</source>
        <translation>Le valet de la même sorte que la retourne donne 1.</translation>
    </message>
</context>
<context>
    <name>CribbagePresenter</name>
    <message>
        <source>Skunk</source>
        <translation>Skunk</translation>
    </message>
    <message>
        <source>Double skunk</source>
        <translation>Double skunk</translation>
    </message>
    <message>
        <source>To the &amp;Crib</source>
        <translation>Au &amp;crib</translation>
    </message>
    <message>
        <source>&amp;Last Count</source>
        <translation>Dernier compte</translation>
    </message>
    <message>
        <source>Cribbage table</source>
        <translation>Table de cribbage</translation>
    </message>
    <message>
        <source>Game to {target}</source>
        <translation>Partie en {target}</translation>
    </message>
    <message>
        <source>Game {number}, match to {length}</source>
        <translation>Partie {number}, match en {length}</translation>
    </message>
    <message>
        <source>Game {number} of nine</source>
        <translation>Partie {number} sur 9</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>À cinq cartes</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>Your choice for the crib is made</source>
        <translation>Votre choix pour le crib est fait</translation>
    </message>
    <message>
        <source>{name} is about to deal…</source>
        <translation>{name} va brasser…</translation>
    </message>
    <message>
        <source>Counting the hands…</source>
        <translation>On compte les mains…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} joue…</translation>
    </message>
    <message>
        <source>No more cards can go on this count.</source>
        <translation>Plus aucune carte ne s’ajoute à ce compte.</translation>
    </message>
    <message>
        <source>The play is over. The cards left still count in the show.</source>
        <translation>Le jeu est fini. Les cartes qui restent servent quand même au comptage.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Vous entamez.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, c’est à vous.</translation>
    </message>
    <message>
        <source>{name} is counting…</source>
        <translation>{name} compte…</translation>
    </message>
    <message>
        <source>The points pegged over all the games decide it, by {spread}.</source>
        <translation>Le total des points de toutes les parties tranche, par {spread}.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>Le compte est à {count}.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Cartes jouées</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>“Go”</source>
        <translation>« Go »</translation>
    </message>
    <message>
        <source>Played earlier</source>
        <translation>Cartes déjà jouées</translation>
    </message>
    <message>
        <source>Deal {number}, the play</source>
        <translation>Donne {number}, le jeu</translation>
    </message>
    <message>
        <source>Deal {number}, the discard</source>
        <translation>Donne {number}, l’écart</translation>
    </message>
    <message>
        <source>Deal {number}, the show</source>
        <translation>Donne {number}, le comptage</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} joue {card}.</translation>
    </message>
    <message>
        <source>{name} turns up the {card}.</source>
        <translation>{name} montre {card}.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Brassez les cartes (Entrée).</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Check the count, then Continue (Enter).</source>
        <translation>Vérifiez le compte, puis continuez (Entrée).</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>CribbageRecords</name>
    <message>
        <source>Skunks given</source>
        <translation>Skunks infligés</translation>
    </message>
    <message>
        <source>Skunks suffered</source>
        <translation>Skunks subis</translation>
    </message>
    <message>
        <source>Average pegging in a deal</source>
        <translation>Points marqués au jeu, par donne</translation>
    </message>
    <message>
        <source>In all deals</source>
        <translation>Dans toutes les donnes</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Comme brasseur</translation>
    </message>
    <message>
        <source>As non-dealer</source>
        <translation>Sans brasser</translation>
    </message>
    <message>
        <source>As the dealer&apos;s partner</source>
        <translation>Comme partenaire du brasseur</translation>
    </message>
    <message>
        <source>Against the dealer</source>
        <translation>Contre le brasseur</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Partie habituelle</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Trois joueurs</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Quatre joueurs, en équipes</translation>
    </message>
    <message>
        <source>Five-card, to 61</source>
        <translation>À cinq cartes, en 61</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Avec muggins</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>En {points}</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>À cinq cartes</translation>
    </message>
    <message>
        <source>Points in pegging</source>
        <translation>Points au jeu</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Donnes</translation>
    </message>
</context>
<context>
    <name>CribbageRuleBook</name>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Four, as partners</source>
        <translation>Quatre, en équipes</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Partie habituelle</translation>
    </message>
    <message>
        <source>The first to 121 wins.</source>
        <translation>Le premier à 121 gagne.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>The first to 61 wins.</source>
        <translation>Le premier à 61 gagne.</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Avec muggins</translation>
    </message>
    <message>
        <source>To 121. Miscount, and the next player pegs the difference.</source>
        <translation>En 121. Comptez mal, et le joueur suivant marque la différence.</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>À cinq cartes</translation>
    </message>
    <message>
        <source>The old game, to 61. Keep three cards, and play to 31 only once.</source>
        <translation>Le jeu ancien, en 61. Gardez trois cartes, et jouez une seule fois jusqu’à 31.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Partie en</translation>
    </message>
    <message>
        <source>The points that win a game.</source>
        <translation>Les points qu’il faut pour gagner.</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Premier brasseur</translation>
    </message>
    <message>
        <source>Who has the first crib.</source>
        <translation>Qui a le premier crib.</translation>
    </message>
    <message>
        <source>Cut for it</source>
        <translation>À la coupe</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Comptez trop ou trop peu, et le joueur suivant marque la différence.</translation>
    </message>
    <message>
        <source>Five cards each, and you keep three. The play stops after one count. Unless there is a head start, the first non-dealer pegs 3.</source>
        <translation>Cinq cartes chacun, et vous en gardez trois. On ne joue qu’une fois jusqu’à 31. Sauf s’il y a une avance, qui ne brasse pas en premier marque 3.</translation>
    </message>
</context>
<context>
    <name>CribbageTalk</name>
    <message>
        <source>Your crib</source>
        <translation>Votre crib</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>{name}&apos;s crib</source>
        <translation>Crib ({name})</translation>
    </message>
    <message>
        <source>{name}&apos;s hand</source>
        <translation>Main ({name})</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>The lower card deals, and has the first crib.</source>
        <translation>La plus basse carte brasse et a le premier crib.</translation>
    </message>
    <message>
        <source>The lowest card deals, and has the first crib.</source>
        <translation>La plus basse carte brasse et a le premier crib.</translation>
    </message>
    <message>
        <source>Cut for the first deal</source>
        <translation>Coupez pour savoir qui brasse</translation>
    </message>
    <message>
        <source>Choose Cut, or press Enter.</source>
        <translation>Choisissez Couper ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>{name} deals first</source>
        <translation>{name} brasse en premier</translation>
    </message>
    <message>
        <source>The first to {target} wins.</source>
        <translation>Le premier à {target} gagne.</translation>
    </message>
    <message>
        <source>You cut the {ours}, and {other} the {theirs}.</source>
        <translation>Vous avez tiré {ours}, et {other}, {theirs}.</translation>
    </message>
    <message>
        <source>{one} cut the {ours}, and {other} the {theirs}.</source>
        <translation>{one} a tiré {ours}, et {other}, {theirs}.</translation>
    </message>
    <message>
        <source>You deal first</source>
        <translation>Vous brassez en premier</translation>
    </message>
    <message>
        <source>The lowest card cut is the {card}.</source>
        <translation>La plus basse carte tirée est {card}.</translation>
    </message>
    <message>
        <source>The teams: {one} against {other}.</source>
        <translation>Les équipes&#xa0;: {one} contre {other}.</translation>
    </message>
    <message>
        <source>You peg “three for last”, for not having the first crib.</source>
        <translation>Vous marquez trois points, faute d’avoir le premier crib.</translation>
    </message>
    <message>
        <source>{name} pegs “three for last”, for not having the first crib.</source>
        <translation>{name} marque trois points, faute d’avoir le premier crib.</translation>
    </message>
    <message>
        <source>Give to {name}&apos;s Crib</source>
        <translation>Donner à {name}</translation>
    </message>
    <message>
        <source>Put in My Crib</source>
        <translation>Dans mon crib</translation>
    </message>
    <message>
        <source>Choose two cards for {name}&apos;s crib</source>
        <translation>Choisissez deux cartes pour le crib adverse ({name})</translation>
    </message>
    <message>
        <source>They will score against you.</source>
        <translation>Elles compteront contre vous.</translation>
    </message>
    <message>
        <source>Choose two cards for your crib</source>
        <translation>Choisissez deux cartes pour votre crib</translation>
    </message>
    <message>
        <source>They will score for you.</source>
        <translation>Elles compteront pour vous.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 5.</source>
        <translation>Cliquez sur deux cartes, ou tapez de 1 à 5.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Cliquez sur deux cartes, ou tapez de 1 à 6.</translation>
    </message>
    <message>
        <source>Choose one more card.</source>
        <translation>Choisissez une autre carte.</translation>
    </message>
    <message>
        <source>Choose a card for {name}&apos;s crib</source>
        <translation>Choisissez une carte pour le crib ({name})</translation>
    </message>
    <message>
        <source>It will score against you.</source>
        <translation>Elle comptera contre vous.</translation>
    </message>
    <message>
        <source>Choose a card for your crib</source>
        <translation>Choisissez une carte pour votre crib</translation>
    </message>
    <message>
        <source>It will score for you.</source>
        <translation>Elle comptera pour vous.</translation>
    </message>
    <message>
        <source>You are partners, so it will score for you.</source>
        <translation>Vous êtes partenaires&#xa0;: elle comptera pour vous.</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 5.</source>
        <translation>Cliquez sur une carte, ou tapez de 1 à 5.</translation>
    </message>
    <message>
        <source>The crib&apos;s fourth card comes from the deck.</source>
        <translation>La quatrième carte du crib vient du paquet.</translation>
    </message>
    <message>
        <source>Two cards each for the crib</source>
        <translation>Deux cartes chacun au crib</translation>
    </message>
    <message>
        <source>{name} is choosing two cards…</source>
        <translation>{name} choisit deux cartes…</translation>
    </message>
    <message>
        <source>One card each for the crib</source>
        <translation>Une carte chacun au crib</translation>
    </message>
    <message>
        <source>{name} is choosing a card…</source>
        <translation>{name} choisit une carte…</translation>
    </message>
    <message>
        <source>You said “go”, and now it is your lead.</source>
        <translation>Vous avez dit «&#xa0;go&#xa0;», et c’est à vous d’entamer.</translation>
    </message>
    <message>
        <source>{name} has no card that fits, and says “go”.</source>
        <translation>{name} ne peut pas jouer et dit «&#xa0;go&#xa0;».</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the hand.</source>
        <translation>Il manquait {needed} à {name}, qui a marqué {points} avec sa main.</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the crib.</source>
        <translation>Il manquait {needed} à {name}, qui a marqué {points} avec son crib.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your hand.</source>
        <translation>Il vous manquait {needed}, et vous avez marqué {points} avec votre main.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your crib.</source>
        <translation>Il vous manquait {needed}, et vous avez marqué {points} avec votre crib.</translation>
    </message>
    <message>
        <source>{pile}: {points} of {total}</source>
        <translation>{pile}&#xa0;: {points} sur {total}</translation>
    </message>
    <message>
        <source>Muggins: {points} to {name}</source>
        <translation>Muggins&#xa0;: {points} pour {name}</translation>
    </message>
    <message>
        <source>Pegged {points}</source>
        <translation>Marqué&#xa0;: {points}</translation>
    </message>
    <message>
        <source>A skunk!</source>
        <translation>Un skunk!</translation>
    </message>
    <message>
        <source>A double skunk!</source>
        <translation>Un double skunk!</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>You have no card that fits, and say “go”.</source>
        <translation>Vous ne pouvez pas jouer et dites «&#xa0;go&#xa0;».</translation>
    </message>
    <message>
        <source>{names} have no card that fits, and say “go”.</source>
        <translation>{names} ne peuvent pas jouer et disent « go ».</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>You peg {points}.</source>
        <translation>Vous marquez {points}.</translation>
    </message>
    <message>
        <source>{name} pegs {points}.</source>
        <translation>{name} marque {points}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Il y en avait {total}&#xa0;: vous en avez oublié {missed}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so {name} missed {missed}.</source>
        <translation>Il y en avait {total}&#xa0;: {name} en a oublié {missed}.</translation>
    </message>
    <message>
        <source>Muggins! It was worth {total}, not {claimed}, so {name} pegs {slip}.</source>
        <translation>Muggins! C’était {total}, et non {claimed}&#xa0;: {slip} pour {name}.</translation>
    </message>
    <message>
        <source>{pile}: {points}</source>
        <translation>{pile}&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Last deal</source>
        <translation>Dernière donne</translation>
    </message>
    <message>
        <source>{names} won, {ours} to {theirs}!</source>
        <translation>{names} gagnent {ours} à {theirs}!</translation>
    </message>
    <message>
        <source>{winner} skunked {loser}!</source>
        <translation>{winner} inflige un skunk à {loser}!</translation>
    </message>
    <message>
        <source>{winner} double-skunked {loser}!</source>
        <translation>{winner} inflige un double skunk à {loser}!</translation>
    </message>
    <message>
        <source>You skunked {loser}!</source>
        <translation>Vous infligez un skunk à {loser}!</translation>
    </message>
    <message>
        <source>You double-skunked {loser}!</source>
        <translation>Vous infligez un double skunk à {loser}!</translation>
    </message>
    <message>
        <source>Skunked!</source>
        <translation>Aïe, un skunk!</translation>
    </message>
    <message>
        <source>Double-skunked!</source>
        <translation>Aïe, un double skunk!</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Au jeu</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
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
        <translation>Tous les choix</translation>
    </message>
</context>
<context>
    <name>DecisionRow</name>
    <message>
        <source>The decisions in this deal</source>
        <translation>Les décisions de cette donne</translation>
    </message>
</context>
<context>
    <name>DeckGrid</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>DeckPicker</name>
    <message>
        <source>The deck</source>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Choisie</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Copied. You can paste it into a message.</source>
        <translation>Copié. Vous pouvez le coller dans un message.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Unknown: SDL did not load</source>
        <translation>Inconnu&#xa0;: SDL n’a pas pu être chargé</translation>
    </message>
    <message>
        <source>None detected</source>
        <translation>Rien de détecté</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Pointing devices</source>
        <translation>Dispositifs de pointage</translation>
    </message>
    <message>
        <source>Game controllers</source>
        <translation>Manettes de jeu</translation>
    </message>
    <message>
        <source>Audio output</source>
        <translation>Sortie audio</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Pavé tactile</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>Écran tactile</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stylet</translation>
    </message>
    <message>
        <source>{kind}: {name}</source>
        <translation>{kind}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{name}: {width} × {height} pixels, {hertz} Hz, scale {percent}%</source>
        <translation>{name}&#xa0;: {width} × {height} pixels, {hertz} Hz, échelle {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{version}, audio driver “{driver}”</source>
        <translation>{version}, pilote audio «&#xa0;{driver}&#xa0;»</translation>
    </message>
    <message>
        <source>{version}, no audio driver</source>
        <translation>{version}, aucun pilote audio</translation>
    </message>
    <message>
        <source>{version}, window system “{name}”</source>
        <translation>{version}, système de fenêtres «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>{name}, kernel {kernel}, {processor}</source>
        <translation>{name}, noyau {kernel}, {processor}</translation>
    </message>
    <message>
        <source>Compiled, and at full strength</source>
        <translation>Compilés, à leur pleine force</translation>
    </message>
    <message>
        <source>Interpreted, because no C compiler was found. They search less, and play less well.</source>
        <translation>Interprétés, faute de compilateur C. Ils cherchent moins loin et jouent moins bien.</translation>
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
        <translation>Joueurs experts</translation>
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
        <translation>Système</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Dossier de données</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Journal des erreurs</translation>
    </message>
    <message>
        <source>SDL library</source>
        <translation>Bibliothèque SDL</translation>
    </message>
</context>
<context>
    <name>DoorRow</name>
    <message>
        <source>Seat for {name}</source>
        <translation>Place de {name}</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Faire entrer</translation>
    </message>
    <message>
        <source>Turn Away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>{name} would like to join</source>
        <translation>{name} aimerait jouer</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>{seat}, in place of {name}</source>
        <translation>{seat}, au lieu de {name}</translation>
    </message>
    <message>
        <source>This is {name}&apos;s seat. Give it to {guest}, who will see its cards?</source>
        <translation>C’est la place de {name}. La donner à {guest}, qui en verra les cartes?</translation>
    </message>
</context>
<context>
    <name>DrillDialog</name>
    <message>
        <source>Counting Drill</source>
        <translation>Exercice de comptage</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Un de moins</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>Niveau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;What do they count?</source>
        <translation>Combien de points?</translation>
    </message>
    <message>
        <source>Fifteens and pairs</source>
        <translation>Quinzes et paires</translation>
    </message>
    <message>
        <source>Each set of cards that adds up to 15 counts 2, and so does each pair. Court cards are worth 10, and the starter is part of the hand.</source>
        <translation>Chaque groupe de cartes qui totalise 15 compte 2, tout comme chaque paire. Les figures valent 10, et la retourne fait partie de la main.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Suites</translation>
    </message>
    <message>
        <source>Three or more cards in order count 1 each. With a pair among them, the run counts twice. Find the fifteens first.</source>
        <translation>Trois cartes ou plus qui se suivent comptent 1 chacune. Avec une paire parmi elles, la suite compte deux fois. Cherchez d’abord les quinzes.</translation>
    </message>
    <message>
        <source>Flushes and nobs</source>
        <translation>Flush et bon valet</translation>
    </message>
    <message>
        <source>Four of a suit in hand count 4, or 5 with the starter, but a crib needs all five. The jack of the starter&apos;s suit counts 1.</source>
        <translation>Quatre cartes de même sorte en main comptent 4, ou 5 avec la retourne, mais il faut les cinq au crib. Le valet de la sorte de la retourne compte 1.</translation>
    </message>
    <message>
        <source>Big hands</source>
        <translation>Grosses mains</translation>
    </message>
    <message>
        <source>Always go in the same order: fifteens, pairs, runs, a flush, and nobs.</source>
        <translation>Suivez toujours le même ordre&#xa0;: quinzes, paires, suites, flush et bon valet.</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Toutes les mains</translation>
    </message>
    <message>
        <source>These come just as they are dealt, so some count nothing at all.</source>
        <translation>Ces mains arrivent telles qu’elles sont données&#xa0;: certaines ne valent rien du tout.</translation>
    </message>
    <message>
        <source>{name} (passed)</source>
        <translation>{name} (réussi)</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Not quite: it is {total}.</source>
        <translation>Pas tout à fait&#xa0;: c’est {total}.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact!</translation>
    </message>
    <message>
        <source>Right! Level passed.</source>
        <translation>Exact! Niveau réussi.</translation>
    </message>
    <message>
        <source>In a crib, four of a suit are not a flush.</source>
        <translation>Au crib, quatre cartes de même sorte ne font pas une flush.</translation>
    </message>
    <message>
        <source>{right} right out of {asked}</source>
        <translation>Bonnes réponses&#xa0;: {right} sur {asked}</translation>
    </message>
    <message>
        <source>&amp;Next Hand</source>
        <translation>Main suivante</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>In a row: {number}</source>
        <translation>De suite&#xa0;: {number}</translation>
    </message>
    <message>
        <source>In a row: {number} of {needed}</source>
        <translation>De suite&#xa0;: {number} sur {needed}</translation>
    </message>
</context>
<context>
    <name>EuchreBriefing</name>
    <message>
        <source>The side that makes trump must take three of the five tricks.</source>
        <translation>Le camp qui choisit l’atout doit faire trois des cinq levées.</translation>
    </message>
    <message>
        <source>The higher score after eight hands wins.</source>
        <translation>Le plus haut pointage après huit mains l’emporte.</translation>
    </message>
    <message>
        <source>The game is to {target} points.</source>
        <translation>La partie se joue en {target} points.</translation>
    </message>
    <message>
        <source>The jack of trump is high, then the other jack of that colour, which counts as a trump. These are the best with hearts as trump. In other suits the ace is high.</source>
        <translation>Le valet d’atout est le plus fort, puis l’autre valet de la même couleur, qui compte comme un atout. Voici les meilleures cartes quand l’atout est cœur. Dans les autres sortes, l’as est le plus fort.</translation>
    </message>
    <message>
        <source>Follow the suit led if you can. If not, play any card. The highest trump wins, or else the highest card of the suit led. The winner leads next.</source>
        <translation>Fournissez la sorte demandée si vous en avez. Sinon, jouez ce que vous voulez. Le plus fort atout l’emporte ou, à défaut, la plus forte carte de la sorte demandée. Le gagnant entame ensuite.</translation>
    </message>
    <message>
        <source>The joker beats them all.</source>
        <translation>Le joker les bat toutes.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The trumps</source>
        <translation>Les atouts</translation>
    </message>
    <message>
        <source>Choosing trump</source>
        <translation>Choisir l’atout</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Les levées</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Les points</translation>
    </message>
    <message>
        <source>To pick up the card unasked, the dealer must hold one of its suit.</source>
        <translation>Pour ramasser la carte de lui-même, le brasseur doit en avoir une de cette sorte.</translation>
    </message>
    <message>
        <source>You must hold a card of a suit to make it trump.</source>
        <translation>Il faut avoir une carte d’une sorte pour en faire l’atout.</translation>
    </message>
    <message>
        <source>In turn, pass or order up the turned card. Its suit is then trump, and the dealer takes it and discards. If all pass, each in turn may call another suit.</source>
        <translation>À tour de rôle, passez ou ordonnez la retourne. Sa sorte devient alors l’atout; le brasseur la ramasse et écarte une carte. Si tous passent, chacun à son tour peut nommer une autre sorte.</translation>
    </message>
    <message>
        <source>Three or four tricks score 1, and all five score {points}.</source>
        <translation>Trois ou quatre levées donnent 1, et les cinq, {points}.</translation>
    </message>
    <message>
        <source>Go alone, without your partner, and all five score 4.</source>
        <translation>En solo, sans votre partenaire, les cinq donnent 4.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and each other side scores 2.</source>
        <translation>Avec moins de trois, c’est un euchre, et chaque adversaire marque 2.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and the other side scores 2.</source>
        <translation>Avec moins de trois, c’est un euchre, et l’autre camp marque 2.</translation>
    </message>
</context>
<context>
    <name>EuchrePresenter</name>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Levées&#xa0;: {tricks}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Euchre table</source>
        <translation>Table de Euchre</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Turned card</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Hand of {name}</source>
        <translation>Main ({name})</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>See the Hands</source>
        <translation>Voir les mains</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>Dernière levée</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Your turn. Play the starred card.</source>
        <translation>À vous. Jouez la carte étoilée.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>just received</source>
        <translation>tout juste reçue</translation>
    </message>
    <message>
        <source>Go under with the starred cards</source>
        <translation>Échanger les cartes étoilées</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, en solo</translation>
    </message>
    <message>
        <source>Alone: {name}</source>
        <translation>En solo&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Maker: {name}</source>
        <translation>Preneur&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Levées</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Suit led</source>
        <translation>Demandé</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>Took the trick</source>
        <translation>Fait la levée</translation>
    </message>
    <message>
        <source>The rest are yours.</source>
        <translation>Le reste est à vous.</translation>
    </message>
    <message>
        <source>This move will be made for you.</source>
        <translation>Ce coup sera joué pour vous.</translation>
    </message>
    <message>
        <source>{name} is dealing…</source>
        <translation>Brasseur&#xa0;: {name}…</translation>
    </message>
    <message>
        <source>Next Hand</source>
        <translation>Main suivante</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Brasser</translation>
    </message>
</context>
<context>
    <name>EuchreRecords</name>
    <message>
        <source>Calls that succeeded</source>
        <translation>Annonces réussies</translation>
    </message>
    <message>
        <source>Share of deals called</source>
        <translation>Part des donnes avec annonce</translation>
    </message>
    <message>
        <source>Calls that were euchred</source>
        <translation>Annonces perdues par euchre</translation>
    </message>
    <message>
        <source>Opponents&apos; calls euchred</source>
        <translation>Prises adverses euchrées</translation>
    </message>
    <message>
        <source>Marches and Euchres</source>
        <translation>Cinq levées et euchres</translation>
    </message>
    <message>
        <source>Share that took all five</source>
        <translation>Part à cinq levées</translation>
    </message>
    <message>
        <source>Share stopped</source>
        <translation>Part arrêtée</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>One player&apos;s own calls</source>
        <translation>Les annonces d’un seul joueur</translation>
    </message>
    <message>
        <source>Both partners together</source>
        <translation>Les deux partenaires ensemble</translation>
    </message>
    <message>
        <source>Marches and Loners</source>
        <translation>Cinq levées et solos</translation>
    </message>
    <message>
        <source>Making trump</source>
        <translation>En prenant</translation>
    </message>
    <message>
        <source>Each round shows how often trump was called, out of the turns to bid.</source>
        <translation>Chaque tour montre la fréquence des annonces d’atout, sur les occasions de parler.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>En défense</translation>
    </message>
    <message>
        <source>Your own calls leave out your partner&apos;s. A loner is stopped when the defenders take a trick.</source>
        <translation>Vos annonces excluent celles du partenaire. Un solo est arrêté quand la défense fait une levée.</translation>
    </message>
    <message>
        <source>Left of the dealer</source>
        <translation>À gauche du brasseur</translation>
    </message>
    <message>
        <source>Dealer&apos;s partner</source>
        <translation>Partenaire du brasseur</translation>
    </message>
    <message>
        <source>Right of the dealer</source>
        <translation>À droite du brasseur</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Comme brasseur</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>Second round</source>
        <translation>Deuxième tour</translation>
    </message>
    <message>
        <source>Bowers dealt, of the turned suit</source>
        <translation>Bowers reçus, de la sorte retournée</translation>
    </message>
    <message>
        <source>Luck with bowers (over 100% is lucky)</source>
        <translation>Chance aux bowers (bonne au-delà de 100 %)</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Classiques de 1992</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Brasseur forcé</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britanniques</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Michigan</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronde de ligue</translation>
    </message>
    <message>
        <source>Making trump needs a card of that suit</source>
        <translation>Il faut une carte de la sorte pour en faire l’atout</translation>
    </message>
    <message>
        <source>Making trump needs no card of that suit</source>
        <translation>On peut faire l’atout sans carte de cette sorte</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>En {points}</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Solo canadien</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Défense en solo</translation>
    </message>
    <message>
        <source>Lead from the loner&apos;s left</source>
        <translation>Entame à gauche du solo</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Super euchre</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Main du fermier</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>As sans figure</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Trois joueurs</translation>
    </message>
    <message>
        <source>{number} cards</source>
        <translation>{number} cartes</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Écarter la retourne</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Échange au talon</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Sans atout</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>Meilleure carte du partenaire</translation>
    </message>
    <message>
        <source>{number} hands</source>
        <translation>{number} mains</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Cinq levées</translation>
    </message>
    <message>
        <source>Hands defended</source>
        <translation>Mains en défense</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Euchres réussis</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Solos tentés</translation>
    </message>
    <message>
        <source>Loners that took all five</source>
        <translation>Solos à cinq levées</translation>
    </message>
    <message>
        <source>Loners faced</source>
        <translation>Solos affrontés</translation>
    </message>
    <message>
        <source>Loners stopped</source>
        <translation>Solos arrêtés</translation>
    </message>
    <message>
        <source>Bowers of the turned suit</source>
        <translation>Bowers de la sorte retournée</translation>
    </message>
    <message>
        <source>Bowers expected by chance</source>
        <translation>Bowers prévus par le hasard</translation>
    </message>
    <message>
        <source>Turns to bid</source>
        <translation>Tours de parole</translation>
    </message>
</context>
<context>
    <name>EuchreRuleBook</name>
    <message>
        <source>Four, as partners</source>
        <translation>Quatre, en équipes</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Classiques de 1992</translation>
    </message>
    <message>
        <source>To 10. If everyone passes twice, the deal moves on.</source>
        <translation>En 10. Si tous passent deux fois, le suivant brasse.</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Brasseur forcé</translation>
    </message>
    <message>
        <source>To 10. If all others pass twice, the dealer must call.</source>
        <translation>En 10. Si les autres passent deux fois, le brasseur fait l’atout.</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>Stick the dealer, and order up your partner only to go alone.</source>
        <translation>Brasseur forcé, et qui ordonne à son partenaire joue en solo.</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britanniques</translation>
    </message>
    <message>
        <source>To 11, with the joker as the best trump.</source>
        <translation>En 11, avec le joker comme plus fort atout.</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Michigan</translation>
    </message>
    <message>
        <source>Stick the dealer, and a poor hand may change three low cards.</source>
        <translation>Brasseur forcé, et une main pauvre peut échanger trois basses cartes.</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronde de ligue</translation>
    </message>
    <message>
        <source>Eight hands, with stick the dealer. The higher score wins.</source>
        <translation>Huit mains, avec brasseur forcé. Le plus haut pointage gagne.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Partie en</translation>
    </message>
    <message>
        <source>The points that win the game.</source>
        <translation>Les points qu’il faut pour gagner.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partie finit</translation>
    </message>
    <message>
        <source>A league round has no target, and can end in a tie.</source>
        <translation>Une ronde de ligue n’a pas de total à atteindre, et peut finir à égalité.</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>Au total visé</translation>
    </message>
    <message>
        <source>After eight hands</source>
        <translation>Après huit mains</translation>
    </message>
    <message>
        <source>Cards in the pack</source>
        <translation>Cartes du paquet</translation>
    </message>
    <message>
        <source>28 adds the eights, and 32 the sevens too.</source>
        <translation>À 28 on ajoute les huit, et à 32 les sept aussi.</translation>
    </message>
    <message>
        <source>Must hold the suit</source>
        <translation>Doit avoir la sorte</translation>
    </message>
    <message>
        <source>Who must hold a card of a suit to make it trump.</source>
        <translation>Qui doit avoir une carte de la sorte pour en faire l’atout.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Le brasseur</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Lead against a loner</source>
        <translation>Entame d’un solo</translation>
    </message>
    <message>
        <source>Who leads when the maker goes alone.</source>
        <translation>Qui entame si le preneur joue en solo.</translation>
    </message>
    <message>
        <source>Left of dealer</source>
        <translation>Après le brasseur</translation>
    </message>
    <message>
        <source>Left of loner</source>
        <translation>Après le preneur</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Premier brasseur</translation>
    </message>
    <message>
        <source>Who deals the first hand.</source>
        <translation>Qui brasse la première main.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Au hasard</translation>
    </message>
</context>
<context>
    <name>EuchreSwitches</name>
    <message>
        <source>Stick the dealer</source>
        <translation>Brasseur forcé</translation>
    </message>
    <message>
        <source>If everyone else passes twice, the dealer must call a suit.</source>
        <translation>Si les autres passent deux fois, il doit nommer l’atout.</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Solo canadien</translation>
    </message>
    <message>
        <source>Order up your partner and you must go alone.</source>
        <translation>Qui ordonne à son partenaire doit jouer en solo.</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Défense en solo</translation>
    </message>
    <message>
        <source>You may go alone against a loner. A euchre then scores 4.</source>
        <translation>Vous pouvez contrer un solo en solo. Un euchre vaut alors 4.</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Super euchre</translation>
    </message>
    <message>
        <source>Defenders who take all five tricks score 4.</source>
        <translation>Les défenseurs qui font les cinq levées marquent 4.</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Main du fermier</translation>
    </message>
    <message>
        <source>With only nines and tens, you may ask for a redeal.</source>
        <translation>Que des neuf et des dix? Vous pouvez faire rebrasser.</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>As sans figure</translation>
    </message>
    <message>
        <source>With one ace, the rest nines and tens, you may ask for a redeal.</source>
        <translation>Un as, des neuf et des dix? Vous pouvez faire rebrasser.</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>A joker is added, and is the highest trump.</source>
        <translation>On ajoute un joker, qui est le plus fort atout.</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Sans atout</translation>
    </message>
    <message>
        <source>In the second round you may call no trump. Aces are high. Not with Benny.</source>
        <translation>Au second tour, on peut nommer sans atout. L’as est le plus fort. Pas avec le Benny.</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Écarter la retourne</translation>
    </message>
    <message>
        <source>The dealer may discard the very card that was picked up.</source>
        <translation>Le brasseur peut écarter la carte même qu’il a ramassée.</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Échange au talon</translation>
    </message>
    <message>
        <source>Before you bid, you may change three low cards for undealt ones.</source>
        <translation>Avant d’annoncer, vous pouvez échanger trois basses cartes contre celles du talon.</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>Meilleure carte du partenaire</translation>
    </message>
    <message>
        <source>A loner discards, and is given a card by their partner.</source>
        <translation>Qui joue en solo écarte une carte et en reçoit une de son partenaire.</translation>
    </message>
</context>
<context>
    <name>EuchreTalk</name>
    <message>
        <source>No trump, aces high</source>
        <translation>Sans atout, as en tête</translation>
    </message>
    <message>
        <source>{suit} are trump</source>
        <translation>Atout&#xa0;: {suit}</translation>
    </message>
    <message>
        <source>Still bidding</source>
        <translation>Annonces en cours</translation>
    </message>
    <message>
        <source>No trump yet</source>
        <translation>Atout à choisir</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>atout</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>bower droit</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>bower gauche</translation>
    </message>
    <message>
        <source>Turned it down</source>
        <translation>A refusé</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Échange au talon</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>A fait l’atout</translation>
    </message>
    <message>
        <source>I&apos;ll pick it up</source>
        <translation>Je la ramasse</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Ramassez-la</translation>
    </message>
    <message>
        <source>Redeal, please</source>
        <translation>On rebrasse, s.v.p.</translation>
    </message>
    <message>
        <source>{suit}, alone</source>
        <translation>{suit}, en solo</translation>
    </message>
    <message>
        <source>Defending alone</source>
        <translation>Défend en solo</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Ne joue pas</translation>
    </message>
    <message>
        <source>Will give a card</source>
        <translation>Donnera une carte</translation>
    </message>
    <message>
        <source>Make {suit} trump?</source>
        <translation>Atout {suit}?</translation>
    </message>
    <message>
        <source>Which suit for trump?</source>
        <translation>Quel sera l’atout?</translation>
    </message>
    <message>
        <source>Go Alone?</source>
        <translation>Jouer en solo?</translation>
    </message>
    <message>
        <source>Defend Alone?</source>
        <translation>Défendre en solo?</translation>
    </message>
    <message>
        <source>Choose a card to discard</source>
        <translation>Choisissez une carte à écarter</translation>
    </message>
    <message>
        <source>Choose your best card for {name}</source>
        <translation>Votre meilleure carte pour {name}?</translation>
    </message>
    <message>
        <source>With a hand this poor, you may Go Under or ask for a Redeal.</source>
        <translation>Avec une main si faible, vous pouvez Échanger ou Rebrasser.</translation>
    </message>
    <message>
        <source>You may first Go Under: swap three low cards.</source>
        <translation>Vous pouvez d’abord échanger trois basses cartes au talon.</translation>
    </message>
    <message>
        <source>With a hand this poor, you may ask for a Redeal.</source>
        <translation>Avec une main si faible, vous pouvez choisir Rebrasser.</translation>
    </message>
    <message>
        <source>If you pick it up, you swap it for one of yours.</source>
        <translation>Si vous la ramassez, elle remplace une de vos cartes.</translation>
    </message>
    <message>
        <source>If you order it up, you must go alone.</source>
        <translation>Si vous ordonnez, vous jouez en solo.</translation>
    </message>
    <message>
        <source>If you order it up, {dealer} takes the card.</source>
        <translation>Si vous ordonnez, {dealer} prend la carte.</translation>
    </message>
    <message>
        <source>You may name another suit or no trump, or pass.</source>
        <translation>Nommez une autre sorte ou sans atout, ou passez.</translation>
    </message>
    <message>
        <source>You must choose a suit, or no trump.</source>
        <translation>Vous devez choisir une sorte, ou sans atout.</translation>
    </message>
    <message>
        <source>You must choose a suit for trump.</source>
        <translation>Vous devez choisir l’atout.</translation>
    </message>
    <message>
        <source>{name} will give you a card in its place.</source>
        <translation>{name} vous donnera une carte à la place.</translation>
    </message>
    <message>
        <source>Your partner is going alone, and takes one card from you.</source>
        <translation>Votre partenaire joue en solo, et reçoit une de vos cartes.</translation>
    </message>
    <message>
        <source>Any of the six may go, even the one that you picked up.</source>
        <translation>Écartez une des six, même celle que vous avez ramassée.</translation>
    </message>
    <message>
        <source>Your turn. Play your last card.</source>
        <translation>À vous. Jouez votre dernière carte.</translation>
    </message>
    <message>
        <source>Your lead. Play any card.</source>
        <translation>Vous entamez. Jouez la carte de votre choix.</translation>
    </message>
    <message>
        <source>Your turn. Follow suit with {suit}.</source>
        <translation>À vous. Fournissez du {suit}.</translation>
    </message>
    <message>
        <source>Your turn. You have no {suit}, so play any card.</source>
        <translation>À vous. Pas de {suit}&#xa0;: jouez la carte de votre choix.</translation>
    </message>
    <message>
        <source>{name} went under</source>
        <translation>Échange&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} a card.</source>
        <translation>Une carte de {giver} pour {receiver}.</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} the {card}.</source>
        <translation>De {giver} pour {receiver}&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>Levée pour {name}.</translation>
    </message>
    <message>
        <source>Deal {number}, the bidding</source>
        <translation>Donne {number}, choix de l’atout</translation>
    </message>
    <message>
        <source>Deal {number}, first trick</source>
        <translation>Donne {number}, première levée</translation>
    </message>
    <message>
        <source>Deal {number}, second trick</source>
        <translation>Donne {number}, deuxième levée</translation>
    </message>
    <message>
        <source>Deal {number}, third trick</source>
        <translation>Donne {number}, troisième levée</translation>
    </message>
    <message>
        <source>Deal {number}, fourth trick</source>
        <translation>Donne {number}, quatrième levée</translation>
    </message>
    <message>
        <source>Deal {number}, last trick</source>
        <translation>Donne {number}, dernière levée</translation>
    </message>
    <message>
        <source>No card has been played to this trick.</source>
        <translation>Aucune carte n’a été jouée dans cette levée.</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>Brasseur&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Levées&#xa0;: {tricks}</translation>
    </message>
    <message>
        <source>Dealer: {name}. The {card} is turned up.</source>
        <translation>Brasseur&#xa0;: {name}. La retourne est {card}.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Vous devez passer.</translation>
    </message>
    <message>
        <source>You may name another suit, or pass.</source>
        <translation>Nommez une autre sorte, ou passez.</translation>
    </message>
    <message>
        <source>You must go alone.</source>
        <translation>Vous devez jouer en solo.</translation>
    </message>
    <message>
        <source>Going alone, you play without your partner.</source>
        <translation>En solo, vous jouez sans partenaire.</translation>
    </message>
    <message>
        <source>You take the {card} in its place.</source>
        <translation>Vous prenez {card} à la place.</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Ramassée</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Refusée</translation>
    </message>
</context>
<context>
    <name>ExportWords</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partenaires</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Donnes</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Matchs joués</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Matchs gagnés</translation>
    </message>
    <message>
        <source>Opponents: {figure}</source>
        <translation>Adversaires&#xa0;: {figure}</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Coût des erreurs</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>FactsForm</name>
    <message>
        <source>Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Count it as a crib</source>
        <translation>Compter comme un crib</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Atout</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Preneur</translation>
    </message>
    <message>
        <source>The turned suit</source>
        <translation>Sorte retournée</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>À votre gauche</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>À votre droite</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Vos points</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Leurs points</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Votre adversaire</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Votre partenaire</translation>
    </message>
</context>
<context>
    <name>Fame</name>
    <message>
        <source>In an earlier game of solitaire cribbage you scored {total}.</source>
        <translation>Dans une partie précédente de cribbage en solitaire, vous avez marqué {total}.</translation>
    </message>
    <message>
        <source>You won, with {total}!</source>
        <translation>Vous gagnez, avec {total}!</translation>
    </message>
    <message>
        <source>{medal} medal! You scored {total}.</source>
        <translation>Médaille&#xa0;: {medal}! Vous avez marqué {total}.</translation>
    </message>
    <message>
        <source>Game over. You scored {total}, short of the 121 that wins.</source>
        <translation>Partie terminée. Vous avez marqué {total}; il faut 121 pour gagner.</translation>
    </message>
    <message>
        <source>That would be number {place} in the hall of fame. Enter it?</source>
        <translation>Ce serait le numéro {place} au palmarès. L’inscrire?</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>FameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>The ten best games of solitaire cribbage</source>
        <translation>Les dix meilleures parties de cribbage solitaire</translation>
    </message>
    <message>
        <source>Nobody is here yet. Finish a game to be the first.</source>
        <translation>Personne encore. Terminez une partie pour ouvrir la liste.</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>&amp;Winnable Deals</source>
        <translation>Donnes gagnables</translation>
    </message>
    <message>
        <source>Your &amp;initials (1 to 3):</source>
        <translation>Vos initiales (1 à 3)&#xa0;:</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Initiales</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n count(s)</source>
        <translation>
            <numerusform>Gagnée en %n compte</numerusform>
            <numerusform>Gagnée en %n comptes</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Enter My Initials</source>
        <translation>Inscrire mes initiales</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>FiguresDialog</name>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
</context>
<context>
    <name>FiguresPage</name>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Choose an average or a percentage to see its trend</source>
        <translation>Choisissez une moyenne ou un pourcentage pour voir sa tendance</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Dernière</translation>
    </message>
    <message>
        <source>Dashed: your opponents.</source>
        <translation>En pointillé&#xa0;: vos adversaires.</translation>
    </message>
    <message>
        <source>Dashed: chance.</source>
        <translation>En pointillé&#xa0;: le hasard.</translation>
    </message>
    <message>
        <source>Choose any row to chart it.</source>
        <translation>Choisissez une ligne pour la tracer.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>It is in the folder “{folder}”.</source>
        <translation>Le fichier est dans le dossier «&#xa0;{folder}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message numerus="yes">
        <source>Giving it up forfeits your stake of %n chip(s).</source>
        <translation>
            <numerusform>En l’abandonnant, vous perdez votre mise de %n jeton.</numerusform>
            <numerusform>En l’abandonnant, vous perdez votre mise de %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Your unfinished game could not be kept. {cause}

If you go on, it will be lost. To keep it, cancel and use Save As to put it somewhere else.</source>
        <translation>Votre partie en cours n’a pas pu être conservée. {cause}

Si vous continuez, elle sera perdue. Pour la garder, annulez et placez-la ailleurs avec Enregistrer sous.</translation>
    </message>
    <message>
        <source>&amp;Lose It and Go On</source>
        <translation>La perdre et continuer</translation>
    </message>
    <message>
        <source>Your chips cannot be reached just now, so this game has no stake.</source>
        <translation>Vos jetons sont inaccessibles pour l’instant; cette partie se joue donc sans mise.</translation>
    </message>
    <message numerus="yes">
        <source>You have too few chips left to cover your stake of %n chip(s), so this game is played for none.</source>
        <translation>
            <numerusform>Il ne vous reste pas assez de jetons pour couvrir votre mise de %n jeton; cette partie se joue donc sans mise.</numerusform>
            <numerusform>Il ne vous reste pas assez de jetons pour couvrir votre mise de %n jetons; cette partie se joue donc sans mise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>“{file}” could not be restored.

{cause}</source>
        <translation>Impossible d’ouvrir «&#xa0;{file}&#xa0;».

{cause}</translation>
    </message>
    <message>
        <source>This game of {game} was finished somewhere else, so it does not count here. Its match is not over. Play the next game, or watch this one?</source>
        <translation>Cette partie de {game} a été terminée ailleurs et ne compte donc pas ici. Son match n’est pas fini. Jouer la partie suivante, ou revoir celle-ci?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>This game was finished somewhere else, so it does not count in your results. You can step through it here, or choose Coach &gt; Review This Game.</source>
        <translation>Cette partie a été terminée ailleurs et ne compte donc pas dans vos résultats. Vous pouvez la parcourir ici, ou choisir Coach &gt; Bilan de la partie.</translation>
    </message>
    <message>
        <source>This game comes from a Euchre Game Notation file, so it does not count in your results. You can step through it from any seat, or choose Coach &gt; Review This Game.</source>
        <translation>Cette partie vient d’un fichier Euchre Game Notation et ne compte donc pas dans vos résultats. Vous pouvez la parcourir de n’importe quelle place, ou choisir Coach &gt; Bilan de la partie.</translation>
    </message>
    <message>
        <source>The file does not say where every card lay. Those with a question mark are guesses, and the coach judges no move that rests on one.</source>
        <translation>Le fichier ne dit pas où se trouvait chaque carte. Celles qui portent un point d’interrogation sont supposées, et le coach ne juge aucun coup qui en dépend.</translation>
    </message>
    <message>
        <source>This game belongs to {name}. Switch to {name}, and restore it?</source>
        <translation>Cette partie appartient à {name}. Passer à {name} et la reprendre?</translation>
    </message>
    <message>
        <source>&amp;Switch</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>This game has the same cards as the one that you have yet to finish.</source>
        <translation>Cette partie a les mêmes cartes que celle que vous n’avez pas encore terminée.</translation>
    </message>
    <message>
        <source>“{file}” no longer holds this game. Replace what is in it?

To keep both, cancel and use Save As.</source>
        <translation>« {file} » ne contient plus cette partie. Remplacer son contenu?

Pour garder les deux, annulez et utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Partie exportée</translation>
    </message>
    <message>
        <source>The finished hands are exported</source>
        <translation>Les mains terminées sont exportées</translation>
    </message>
    <message>
        <source>You are “{name}” in it. Set your name in File &gt; People.</source>
        <translation>Vous y êtes «&#xa0;{name}&#xa0;». Nommez-vous dans Fichier &gt; Personnes.</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>The game could not be exported.

{cause}</source>
        <translation>La partie n’a pas pu être exportée.

{cause}</translation>
    </message>
    <message>
        <source>“{file}” already exists. Replace it?</source>
        <translation>«&#xa0;{file}&#xa0;» existe déjà. Le remplacer?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The game could not be saved as “{file}”. {cause}

Any earlier file of that name is unharmed. Try Save As, and another place.</source>
        <translation>La partie n’a pas pu être enregistrée sous «&#xa0;{file}&#xa0;». {cause}

Si un fichier portait déjà ce nom, il est intact. Essayez Enregistrer sous, à un autre endroit.</translation>
    </message>
    <message>
        <source>Your game of {game} is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Votre partie de {game} n’est pas terminée. La mettre de côté? Vous la retrouverez dans Fichier &gt; Parties récentes.</translation>
    </message>
    <message>
        <source>Your match is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Votre match n’est pas terminé. Le mettre de côté? Vous le retrouverez dans Fichier &gt; Parties récentes.</translation>
    </message>
    <message>
        <source>Card Table games</source>
        <translation>Parties de Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>FinishedGames</name>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Victoire&#xa0;: {names}</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <translation>{result}, assistée</translation>
    </message>
    <message>
        <source>{one} against {other}</source>
        <translation>{one} contre {other}</translation>
    </message>
</context>
<context>
    <name>FinishedGamesDialog</name>
    <message>
        <source>Finished Games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Choose a game to step through, with every card face up.</source>
        <translation>Choisissez une partie à revoir coup par coup, à cartes ouvertes.</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Aucune partie n’est encore terminée.</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Phones on your Wi-Fi need to reach this computer, but only while you are hosting a game.</source>
        <translation>Les téléphones de votre Wi-Fi doivent pouvoir joindre cet ordinateur, mais seulement pendant que vous recevez pour une partie.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it may now ask about Card Table. Please allow it.</source>
        <translation>Si cet ordinateur a un pare-feu, il posera peut-être une question sur Card Table. Veuillez l’autoriser.</translation>
    </message>
    <message>
        <source>Windows may now ask whether to allow Card Table on your networks. Choose Allow.</source>
        <translation>Windows demandera peut-être s’il faut autoriser Card Table sur vos réseaux. Choisissez Autoriser.</translation>
    </message>
    <message>
        <source>Your Mac may now ask whether Card Table may accept incoming connections, or find devices on your network. Choose Allow.</source>
        <translation>Votre Mac demandera peut-être si Card Table peut accepter les connexions entrantes ou trouver des appareils sur votre réseau. Choisissez Autoriser.</translation>
    </message>
    <message>
        <source>In Windows Security, choose Firewall, then “Allow an app through firewall”, and tick both boxes beside Card Table.</source>
        <translation>Dans Sécurité Windows, choisissez Pare-feu, puis «&#xa0;Autoriser une application via le pare-feu&#xa0;», et cochez les deux cases de Card Table.</translation>
    </message>
    <message>
        <source>In System Preferences, choose Security and Privacy, then Firewall, then Firewall Options, and allow Card Table.</source>
        <translation>Dans Préférences Système, choisissez Sécurité et confidentialité, puis Coupe-feu, puis Options de coupe-feu, et autorisez Card Table.</translation>
    </message>
    <message>
        <source>In System Settings, choose Network, then Firewall, and allow Card Table.</source>
        <translation>Dans Réglages Système, choisissez Réseau, puis Coupe-feu, et autorisez Card Table.</translation>
    </message>
    <message>
        <source>If there is a firewall, open TCP port {port}.</source>
        <translation>S’il y a un pare-feu, ouvrez le port TCP {port}.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Solitaire Cribbage</source>
        <translation>Cribbage solitaire</translation>
    </message>
    <message>
        <source>Count your fifteens, and see how far you can peg.</source>
        <translation>Comptez vos quinzes et allez le plus loin possible.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>Race the computer or a friend round the board.</source>
        <translation>Devancez l’ordi ou un ami sur la planche.</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Name trump and take tricks with a partner.</source>
        <translation>Nommez l’atout et faites des levées en équipe.</translation>
    </message>
</context>
<context>
    <name>GradePage</name>
    <message>
        <source>Your grade over time</source>
        <translation>L’évolution de votre note</translation>
    </message>
    <message>
        <source>A beginner gets about {beginner}, and a club player about {club} (dashed).</source>
        <translation>Un débutant obtient environ {beginner}, et un habitué environ {club} (pointillé).</translation>
    </message>
</context>
<context>
    <name>GradeWords</name>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Très bien</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Assez bien</translation>
    </message>
    <message>
        <source>Room to improve</source>
        <translation>À améliorer</translation>
    </message>
    <message>
        <source>The mistakes are worth going over.</source>
        <translation>Les erreurs valent la peine d’être revues.</translation>
    </message>
    <message>
        <source>That is in the expert&apos;s class.</source>
        <translation>C’est digne de l’expert.</translation>
    </message>
    <message>
        <source>That is better than a club player&apos;s usual game.</source>
        <translation>C’est mieux que le niveau d’un habitué.</translation>
    </message>
    <message>
        <source>That is a club player&apos;s usual game.</source>
        <translation>C’est le niveau d’un habitué.</translation>
    </message>
    <message>
        <source>That is well on the way to a club player&apos;s game.</source>
        <translation>Le niveau d’un habitué n’est pas loin.</translation>
    </message>
    <message>
        <source>Grade: {grade} out of 100</source>
        <translation>Note&#xa0;: {grade} sur 100</translation>
    </message>
    <message>
        <source>Luck has no part in a grade: each move is judged on what could be seen at the time.</source>
        <translation>La chance n’entre pas dans la note&#xa0;: chaque coup est jugé d’après ce qu’on pouvait voir à ce moment-là.</translation>
    </message>
</context>
<context>
    <name>GuestWords</name>
    <message>
        <source>Good luck!</source>
        <translation>Bonne chance!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Oups!</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Un instant, s’il vous plaît.</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>C’est à qui?</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Belle partie!</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>Une autre partie?</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Computer playing</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>The computer is playing for {name}.</source>
        <translation>L’ordinateur joue pour {name}.</translation>
    </message>
    <message>
        <source>{name} is not connected.</source>
        <translation>{name} est hors ligne.</translation>
    </message>
    <message>
        <source>Ready for another game: {names}.</source>
        <translation>Pour une autre partie&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>On attend {names}…</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Place {number}</translation>
    </message>
    <message>
        <source>Seat {number}, partner of {name}</source>
        <translation>Place {number}, avec {name}</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>Bonjour, {name}!</translation>
    </message>
    <message>
        <source>Every seat is taken just now. The host knows you are here.</source>
        <translation>Toutes les places sont prises pour le moment. L’hôte sait que vous êtes là.</translation>
    </message>
    <message>
        <source>Please wait while the host lets you in.</source>
        <translation>Patientez, l’hôte va vous faire entrer.</translation>
    </message>
    <message>
        <source>Your partner is {name}.</source>
        <translation>Vous jouez avec {name}.</translation>
    </message>
    <message>
        <source>You have a seat at {game}</source>
        <translation>{game}&#xa0;: vous avez une place</translation>
    </message>
    <message>
        <source>The host will start the game soon.</source>
        <translation>L’hôte va bientôt lancer la partie.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table for a moment.</source>
        <translation>L’hôte a quitté la table un instant.</translation>
    </message>
    <message>
        <source>Join the Game</source>
        <translation>Me joindre à la partie</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Votre image</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Changer mon nom</translation>
    </message>
    <message>
        <source>You are not at this table now. You can ask to join it.</source>
        <translation>Vous n’êtes pas à cette table en ce moment. Vous pouvez demander à y jouer.</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>On cherche la table…</translation>
    </message>
    <message>
        <source>Trying to reach the table… Is your Wi-Fi on? Your seat is kept.</source>
        <translation>On tente de joindre la table… Votre Wi-Fi est-il activé? Votre place est gardée.</translation>
    </message>
    <message>
        <source>The host has left the table. Keep this page, and it will rejoin.</source>
        <translation>L’hôte a quitté la table. Gardez cette page&#xa0;: elle se reconnectera.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Is your Wi-Fi on?</source>
        <translation>Impossible de joindre la table. Votre Wi-Fi est-il activé?</translation>
    </message>
    <message>
        <source>The table is busy. Please try again in a minute.</source>
        <translation>La table est occupée. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>This browser is too old to show the table. Update this device, or use another.</source>
        <translation>Ce navigateur est trop ancien pour afficher la table. Mettez cet appareil à jour, ou utilisez-en un autre.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Choisissez une carte</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Choisissez une réponse</translation>
    </message>
    <message>
        <source>Choose the total</source>
        <translation>Choisissez le total</translation>
    </message>
    <message>
        <source>Confirm: {answer}</source>
        <translation>Confirmer&#xa0;: {answer}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Marquer {points}</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Dire un mot</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Language and Large Print</source>
        <translation>Langue et gros caractères</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Four-colour cards</source>
        <translation>Cartes à quatre couleurs</translation>
    </message>
    <message>
        <source>Ask me to confirm each move</source>
        <translation>Confirmer chaque coup</translation>
    </message>
    <message>
        <source>Chime when it is my turn</source>
        <translation>Sonner quand c’est à moi</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Compter mes cartes pour moi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Leave the Table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>The others can play on. To come back, ask to join again.</source>
        <translation>Les autres pourront continuer. Pour revenir, demandez de nouveau à vous joindre à la partie.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>HandResults</name>
    <message>
        <source>{maker} against {defenders}</source>
        <translation>{maker} contre {defenders}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Rebrasser</translation>
    </message>
    <message>
        <source>Everyone passed</source>
        <translation>Tout le monde passe</translation>
    </message>
    <message>
        <source>You euchred {name}!</source>
        <translation>Euchre contre {name}!</translation>
    </message>
    <message>
        <source>Euchred!</source>
        <translation>Euchre!</translation>
    </message>
    <message>
        <source>{name} took all five</source>
        <translation>Les cinq pour {name}</translation>
    </message>
    <message>
        <source>A march! All five tricks</source>
        <translation>Les cinq levées!</translation>
    </message>
    <message>
        <source>You made your bid</source>
        <translation>Vous avez réussi</translation>
    </message>
    <message>
        <source>{name} made it</source>
        <translation>{name} a réussi</translation>
    </message>
    <message>
        <source>You euchred them!</source>
        <translation>Euchre! Bien joué!</translation>
    </message>
    <message>
        <source>Their loner took all five</source>
        <translation>Leur solo fait les cinq</translation>
    </message>
    <message>
        <source>They took all five</source>
        <translation>Ils ont fait les cinq</translation>
    </message>
    <message>
        <source>All five, alone!</source>
        <translation>Les cinq, en solo!</translation>
    </message>
    <message>
        <source>You stopped the loner!</source>
        <translation>Vous avez freiné le solo!</translation>
    </message>
    <message>
        <source>Made, but not all five</source>
        <translation>Réussi, mais pas les cinq</translation>
    </message>
    <message>
        <source>Made it</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>You made it</source>
        <translation>Vous avez réussi</translation>
    </message>
    <message>
        <source>They made it</source>
        <translation>Ils ont réussi</translation>
    </message>
    <message>
        <source>The same dealer deals again.</source>
        <translation>Le même brasseur recommence.</translation>
    </message>
    <message>
        <source>The hand does not count, and the same dealer deals again.</source>
        <translation>La main ne compte pas, et le même brasseur recommence.</translation>
    </message>
    <message>
        <source>Nobody scores, and the deal moves to the left.</source>
        <translation>Personne ne marque, et le joueur de gauche brasse.</translation>
    </message>
    <message>
        <source>{defender} defended alone.</source>
        <translation>Défense en solo&#xa0;: {defender}.</translation>
    </message>
    <message>
        <source>{number} of the 5 tricks</source>
        <translation>{number} sur 5</translation>
    </message>
    <message>
        <source>no tricks</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>all five tricks</source>
        <translation>les cinq</translation>
    </message>
    <message>
        <source>{maker} went alone and took {tricks}.</source>
        <translation>Solo pour {maker}. Levées&#xa0;: {tricks}.</translation>
    </message>
    <message>
        <source>{makers} called no trump and took {tricks}.</source>
        <translation>Sans atout, annoncé par {makers}. Levées&#xa0;: {tricks}.</translation>
    </message>
    <message>
        <source>{makers} made trump and took {tricks}.</source>
        <translation>Atout fait par {makers}. Levées&#xa0;: {tricks}.</translation>
    </message>
    <message>
        <source>{maker} made trump and took {tricks}.</source>
        <translation>Atout fait par {maker}. Levées&#xa0;: {tricks}.</translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>Cela vaut %n point.</numerusform>
            <numerusform>Cela vaut %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} score %n point(s).</source>
        <translation>
            <numerusform>%n point pour {team}.</numerusform>
            <numerusform>%n points pour {team}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) each for {names}.</source>
        <translation>
            <numerusform>%n point chacun pour {names}.</numerusform>
            <numerusform>%n points chacun pour {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) for {names}.</source>
        <translation>
            <numerusform>%n point pour {names}.</numerusform>
            <numerusform>%n points pour {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is tied, so play goes on.</source>
        <translation>Égalité en tête&#xa0;: on continue.</translation>
    </message>
</context>
<context>
    <name>HeadStartChoice</name>
    <message>
        <source>Give a weaker player some points to begin with.</source>
        <translation>Donnez des points d’avance à un joueur moins fort.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Avance pour {name}</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Other &amp;Topics</source>
        <translation>Autres sujets</translation>
    </message>
</context>
<context>
    <name>HelpTopics</name>
    <message>
        <source>How to Play &amp;Solitaire Cribbage</source>
        <translation>Comment jouer au cribbage solitaire</translation>
    </message>
    <message>
        <source>How to Play C&amp;ribbage</source>
        <translation>Comment jouer au cribbage</translation>
    </message>
    <message>
        <source>How to Play &amp;Euchre</source>
        <translation>Comment jouer au Euchre</translation>
    </message>
    <message>
        <source>&amp;Counting Table</source>
        <translation>Tableau des points</translation>
    </message>
    <message>
        <source>&amp;Other Ways to Play</source>
        <translation>Autres façons de jouer</translation>
    </message>
    <message>
        <source>Cribbage for Three &amp;or Four</source>
        <translation>Le cribbage à trois ou à quatre</translation>
    </message>
    <message>
        <source>F&amp;ive-Card Cribbage</source>
        <translation>Le cribbage à cinq cartes</translation>
    </message>
    <message>
        <source>Euchre&apos;s Fa&amp;mily Rules</source>
        <translation>Règles familiales du Euchre</translation>
    </message>
    <message>
        <source>Playing To&amp;gether</source>
        <translation>Jouer à plusieurs</translation>
    </message>
    <message>
        <source>Playing with Pho&amp;nes</source>
        <translation>Jouer avec des téléphones</translation>
    </message>
    <message>
        <source>Screen Readers, Low &amp;Vision and Controllers</source>
        <translation>Lecteurs d’écran, basse vision et manettes</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>&amp;More Topics</source>
        <translation>Plus de sujets</translation>
    </message>
    <message>
        <source>&amp;The Coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Practice and P&amp;uzzles</source>
        <translation>Entraînement et problèmes</translation>
    </message>
    <message>
        <source>Anal&amp;ysing a Hand</source>
        <translation>Analyser une main</translation>
    </message>
    <message>
        <source>Replay, Open Cards &amp;and Chips</source>
        <translation>Reprise, cartes ouvertes et jetons</translation>
    </message>
    <message>
        <source>S&amp;haring and Challenges</source>
        <translation>Partage et défis</translation>
    </message>
    <message>
        <source>&amp;People and Backups</source>
        <translation>Personnes et copies de secours</translation>
    </message>
    <message>
        <source>Are the Deals &amp;Fair?</source>
        <translation>Les donnes sont-elles honnêtes?</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Visitor</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>This stops the game for {names} too.</source>
        <translation>La partie s’arrêtera aussi pour {names}.</translation>
    </message>
    <message>
        <source>It is kept, and you can all go on with it later.</source>
        <translation>Elle est conservée, et vous pourrez la reprendre ensemble plus tard.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>HostingBar</name>
    <message>
        <source>Let the Computer Play</source>
        <translation>Faire jouer l’ordinateur</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Dire</translation>
    </message>
    <message>
        <source>Guests…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>{name} would like to join: choose Guests.</source>
        <translation>{name} aimerait jouer&#xa0;: choisissez Joueurs.</translation>
    </message>
    <message>
        <source>Everyone is connected.</source>
        <translation>Tout le monde est en ligne.</translation>
    </message>
    <message>
        <source>This game has seats on other devices. Choose Guests to invite them.</source>
        <translation>Cette partie a des places sur d’autres appareils. Choisissez Joueurs pour les inviter.</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Guests for {game}</source>
        <translation>Joueurs&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>A QR code of the address</source>
        <translation>Code QR de l’adresse</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Start the Game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Trouble Joining?</source>
        <translation>Un problème?</translation>
    </message>
    <message>
        <source>If you start now, the computer plays each empty seat.</source>
        <translation>Si vous commencez maintenant, l’ordinateur prend les places libres.</translation>
    </message>
    <message>
        <source>Someone is still waiting to be let in.</source>
        <translation>Quelqu’un attend encore d’être admis.</translation>
    </message>
    <message>
        <source>Each guest points their phone&apos;s camera at the code and taps the link, or types the address into a browser. The phone must be on the same Wi-Fi as this computer.</source>
        <translation>Chacun vise le code avec la caméra de son téléphone et touche le lien, ou tape l’adresse dans un navigateur. Le téléphone doit être sur le même Wi-Fi que cet ordinateur.</translation>
    </message>
    <message>
        <source>Send each guest the address, or let them point a camera at the code.</source>
        <translation>Envoyez l’adresse à chacun, ou faites-lui viser le code avec sa caméra.</translation>
    </message>
    <message>
        <source>Only a browser on this computer can open this address. For phones, connect this computer to your Wi-Fi, and choose that network under Trouble Joining.</source>
        <translation>Seul un navigateur de cet ordinateur peut ouvrir cette adresse. Pour les téléphones, branchez cet ordinateur à votre Wi-Fi et choisissez ce réseau sous «&#xa0;Un problème?&#xa0;».</translation>
    </message>
    <message>
        <source>The address is copied.</source>
        <translation>L’adresse est copiée.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maj</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>E&amp;nd Lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>&amp;Play a Real Game</source>
        <translation>Jouer pour vrai</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Sho&amp;w Me How</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>New to this game? Play a guided hand first.</source>
        <translation>Vous débutez? Jouez d’abord une main guidée.</translation>
    </message>
</context>
<context>
    <name>LessonsDialog</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, terminée</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La leçon</translation>
    </message>
    <message>
        <source>&amp;Try It at the Table</source>
        <translation>Essayer à la table</translation>
    </message>
    <message>
        <source>The first hand to try:</source>
        <translation>La première main à essayer&#xa0;:</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texte de la licence</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Another program is using that port.</source>
        <translation>Un autre programme utilise ce port.</translation>
    </message>
    <message>
        <source>That is not one of this computer&apos;s addresses.</source>
        <translation>Ce n’est pas une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>Card Table could not wait for guests at {address}. {cause}</source>
        <translation>Card Table n’a pas pu attendre de joueurs à {address}. {cause}</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Went alone in {suit}.</source>
        <translation>A joué en solo à {suit}.</translation>
    </message>
    <message>
        <source>Made {suit} trump.</source>
        <translation>A fait l’atout à {suit}.</translation>
    </message>
    <message>
        <source>Discarded the {card}.</source>
        <translation>A écarté {card}.</translation>
    </message>
    <message>
        <source>Sat out.</source>
        <translation>N’a pas joué.</translation>
    </message>
    <message>
        <source>The outlined card was the one turned up.</source>
        <translation>La carte encadrée était la retourne.</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Kitty, continued</source>
        <translation>Talon, suite</translation>
    </message>
    <message>
        <source>Dealt.</source>
        <translation>A brassé.</translation>
    </message>
    <message>
        <source>Went under with the {cards}.</source>
        <translation>A échangé {cards}.</translation>
    </message>
    <message>
        <source>Went alone with no trump.</source>
        <translation>A joué en solo, sans atout.</translation>
    </message>
    <message>
        <source>Called no trump.</source>
        <translation>A annoncé sans atout.</translation>
    </message>
    <message>
        <source>Gave the {card}.</source>
        <translation>A donné {card}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Levée {number}</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>Levée pour {name}.</translation>
    </message>
    <message>
        <source>Led.</source>
        <translation>Entame.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Fait la levée.</translation>
    </message>
    <message>
        <source>Last Count</source>
        <translation>Dernier compte</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Dernière levée</translation>
    </message>
    <message>
        <source>The Hands</source>
        <translation>Les mains</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>The score of each game, and of the match after it.</source>
        <translation>Le pointage de chaque partie, puis celui du match.</translation>
    </message>
    <message>
        <source>Match Card</source>
        <translation>Fiche du match</translation>
    </message>
</context>
<context>
    <name>LooksDialog</name>
    <message>
        <source>Cards, Table and Text</source>
        <translation>Cartes, table et texte</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Large ranks and suits</source>
        <translation>Gros chiffres et symboles</translation>
    </message>
    <message>
        <source>A colour for &amp;each suit</source>
        <translation>Une couleur par sorte</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Bourgogne</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Uni</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Très grand</translation>
    </message>
    <message>
        <source>&amp;Felt:</source>
        <translation>Tapis&#xa0;:</translation>
    </message>
    <message>
        <source>Card &amp;backs:</source>
        <translation>Dos des cartes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Text size:</source>
        <translation>Texte&#xa0;:</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>The match stands at {ours} to {theirs}.</source>
        <translation>Le match en est à {ours} contre {theirs}.</translation>
    </message>
    <message>
        <source>The match stands at {ours} to {theirs} for {name}.</source>
        <translation>Le match en est à {ours} contre {theirs} pour {name}.</translation>
    </message>
    <message>
        <source>The match goes to {name}, {ours} to {theirs}!</source>
        <translation>Le match revient à {name}, {ours} à {theirs}!</translation>
    </message>
    <message>
        <source>In the match: {scores}.</source>
        <translation>Au match&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>The match is drawn ({scores}).</source>
        <translation>Match nul ({scores}).</translation>
    </message>
    <message>
        <source>You win the match ({scores})!</source>
        <translation>Vous gagnez le match ({scores})!</translation>
    </message>
    <message>
        <source>The match goes to {name} ({scores}).</source>
        <translation>{name} gagne le match ({scores}).</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>The match is drawn, {ours} to {theirs}.</source>
        <translation>Match nul, {ours} à {theirs}.</translation>
    </message>
    <message>
        <source>Match: {score}</source>
        <translation>Match&#xa0;: {score}</translation>
    </message>
    <message>
        <source>You win the match, {ours} to {theirs}!</source>
        <translation>Vous gagnez le match {ours} à {theirs}!</translation>
    </message>
    <message>
        <source>You lose the match, {ours} to {theirs}.</source>
        <translation>Vous perdez le match {ours} à {theirs}.</translation>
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
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Even an expert does that well only about 1 game in {games}.</source>
        <translation>Même un expert ne fait aussi bien qu’environ 1 fois sur {games}.</translation>
    </message>
</context>
<context>
    <name>MenuTips</name>
    <message>
        <source>Opens a game that you saved.</source>
        <translation>Ouvre une partie que vous avez enregistrée.</translation>
    </message>
    <message>
        <source>Gives each person here their own games and settings.</source>
        <translation>Donne à chaque personne ses parties et ses réglages.</translation>
    </message>
    <message>
        <source>Puts everyone&apos;s games and records in one file.</source>
        <translation>Met les parties et les résultats de tous dans un seul fichier.</translation>
    </message>
    <message>
        <source>Language, pace, sound, counting and names.</source>
        <translation>Langue, rythme, son, comptage et noms.</translation>
    </message>
    <message>
        <source>Lists your screen, sound and controllers, in case of trouble.</source>
        <translation>Décrit votre écran, le son et les manettes, en cas de problème.</translation>
    </message>
    <message>
        <source>Turns every hand face up.</source>
        <translation>Montre les cartes de tout le monde.</translation>
    </message>
    <message>
        <source>Goes through the finished game, move by move.</source>
        <translation>Repasse la partie terminée, coup par coup.</translation>
    </message>
    <message>
        <source>Deals you the same cards that a friend played.</source>
        <translation>Vous donne les mêmes cartes qu’un ami a jouées.</translation>
    </message>
    <message>
        <source>Shows how good each of your choices is.</source>
        <translation>Montre ce que vaut chacun de vos choix.</translation>
    </message>
    <message>
        <source>Shows which cards you have not yet seen.</source>
        <translation>Montre les cartes que vous n’avez pas encore vues.</translation>
    </message>
    <message>
        <source>While ticked, it stops you before a costly move.</source>
        <translation>Quand il est coché, il vous arrête avant un coup coûteux.</translation>
    </message>
    <message>
        <source>Shows where you could have played better.</source>
        <translation>Montre où vous auriez pu mieux jouer.</translation>
    </message>
    <message>
        <source>Gives advice on any cards that you choose.</source>
        <translation>Vous conseille sur les cartes de votre choix.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>A&amp;bout Card Table</source>
        <translation>À propos de Card Table</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Export Euchre &amp;Game…</source>
        <translation>Exporter la partie de Euchre…</translation>
    </message>
    <message>
        <source>Play with P&amp;hones…</source>
        <translation>Jouer avec des téléphones…</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>Personnes…</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Faire une copie de secours…</translation>
    </message>
    <message>
        <source>Bring &amp;In a Backup…</source>
        <translation>Importer une copie de secours…</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Counting &amp;Drill</source>
        <translation>Exercice de comptage</translation>
    </message>
    <message>
        <source>Which game would you like to play with phones?</source>
        <translation>À quel jeu voulez-vous jouer avec des téléphones?</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Deal</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>Discard the {cards}</source>
        <translation>Écarter {cards}</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>Jouer {card}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Marquer {points}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Order up</source>
        <translation>Ordonner</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>Nommer {suit}</translation>
    </message>
    <message>
        <source>Go under with the {cards}</source>
        <translation>Échanger au talon {cards}</translation>
    </message>
    <message>
        <source>Go under</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Give the {card}</source>
        <translation>Donner {card}</translation>
    </message>
    <message>
        <source>Go alone</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Play with partner</source>
        <translation>Jouer en équipe</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Faire rebrasser</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>Discarding the {cards}</source>
        <translation>Écarter {cards}</translation>
    </message>
    <message>
        <source>Playing the {card}</source>
        <translation>Jouer {card}</translation>
    </message>
    <message>
        <source>Counting {points}</source>
        <translation>Compter {points}</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Ordering up</source>
        <translation>Ordonner</translation>
    </message>
    <message>
        <source>Picking it up</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Asking for a redeal</source>
        <translation>Faire rebrasser</translation>
    </message>
    <message>
        <source>Going alone</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Playing with partner</source>
        <translation>Jouer en équipe</translation>
    </message>
    <message>
        <source>Calling {suit}</source>
        <translation>Nommer {suit}</translation>
    </message>
    <message>
        <source>Going under with the {cards}</source>
        <translation>Échanger au talon {cards}</translation>
    </message>
    <message>
        <source>Giving the {card}</source>
        <translation>Donner {card}</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Which game would you like to learn? You will be guided through one hand.</source>
        <translation>Quel jeu voulez-vous apprendre? Vous jouerez une main guidée.</translation>
    </message>
    <message>
        <source>&amp;Leave Anyway</source>
        <translation>Partir quand même</translation>
    </message>
    <message>
        <source>Play on from this point? It will be a new game, and count as assisted.</source>
        <translation>Rejouer à partir d’ici? Ce sera une nouvelle partie, qui comptera comme assistée.</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>NetworkHelp</name>
    <message>
        <source>If nobody can get in</source>
        <translation>Si personne ne peut entrer</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>Réseau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Public address:</source>
        <translation>Adresse publique&#xa0;:</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi as this computer, and not on mobile data?</source>
        <translation>Le téléphone est-il sur le même Wi-Fi que cet ordinateur, et non sur les données mobiles?</translation>
    </message>
    <message>
        <source>A “guest” Wi-Fi, or a hotel&apos;s, keeps devices apart. Use the main one.</source>
        <translation>Un Wi-Fi «&#xa0;invité&#xa0;», ou celui d’un hôtel, isole les appareils. Prenez le réseau principal.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phone and on this computer.</source>
        <translation>Désactivez tout VPN, sur le téléphone et sur cet ordinateur.</translation>
    </message>
    <message>
        <source>If this computer has more than one network, try another below.</source>
        <translation>Si cet ordinateur a plusieurs réseaux, essayez-en un autre ci-dessous.</translation>
    </message>
    <message>
        <source>Card Table could not stop this computer from going to sleep.</source>
        <translation>Card Table n’a pas pu empêcher cet ordinateur de se mettre en veille.</translation>
    </message>
    <message>
        <source>Leave the public address empty at home.</source>
        <translation>À la maison, laissez l’adresse publique vide.</translation>
    </message>
    <message>
        <source>For family in another town, see Help &gt; Playing with Phones.</source>
        <translation>Pour la famille dans une autre ville, voyez Aide &gt; Jouer avec des téléphones.</translation>
    </message>
    <message>
        <source>The port is {port}.</source>
        <translation>Le port est {port}.</translation>
    </message>
</context>
<context>
    <name>NewCribbageDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Votre place</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Votre adversaire</translation>
    </message>
    <message>
        <source>Red pegs</source>
        <translation>Chevilles rouges</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>À votre gauche</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>À votre droite</translation>
    </message>
    <message>
        <source>Blue pegs</source>
        <translation>Chevilles bleues</translation>
    </message>
    <message>
        <source>Yellow pegs</source>
        <translation>Chevilles jaunes</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Votre partenaire</translation>
    </message>
    <message>
        <source>Red&apos;s partner</source>
        <translation>Partenaire des rouges</translation>
    </message>
    <message>
        <source>Blue&apos;s partner</source>
        <translation>Partenaire des bleues</translation>
    </message>
    <message>
        <source>A win is 2 points, and any skunk 3.</source>
        <translation>Une victoire vaut 2 points, et tout skunk 3.</translation>
    </message>
    <message>
        <source>A win is 1 point, and any skunk 2.</source>
        <translation>Une victoire vaut 1 point, et tout skunk 2.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {stake} chips.</source>
        <translation>Chaque perdant paie {stake} jetons au gagnant.</translation>
    </message>
    <message>
        <source>Win or lose {stake} chips.</source>
        <translation>Gagnez ou perdez {stake} jetons.</translation>
    </message>
    <message>
        <source>A skunk doubles that.</source>
        <translation>Un skunk double la somme.</translation>
    </message>
    <message>
        <source>A skunk doubles that, and a double skunk doubles it again.</source>
        <translation>Un skunk double la somme, et un double skunk la double encore.</translation>
    </message>
    <message>
        <source>Until the game ends, {most} are set aside.</source>
        <translation>D’ici la fin, {most} sont mis de côté.</translation>
    </message>
    <message numerus="yes">
        <source>A match to %n point(s)</source>
        <translation>
            <numerusform>Un match en %n point</numerusform>
            <numerusform>Un match en %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A match of nine games</source>
        <translation>Un match de neuf parties</translation>
    </message>
</context>
<context>
    <name>NewEuchreDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Votre place</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>À votre gauche</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Votre partenaire</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>À votre droite</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>North, with South</source>
        <translation>Nord, avec Sud</translation>
    </message>
    <message>
        <source>East, with West</source>
        <translation>Est, avec Ouest</translation>
    </message>
    <message>
        <source>Best of {games} games</source>
        <translation>Au meilleur de {games} parties</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Votre adversaire</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game of {game}</source>
        <translation>Nouvelle partie de {game}</translation>
    </message>
    <message>
        <source>A single game</source>
        <translation>Une seule partie</translation>
    </message>
    <message>
        <source>A fresh shuffle</source>
        <translation>Brassées au hasard</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>By deal number</source>
        <translation>Par numéro de donne</translation>
    </message>
    <message>
        <source>Type or paste the number</source>
        <translation>Tapez ou collez le numéro</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numéro de donne</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Compter mes cartes pour moi</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Compter lentement, et m’attendre</translation>
    </message>
    <message>
        <source>Win {prize} chips, or lose {stake}.</source>
        <translation>Gagnez {prize} jetons, ou perdez-en {stake}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>There are no chips in a game with a head start.</source>
        <translation>Il n’y a pas de jetons dans une partie avec avance.</translation>
    </message>
    <message>
        <source>The cards are shuffled afresh, fairly and at random.</source>
        <translation>Les cartes sont brassées de nouveau, honnêtement et au hasard.</translation>
    </message>
    <message>
        <source>That is a challenge code, so the other choices here are not used.</source>
        <translation>C’est un code de défi&#xa0;: les autres choix faits ici ne servent pas.</translation>
    </message>
    <message>
        <source>Please check the deal number. It should look like {number}.</source>
        <translation>Vérifiez le numéro de donne. Il doit ressembler à {number}.</translation>
    </message>
    <message>
        <source>The same number always brings the same cards. The game counts as assisted.</source>
        <translation>Le même numéro donne toujours les mêmes cartes. La partie compte comme assistée.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>Durée&#xa0;:</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Everyone gets these same cards today, under the usual rules.</source>
        <translation>Mêmes cartes pour tous aujourd’hui, avec les règles habituelles.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 0 to {most}.</source>
        <translation>Un numéro de donne est un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Joueurs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>Sta&amp;ke:</source>
        <translation>Mise&#xa0;:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Only a fresh shuffle can be played for chips.</source>
        <translation>On ne mise des jetons que sur des cartes brassées au hasard.</translation>
    </message>
    <message>
        <source>There are no chips when several people play.</source>
        <translation>On ne mise pas de jetons quand on joue à plusieurs.</translation>
    </message>
</context>
<context>
    <name>NewSolitaireDialog</name>
    <message>
        <source>A winnable deal</source>
        <translation>Donne gagnable</translation>
    </message>
    <message>
        <source>Good choices will take you to 121. These games have their own hall of fame.</source>
        <translation>De bons choix vous mèneront à 121. Ces parties ont leur propre palmarès.</translation>
    </message>
    <message>
        <source>Bronze wins {bronze}, silver {silver}, gold {gold}, and reaching 121 wins {win}. With no medal you lose {stake}.</source>
        <translation>Le bronze rapporte {bronze}, l’argent {silver}, l’or {gold}, et 121 rapporte {win}. Sans médaille, vous perdez {stake}.</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>A new one every day, the same for everybody.</source>
        <translation>Un nouveau chaque jour, le même pour tout le monde.</translation>
    </message>
    <message>
        <source>You solved it! There will be another tomorrow.</source>
        <translation>Vous l’avez résolu! Il y en aura un autre demain.</translation>
    </message>
    <message>
        <source>Days in a row: {number}.</source>
        <translation>Jours de suite&#xa0;: {number}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>See It Again</source>
        <translation>Le revoir</translation>
    </message>
    <message>
        <source>Solve It</source>
        <translation>Le résoudre</translation>
    </message>
    <message>
        <source>Finish a game, and any clear mistakes in it come back here as puzzles.</source>
        <translation>Terminez une partie&#xa0;: vos erreurs nettes reviendront ici sous forme de problèmes.</translation>
    </message>
    <message>
        <source>Moves from your own games to try again today: {number}.</source>
        <translation>Coups de vos propres parties à refaire aujourd’hui&#xa0;: {number}.</translation>
    </message>
    <message>
        <source>None are left for today. More will be ready tomorrow.</source>
        <translation>C’est tout pour aujourd’hui. D’autres vous attendront demain.</translation>
    </message>
    <message>
        <source>None are left for today. The next comes back on {date}.</source>
        <translation>C’est tout pour aujourd’hui. La prochaine reviendra le {date}.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Try Them</source>
        <translation>Les refaire</translation>
    </message>
    <message>
        <source>You have done them all. Read any of them again.</source>
        <translation>Vous les avez toutes faites. Relisez celle que vous voulez.</translation>
    </message>
    <message>
        <source>One idea at a time, with hands to try. Next: {lesson}.</source>
        <translation>Une idée à la fois, avec des mains à essayer. À suivre&#xa0;: {lesson}.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Apprendre…</translation>
    </message>
    <message>
        <source>By theme, from easy to hard. Solved: {solved} of {total}.</source>
        <translation>Par thème, de facile à difficile. Résolus&#xa0;: {solved} sur {total}.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Ten fresh hands. Which cards go to the crib?</source>
        <translation>Dix nouvelles mains. Quelles cartes vont au crib?</translation>
    </message>
    <message>
        <source>Lately you have found the best discard in {right} of {hands}.</source>
        <translation>Meilleur écart trouvé ces derniers temps&#xa0;: {right} sur {hands}.</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Exercice d’écart</translation>
    </message>
    <message>
        <source>Not solved this time. There will be another tomorrow.</source>
        <translation>Pas résolu cette fois. Il y en aura un autre demain.</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Exercice d’annonce</translation>
    </message>
    <message>
        <source>Ten fresh hands. Do you make trump, or pass?</source>
        <translation>Dix nouvelles mains. Choisir l’atout, ou passer?</translation>
    </message>
    <message>
        <source>Lately you have found the best bid in {right} of {hands}.</source>
        <translation>Meilleure annonce trouvée ces derniers temps&#xa0;: {right} sur {hands}.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and got it right.</source>
        <translation>Vous avez essayé une seule main, et l’avez réussie.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and missed it.</source>
        <translation>Vous avez essayé une seule main, et l’avez manquée.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Never miss a point again. Levels passed: {passed} of {levels}.</source>
        <translation>N’oubliez plus un seul point. Niveaux réussis&#xa0;: {passed} sur {levels}.</translation>
    </message>
    <message>
        <source>Counting Drill</source>
        <translation>Exercice de comptage</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>Compter…</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Show the Options</source>
        <translation>Montrer les choix</translation>
    </message>
    <message>
        <source>Seeing the options makes this an assisted game.</source>
        <translation>Si vous voyez les choix, la partie devient assistée.</translation>
    </message>
    <message>
        <source>Your options will be here when you have a choice.</source>
        <translation>Vos choix paraîtront ici quand ce sera à vous de décider.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>OptionsTable</name>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Show the &amp;figures</source>
        <translation>Afficher les chiffres</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>{rating} (chosen)</source>
        <translation>{rating} (choisi)</translation>
    </message>
    <message>
        <source>Chance of each total, hand and crib</source>
        <translation>Chances de chaque total, main et crib</translation>
    </message>
    <message>
        <source>Chance of each total for the hand</source>
        <translation>Chances de chaque total pour la main</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>“{file}” could not be saved. {cause}

Any earlier file of that name is unharmed. Try another name or place.</source>
        <translation>« {file} » n’a pas pu être enregistré. {cause}

Si un fichier portait déjà ce nom, il est intact. Essayez un autre nom ou un autre endroit.</translation>
    </message>
    <message>
        <source>Saved as “{file}”</source>
        <translation>Enregistré sous « {file} »</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>PegDialog</name>
    <message>
        <source>Peg</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Counting &amp;Table</source>
        <translation>Tableau des points</translation>
    </message>
    <message>
        <source>First choose a number.</source>
        <translation>Choisissez d’abord un nombre.</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Marquer {points}</translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>&amp;Switch to This Person</source>
        <translation>Passer à cette personne</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Ajouter une personne…</translation>
    </message>
    <message>
        <source>&amp;Name and Picture…</source>
        <translation>Nom et image…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Ramener</translation>
    </message>
    <message>
        <source>Each person has their own games, settings, chips and statistics. The hall of fame belongs to everyone.</source>
        <translation>Chaque personne a ses parties, ses réglages, ses jetons et ses statistiques. Le palmarès appartient à tous.</translation>
    </message>
    <message>
        <source>Plays without being added</source>
        <translation>Joue sans être ajouté</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Joue en ce moment</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Personne retirée</translation>
    </message>
    <message>
        <source>&amp;Switch Anyway</source>
        <translation>Changer quand même</translation>
    </message>
    <message>
        <source>First give your own name, so that everything played here so far stays yours. The other person&apos;s comes next.</source>
        <translation>Donnez d’abord votre propre nom, pour que tout ce qui a été joué ici reste à vous. Celui de l’autre personne viendra ensuite.</translation>
    </message>
    <message>
        <source>First, Who Are You?</source>
        <translation>D’abord, qui êtes-vous?</translation>
    </message>
    <message>
        <source>Who else plays on this computer?</source>
        <translation>Qui d’autre joue sur cet ordinateur?</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Nom et image</translation>
    </message>
    <message>
        <source>Remove {name}?

Their games and records are put away, not deleted. To undo this, choose them in this list and press Bring Back.</source>
        <translation>Retirer {name}?

Ses parties et ses résultats sont rangés, pas effacés. Pour revenir en arrière, choisissez son nom dans cette liste, puis Ramener.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Image&#xa0;:</translation>
    </message>
    <message>
        <source>Someone in the list has that name already.</source>
        <translation>Quelqu’un dans la liste porte déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Rouge-gorge</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Tournesol</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
</context>
<context>
    <name>PlayOutBar</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Redonner</translation>
    </message>
    <message>
        <source>Back to Analyse</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>The unseen cards were dealt at random. This hand is not recorded.</source>
        <translation>Les cartes cachées sont données au hasard. Cette main n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Deal again to try the same hand against other unseen cards.</source>
        <translation>Redonnez pour essayer la même main contre d’autres cartes cachées.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>There is nothing to set just now. A hand that you hold in an unfinished game is kept back until that game is over.</source>
        <translation>Il n’y a rien à proposer pour l’instant. Une main que vous tenez dans une partie en cours est mise de côté jusqu’à la fin de cette partie.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>On brasse…</translation>
    </message>
    <message>
        <source>You found the best move in {right} of {total}.</source>
        <translation>Meilleur coup trouvé&#xa0;: {right} fois sur {total}.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué!</translation>
    </message>
    <message>
        <source>Get most of them right to finish the lesson.</source>
        <translation>Réussissez-en la plupart pour terminer la leçon.</translation>
    </message>
    <message>
        <source>Your progress in Practice cannot be read just now.</source>
        <translation>Vos progrès à l’entraînement sont illisibles pour l’instant.</translation>
    </message>
</context>
<context>
    <name>PracticeHome</name>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Nothing here counts in your statistics, so try whatever you like.</source>
        <translation>Rien ici ne compte dans vos statistiques&#xa0;: essayez ce que vous voulez.</translation>
    </message>
    <message>
        <source>Practising {game}</source>
        <translation>Jeu choisi&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Switch to {game}</source>
        <translation>Passer à {game}</translation>
    </message>
    <message>
        <source>Choose what to practise: click it, or use the arrow keys and Enter.</source>
        <translation>Choisissez un exercice&#xa0;: cliquez dessus, ou utilisez les flèches et Entrée.</translation>
    </message>
</context>
<context>
    <name>PresetChoice</name>
    <message>
        <source>Name These Rules…</source>
        <translation>Nommer ces règles…</translation>
    </message>
    <message>
        <source>Forget These Rules…</source>
        <translation>Oublier ces règles…</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Mes règles</translation>
    </message>
    <message>
        <source>They are under More.</source>
        <translation>Elles sont sous «&#xa0;Plus&#xa0;».</translation>
    </message>
    <message>
        <source>Take “{name}” out of the list of rules?</source>
        <translation>Retirer « {name} » de la liste des règles?</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>Oublier</translation>
    </message>
</context>
<context>
    <name>PuzzleBar</name>
    <message>
        <source>&amp;Back to Practice</source>
        <translation>Retour à l’entraînement</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Number {number} of {total}. Right so far: {right}.</source>
        <translation>Numéro {number} sur {total}. Bonnes réponses&#xa0;: {right}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Exercice d’écart</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Exercice d’annonce</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Make it on the table, just as in a game.</source>
        <translation>Jouez-le sur la table, comme dans une partie.</translation>
    </message>
    <message>
        <source>You met this in your game of {date}. The suits have been changed.</source>
        <translation>Cela vient de votre partie du {date}. Les sortes ont été changées.</translation>
    </message>
</context>
<context>
    <name>PuzzleNote</name>
    <message>
        <source>The coach&apos;s note</source>
        <translation>La note du coach</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Retour à l’entraînement</translation>
    </message>
    <message>
        <source>Lead: {name}</source>
        <translation>Entame&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>You can try other moves too, to hear what the coach says.</source>
        <translation>Essayez aussi d’autres coups, pour avoir l’avis du coach.</translation>
    </message>
    <message>
        <source>House rules: {rules}.</source>
        <translation>Règles maison&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>House rule: {rules}.</source>
        <translation>Règle maison&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>Earlier, you discarded the {cards}.</source>
        <translation>Plus tôt, vous avez écarté {cards}.</translation>
    </message>
    <message>
        <source>What is your best move?</source>
        <translation>Quel est votre meilleur coup?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Right! {move}</source>
        <translation>Exact! {move}</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>La réponse&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Not the best: {move}</source>
        <translation>Moins bon&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Not the best, as in your game: {move}</source>
        <translation>Moins bon, comme dans votre partie&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mieux&#xa0;: {move}</translation>
    </message>
    <message>
        <source>In your game you chose: {move}</source>
        <translation>Votre choix dans la partie&#xa0;: {move}</translation>
    </message>
</context>
<context>
    <name>QCocoaMenu</name>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Discard</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>The cards you kept</source>
        <translation>Cartes gardées</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>What should I put in the crib?</source>
        <translation>Que dois-je mettre dans le crib?</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>What do these cards count?</source>
        <translation>Combien valent ces cartes?</translation>
    </message>
    <message>
        <source>What should I put in my own crib?</source>
        <translation>Que dois-je mettre dans mon crib?</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Which card should I play?</source>
        <translation>Quelle carte dois-je jouer?</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Ordonner</translation>
    </message>
    <message>
        <source>Should I order it up, or pass?</source>
        <translation>Dois-je ordonner ou passer?</translation>
    </message>
    <message>
        <source>Call a Suit</source>
        <translation>Nommer</translation>
    </message>
    <message>
        <source>It was turned down. Should I call a suit?</source>
        <translation>Elle est refusée. Dois-je nommer une sorte?</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Should I go alone?</source>
        <translation>Dois-je jouer en solo?</translation>
    </message>
    <message>
        <source>I dealt, and pick it up. What should I discard?</source>
        <translation>Je brasse et je ramasse. Quoi écarter?</translation>
    </message>
    <message>
        <source>Lead or Follow</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Which card should I lead, or follow with?</source>
        <translation>Quelle carte entamer ou fournir?</translation>
    </message>
    <message>
        <source>Should I pick it up, or pass?</source>
        <translation>Dois-je ramasser ou passer?</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>There is nothing to decide until the cards are dealt.</source>
        <translation>Il n’y a rien à décider avant que les cartes soient données.</translation>
    </message>
    <message>
        <source>These cards count {total}.</source>
        <translation>Ces cartes valent {total}.</translation>
    </message>
    <message>
        <source>These cards count {total}, not {claim}.</source>
        <translation>Ces cartes valent {total}, et non {claim}.</translation>
    </message>
    <message>
        <source>no trumps</source>
        <translation>zéro atout</translation>
    </message>
    <message>
        <source>one trump (the {card})</source>
        <translation>un atout ({card})</translation>
    </message>
    <message>
        <source>two trumps</source>
        <translation>deux atouts</translation>
    </message>
    <message>
        <source>three trumps</source>
        <translation>trois atouts</translation>
    </message>
    <message>
        <source>four trumps</source>
        <translation>quatre atouts</translation>
    </message>
    <message>
        <source>five trumps</source>
        <translation>cinq atouts</translation>
    </message>
    <message>
        <source>{trumps} without a bower</source>
        <translation>{trumps} sans bower</translation>
    </message>
    <message>
        <source>{trumps} including both bowers</source>
        <translation>{trumps} dont les deux bowers</translation>
    </message>
    <message>
        <source>both bowers and no other trump</source>
        <translation>les deux bowers sans autre atout</translation>
    </message>
    <message>
        <source>{trumps} including the {cards}</source>
        <translation>{trumps} dont {cards}</translation>
    </message>
    <message>
        <source>no ace</source>
        <translation>zéro as</translation>
    </message>
    <message>
        <source>one ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>two aces</source>
        <translation>deux as</translation>
    </message>
    <message>
        <source>three aces</source>
        <translation>trois as</translation>
    </message>
    <message>
        <source>four aces</source>
        <translation>quatre as</translation>
    </message>
    <message>
        <source>{trumps}, and {aces} outside</source>
        <translation>{trumps}, et {aces} à côté</translation>
    </message>
    <message>
        <source>Donate: you expect to be euchred, but giving up two points stops a loner that would win them the game.</source>
        <translation>Sacrifiez-vous&#xa0;: le euchre est probable, mais céder deux points empêche un solo qui leur donnerait la partie.</translation>
    </message>
    <message>
        <source>Passing lets the other side try a loner that would win them the game. Ordering up gives them only two points.</source>
        <translation>Passer laisse l’autre camp tenter un solo qui lui donnerait la partie. Ordonner ne lui donne que deux points.</translation>
    </message>
    <message>
        <source>Donate: you will probably be euchred, but two points are cheaper than the four of a loner.</source>
        <translation>Sacrifiez-vous&#xa0;: le euchre est probable, mais deux points coûtent moins que les quatre d’un solo.</translation>
    </message>
    <message>
        <source>Passing leaves the other side a real chance of a loner, for four points. A euchre would cost only two.</source>
        <translation>Passer laisse à l’autre camp une vraie chance de solo, pour quatre points. Un euchre n’en coûterait que deux.</translation>
    </message>
    <message>
        <source>You will probably be euchred, but passing is even worse: the other side then takes all five tricks {often}.</source>
        <translation>Le euchre est probable, mais passer est pire&#xa0;: l’autre camp fait alors les cinq levées {often}.</translation>
    </message>
    <message>
        <source>After a pass the other side takes all five tricks {often}, so even a likely euchre costs less.</source>
        <translation>Si vous passez, l’autre camp fait les cinq levées {often}&#xa0;: même un euchre probable coûte moins.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so a euchre costs no more than letting them make trump.</source>
        <translation>Il ne manque qu’un point à l’autre camp&#xa0;: un euchre ne coûte pas plus que de lui laisser l’atout.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so passing is no safer than being euchred.</source>
        <translation>Il ne manque qu’un point à l’autre camp&#xa0;: passer n’est pas plus sûr que de subir un euchre.</translation>
    </message>
    <message>
        <source>This is next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>C’est la sorte voisine&#xa0;: le brasseur a refusé {turned}, donc son camp n’a sans doute pas de bower en {suit}.</translation>
    </message>
    <message>
        <source>This misses next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>Vous manquez la sorte voisine&#xa0;: le brasseur a refusé {turned}, donc son camp n’a sans doute pas de bower en {suit}.</translation>
    </message>
    <message>
        <source>Cross the suit: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Changez de couleur&#xa0;: votre partenaire a refusé {turned}, et vous aidera plutôt dans l’autre couleur.</translation>
    </message>
    <message>
        <source>This misses a chance to cross to {suit}: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Vous manquez l’occasion de nommer {suit}&#xa0;: votre partenaire a refusé {turned}, et vous aidera plutôt dans l’autre couleur.</translation>
    </message>
    <message>
        <source>Picking up the {card} gives you {holding}.</source>
        <translation>En ramassant {card}, vous avez {holding}.</translation>
    </message>
    <message>
        <source>This turns down the {card}, which would give you {holding}.</source>
        <translation>Vous refusez {card}, qui vous donnerait {holding}.</translation>
    </message>
    <message>
        <source>Your partner gets the {card}, and you have {holding}.</source>
        <translation>Votre partenaire reçoit {card}, et vous avez {holding}.</translation>
    </message>
    <message>
        <source>Your partner may turn down the {card}, though you have {holding}.</source>
        <translation>Votre partenaire pourrait refuser {card}, alors que vous avez {holding}.</translation>
    </message>
    <message>
        <source>Ordering up your partner means going alone, and you have {holding}.</source>
        <translation>Ordonner à votre partenaire, c’est jouer en solo, et vous avez {holding}.</translation>
    </message>
    <message>
        <source>This passes up a loner, with {holding}.</source>
        <translation>Vous renoncez à un solo, avec {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}.</source>
        <translation>En {suit}, vous avez {holding}.</translation>
    </message>
    <message>
        <source>This passes up {suit}, where you have {holding}.</source>
        <translation>Vous renoncez à jouer en {suit}, où vous avez {holding}.</translation>
    </message>
    <message>
        <source>You have {holding}.</source>
        <translation>Vous avez {holding}.</translation>
    </message>
    <message>
        <source>You would have {holding}.</source>
        <translation>Vous auriez {holding}.</translation>
    </message>
    <message>
        <source>You should make it {often}.</source>
        <translation>Vous devriez réussir {often}.</translation>
    </message>
    <message>
        <source>You would make it {often}.</source>
        <translation>Vous réussiriez {often}.</translation>
    </message>
    <message>
        <source>One point wins the game, and you should make it {often}.</source>
        <translation>Un point gagne la partie, et vous devriez réussir {often}.</translation>
    </message>
    <message>
        <source>One point would win the game, and you would make it {often}.</source>
        <translation>Un point gagnerait la partie, et vous réussiriez {often}.</translation>
    </message>
    <message>
        <source>You make it {often}, but passing is worse: your side then scores {less}.</source>
        <translation>Vous réussissez {often}, mais passer est pire&#xa0;: votre camp marque alors {less}.</translation>
    </message>
    <message>
        <source>After a pass your side scores {less}, but you would make it {often}.</source>
        <translation>Si vous passez, votre camp marque {less}, alors que vous réussiriez {often}.</translation>
    </message>
    <message>
        <source>It is a risk, but passing works out worse.</source>
        <translation>C’est un risque, mais passer rapporte moins.</translation>
    </message>
    <message>
        <source>Making trump is a risk, but a smaller one than passing.</source>
        <translation>Faire l’atout est un risque, mais moindre que passer.</translation>
    </message>
    <message>
        <source>That is enough to take all five tricks {often}.</source>
        <translation>C’est assez pour faire les cinq levées {often}.</translation>
    </message>
    <message>
        <source>You would take all five tricks {often}.</source>
        <translation>Vous feriez les cinq levées {often}.</translation>
    </message>
    <message>
        <source>You are stronger in {suit} than in {other}, with {holding}.</source>
        <translation>Votre jeu est plus fort en {suit} qu’en {other}, avec {holding}.</translation>
    </message>
    <message>
        <source>In {other} you have {lesser}, but in {suit} you have {holding}.</source>
        <translation>Votre jeu en {other}&#xa0;: {lesser}, mais en {suit}&#xa0;: {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, which plays better than {other}.</source>
        <translation>En {suit}, vous avez {holding}, ce qui se joue mieux qu’en {other}.</translation>
    </message>
    <message>
        <source>This plays worse than {suit}, where you have {holding}.</source>
        <translation>Cela se joue moins bien qu’en {suit}, où vous avez {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are higher in {suit} than in {other}: you have {holding}.</source>
        <translation>Vos atouts sont plus forts en {suit} qu’en {other}&#xa0;: vous avez {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are lower in {other} than in {suit}, where you have {holding}.</source>
        <translation>Vos atouts sont plus faibles en {other} qu’en {suit}, où vous avez {holding}.</translation>
    </message>
    <message>
        <source>That makes a euchre less likely.</source>
        <translation>Le euchre est ainsi moins probable.</translation>
    </message>
    <message>
        <source>You would be euchred {risk}, but in {suit} {less}.</source>
        <translation>Vous subiriez un euchre {risk}, mais en {suit} {less}.</translation>
    </message>
    <message>
        <source>These three low cards are unlikely to win a trick, so change them; you can still bid afterwards.</source>
        <translation>Ces trois petites cartes ont peu de chances de faire une levée&#xa0;: échangez-les, vous pourrez encore parler ensuite.</translation>
    </message>
    <message>
        <source>This misses a free chance to change three low cards, after which you could still bid.</source>
        <translation>Vous manquez l’occasion d’échanger trois petites cartes, après quoi vous pourriez encore parler.</translation>
    </message>
    <message>
        <source>Keep your cards: going under would give up more than it is likely to bring.</source>
        <translation>Gardez vos cartes&#xa0;: l’échange coûterait sans doute plus qu’il ne rapporte.</translation>
    </message>
    <message>
        <source>This gives up cards that are worth more than three unknown ones.</source>
        <translation>Vous cédez des cartes qui valent plus que trois cartes inconnues.</translation>
    </message>
    <message>
        <source>Keep the {card}, which is a trump if {suit} are made.</source>
        <translation>Gardez {card}, un atout si l’on joue en {suit}.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which is a trump if {suit} are made.</source>
        <translation>Vous cédez {card}, un atout si l’on joue en {suit}.</translation>
    </message>
    <message>
        <source>Keep the {card} with your other {suit}, in case they become trump.</source>
        <translation>Gardez {card} avec le reste de votre {suit}, au cas où ce serait l’atout.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which belongs with your other {suit} in case they become trump.</source>
        <translation>Vous cédez {card}, qui va avec le reste de votre {suit} si c’est l’atout.</translation>
    </message>
    <message>
        <source>The {card} is the low card most worth keeping.</source>
        <translation>De vos petites cartes, c’est {card} qu’il vaut mieux garder.</translation>
    </message>
    <message>
        <source>This gives up the {card}, the low card most worth keeping.</source>
        <translation>Vous cédez {card}, la petite carte qu’il valait mieux garder.</translation>
    </message>
    <message>
        <source>This hand is so poor that five new cards are likely to do better.</source>
        <translation>Ce jeu est si faible que cinq nouvelles cartes feront sans doute mieux.</translation>
    </message>
    <message>
        <source>This plays on with a poor hand, when you could have five new cards.</source>
        <translation>Vous continuez avec un jeu faible, alors que vous pourriez avoir cinq nouvelles cartes.</translation>
    </message>
    <message>
        <source>Poor as it looks, this deal is better for you than a new one.</source>
        <translation>Malgré les apparences, cette donne vaut mieux pour vous qu’une nouvelle.</translation>
    </message>
    <message>
        <source>A new deal would give up more than it gains: this one is better for you than it looks.</source>
        <translation>Rebrasser coûterait plus qu’il ne rapporte&#xa0;: cette donne est meilleure qu’elle n’en a l’air.</translation>
    </message>
    <message>
        <source>It is a close call: {one} is about as good as {other}.</source>
        <translation>C’est serré&#xa0;: {one} ou {other}, cela se vaut à peu près.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}.</source>
        <translation>En {suit}, vous auriez {holding}.</translation>
    </message>
    <message>
        <source>A bid would be euchred {often}, but a pass is unlikely to score either.</source>
        <translation>Faire l’atout finirait en euchre {often}, mais passer a aussi peu de chances de rapporter.</translation>
    </message>
    <message>
        <source>In a closer game, {other} would be better.</source>
        <translation>Dans une partie plus serrée, il vaudrait mieux choisir ceci&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>passer</translation>
    </message>
    <message>
        <source>ordering up</source>
        <translation>ordonner</translation>
    </message>
    <message>
        <source>picking it up</source>
        <translation>ramasser</translation>
    </message>
    <message>
        <source>calling {suit}</source>
        <translation>nommer {suit}</translation>
    </message>
    <message>
        <source>going under</source>
        <translation>échanger au talon</translation>
    </message>
    <message>
        <source>Another choice of three is about as good.</source>
        <translation>Un autre choix de trois cartes vaut à peu près autant.</translation>
    </message>
    <message>
        <source>a redeal</source>
        <translation>faire rebrasser</translation>
    </message>
    <message>
        <source>The house rules do not let you make trump with this hand.</source>
        <translation>Les règles maison ne permettent pas de faire l’atout avec cette main.</translation>
    </message>
    <message>
        <source>You have not seen your cards, so any suit is as good.</source>
        <translation>Vous n’avez pas vu vos cartes&#xa0;: toutes les sortes se valent.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, so give your best trump.</source>
        <translation>Votre partenaire a besoin des cinq levées&#xa0;: donnez votre meilleur atout.</translation>
    </message>
    <message>
        <source>This keeps your best trump, the {better}, out of the hand, when your partner needs all five tricks.</source>
        <translation>Votre meilleur atout, {better}, reste hors jeu, alors que votre partenaire a besoin des cinq levées.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, and the {better} is likelier to win one than the {worse}.</source>
        <translation>Votre partenaire a besoin des cinq levées, et {better} a plus de chances d’en faire une que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is less likely than the {better} to win a trick for your partner.</source>
        <translation>{worse} a moins de chances que {better} de faire une levée pour votre partenaire.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {better} works out better than the {worse}.</source>
        <translation>Aucun principe ne tranche ici, mais {better} réussit mieux que {worse}.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {worse} works out worse than the {better}.</source>
        <translation>Aucun principe ne tranche ici, mais {worse} réussit moins bien que {better}.</translation>
    </message>
    <message>
        <source>The {card} is the only card that you may play.</source>
        <translation>{card} est la seule carte que vous pouvez jouer.</translation>
    </message>
    <message>
        <source>The {other} is about as good.</source>
        <translation>{other} vaut à peu près autant.</translation>
    </message>
    <message>
        <source>Choosing the {other} instead is about as good.</source>
        <translation>Choisir plutôt {other} vaut à peu près autant.</translation>
    </message>
    <message>
        <source>There is not much to choose between the {card} and the {other}.</source>
        <translation>Il y a peu de différence entre {card} et {other}.</translation>
    </message>
    <message>
        <source>The {card} does about as well here, though the {other} is the usual card.</source>
        <translation>{card} fait à peu près aussi bien ici, même si la carte habituelle est {other}.</translation>
    </message>
    <message>
        <source>It hardly matters: for the {card} to win later, {suit} would have to be led and not trumped.</source>
        <translation>Cela importe peu&#xa0;: pour que {card} gagne plus tard, il faudrait qu’on joue {suit} sans couper.</translation>
    </message>
    <message>
        <source>In a closer game, the {other} would be the better card.</source>
        <translation>Dans une partie plus serrée, {other} serait un meilleur choix.</translation>
    </message>
    <message>
        <source>Keeping it is still the better habit.</source>
        <translation>Garder cette carte reste la meilleure habitude.</translation>
    </message>
    <message>
        <source>Here it seldom makes a difference, though.</source>
        <translation>Ici, toutefois, cela change rarement quelque chose.</translation>
    </message>
    <message>
        <source>Here that costs very little, though.</source>
        <translation>Ici, cela coûte toutefois très peu.</translation>
    </message>
    <message>
        <source>The {other} would do just the same.</source>
        <translation>{other} ferait exactement pareil.</translation>
    </message>
    <message>
        <source>A score of {score} has already won a game to {target}. Change one or the other.</source>
        <translation>Avec {score} points, une partie en {target} est déjà gagnée. Changez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>Euchre needs the suit of each card, as in JS or J♠.</source>
        <translation>Au Euchre, il faut la sorte de chaque carte&#xa0;: JS ou J♠.</translation>
    </message>
    <message>
        <source>No suits were given, so those shown are made up.</source>
        <translation>Vous n’avez pas donné les sortes&#xa0;: celles qu’on voit sont inventées.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, without the turned card. That comes next.</source>
        <translation>Donnez celles que vous avez reçues, sans la carte retournée. Elle vient ensuite.</translation>
    </message>
    <message>
        <source>Give those that you kept, with any that you have played since.</source>
        <translation>Donnez celles que vous avez gardées, y compris celles jouées depuis.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, with any that you have played since.</source>
        <translation>Donnez celles que vous avez reçues, y compris celles jouées depuis.</translation>
    </message>
    <message>
        <source>Now click or type the starter.</source>
        <translation>Cliquez maintenant sur la retourne, ou tapez-la.</translation>
    </message>
    <message>
        <source>Now click or type the starter. If you have forgotten it, click the empty place for the cards played.</source>
        <translation>Cliquez maintenant sur la retourne, ou tapez-la. Si vous l’avez oubliée, cliquez sur la place vide des cartes jouées.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned down.</source>
        <translation>Cliquez maintenant sur la carte refusée, ou tapez-la.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up, even if it is in your hand.</source>
        <translation>Cliquez maintenant sur la carte retournée, ou tapez-la, même si elle est dans votre main.</translation>
    </message>
    <message>
        <source>With the joker turned up, the dealer calls without looking.</source>
        <translation>Quand le joker est retourné, le brasseur nomme l’atout sans regarder.</translation>
    </message>
    <message>
        <source>The joker has no suit. Choose the suit that was called.</source>
        <translation>Le joker n’a pas de sorte. Choisissez la sorte nommée.</translation>
    </message>
    <message>
        <source>Your partner is going alone, so you sit out and have nothing to choose.</source>
        <translation>Votre partenaire joue en solo&#xa0;: vous ne jouez pas et n’avez rien à choisir.</translation>
    </message>
    <message>
        <source>Your partner made trump, so going alone is their choice, not yours.</source>
        <translation>Votre partenaire a fait l’atout&#xa0;: le solo est son choix, pas le vôtre.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so it cannot be in your hand as well.</source>
        <translation>La retourne est {card}&#xa0;: cette carte ne peut pas être aussi dans votre main.</translation>
    </message>
    <message>
        <source>As dealer you picked up the {card}. Click the card in your hand that you discarded for it. If you did not deal, change the dealer.</source>
        <translation>Comme brasseur, vous avez ramassé {card}. Cliquez dans votre main sur la carte que vous avez écartée. Si vous n’avez pas brassé, changez le brasseur.</translation>
    </message>
    <message>
        <source>The {card} is not in your hand, so this assumes that you discarded it.</source>
        <translation>Vous n’avez pas {card} en main&#xa0;: on suppose que c’était votre écart.</translation>
    </message>
    <message>
        <source>Tricks so far: {ours} to you, {theirs} to them.</source>
        <translation>Levées jusqu’ici&#xa0;: {ours} pour vous, {theirs} pour eux.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so only a dealer who picked it up could play it.</source>
        <translation>La retourne est {card}&#xa0;: seul un brasseur qui l’a ramassée peut la jouer.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, and so had a trump to follow suit with.</source>
        <translation>Le brasseur a ramassé {card}, et avait donc un atout à fournir.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, but has played five other cards.</source>
        <translation>Le brasseur a ramassé {card}, mais a joué cinq autres cartes.</translation>
    </message>
    <message>
        <source>You could not have played the {card}: you had to follow suit with the {held}.</source>
        <translation>Vous n’avez pas pu jouer {card}&#xa0;: il fallait fournir, et vous aviez {held}.</translation>
    </message>
    <message>
        <source>Earlier, {who} did not follow {suit}, and so cannot have held the {card}.</source>
        <translation>Plus tôt, {who} n’a pas fourni de {suit}, et ne pouvait donc pas avoir {card}.</translation>
    </message>
    <message>
        <source>Under these rules the maker must hold the suit, but {who} has shown no {suit}.</source>
        <translation>Selon ces règles, le preneur doit avoir la sorte, mais {who} n’a pas de {suit}.</translation>
    </message>
    <message>
        <source>Under these rules, whoever orders up their partner goes alone.</source>
        <translation>Selon ces règles, qui ordonne à son partenaire joue en solo.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted.</source>
        <translation>Sans les sortes, ni flush ni bon valet ne sont comptés.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted, and the scores are not used.</source>
        <translation>Sans les sortes, ni flush ni bon valet ne sont comptés, et les points des joueurs sont ignorés.</translation>
    </message>
    <message>
        <source>In cribbage you score for combinations of cards. Let us play one round together. Choose Deal.</source>
        <translation>Au cribbage, les combinaisons de cartes donnent des points. Jouons un tour ensemble. Choisissez Brasser.</translation>
    </message>
    <message>
        <source>Keep four cards, and put two in the crib, a second hand that is also yours. Fives and court cards go well together, so click the two twos, then Cut.</source>
        <translation>Gardez quatre cartes et mettez-en deux au crib, une seconde main qui est aussi à vous. Les cinq et les figures vont bien ensemble&#xa0;: cliquez sur les deux 2, puis sur Couper.</translation>
    </message>
    <message>
        <source>The king is the starter, and counts with your hand. Each five makes fifteen with the ten, the jack and the king: six fifteens, at 2 each. The pair of fives is 2 more. Peg 14.</source>
        <translation>Le roi est la retourne et compte avec votre main. Chaque cinq fait quinze avec le dix, le valet et le roi&#xa0;: six quinze, à 2 chacun. La paire de cinq donne 2 de plus. Marquez 14.</translation>
    </message>
    <message>
        <source>Now the crib, with the same starter. The seven and eight make fifteen for 2, and the pair of twos is 2 more. Peg 4.</source>
        <translation>Au crib maintenant, avec la même retourne. Le sept et le huit font quinze pour 2, et la paire de deux donne 2 de plus. Marquez 4.</translation>
    </message>
    <message>
        <source>That is one round, and 18 points on the board. A game is six rounds and a last hand. Runs and flushes score too: see Rules. Reach 81 for a medal!</source>
        <translation>Voilà un tour, et 18 points sur la planche. Une partie compte six tours et une dernière main. Les suites et les flushs comptent aussi&#xa0;: voyez Règles. À 81, c’est une médaille!</translation>
    </message>
    <message>
        <source>You and the computer race to 121, scoring for combinations of cards. Let us play one hand together. You are the dealer: choose Deal.</source>
        <translation>Vous et l’ordi faites la course jusqu’à 121, grâce aux combinaisons de cartes. Jouons une main ensemble. Vous êtes le brasseur&#xa0;: choisissez Brasser.</translation>
    </message>
    <message>
        <source>The count may never pass 31, and making exactly 31 pegs 2. After the computer&apos;s nine it is 24, so play your seven.</source>
        <translation>Le compte ne doit jamais dépasser 31, et arriver juste à 31 donne 2 points. Après le neuf de l’ordi, on est à 24&#xa0;: jouez votre sept.</translation>
    </message>
    <message>
        <source>After the computer&apos;s nine it is 25, and your king will not fit. You say “go”, and the computer pegs 1. Then lead the king: the last card also pegs 1.</source>
        <translation>Après le neuf de l’ordi, le compte est à 25 et votre roi ne passe pas. Vous dites « go » et l’ordi marque 1. Jouez ensuite le roi : la dernière carte vaut aussi 1.</translation>
    </message>
    <message>
        <source>Now each hand is counted, with the starter as a fifth card. The computer counts first, because you dealt.</source>
        <translation>On compte maintenant chaque main, avec la retourne comme cinquième carte. L’ordi commence, car vous avez brassé.</translation>
    </message>
    <message>
        <source>That is a whole hand. The deal and the crib now pass to the computer, and the first to 121 wins.</source>
        <translation>Voilà une main complète. C’est maintenant à l’ordi de brasser et d’avoir le crib. Le premier à 121 gagne.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. Everyone plays one card, and the best card takes that “trick”. The side that names trump must take three of the five.</source>
        <translation>Votre partenaire est en face. Chacun joue une carte, et la meilleure remporte la «&#xa0;levée&#xa0;». L’équipe qui nomme l’atout doit en faire trois sur cinq.</translation>
    </message>
    <message>
        <source>Trump is the suit that beats all others. If it is hearts, like the card turned up, your two red jacks are the best cards of all. So choose Order Up.</source>
        <translation>L’atout est la sorte qui bat toutes les autres. Si c’est cœur, comme la retourne, vos deux valets rouges sont les meilleures cartes. Choisissez donc Ordonner.</translation>
    </message>
    <message>
        <source>The dealer takes the turned card. You lead, which is to play first. Draw out the others&apos; trumps with the jack of hearts, called the right bower.</source>
        <translation>Le brasseur ramasse la retourne. Vous entamez, donc vous jouez en premier. Faites tomber les atouts des autres avec le valet de cœur, appelé le bower droit.</translation>
    </message>
    <message>
        <source>Keep your last trump for later, and lead the nine of clubs. Your partner may win it, and your tricks count together.</source>
        <translation>Gardez votre dernier atout, et entamez avec le neuf de trèfle. Votre partenaire fera peut-être la levée, et vos levées comptent ensemble.</translation>
    </message>
    <message>
        <source>Three tricks are worth a point, and all five are worth two. You have no diamonds, so take a fourth with your last trump.</source>
        <translation>Trois levées valent un point, et les cinq en valent deux. Vous n’avez pas de carreau&#xa0;: faites-en une quatrième avec votre dernier atout.</translation>
    </message>
    <message>
        <source>You each put two cards in the crib, an extra hand that scores for the dealer. Keep your run of 5, 6, 7: click the two and the three, then the gold button.</source>
        <translation>Chacun met deux cartes au crib, une main de plus qui compte pour le brasseur. Gardez votre suite 5, 6, 7&#xa0;: cliquez sur le deux et le trois, puis sur le bouton doré.</translation>
    </message>
    <message>
        <source>The eight turned up is the starter, for later. Now take turns to lay a card, adding them up. Making 15 scores, or “pegs”, 2: play your five on the ten.</source>
        <translation>Le huit est la retourne, pour plus tard. Chacun pose une carte à son tour, et on les additionne. Arriver à 15 donne 2 points&#xa0;: jouez votre cinq sur le dix.</translation>
    </message>
    <message>
        <source>The count starts again from nothing, and court cards count ten. Pairs and runs would score here too. When it is your turn, play the six.</source>
        <translation>Le compte repart de zéro, et les figures valent dix. Les paires et les suites compteraient ici aussi. À votre tour, jouez le six.</translation>
    </message>
    <message>
        <source>Now your own hand. The five and king make fifteen for 2, and so do the seven and eight. The run of 5, 6, 7, 8 is 4 more. Peg 8.</source>
        <translation>Maintenant, votre main. Le cinq et le roi font quinze pour 2, le sept et le huit aussi. La suite 5, 6, 7, 8 donne 4 de plus. Marquez 8.</translation>
    </message>
    <message>
        <source>Now your crib. The king, two and three make fifteen for 2, and the run of ace, two, three is 3 more. Peg 5.</source>
        <translation>Maintenant, votre crib. Le roi, le deux et le trois font quinze pour 2, et la suite as, deux, trois donne 3 de plus. Marquez 5.</translation>
    </message>
    <message>
        <source>With an unbeatable hand you could play without your partner, for more points. This one could use help, so choose No.</source>
        <translation>Avec une main imbattable, vous pourriez jouer sans partenaire, pour plus de points. Celle-ci a besoin d’aide&#xa0;: choisissez Non.</translation>
    </message>
    <message>
        <source>Everyone must follow suit if they can, and the winner leads again. The jack of diamonds is now a heart, the left bower. Lead it to draw the ace.</source>
        <translation>Chacun doit fournir s’il le peut, et le gagnant entame. Le valet de carreau est maintenant un cœur, le bower gauche. Jouez-le pour faire tomber l’as.</translation>
    </message>
    <message>
        <source>Play your last card. The highest card of the suit led takes a trick that nobody trumps.</source>
        <translation>Jouez votre dernière carte. Si personne ne coupe, la plus forte carte de la sorte demandée fait la levée.</translation>
    </message>
    <message>
        <source>Four tricks, and a point to your side. Had you taken fewer than three, you would be euchred, and they would score two. The first side to 10 wins.</source>
        <translation>Quatre levées, et un point pour vous. À moins de trois, c’était un euchre, et deux points pour les autres. La première équipe à 10 gagne.</translation>
    </message>
    <message>
        <source>{text} cannot be read as cards.</source>
        <translation>Impossible de lire ceci comme des cartes&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>The suits are missing from {text}. Give each card its suit, as in 5S or 5♠.</source>
        <translation>Il manque les sortes dans {text}. Donnez la sorte de chaque carte&#xa0;: 5S ou 5♠.</translation>
    </message>
    <message>
        <source>The suit is missing from {text}.</source>
        <translation>Il manque la sorte dans {text}.</translation>
    </message>
    <message>
        <source>The rank is missing from {text}.</source>
        <translation>Il manque la valeur dans {text}.</translation>
    </message>
    <message>
        <source>The same card appears twice: {card}.</source>
        <translation>La même carte revient deux fois&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>The {card} would take the count past 31.</source>
        <translation>Avec {card}, le compte dépasserait 31.</translation>
    </message>
    <message>
        <source>Two cards must go to the crib now.</source>
        <translation>Il faut maintenant mettre deux cartes au crib.</translation>
    </message>
    <message>
        <source>One card must go to the crib now.</source>
        <translation>Il faut maintenant mettre une carte au crib.</translation>
    </message>
    <message>
        <source>These cards must be counted and pegged first.</source>
        <translation>Il faut d’abord compter et marquer ces cartes.</translation>
    </message>
    <message>
        <source>No cribbage hand can count {points}.</source>
        <translation>Aucune main de cribbage ne peut valoir {points}.</translation>
    </message>
    <message>
        <source>No hand of three cards can count {points}.</source>
        <translation>Aucune main de trois cartes ne peut valoir {points}.</translation>
    </message>
    <message>
        <source>These cards count less than {points}. Count again.</source>
        <translation>Ces cartes valent moins de {points}. Recomptez.</translation>
    </message>
    <message>
        <source>You must order up the turned card, or pass.</source>
        <translation>Vous devez ordonner la retourne, ou passer.</translation>
    </message>
    <message>
        <source>You must pick up the turned card, or pass.</source>
        <translation>Vous devez ramasser la retourne, ou passer.</translation>
    </message>
    <message>
        <source>It is time to call a suit.</source>
        <translation>C’est le moment de nommer l’atout.</translation>
    </message>
    <message>
        <source>You must say whether you are going alone.</source>
        <translation>Vous devez dire si vous jouez en solo.</translation>
    </message>
    <message>
        <source>You must discard one of the five cards you were dealt.</source>
        <translation>Vous devez écarter une des cinq cartes reçues.</translation>
    </message>
    <message>
        <source>You must discard one of your cards.</source>
        <translation>Vous devez écarter une de vos cartes.</translation>
    </message>
    <message>
        <source>You must give your partner one of your cards.</source>
        <translation>Vous devez donner une de vos cartes à votre partenaire.</translation>
    </message>
    <message>
        <source>The house rules do not allow going under.</source>
        <translation>Les règles maison ne permettent pas l’échange au talon.</translation>
    </message>
    <message>
        <source>Only one player may go under in a hand.</source>
        <translation>Une seule personne peut échanger au talon par main.</translation>
    </message>
    <message>
        <source>To go under, show three of your cards, each a ten or lower.</source>
        <translation>Pour échanger au talon, montrez trois de vos cartes, des dix ou moins.</translation>
    </message>
    <message>
        <source>The house rules do not allow a call of no trump.</source>
        <translation>Les règles maison ne permettent pas le sans-atout.</translation>
    </message>
    <message>
        <source>You may not pick it up: you hold no {suit}.</source>
        <translation>Vous ne pouvez pas ramasser&#xa0;: vous n’avez pas de {suit}.</translation>
    </message>
    <message>
        <source>You may not make {suit} trump: you hold none.</source>
        <translation>Vous ne pouvez pas faire l’atout en {suit}&#xa0;: vous n’en avez pas.</translation>
    </message>
    <message>
        <source>{reason} The {card} does not count.</source>
        <translation>{reason} Ici, {card} ne compte pas.</translation>
    </message>
    <message>
        <source>You may not call {suit}: that suit was turned down.</source>
        <translation>Vous ne pouvez pas nommer {suit}&#xa0;: cette sorte a été refusée.</translation>
    </message>
    <message>
        <source>The dealer is stuck, and must call a suit.</source>
        <translation>Le brasseur est forcé de nommer l’atout.</translation>
    </message>
    <message>
        <source>The joker is up, so the dealer must call a suit unseen.</source>
        <translation>Le joker est retourné&#xa0;: le brasseur doit nommer l’atout sans regarder.</translation>
    </message>
    <message>
        <source>This gives up the chance of four points: with {holding}, you take all five tricks alone {often}.</source>
        <translation>Vous renoncez à quatre points&#xa0;: avec {holding}, vous faites les cinq levées en solo {often}.</translation>
    </message>
    <message>
        <source>You are hardly any likelier to be euchred without your partner.</source>
        <translation>Sans partenaire, le risque de euchre n’augmente guère.</translation>
    </message>
    <message>
        <source>Your partner adds little to your safety.</source>
        <translation>Votre partenaire ajoute peu à votre sécurité.</translation>
    </message>
    <message>
        <source>Four points would win the game, and two would not.</source>
        <translation>Quatre points gagneraient la partie, mais pas deux.</translation>
    </message>
    <message>
        <source>With your partner, you cannot win the game on this hand.</source>
        <translation>En équipe, vous ne pouvez pas gagner la partie sur cette main.</translation>
    </message>
    <message>
        <source>You are far behind, so even a long shot at four points is worth taking.</source>
        <translation>Vous êtes loin derrière&#xa0;: même une faible chance de quatre points vaut d’être tentée.</translation>
    </message>
    <message>
        <source>You are too far behind to settle for one or two.</source>
        <translation>Vous êtes trop loin derrière pour vous contenter d’un ou deux points.</translation>
    </message>
    <message>
        <source>You can win the game on this hand with your partner&apos;s help, so four points would gain nothing.</source>
        <translation>Vous pouvez gagner la partie en équipe sur cette main&#xa0;: quatre points n’apporteraient rien.</translation>
    </message>
    <message>
        <source>You do not need four points to win the game, so this gives up your partner&apos;s help for nothing.</source>
        <translation>Il ne vous faut pas quatre points pour gagner&#xa0;: vous vous privez de votre partenaire pour rien.</translation>
    </message>
    <message>
        <source>Holding {holding}, you take all five tricks alone {often}, for four points.</source>
        <translation>Avec {holding}, vous faites les cinq levées en solo {often}, pour quatre points.</translation>
    </message>
    <message>
        <source>Holding {holding}, keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>Avec {holding}, gardez votre partenaire&#xa0;: en solo, vous feriez les cinq levées {often}.</translation>
    </message>
    <message>
        <source>Four points need all five tricks, and with {holding}, you would take them alone {often}.</source>
        <translation>Quatre points exigent les cinq levées, et avec {holding}, vous les feriez en solo {often}.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>Deux cartes risquent de perdre, {losers}&#xa0;: gardez votre partenaire, car en solo vous feriez les cinq levées {often}.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so alone you would take all five tricks {often}.</source>
        <translation>Deux cartes risquent de perdre, {losers}&#xa0;: en solo, vous feriez les cinq levées {often}.</translation>
    </message>
    <message>
        <source>Keep your partner: the dealer is picking up the right bower, so a lone march is out of reach.</source>
        <translation>Gardez votre partenaire&#xa0;: le brasseur ramasse le bower droit, et les cinq levées sont hors de portée.</translation>
    </message>
    <message>
        <source>The dealer is picking up the right bower, so the four points are out of reach.</source>
        <translation>Le brasseur ramasse le bower droit&#xa0;: les quatre points sont hors de portée.</translation>
    </message>
    <message>
        <source>Your partner is picking up the {card}, so keep that hand in play.</source>
        <translation>Votre partenaire ramasse {card}&#xa0;: gardez sa main en jeu.</translation>
    </message>
    <message>
        <source>Going alone sits out your partner, and the {card} that you have just ordered up.</source>
        <translation>Le solo écarte votre partenaire, avec {card} que vous venez de lui ordonner.</translation>
    </message>
    <message>
        <source>With help, you are less likely to be euchred.</source>
        <translation>Avec de l’aide, vous risquez moins le euchre.</translation>
    </message>
    <message>
        <source>Without help, the risk of being euchred rises from about {before}% to {after}%.</source>
        <translation>Sans aide, le risque de euchre monte d’environ {before}&#xa0;% à {after}&#xa0;%.</translation>
    </message>
    <message>
        <source>Together you take all five {often}, for two points.</source>
        <translation>Ensemble, vous faites les cinq {often}, pour deux points.</translation>
    </message>
    <message>
        <source>Together you would take all five {often}, for two points.</source>
        <translation>Ensemble, vous feriez les cinq {often}, pour deux points.</translation>
    </message>
    <message>
        <source>Defending alone, you euchre the maker {often}, and that scores four points.</source>
        <translation>En défendant en solo, vous réussissez le euchre {often}, et cela vaut quatre points.</translation>
    </message>
    <message>
        <source>This gives up four points for a lone euchre, which you would get {often}.</source>
        <translation>Vous renoncez aux quatre points d’un euchre en solo, que vous réussiriez {often}.</translation>
    </message>
    <message>
        <source>Keep your partner: two hands have a better chance than one of stopping the loner.</source>
        <translation>Gardez votre partenaire&#xa0;: deux mains ont plus de chances qu’une d’arrêter le solo.</translation>
    </message>
    <message>
        <source>This loses your partner&apos;s help in stopping the loner, and alone you would euchre the maker {often}.</source>
        <translation>Vous perdez l’aide de votre partenaire pour arrêter le solo, et réussiriez le euchre {often}.</translation>
    </message>
    <message>
        <source>Having ordered up your partner, you must go alone.</source>
        <translation>Vous avez ordonné à votre partenaire&#xa0;: vous devez jouer en solo.</translation>
    </message>
    <message>
        <source>It is a close call: going alone is about as good as keeping your partner.</source>
        <translation>C’est serré&#xa0;: jouer en solo vaut à peu près autant que jouer en équipe.</translation>
    </message>
    <message>
        <source>It is a close call: keeping your partner is about as good as going alone.</source>
        <translation>C’est serré&#xa0;: jouer en équipe vaut à peu près autant que jouer en solo.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, and with your partner {helped}.</source>
        <translation>En solo, vous faites les cinq levées {often}, et en équipe {helped}.</translation>
    </message>
    <message>
        <source>You do not need four points, but this hand makes its point {often} even alone.</source>
        <translation>Il ne vous faut pas quatre points, mais ce jeu marque son point {often}, même en solo.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, but are likelier to be euchred.</source>
        <translation>En solo, vous faites les cinq levées {often}, mais risquez plus le euchre.</translation>
    </message>
    <message>
        <source>The house rules allow no redeal for this hand.</source>
        <translation>Les règles maison ne permettent pas de rebrasser pour cette main.</translation>
    </message>
    <message>
        <source>You must follow suit with {suit}.</source>
        <translation>Vous devez fournir du {suit}.</translation>
    </message>
    <message>
        <source>{reason} The {card} is a trump now.</source>
        <translation>{reason} Pour cette main, {card} est un atout.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The seed (deal number) must be a whole number from 0 to {most}, not {seed}.</source>
        <translation>Le numéro de donne (seed) doit être un nombre entier de 0 à {most}, et non {seed}.</translation>
    </message>
    <message>
        <source>The options must map names to values.</source>
        <translation>Les options doivent associer des noms à des valeurs.</translation>
    </message>
    <message>
        <source>{name} is not one of this game&apos;s options.</source>
        <translation>L’option {name} n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>In options, {name} must be one of {values}, not {value}.</source>
        <translation>Dans options, {name} doit être une valeur parmi {values}, et non {value}.</translation>
    </message>
    <message>
        <source>In options, {one} {value} cannot be combined with {other} {other_value}.</source>
        <translation>Dans options, {one} {value} est incompatible avec {other} {other_value}.</translation>
    </message>
    <message>
        <source>The scores must be one whole number from 0 to {most} for each side ({sides}), not {scores}.</source>
        <translation>Le pointage (scores) doit donner un entier de 0 à {most} pour chaque camp ({sides}), et non {scores}.</translation>
    </message>
    <message>
        <source>The deals must be a list, each entry a string of cards.</source>
        <translation>Les donnes (deals) doivent former une liste, avec une chaîne de cartes par entrée.</translation>
    </message>
    <message>
        <source>Entry {number} of deals is wrong. {reason}</source>
        <translation>L’entrée {number} des donnes (deals) est incorrecte. {reason}</translation>
    </message>
    <message>
        <source>The game does not have that many deals.</source>
        <translation>La partie n’a pas autant de donnes.</translation>
    </message>
    <message>
        <source>The number of cards must be {size}, not {found}.</source>
        <translation>Le nombre de cartes doit être {size}, et non {found}.</translation>
    </message>
    <message>
        <source>That card is not in the deck: {card}.</source>
        <translation>Cette carte n’est pas dans le paquet&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}, breaks the rules. {reason}</source>
        <translation>Le coup {number}, {move}, enfreint les règles. {reason}</translation>
    </message>
    <message>
        <source>{text} is not a move in this game.</source>
        <translation>Le coup {text} n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>That card is not in the hand: {card}.</source>
        <translation>Cette carte n’est pas dans la main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>You must play a card.</source>
        <translation>Vous devez jouer une carte.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Il faut d’abord donner les cartes.</translation>
    </message>
    <message>
        <source>The kind of game must be one of {kinds}, not {kind}.</source>
        <translation>Le type de jeu doit être une valeur parmi {kinds}, et non {kind}.</translation>
    </message>
    <message>
        <source>The file is damaged ({detail}).</source>
        <translation>Le fichier est endommagé ({detail}).</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large to be Card Table&apos;s.</source>
        <translation>Le fichier dépasse 1 Mo&#xa0;: il est trop gros pour venir de Card Table.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>Le fichier n’est pas du texte UTF-8 ou UTF-16.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not Card Table&apos;s: it is not JSON ({detail}).</source>
        <translation>Le fichier est endommagé, incomplet ou ne vient pas de Card Table&#xa0;: ce n’est pas du JSON ({detail}).</translation>
    </message>
    <message>
        <source>The file gives {key} twice, with different values.</source>
        <translation>Le fichier donne {key} deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>The file is not Card Table&apos;s: its format is not {format}.</source>
        <translation>Le fichier ne vient pas de Card Table&#xa0;: son format n’est pas {format}.</translation>
    </message>
    <message>
        <source>The file was made by a newer Card Table (format version {version}). Install the latest Card Table to open it.</source>
        <translation>Le fichier vient d’un Card Table plus récent (format {version}). Installez la dernière version de Card Table pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Part of the file is missing or wrong ({detail}).</source>
        <translation>Une partie du fichier est absente ou incorrecte ({detail}).</translation>
    </message>
    <message>
        <source>The file has more than 20,000 moves or deals.</source>
        <translation>Le fichier contient plus de 20&#xa0;000 coups ou donnes.</translation>
    </message>
    <message>
        <source>The file seats its people where the game has no seats.</source>
        <translation>Le fichier assoit des joueurs à des places que ce jeu n’a pas.</translation>
    </message>
    <message>
        <source>The earlier games of the match cannot have been played.</source>
        <translation>Les parties précédentes du match n’ont pas pu être jouées ainsi.</translation>
    </message>
    <message>
        <source>The file holds another kind of game.</source>
        <translation>Le fichier contient un autre type de jeu.</translation>
    </message>
    <message>
        <source>A deck has only four cards of each rank.</source>
        <translation>Un paquet n’a que quatre cartes de chaque valeur.</translation>
    </message>
    <message>
        <source>That is {found} cards, and this question takes only {most}.</source>
        <translation>Cela fait {found} cartes, et cette question n’en demande que {most}.</translation>
    </message>
    <message>
        <source>Click or type your cards: {found} of {size} so far.</source>
        <translation>Cliquez sur vos cartes ou tapez-les&#xa0;: {found} sur {size} jusqu’ici.</translation>
    </message>
    <message>
        <source>Click or type the next card that was played.</source>
        <translation>Cliquez sur la carte jouée ensuite, ou tapez-la.</translation>
    </message>
    <message>
        <source>The {card} is the turned card, so leave it out of your hand. Give the five cards that you were dealt.</source>
        <translation>La retourne est {card}&#xa0;: ne la mettez pas dans votre main. Donnez les cinq cartes que vous avez reçues.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up.</source>
        <translation>Cliquez maintenant sur la carte retournée, ou tapez-la.</translation>
    </message>
    <message>
        <source>The players chose to play this game without help.</source>
        <translation>Les joueurs ont choisi de jouer cette partie sans aide.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <translation>La partie a avancé depuis.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Ce n’est pas encore votre tour.</translation>
    </message>
    <message>
        <source>The file is not a Card Table backup.</source>
        <translation>Ce fichier n’est pas une copie de secours de Card Table.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut short.</source>
        <translation>La copie de secours est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The file is too large for a backup: the limits are 2 GB, 200 people and 10,000 unfinished games.</source>
        <translation>Le fichier est trop gros pour une copie de secours&#xa0;: les limites sont de 2 Go, 200 personnes et 10 000 parties en cours.</translation>
    </message>
    <message>
        <source>This game was set up, not shuffled, so it cannot be sent as a challenge.</source>
        <translation>Cette partie a été préparée, et non brassée&#xa0;: elle ne peut pas servir de défi.</translation>
    </message>
    <message>
        <source>Deal the first hand, and then copy the challenge.</source>
        <translation>Donnez la première main, puis copiez le défi.</translation>
    </message>
    <message>
        <source>There is no challenge code in that. A code looks like {example}.</source>
        <translation>Il n’y a là aucun code de défi. Un code ressemble à {example}.</translation>
    </message>
    <message>
        <source>A letter or digit of that challenge code is wrong or missing. Please check it.</source>
        <translation>Une lettre ou un chiffre de ce code est faux ou manque. Veuillez le vérifier.</translation>
    </message>
    <message>
        <source>That challenge comes from a newer Card Table. Install the latest one to play it.</source>
        <translation>Ce défi vient d’un Card Table plus récent. Installez la dernière version pour le jouer.</translation>
    </message>
    <message>
        <source>A public address looks like https://name.example.net, with nothing after the name.</source>
        <translation>Une adresse publique ressemble à https://nom.example.net, sans rien après le nom.</translation>
    </message>
    <message>
        <source>Please give your name first.</source>
        <translation>Donnez d’abord votre nom.</translation>
    </message>
    <message>
        <source>Too many people are waiting to be let in. Please try again in a minute.</source>
        <translation>Trop de gens attendent d’entrer. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>Judging a hand</source>
        <translation>Évaluer sa main</translation>
    </message>
    <message>
        <source>Your seat at the table</source>
        <translation>Votre place à la table</translation>
    </message>
    <message>
        <source>Who gets the turned card</source>
        <translation>Qui reçoit la retourne</translation>
    </message>
    <message>
        <source>Calling next</source>
        <translation>Nommer la sorte voisine</translation>
    </message>
    <message>
        <source>Crossing the suit</source>
        <translation>Changer de couleur</translation>
    </message>
    <message>
        <source>Donating</source>
        <translation>Le sacrifice</translation>
    </message>
    <message>
        <source>When to go alone</source>
        <translation>Quand jouer en solo</translation>
    </message>
    <message>
        <source>Minding the score</source>
        <translation>Tenir compte du pointage</translation>
    </message>
    <message>
        <source>Making a void</source>
        <translation>Se créer une coupe</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>Faire tomber les atouts</translation>
    </message>
    <message>
        <source>Choosing a lead</source>
        <translation>Choisir son entame</translation>
    </message>
    <message>
        <source>Guarding the left bower</source>
        <translation>Protéger le bower gauche</translation>
    </message>
    <message>
        <source>Second hand low</source>
        <translation>Petit en second</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>Prendre la levée</translation>
    </message>
    <message>
        <source>Trusting your partner</source>
        <translation>Se fier à son partenaire</translation>
    </message>
    <message>
        <source>Keeping your winners</source>
        <translation>Garder ses cartes gagnantes</translation>
    </message>
    <message>
        <source>Stopping a loner</source>
        <translation>Arrêter un solo</translation>
    </message>
    <message>
        <source>Keeping points</source>
        <translation>Garder ses points</translation>
    </message>
    <message>
        <source>Feeding your crib</source>
        <translation>Nourrir son crib</translation>
    </message>
    <message>
        <source>Balking their crib</source>
        <translation>Appauvrir le crib adverse</translation>
    </message>
    <message>
        <source>Keeping cards that peg</source>
        <translation>Garder de quoi marquer au jeu</translation>
    </message>
    <message>
        <source>Taking your points</source>
        <translation>Prendre ses points</translation>
    </message>
    <message>
        <source>Giving nothing away</source>
        <translation>Ne rien offrir</translation>
    </message>
    <message>
        <source>Setting a trap</source>
        <translation>Tendre un piège</translation>
    </message>
    <message>
        <source>The go and 31</source>
        <translation>Le go et le 31</translation>
    </message>
    <message>
        <source>Playing on</source>
        <translation>Jouer l’attaque</translation>
    </message>
    <message>
        <source>Playing off</source>
        <translation>Jouer la défense</translation>
    </message>
    <message>
        <source>Who counts first</source>
        <translation>Qui compte en premier</translation>
    </message>
    <message>
        <source>Pegging out</source>
        <translation>Finir avant de compter</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>This puzzle is damaged, and cannot be read.</source>
        <translation>Ce problème est endommagé et illisible.</translation>
    </message>
    <message>
        <source>This puzzle needs a newer version of Card Table.</source>
        <translation>Ce problème exige une version plus récente de Card Table.</translation>
    </message>
    <message>
        <source>Count tricks, not pretty cards. The makers need three, and your partner is good for about one. So look for two or three of your own: bowers, three trumps, an ace on the side, a suit that you can trump. Do not wait for a sure thing, for passing has a price too. A player who is never euchred passes too often.</source>
        <translation>Comptez les levées, pas les belles cartes. Les preneurs en ont besoin de trois, et votre partenaire en apporte à peu près une. Cherchez-en donc deux ou trois chez vous&#xa0;: des bowers, trois atouts, un as à côté, une sorte que vous pouvez couper. N’attendez pas la certitude, car passer a aussi son prix. Qui ne subit jamais d’euchre passe trop souvent.</translation>
    </message>
    <message>
        <source>The same cards are worth more in one seat than in another. The dealer gains a card and the dealer&apos;s partner shares the benefit, so both can bid on less. First seat has the lead, and can afford to pass, being first to speak again if the card is turned down. Third seat has none of this, and needs the strongest hand of all to order up.</source>
        <translation>Les mêmes cartes ne valent pas autant à chaque place. Le brasseur gagne une carte et son partenaire en profite&#xa0;: tous deux peuvent prendre avec moins. Le premier à parler a l’entame et peut se permettre de passer, car il reparle le premier si la carte est refusée. Le troisième n’a rien de tout cela&#xa0;: c’est à lui qu’il faut la plus forte main pour ordonner.</translation>
    </message>
    <message>
        <source>Whoever orders it up, the turned card goes to the dealer, who also gets rid of a loser. If your side is dealing, count it as one of your trumps. If not, count it against you, and think hard before you hand the other side a bower. The higher the card, the more it matters.</source>
        <translation>Peu importe qui l’ordonne, la retourne va au brasseur, qui se défait en plus d’une mauvaise carte. Si votre équipe brasse, comptez-la parmi vos atouts. Sinon, comptez-la contre vous, et pensez-y à deux fois avant d’offrir un bower aux adversaires. Plus la carte est haute, plus cela compte.</translation>
    </message>
    <message>
        <source>When the dealer turns a card down, the dealer&apos;s side probably holds no jack of that colour. Those jacks are also the bowers of the other suit of the same colour, which is called next. So on the dealer&apos;s left, call next on a hand that looks too weak: your partner may well have the bowers. If you pass, the other side often has a good call in the other colour.</source>
        <translation>Quand le brasseur refuse la carte, son équipe n’a sans doute aucun valet de cette couleur. Or ces valets sont aussi les bowers de l’autre sorte de la même couleur, la sorte voisine. À gauche du brasseur, nommez-la donc même avec une main qui paraît trop faible&#xa0;: votre partenaire a peut-être les bowers. Si vous passez, les adversaires ont souvent de quoi prendre dans l’autre couleur.</translation>
    </message>
    <message>
        <source>To cross is to call a suit of the other colour from the card turned down. It suits the dealer&apos;s side: a dealer who would not pick up a red card is likely to be strong in black. So as the dealer&apos;s partner, cross on a modest hand. On the dealer&apos;s left you are calling into that strength, so cross only with a hand that can do most of the work itself.</source>
        <translation>Changer de couleur, c’est nommer une sorte de l’autre couleur que la carte refusée. Cela convient à l’équipe du brasseur&#xa0;: s’il n’a pas ramassé une carte rouge, il a des chances d’être fort en noir. Si vous êtes son partenaire, changez donc de couleur même avec une main modeste. À sa gauche, vous vous heurtez à cette force&#xa0;: il vous faut une main capable de faire presque tout le travail.</translation>
    </message>
    <message>
        <source>Sometimes you order up expecting to be euchred. When the other side deals with 6 or 7 points in a game to 10, a loner wins them the game, but a euchre gives them only two. If you are ahead and hold nothing that would stop a loner, order it up from first seat and pay the two points. The next deal is yours. This pays best when a jack is turned.</source>
        <translation>Il arrive qu’on ordonne en s’attendant à un euchre. Quand les adversaires brassent avec 6 ou 7 points dans une partie de 10, un solo leur donne la partie, mais un euchre ne leur donne que deux points. Si vous menez et n’avez rien pour arrêter un solo, ordonnez en premier et payez ces deux points. La prochaine donne est à vous. C’est surtout payant quand la retourne est un valet.</translation>
    </message>
    <message>
        <source>Alone, all five tricks score four points, and three or four still score one. So the question is how much you need your partner. With top trumps and an ace or a short suit on the side, you risk little, and should try even if all five are far from sure. Keep your partner when you need help to reach three tricks, or when two points win the game.</source>
        <translation>En solo, les cinq levées valent quatre points, et trois ou quatre levées en valent toujours un. Demandez-vous donc si vous avez besoin de votre partenaire. Avec les gros atouts et un as ou une sorte courte à côté, vous risquez peu&#xa0;: essayez, même si les cinq levées sont loin d’être sûres. Gardez votre partenaire s’il vous faut de l’aide pour en faire trois, ou si deux points suffisent pour gagner.</translation>
    </message>
    <message>
        <source>You are playing for the game, not for points, so look at the score before you bid. When you need one point, a plain call is as good as a loner. When the other side needs two, a euchre ends the game. When they need just one, any call of theirs may end it, so a thin call of your own is often the smaller risk.</source>
        <translation>Vous jouez pour la partie, pas pour les points&#xa0;: regardez le pointage avant de parler. S’il vous manque un point, une simple prise vaut un solo. S’il en manque deux aux adversaires, un euchre met fin à la partie. S’il ne leur en manque qu’un, toute prise de leur part peut y mettre fin&#xa0;: prendre vous-même avec peu est alors souvent le moindre risque.</translation>
    </message>
    <message>
        <source>A small trump wins a trick when you have none of the suit that is led. So when you discard, do not simply throw your lowest card. Throw the only card of a suit, unless it is an ace, and you can trump that suit the first time it comes. The fewer suits you hold, the more your trumps can do.</source>
        <translation>Un petit atout fait la levée quand vous n’avez pas la sorte demandée. En écartant, ne jetez donc pas simplement votre plus basse carte. Jetez la seule carte d’une sorte, sauf si c’est un as, et vous pourrez couper cette sorte dès le premier tour. Moins vous avez de sortes, plus vos atouts travaillent.</translation>
    </message>
    <message>
        <source>When your side made trump, it usually pays to lead trump. One round can take two of theirs, and then your aces are much harder to trump. If your partner made it, lead a trump to help. But count as they fall. Once the other side has none, another round only draws your partner&apos;s.</source>
        <translation>Quand votre équipe a fait l’atout, il est d’habitude payant de jouer atout. Un seul tour peut en faire tomber deux chez les adversaires, et vos as risquent bien moins d’être coupés. Si c’est votre partenaire qui a pris, jouez atout pour l’aider. Mais comptez ceux qui tombent. Quand les adversaires n’en ont plus, un autre tour ne fait tomber que ceux de votre partenaire.</translation>
    </message>
    <message>
        <source>Before you lead, ask who made trump and who is out of what. Against the makers, leave trumps alone as a rule, since your side needs its few for trumping. An ace is the usual lead, best from a suit that the others are likely to follow. Later, look for a suit that your partner can trump, or one that makes an opponent spend a trump.</source>
        <translation>Avant d’entamer, demandez-vous qui a fait l’atout et qui n’a plus de quoi. Contre les preneurs, évitez en général de jouer atout&#xa0;: votre équipe a besoin des siens pour couper. L’entame habituelle est un as, de préférence dans une sorte que les autres devraient fournir. Plus tard, cherchez une sorte que votre partenaire peut couper, ou qui coûte un atout à un adversaire.</translation>
    </message>
    <message>
        <source>Only the right bower beats the left. With one small trump beside it, the left is nearly always a trick: when the right is led, you follow with the small one. Spend that small trump on something else, and the left is bare, and falls under the right. So while the right bower is still out, keep the two together, or trump with the left itself.</source>
        <translation>Seul le bower droit bat le gauche. Avec un petit atout à ses côtés, le gauche fait presque toujours une levée&#xa0;: quand le droit est joué, vous fournissez le petit. Dépensez ce petit atout ailleurs, et le gauche, resté seul, tombe sous le droit. Tant que le bower droit n’est pas sorti, gardez donc les deux ensemble, ou coupez avec le gauche lui-même.</translation>
    </message>
    <message>
        <source>When you play second to a trick, your partner plays last, and sees every card before choosing. So there is often no hurry to win it. A high card or a trump played now may be beaten by the third player, or wasted on a trick that your partner would have taken. Play low, and keep your strength for a trick that only you can win. This is a guide, not a law: when your card is likely to hold and has no better use, take the trick.</source>
        <translation>Quand vous jouez en second, votre partenaire joue en dernier et voit toutes les cartes avant de choisir. Souvent, rien ne presse donc. Une grosse carte ou un atout joué maintenant peut être battu par le troisième joueur, ou gaspillé sur une levée que votre partenaire aurait faite. Jouez petit, et gardez vos forces pour une levée que vous seul pouvez faire. Ce n’est pas une loi&#xa0;: si votre carte a de bonnes chances de tenir et n’a rien de mieux à faire, prenez la levée.</translation>
    </message>
    <message>
        <source>There are only five tricks, and a card that you save may never get its turn. When the other side is winning a trick that you can take, you should usually take it, above all if it makes the point or the euchre. Playing last, use the lowest card that wins. With an opponent still to play, go high enough to make it hard to beat.</source>
        <translation>Il n’y a que cinq levées, et une carte mise de côté n’aura peut-être jamais son tour. Quand les adversaires tiennent une levée que vous pouvez prendre, prenez-la en général, surtout si elle donne le point ou l’euchre. En dernier, jouez la plus basse carte qui gagne. Si un adversaire doit encore jouer, montez assez haut pour lui compliquer la tâche.</translation>
    </message>
    <message>
        <source>A trick counts the same whichever of you takes it. When your partner&apos;s card is likely to win, do not spend a good card on top of it: that uses two winners for one trick. Throw a loser instead, if you can one that empties a suit. Your trump will then take a trick of its own.</source>
        <translation>Une levée compte autant, peu importe lequel de vous deux la fait. Quand la carte de votre partenaire a de bonnes chances de gagner, ne mettez pas une bonne carte par-dessus&#xa0;: ce serait deux gagnantes pour une seule levée. Jetez plutôt une perdante, si possible la dernière d’une sorte. Votre atout fera ensuite sa propre levée.</translation>
    </message>
    <message>
        <source>When you must let a card go, ask which of yours could still take a trick. Watch what has been played: once the ace has gone, the king is the best of its suit. A high card is worth little in a suit that nobody will lead, or that an opponent will trump. Keep the card that has a job to do, and throw the other.</source>
        <translation>Quand vous devez laisser aller une carte, demandez-vous lesquelles peuvent encore faire une levée. Observez ce qui est sorti&#xa0;: une fois l’as tombé, le roi est maître dans sa sorte. Une haute carte vaut peu dans une sorte que personne ne jouera, ou qu’un adversaire coupera. Gardez la carte qui a un rôle à jouer, et jetez l’autre.</translation>
    </message>
    <message>
        <source>Against a loner, one trick is a success: it cuts four points to one. The loner usually has top trumps and one card that can be beaten, which comes out last. So keep your best card in a suit that the loner may still hold, and let go of the suits that the loner has trumped. If you get the chance of a sure trick, take it.</source>
        <translation>Contre un solo, une seule levée est un succès&#xa0;: elle ramène quatre points à un. Le preneur a d’habitude les gros atouts et une carte battable, qu’il joue en dernier. Gardez donc votre meilleure carte dans une sorte qu’il peut encore avoir, et laissez aller les sortes qu’il a coupées. Si une levée sûre se présente, prenez-la.</translation>
    </message>
    <message>
        <source>Start with the four cards that count most, and then ask which starters would help them. Runs grow best, since a starter that pairs one of their cards doubles them. Fives go with sixteen cards of the deck. Of two hands that count about the same now, keep the one that more starters improve.</source>
        <translation>Partez des quatre cartes qui comptent le plus, puis demandez-vous quelles retournes les aideraient. Les suites profitent le mieux, car une retourne qui fait la paire avec une de leurs cartes les double. Un cinq fait quinze avec seize cartes du paquet. Entre deux mains qui comptent à peu près autant, gardez celle que le plus de retournes améliorent.</translation>
    </message>
    <message>
        <source>When the crib is yours, the two cards that you throw still count for you. Fives are best, then pairs, two cards that make fifteen, and neighbours such as a two and a three. It is often right to give up a point or two in your hand to throw them. Add hand and crib together before you choose.</source>
        <translation>Quand le crib est à vous, les deux cartes écartées comptent encore pour vous. Les meilleures sont les cinq, puis les paires, deux cartes qui font quinze, et des voisines comme un deux et un trois. Il vaut souvent la peine de sacrifier un point ou deux de votre main pour les écarter. Additionnez main et crib avant de choisir.</translation>
    </message>
    <message>
        <source>To balk is to give your opponent&apos;s crib two cards that will do it little good. Choose cards that are far apart, or a king with a ten or a nine: kings and aces make the fewest runs. Avoid fives, pairs, fifteens and neighbours. A point given to their crib costs as much as a point lost from your hand, so it can pay to keep a little less.</source>
        <translation>Appauvrir le crib adverse, c’est y mettre deux cartes qui ne lui serviront guère. Choisissez des cartes éloignées, ou un roi avec un dix ou un neuf&#xa0;: rois et as font le moins de suites. Évitez les cinq, les paires, les quinze et les voisines. Un point donné à ce crib coûte autant qu’un point perdu dans votre main&#xa0;: il peut donc être payant de garder un peu moins.</translation>
    </message>
    <message>
        <source>Your four cards have to be played before they are counted. Low cards peg best, because they can still go down when the count is high, for a go or 31. Cards of different ranks can answer more leads. This tips a close discard at any score, and in the last few holes it is all that matters: the game may be over before a hand is counted.</source>
        <translation>Vos quatre cartes se jouent avant de se compter. Les basses cartes marquent le mieux, car elles passent encore quand le compte est élevé, pour un go ou un 31. Des cartes de rangs différents répondent à plus d’entames. Cela tranche un écart serré à tout moment, et dans les derniers trous, rien d’autre ne compte&#xa0;: la partie peut finir avant le comptage.</translation>
    </message>
    <message>
        <source>Before each card, look for a fifteen, a pair, a run and 31. Runs are the easiest to miss, since the cards may come in any order. Your opponent may score in reply, but your points are certain and theirs are only a chance. So take them, unless the board gives you a reason not to.</source>
        <translation>Avant chaque carte, cherchez un quinze, une paire, une suite et un 31. Les suites échappent le plus facilement, car les cartes peuvent venir dans n’importe quel ordre. Votre adversaire peut répliquer, mais vos points sont sûrs, et les siens, seulement possibles. Prenez-les donc, à moins que la planche vous donne une raison de vous abstenir.</translation>
    </message>
    <message>
        <source>When you cannot score, ask what your card lets your opponent score. Sixteen cards count ten, so do not leave the count at 5 or 21. Do not play within two ranks of the last card unless you can answer the run. A lead below five cannot be made into fifteen, and a count past fifteen is safe from it too.</source>
        <translation>Quand vous ne pouvez pas marquer, demandez-vous ce que votre carte offre à l’adversaire. Seize cartes valent dix&#xa0;: ne laissez pas le compte à 5 ni à 21. Ne jouez pas à un ou deux rangs de la dernière carte, sauf si vous pouvez prolonger la suite. Une entame sous le cinq ne permet pas de faire quinze, pas plus qu’un compte qui dépasse déjà quinze.</translation>
    </message>
    <message>
        <source>A trap offers points that you can answer with more. Lead from a pair: if your opponent pairs it for two, your third card scores six. Play close to their card when you hold the card that would lengthen the run. Think one card beyond their likeliest reply, and keep the answer in your hand.</source>
        <translation>Un piège offre des points auxquels vous pouvez répondre par davantage. Entamez d’une paire&#xa0;: si l’adversaire fait la paire pour deux, votre troisième carte en marque six. Jouez près de sa carte quand vous avez celle qui prolongerait la suite. Pensez une carte plus loin que sa réplique la plus probable, et gardez la réponse en main.</translation>
    </message>
    <message>
        <source>Every count ends with a point for the last card, or two for 31, and these add up over a game. Look ahead to who will play last. Play your high cards while they fit, and keep low ones for the end of the count. When the count is already high, push it beyond the reach of the cards that your opponent is likely to hold.</source>
        <translation>Chaque compte se termine par un point pour la dernière carte, ou deux pour 31, et cela s’accumule au fil d’une partie. Prévoyez qui jouera en dernier. Jouez vos hautes cartes pendant qu’elles passent, et gardez les basses pour la fin du compte. Quand le compte est déjà élevé, poussez-le hors de portée des cartes que l’adversaire a sans doute.</translation>
    </message>
    <message>
        <source>Two deals, one as dealer and one not, bring each player about 26 points. Count ahead at that pace, and see who gets home first. If it is your opponent, safe play only loses slowly. Play on: invite pairs and runs, and keep the hand that could turn out big, even if you give away more than you get on average.</source>
        <translation>Deux donnes, une comme brasseur et l’autre non, rapportent à chacun environ 26 points. Projetez ce rythme pour voir qui arrivera le premier. Si c’est votre adversaire, la prudence ne fait que retarder la défaite. Jouez l’attaque&#xa0;: invitez aux paires et aux suites, et gardez la main qui peut devenir grosse, même si vous donnez en moyenne plus que vous ne recevez.</translation>
    </message>
    <message>
        <source>When an ordinary pace will bring you home first, or your opponent is nearly there, their points matter more than yours. Play off: keep away from their cards, and throw their crib nothing. You may even pass up a pair or a run that could be answered. Two points each is a poor trade when only they need them.</source>
        <translation>Quand un rythme ordinaire suffit à vous faire arriver le premier, ou que votre adversaire touche au but, ses points comptent plus que les vôtres. Jouez la défense&#xa0;: tenez-vous loin de ses cartes, et ne donnez rien à son crib. Vous pouvez même renoncer à une paire ou à une suite qui permettrait une réplique. Deux points chacun, c’est un mauvais échange quand lui seul en a besoin.</translation>
    </message>
    <message>
        <source>The dealer&apos;s opponent counts first, then the dealer, and the crib comes last. Near the end, that order decides the game. If you count first, keep the hand that is likeliest to take you out, and worry less about a crib that may never be counted. If you deal and your opponent is within reach of home, your own big hand may come too late.</source>
        <translation>L’adversaire du brasseur compte en premier, puis le brasseur, et le crib vient en dernier. Vers la fin, cet ordre décide de la partie. Si vous comptez en premier, gardez la main qui a le plus de chances de vous faire finir, sans trop craindre un crib qui ne sera peut-être jamais compté. Si vous brassez et que l’adversaire est près du but, votre grosse main risque d’arriver trop tard.</translation>
    </message>
    <message>
        <source>The game ends the moment that a peg reaches home, even in the middle of the play. So in the last few holes, work out just what each of you needs. If your opponent&apos;s hand will take them out first, you must peg out now, whatever the risk. If yours will take you out first, points are no use to you: just keep them from pegging.</source>
        <translation>La partie finit dès qu’une cheville atteint le but, même en plein jeu. Dans les derniers trous, calculez donc ce qu’il manque au juste à chacun. Si la main de l’adversaire doit le faire finir avant vous, il vous faut finir pendant le jeu, quel que soit le risque. Si c’est la vôtre qui vous fera finir en premier, les points ne vous servent à rien&#xa0;: empêchez-le seulement de marquer.</translation>
    </message>
    <message>
        <source>You count first and hold enough to go out, so only their pegging can beat you.</source>
        <translation>Vous comptez en premier et votre main suffit pour finir&#xa0;: seuls les points adverses au jeu peuvent vous battre.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so every point you give them matters.</source>
        <translation>L’adversaire compte en premier et il ne lui manque que {need}&#xa0;: chaque point cédé compte.</translation>
    </message>
    <message>
        <source>They need only {need}, so every point you give them matters.</source>
        <translation>Il ne manque que {need} à l’adversaire&#xa0;: chaque point cédé compte.</translation>
    </message>
    <message>
        <source>One opponent needs only {need}, so every point you give away matters.</source>
        <translation>Il ne manque que {need} à un des adversaires&#xa0;: chaque point cédé compte.</translation>
    </message>
    <message>
        <source>You are well placed on the board, so play off: holding them back matters most.</source>
        <translation>Votre position sur la planche est bonne&#xa0;: jouez la défense, pour retenir l’adversaire.</translation>
    </message>
    <message>
        <source>From this place on the board, play off: their points matter more than yours.</source>
        <translation>À cet endroit de la planche, jouez la défense&#xa0;: les points adverses pèsent plus que les vôtres.</translation>
    </message>
    <message>
        <source>You count first, but your hand leaves you {short} short, so you need to peg.</source>
        <translation>Vous comptez en premier, mais il vous manquera {short} après votre main&#xa0;: il faut marquer au jeu.</translation>
    </message>
    <message>
        <source>They count first and need only {theirs}, so try to peg {need} and go out before they do.</source>
        <translation>L’adversaire compte en premier et il ne lui manque que {theirs}&#xa0;: tâchez de marquer {need} au jeu avant.</translation>
    </message>
    <message>
        <source>You need only {need}, so every point you peg matters.</source>
        <translation>Il ne vous manque que {need}&#xa0;: chaque point marqué compte.</translation>
    </message>
    <message>
        <source>You are behind on the board, so play on: take a risk for points.</source>
        <translation>Vous avez du retard sur la planche&#xa0;: jouez l’attaque, et prenez un risque pour marquer.</translation>
    </message>
    <message>
        <source>From this place on the board, play on: your points matter more than theirs.</source>
        <translation>À cet endroit de la planche, jouez l’attaque&#xa0;: vos points pèsent plus que ceux de l’adversaire.</translation>
    </message>
    <message>
        <source>You count first and your hand already holds enough to go out.</source>
        <translation>Vous comptez en premier et votre main suffit déjà pour finir.</translation>
    </message>
    <message>
        <source>You need only {need}, so the game is all but won either way.</source>
        <translation>Il ne vous manque que {need}&#xa0;: la partie est presque gagnée, de toute façon.</translation>
    </message>
    <message>
        <source>They need only {need}, so the game is all but lost either way.</source>
        <translation>Il ne manque que {need} à l’adversaire&#xa0;: la partie est presque perdue, de toute façon.</translation>
    </message>
    <message>
        <source>The game is all but won either way.</source>
        <translation>La partie est presque gagnée, de toute façon.</translation>
    </message>
    <message>
        <source>The game is all but lost either way.</source>
        <translation>La partie est presque perdue, de toute façon.</translation>
    </message>
    <message>
        <source>a double run</source>
        <translation>une double suite</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>un flush</translation>
    </message>
    <message>
        <source>two pairs</source>
        <translation>deux paires</translation>
    </message>
    <message>
        <source>a fifteen</source>
        <translation>un quinze</translation>
    </message>
    <message>
        <source>two fifteens</source>
        <translation>deux quinze</translation>
    </message>
    <message>
        <source>three fifteens</source>
        <translation>trois quinze</translation>
    </message>
    <message>
        <source>four fifteens</source>
        <translation>quatre quinze</translation>
    </message>
    <message>
        <source>a five, which makes fifteen with any ten or court card</source>
        <translation>un cinq, qui fait quinze avec tout dix ou figure</translation>
    </message>
    <message>
        <source>a fifteen, and a five to make more</source>
        <translation>un quinze, et un cinq pour en faire d’autres</translation>
    </message>
    <message>
        <source>a fifteen, and the start of a run</source>
        <translation>un quinze, et le début d’une suite</translation>
    </message>
    <message>
        <source>two cards that add up to five, for fifteens</source>
        <translation>deux cartes qui totalisent cinq, pour des quinze</translation>
    </message>
    <message>
        <source>two touching cards, the start of a run</source>
        <translation>deux cartes voisines, le début d’une suite</translation>
    </message>
    <message>
        <source>two close cards, which may make a run</source>
        <translation>deux cartes proches, qui peuvent faire une suite</translation>
    </message>
    <message>
        <source>a jack, which may score nobs</source>
        <translation>un valet, qui peut être le bon valet</translation>
    </message>
    <message>
        <source>your crib</source>
        <translation>votre crib</translation>
    </message>
    <message>
        <source>your partner&apos;s crib</source>
        <translation>le crib de votre partenaire</translation>
    </message>
    <message>
        <source>their crib</source>
        <translation>le crib adverse</translation>
    </message>
    <message>
        <source>This is as good as throwing the {thrown}.</source>
        <translation>Cela vaut autant qu’écarter {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is just as good.</source>
        <translation>Écarter {thrown} vaut tout autant.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is nearly as good.</source>
        <translation>Écarter {thrown} vaut presque autant.</translation>
    </message>
    <message>
        <source>The same throw in other suits is just as good.</source>
        <translation>Le même écart dans d’autres sortes vaut tout autant.</translation>
    </message>
    <message>
        <source>This keeps {kept}, which averages {hand} with the starter.</source>
        <translation>Vous gardez {kept}, qui vaut {hand} en moyenne avec la retourne.</translation>
    </message>
    <message>
        <source>All told, that costs about {points} points.</source>
        <translation>En tout, cela coûte environ {points} pt.</translation>
    </message>
    <message>
        <source>This keeps {kept}, with {what}: {held} points before the starter, against {fewer} for {other_kept}.</source>
        <translation>Vous gardez {kept}, avec {what}&#xa0;: {held} points avant la retourne, contre {fewer} pour {other_kept}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, only {fewer} points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Vous gardez {other_kept}, seulement {fewer} points avant la retourne, alors que {kept} en a {held} avec {what}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, no points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Vous gardez {other_kept}, aucun point avant la retourne, alors que {kept} en a {held} avec {what}.</translation>
    </message>
    <message>
        <source>You keep {kept}, with {what} for {held}.</source>
        <translation>Vous gardez {kept}, avec {what} pour {held}.</translation>
    </message>
    <message>
        <source>The starter helps {kept} more than {other_kept}: with {starters}, it counts at least {total}.</source>
        <translation>La retourne aide plus {kept} que {other_kept}&#xa0;: avec {starters}, cette main vaut au moins {total}.</translation>
    </message>
    <message>
        <source>The starter helps {other_kept} less than {kept}, which counts at least {total} with {starters}.</source>
        <translation>La retourne aide moins {other_kept} que {kept}, qui vaut au moins {total} avec {starters}.</translation>
    </message>
    <message>
        <source>Keeping the jack gives your hand a chance of nobs.</source>
        <translation>En gardant le valet, votre main peut avoir le bon valet.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} has less chance of nobs than {kept}.</source>
        <translation>Avec {other_kept}, vous avez moins de chances d’avoir le bon valet qu’avec {kept}.</translation>
    </message>
    <message>
        <source>Keep the {card}: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>Gardez {card}&#xa0;: il reste plus de cartes de sa sorte, donc plus de chances que ce soit le bon valet.</translation>
    </message>
    <message>
        <source>The {card} was the jack to keep: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>Il fallait garder {card}&#xa0;: il reste plus de cartes de sa sorte, donc plus de chances que ce soit le bon valet.</translation>
    </message>
    <message>
        <source>Keeping these suits holds a flush, for {points} points more.</source>
        <translation>Avec ces sortes, vous gardez un flush, pour {points} points de plus.</translation>
    </message>
    <message>
        <source>This breaks up a flush: throw the {cards} instead, and keep {points} points more.</source>
        <translation>Cela brise un flush&#xa0;: écartez plutôt {cards}, et gardez {points} points de plus.</translation>
    </message>
    <message>
        <source>That is worth more than a safer throw to their crib.</source>
        <translation>Cela vaut plus qu’un écart plus prudent dans le crib adverse.</translation>
    </message>
    <message>
        <source>The safer throw to their crib does not make up for that.</source>
        <translation>L’écart plus prudent dans le crib adverse ne compense pas.</translation>
    </message>
    <message>
        <source>The better throw to {crib} does not make up for that.</source>
        <translation>Le meilleur écart dans {crib} ne compense pas.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives {crib} {what}.</source>
        <translation>En écartant {thrown}, vous mettez dans {crib} {what}.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib}: the {thrown} would give it {what}.</source>
        <translation>Écarter {other_thrown} aide moins {crib}&#xa0;: {thrown} y mettrait {what}.</translation>
    </message>
    <message>
        <source>A five is the best card for {crib}, since it makes fifteen with any ten or court card.</source>
        <translation>Un cinq est la meilleure carte pour {crib}, car il fait quinze avec tout dix ou figure.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the five, which makes fifteen with any ten or court card.</source>
        <translation>Écarter {other_thrown} aide moins {crib} que le cinq, qui fait quinze avec tout dix ou figure.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} adds about {points} more to {crib} than the {other_thrown}.</source>
        <translation>Avec {thrown}, {crib} vaut environ {points} de plus qu’avec {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} adds about {points} less to {crib} than the {thrown}.</source>
        <translation>Avec {other_thrown}, {crib} vaut environ {points} de moins qu’avec {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib, where the {other_thrown} would give it {what}.</source>
        <translation>Écarter {thrown} appauvrit le crib adverse, alors que {other_thrown} y mettrait {what}.</translation>
    </message>
    <message>
        <source>Throwing the {other_thrown} gives their crib {what}: the {thrown} is safer.</source>
        <translation>Écarter {other_thrown} met dans le crib adverse {what}&#xa0;: mieux vaut écarter {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your five out of their crib, where any ten or court card would make fifteen with it.</source>
        <translation>Écarter {thrown} garde votre cinq hors du crib adverse, où tout dix ou figure ferait quinze avec lui.</translation>
    </message>
    <message>
        <source>A five is the worst card to give their crib, since it makes fifteen with any ten or court card.</source>
        <translation>Un cinq est la pire carte à donner au crib adverse, car il fait quinze avec tout dix ou figure.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your jack out of their crib, where it might score nobs.</source>
        <translation>Écarter {thrown} garde votre valet hors du crib adverse, où il pourrait être le bon valet.</translation>
    </message>
    <message>
        <source>The jack may score nobs in their crib: the {thrown} is safer.</source>
        <translation>Le valet peut être le bon valet dans le crib adverse&#xa0;: mieux vaut écarter {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: cards far apart seldom share a run.</source>
        <translation>Écarter {thrown} appauvrit plus le crib adverse que {other_thrown}&#xa0;: des cartes éloignées font rarement une suite.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since cards far apart seldom share a run.</source>
        <translation>Écarter {other_thrown} aide plus le crib adverse que {thrown}, car des cartes éloignées font rarement une suite.</translation>
    </message>
    <message>
        <source>This hardly changes your chance of winning, but the {thrown} is the sounder throw.</source>
        <translation>Cela change à peine vos chances de gagner, mais écarter {thrown} est plus sûr.</translation>
    </message>
    <message>
        <source>{cards} (a flush)</source>
        <translation>{cards} (un flush)</translation>
    </message>
    <message>
        <source>This is only a shade behind throwing the {thrown}, and it hardly matters which you choose.</source>
        <translation>Cela ne vaut qu’un rien de moins qu’écarter {thrown}&#xa0;: le choix importe peu.</translation>
    </message>
    <message>
        <source>It hardly matters whether you throw the {thrown} or the {other_thrown}.</source>
        <translation>Il importe peu que vous écartiez {thrown} ou {other_thrown}.</translation>
    </message>
    <message>
        <source>Either way you keep {what} for {held}.</source>
        <translation>Dans les deux cas, vous gardez {what} pour {held}.</translation>
    </message>
    <message>
        <source>What it gains in your hand, it gives up in the crib.</source>
        <translation>Ce que cela gagne dans votre main, cela le perd dans le crib.</translation>
    </message>
    <message>
        <source>What it gains in the crib, it gives up in your hand.</source>
        <translation>Ce que cela gagne dans le crib, cela le perd dans votre main.</translation>
    </message>
    <message>
        <source>Keeping {kept} holds a flush, and a starter of that suit adds a point.</source>
        <translation>Garder {kept} donne un flush, et une retourne assortie ajoute un point.</translation>
    </message>
    <message>
        <source>This gives up the flush in {kept}, to which a starter of that suit adds a point.</source>
        <translation>Vous renoncez au flush de {kept}, auquel une retourne assortie ajoute un point.</translation>
    </message>
    <message>
        <source>That is worth more than richer cards in {crib}.</source>
        <translation>Cela vaut plus qu’un meilleur écart dans {crib}.</translation>
    </message>
    <message>
        <source>Your crib may still get {helpers}, which would score more with the {thrown} than with the {other_thrown}: {many} of the {left} cards left.</source>
        <translation>Votre crib peut encore recevoir {helpers}, qui rapporterait plus avec {thrown} qu’avec {other_thrown}&#xa0;: {many} des {left} cartes restantes.</translation>
    </message>
    <message>
        <source>The {other_thrown} gains less than the {thrown} from {helpers}: {many} of the {left} cards that may still reach your crib.</source>
        <translation>Avec {helpers}, {other_thrown} rapporte moins que {thrown}&#xa0;: {many} des {left} cartes qui peuvent encore aller dans votre crib.</translation>
    </message>
    <message>
        <source>The {thrown} still scores in {crib}, and there three unseen cards can add to it, not just the starter.</source>
        <translation>Dans {crib}, {thrown} marque aussi, et trois cartes cachées peuvent s’y ajouter, pas seulement la retourne.</translation>
    </message>
    <message>
        <source>The {thrown} would do better in {crib}, where three unseen cards can add to it, not just the starter.</source>
        <translation>Dans {crib}, {thrown} ferait mieux&#xa0;: trois cartes cachées peuvent s’y ajouter, pas seulement la retourne.</translation>
    </message>
    <message>
        <source>The {other_thrown} scores its 2 points either way, in your hand or in {crib}.</source>
        <translation>Avec {other_thrown}, les 2 points sont acquis, dans votre main comme dans {crib}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add more to the {thrown} than to the {other_thrown}.</source>
        <translation>Dans {crib}, les autres cartes ajoutent plus à {thrown} qu’à {other_thrown}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add less to the {other_thrown} than to the {thrown}.</source>
        <translation>Dans {crib}, les autres cartes ajoutent moins à {other_thrown} qu’à {thrown}.</translation>
    </message>
    <message>
        <source>The {rich} does more for {crib} than the {poor}, since it fits into more fifteens.</source>
        <translation>Dans {crib}, {rich} fait mieux que {poor}, car cette carte entre dans plus de quinze.</translation>
    </message>
    <message>
        <source>The {poor} does less for {crib} than the {rich}, since it fits into fewer fifteens.</source>
        <translation>Dans {crib}, {poor} fait moins bien que {rich}, car cette carte entre dans moins de quinze.</translation>
    </message>
    <message>
        <source>The {poor} is safer in their crib than the {rich}, since it fits into fewer fifteens.</source>
        <translation>Dans le crib adverse, {poor} présente moins de risque que {rich}, car cette carte entre dans moins de quinze.</translation>
    </message>
    <message>
        <source>The {rich} helps their crib more than the {poor}, since it fits into more fifteens.</source>
        <translation>Dans le crib adverse, {rich} aide plus que {poor}, car cette carte entre dans plus de quinze.</translation>
    </message>
    <message>
        <source>The {thrown} does more for {crib} than the {other_thrown}, since {end} fits into few runs.</source>
        <translation>Dans {crib}, {thrown} fait mieux que {other_thrown}, car {end} entre dans peu de suites.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the {thrown}, since {end} fits into few runs.</source>
        <translation>Dans {crib}, {other_thrown} fait moins bien que {thrown}, car {end} entre dans peu de suites.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: {end} fits into few runs.</source>
        <translation>Écarter {thrown} appauvrit plus le crib adverse que {other_thrown}&#xa0;: {end} entre dans peu de suites.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since {end} fits into few runs.</source>
        <translation>Écarter {other_thrown} aide plus le crib adverse que {thrown}, car {end} entre dans peu de suites.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives their crib about {points} less than the {other_thrown}.</source>
        <translation>Avec {thrown}, le crib adverse vaut environ {points} de moins qu’avec {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} gives their crib about {points} more than the {thrown}.</source>
        <translation>Avec {other_thrown}, le crib adverse vaut environ {points} de plus qu’avec {thrown}.</translation>
    </message>
    <message>
        <source>These suits do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Ces sortes valent un peu mieux, vu les chances de flush ou de bon valet dans {crib}.</translation>
    </message>
    <message>
        <source>The {cards} would do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Écarter {cards} vaudrait un peu mieux, vu les chances de flush ou de bon valet dans {crib}.</translation>
    </message>
    <message>
        <source>That is worth more than keeping the better hand, {other_kept}.</source>
        <translation>Cela vaut plus que garder la meilleure main, {other_kept}.</translation>
    </message>
    <message>
        <source>The better hand, {other_kept}, does not make up for that.</source>
        <translation>La meilleure main, {other_kept}, ne compense pas.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: low cards win more goes and 31s.</source>
        <translation>Au jeu, {kept} fait mieux que {other_kept}&#xa0;: les petites cartes font plus de go et de 31.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose lower cards win more goes and 31s.</source>
        <translation>Au jeu, {other_kept} fait moins bien que {kept}, dont les petites cartes font plus de go et de 31.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: different ranks give you more ways to answer.</source>
        <translation>Au jeu, {kept} fait mieux que {other_kept}&#xa0;: des valeurs variées donnent plus de réponses.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose different ranks give more ways to answer.</source>
        <translation>Au jeu, {other_kept} fait moins bien que {kept}, dont les valeurs variées donnent plus de réponses.</translation>
    </message>
    <message>
        <source>Keeping {kept} gives you a lead under five, on which no card can make fifteen.</source>
        <translation>Avec {kept}, vous pouvez entamer sous cinq, et aucune carte ne fera quinze.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} leaves you no lead under five, so they may make fifteen at once.</source>
        <translation>Avec {other_kept}, vous n’avez pas d’entame sous cinq&#xa0;: l’adversaire peut faire quinze aussitôt.</translation>
    </message>
    <message>
        <source>On average, {kept} does better in the pegging than {other_kept}.</source>
        <translation>Au jeu, {kept} fait mieux en moyenne que {other_kept}.</translation>
    </message>
    <message>
        <source>On average, {other_kept} does worse in the pegging than {kept}.</source>
        <translation>Au jeu, {other_kept} fait moins bien en moyenne que {kept}.</translation>
    </message>
    <message>
        <source>Played safely, {kept} gives away fewer points in the pegging than {other_kept}.</source>
        <translation>En jouant prudemment, {kept} cède moins de points au jeu que {other_kept}.</translation>
    </message>
    <message>
        <source>Even played safely, {other_kept} gives away more points in the pegging than {kept}.</source>
        <translation>Même en jouant prudemment, {other_kept} cède plus de points au jeu que {kept}.</translation>
    </message>
    <message>
        <source>You peg out more often with {kept} than with {other_kept}.</source>
        <translation>Vous finissez plus souvent au jeu avec {kept} qu’avec {other_kept}.</translation>
    </message>
    <message>
        <source>You peg out less often with {other_kept} than with {kept}.</source>
        <translation>Vous finissez moins souvent au jeu avec {other_kept} qu’avec {kept}.</translation>
    </message>
    <message>
        <source>They peg out less often against {kept} than against {other_kept}.</source>
        <translation>L’adversaire finit moins souvent au jeu contre {kept} que contre {other_kept}.</translation>
    </message>
    <message>
        <source>They peg out more often against {other_kept} than against {kept}.</source>
        <translation>L’adversaire finit plus souvent au jeu contre {other_kept} que contre {kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {kept} wins more often than {other_kept}.</source>
        <translation>Dans une course pour finir au jeu, {kept} gagne plus souvent que {other_kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {other_kept} wins less often than {kept}.</source>
        <translation>Dans une course pour finir au jeu, {other_kept} gagne moins souvent que {kept}.</translation>
    </message>
    <message>
        <source>Low cards win more goes and 31s.</source>
        <translation>Les petites cartes font plus de go et de 31.</translation>
    </message>
    <message>
        <source>Different ranks give you more ways to answer.</source>
        <translation>Des valeurs variées donnent plus de réponses.</translation>
    </message>
    <message>
        <source>No card can make fifteen on a lead under five.</source>
        <translation>Aucune carte ne fait quinze sur une entame sous cinq.</translation>
    </message>
    <message>
        <source>Cards that lie far apart let you play away from a run.</source>
        <translation>Des cartes éloignées permettent d’éviter d’offrir une suite.</translation>
    </message>
    <message>
        <source>A king is a safe card to peg with, since it fits into few runs.</source>
        <translation>Un roi est une carte sûre au jeu, car il entre dans peu de suites.</translation>
    </message>
    <message>
        <source>A five is awkward for the one who leads, since any ten or court card makes fifteen on it.</source>
        <translation>Un cinq gêne qui entame, car tout dix ou figure fait quinze dessus.</translation>
    </message>
    <message>
        <source>A five makes fifteen if they lead a ten or court card.</source>
        <translation>Un cinq fait quinze si l’adversaire entame d’un dix ou d’une figure.</translation>
    </message>
    <message>
        <source>Each pair that you hold is a chance to answer their pair with a third card for six.</source>
        <translation>Chaque paire en main est une chance de répondre à une paire adverse par une troisième carte, pour six.</translation>
    </message>
    <message>
        <source>With two cards that make fifteen, you can lead one and pair their fifteen with the other.</source>
        <translation>Avec deux cartes qui font quinze, vous entamez de l’une et faites une paire sur le quinze adverse avec l’autre.</translation>
    </message>
    <message>
        <source>Touching cards can trap them into a run.</source>
        <translation>Des cartes voisines peuvent piéger l’adversaire dans une suite.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so your crib will hardly ever be counted: keep the cards that peg.</source>
        <translation>L’adversaire compte en premier et il ne lui manque que {need}&#xa0;: votre crib ne sera presque jamais compté, alors gardez les cartes qui marquent au jeu.</translation>
    </message>
    <message>
        <source>You need only {need}, and may peg out before any hand is counted: keep the cards that peg.</source>
        <translation>Il ne vous manque que {need}, et vous pouvez finir avant le compte des mains&#xa0;: gardez les cartes qui marquent au jeu.</translation>
    </message>
    <message>
        <source>They need only {need}, so the pegging is likely to decide the game.</source>
        <translation>Il ne manque que {need} à l’adversaire&#xa0;: la partie se décidera sans doute au jeu.</translation>
    </message>
    <message>
        <source>You count first and either hand is enough to go out, so only the pegging matters.</source>
        <translation>Vous comptez en premier et les deux mains suffisent pour finir&#xa0;: seul le jeu compte.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so stopping them matters more than a big hand.</source>
        <translation>L’adversaire compte en premier et il ne lui manque que {need}&#xa0;: le retenir importe plus qu’une grosse main.</translation>
    </message>
    <message>
        <source>You count first and need {need}, so your hand matters more than their crib.</source>
        <translation>Vous comptez en premier et il vous manque {need}&#xa0;: votre main importe plus que le crib adverse.</translation>
    </message>
    <message>
        <source>You count first and need {need}.</source>
        <translation>Vous comptez en premier et il vous manque {need}.</translation>
    </message>
    <message>
        <source>They need only {theirs}, but if they fall short you need all the points you can get towards your {need}.</source>
        <translation>Il ne manque que {theirs} à l’adversaire, mais s’il n’y arrive pas, chaque point vous rapproche des {need} qu’il vous faut.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but if you fall short their crib will count.</source>
        <translation>Vous comptez en premier et il vous manque {need}, mais si vous n’y arrivez pas, le crib adverse comptera.</translation>
    </message>
    <message>
        <source>You need {need}, from the pegging, hand and crib together.</source>
        <translation>Il vous manque {need}, à trouver dans le jeu, la main et le crib réunis.</translation>
    </message>
    <message>
        <source>You count first and need {need}, and there may not be another deal.</source>
        <translation>Vous comptez en premier, il vous manque {need}, et il n’y aura peut-être pas d’autre donne.</translation>
    </message>
    <message>
        <source>They need only {need}, so your one hope is that they fall short and you count well.</source>
        <translation>Il ne manque que {need} à l’adversaire&#xa0;: votre seul espoir est qu’il n’y arrive pas et que vous comptiez gros.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but neither hand is sure of that.</source>
        <translation>Vous comptez en premier et il vous manque {need}, mais aucune des deux mains ne le garantit.</translation>
    </message>
    <message>
        <source>You need only {need}, with the crib to come, so you can spare the {held} points in {other_kept}.</source>
        <translation>Il ne vous manque que {need}, et le crib reste à compter&#xa0;: vous pouvez vous passer des {held} points de {other_kept}.</translation>
    </message>
    <message>
        <source>All told, this does better than keeping the {held} points in {other_kept}.</source>
        <translation>En tout, cela vaut mieux que garder les {held} points de {other_kept}.</translation>
    </message>
    <message>
        <source>You count first and need only {need}, which {kept} gives you whatever the starter.</source>
        <translation>Vous comptez en premier et il ne vous manque que {need}, ce que {kept} vous donne quelle que soit la retourne.</translation>
    </message>
    <message>
        <source>You need only {need}.</source>
        <translation>Il ne vous manque que {need}.</translation>
    </message>
    <message>
        <source>You need only {need}, so a few sure points matter more than a big hand.</source>
        <translation>Il ne vous manque que {need}&#xa0;: quelques points sûrs importent plus qu’une grosse main.</translation>
    </message>
    <message>
        <source>That leaves at most {points} to peg.</source>
        <translation>Il reste alors au plus {points} à marquer au jeu.</translation>
    </message>
    <message>
        <source>Keeping {kept} counts at least {total} whatever the starter, which {other_kept} does not.</source>
        <translation>Quelle que soit la retourne, {kept} vaut au moins {total}, ce qui n’est pas le cas de {other_kept}.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} may count less than {total}, which {kept} never does.</source>
        <translation>Avec {other_kept}, vous pouvez compter moins de {total}, jamais avec {kept}.</translation>
    </message>
    <message>
        <source>More starters bring {kept} up to {total}: {many} of them, against {few} for {other_kept}.</source>
        <translation>Plus de retournes portent {kept} à {total}&#xa0;: {many}, contre {few} pour {other_kept}.</translation>
    </message>
    <message>
        <source>Fewer starters bring {other_kept} up to {total}: {few} of them, against {many} for {kept}.</source>
        <translation>Moins de retournes portent {other_kept} à {total}&#xa0;: {few}, contre {many} pour {kept}.</translation>
    </message>
    <message>
        <source>No starter brings {other_kept} up to {total}, but {kept} gets there with {starters}.</source>
        <translation>Aucune retourne ne porte {other_kept} à {total}, mais {kept} y arrive avec {starters}.</translation>
    </message>
    <message>
        <source>From this place on the board, you need a big hand more than a steady one.</source>
        <translation>À cet endroit de la planche, il vous faut une grosse main plus qu’une main sûre.</translation>
    </message>
    <message>
        <source>From this place on the board, a steady hand is worth more than a chance of a big one.</source>
        <translation>À cet endroit de la planche, une main sûre vaut plus que l’espoir d’une grosse.</translation>
    </message>
    <message>
        <source>At this score, keeping {kept} wins more games than {other_kept}, though it is no better on points.</source>
        <translation>À ce pointage, garder {kept} gagne plus de parties que {other_kept}, sans rapporter plus de points.</translation>
    </message>
    <message>
        <source>At this score, keeping {other_kept} wins fewer games than {kept}, though it is no worse on points.</source>
        <translation>À ce pointage, garder {other_kept} gagne moins de parties que {kept}, sans rapporter moins de points.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>l’as</translation>
    </message>
    <message>
        <source>two</source>
        <translation>le deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>le trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>le quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>le cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>le six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>le sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>le huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>le neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>le dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>le valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>a two</source>
        <translation>un deux</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>un trois</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>un quatre</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>un cinq</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>un six</translation>
    </message>
    <message>
        <source>a seven</source>
        <translation>un sept</translation>
    </message>
    <message>
        <source>an eight</source>
        <translation>un huit</translation>
    </message>
    <message>
        <source>a nine</source>
        <translation>un neuf</translation>
    </message>
    <message>
        <source>a ten</source>
        <translation>un dix</translation>
    </message>
    <message>
        <source>a jack</source>
        <translation>un valet</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>une dame</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>un roi</translation>
    </message>
    <message>
        <source>any ten or court card</source>
        <translation>un dix ou une figure</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} et {other}</translation>
    </message>
    <message>
        <source>fifteen</source>
        <translation>quinze</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>une paire</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un brelan</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>un carré</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>une suite</translation>
    </message>
    <message>
        <source>a run of {length}</source>
        <translation>une suite de {length}</translation>
    </message>
    <message>
        <source>It is a close call.</source>
        <translation>C’est serré.</translation>
    </message>
    <message>
        <source>The {card} is the only card you can play.</source>
        <translation>Vous ne pouvez jouer que {card}.</translation>
    </message>
    <message>
        <source>Suits do not matter in the play, so one {card} is as good as another.</source>
        <translation>Au jeu, la sorte ne compte pas&#xa0;: jouez {card} de votre choix.</translation>
    </message>
    <message>
        <source>The {card} is as good as the {other} here.</source>
        <translation>Ici, {card} vaut autant que {other}.</translation>
    </message>
    <message>
        <source>The {card} is nearly as good.</source>
        <translation>Jouer {card} vaut presque autant.</translation>
    </message>
    <message>
        <source>Either one makes the count {count}, and scores nothing.</source>
        <translation>Dans les deux cas, le compte est à {count} et rien n’est marqué.</translation>
    </message>
    <message>
        <source>Neither scores now, and their risks and chances even out.</source>
        <translation>Aucune des deux cartes ne marque, et leurs risques et leurs chances s’équilibrent.</translation>
    </message>
    <message>
        <source>Neither scores now, and about as many unseen cards score on one as on the other.</source>
        <translation>Aucune ne marque pour l’instant, et à peu près autant de cartes cachées marquent sur l’une que sur l’autre.</translation>
    </message>
    <message>
        <source>You need only {need}, and are all but sure to peg that with either card.</source>
        <translation>Il ne vous manque que {need}, et vous y arriverez presque à coup sûr avec l’une ou l’autre carte.</translation>
    </message>
    <message>
        <source>They need only {need}, and are all but sure to peg that and win whatever you play.</source>
        <translation>Il ne manque que {need} à l’adversaire, qui gagnera presque à coup sûr au jeu, quoi que vous jouiez.</translation>
    </message>
    <message>
        <source>They need only {need}, and will very likely peg that before any hand is counted.</source>
        <translation>Il ne manque que {need} à l’adversaire, qui y arrivera très probablement avant le compte des mains.</translation>
    </message>
    <message>
        <source>Your slim chance is a little better with the {card} than with the {other}.</source>
        <translation>Votre mince chance est un peu meilleure avec {card} qu’avec {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves you a still slimmer chance than the {card}.</source>
        <translation>Avec {other}, votre chance est encore plus mince qu’avec {card}.</translation>
    </message>
    <message>
        <source>No card can make fifteen on either.</source>
        <translation>Aucune carte ne peut faire quinze sur l’une ou l’autre.</translation>
    </message>
    <message>
        <source>Nobody else can play, so the order hardly matters.</source>
        <translation>Personne d’autre ne peut jouer, alors l’ordre importe peu.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, and wins the game.</source>
        <translation>Avec {card}, vous faites {what} pour {points} et gagnez la partie.</translation>
    </message>
    <message>
        <source>The {other} misses the win: the {card} makes {what} and pegs out at once.</source>
        <translation>Avec {other}, vous ratez la victoire&#xa0;: {card} fait {what} et termine aussitôt la partie.</translation>
    </message>
    <message>
        <source>The {other} should win too, but the {card} makes {what} and pegs out at once.</source>
        <translation>Avec {other}, vous devriez gagner aussi, mais {card} fait {what} et termine aussitôt la partie.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}.</source>
        <translation>Avec {card}, vous faites {what} pour {points}.</translation>
    </message>
    <message>
        <source>With that, your hand is enough to go out, and you count first.</source>
        <translation>Avec cela, votre main suffit pour finir, et vous comptez en premier.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, where the {other} pegs only {fewer}.</source>
        <translation>Avec {card}, vous faites {what} pour {points}, alors que {other} ne marque que {fewer}.</translation>
    </message>
    <message>
        <source>They could answer with {replies} for {points}, but it is worth that risk.</source>
        <translation>L’adversaire pourrait répondre par {replies} pour {points}, mais le risque en vaut la peine.</translation>
    </message>
    <message>
        <source>They could answer with {replies} and peg out, but it is worth that risk.</source>
        <translation>L’adversaire pourrait répondre avec {replies} et gagner, mais le risque en vaut la peine.</translation>
    </message>
    <message>
        <source>If they play the third, you have the fourth for {points}.</source>
        <translation>Si l’adversaire joue la troisième, vous avez la quatrième pour {points}.</translation>
    </message>
    <message>
        <source>The {other} passes up {points} points: the {card} makes {what}.</source>
        <translation>Avec {other}, vous laissez passer {points} points&#xa0;: {card} fait {what}.</translation>
    </message>
    <message>
        <source>The {other} leads only to 1 for the go, where the {card} makes {what} for {points}.</source>
        <translation>Avec {other}, vous n’aurez que 1 pour le go, alors que {card} fait {what} pour {points}.</translation>
    </message>
    <message>
        <source>The {other} pegs only {fewer}, where the {card} makes {what} for {points}.</source>
        <translation>Avec {other}, vous ne marquez que {fewer}, alors que {card} fait {what} pour {points}.</translation>
    </message>
    <message>
        <source>Pass up the {points} points that the {other} would peg.</source>
        <translation>Renoncez aux {points} points que marquerait {other}.</translation>
    </message>
    <message>
        <source>Settle for {fewer} with the {card}, rather than {points} with the {other}.</source>
        <translation>Contentez-vous de {fewer} avec {card}, plutôt que {points} avec {other}.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but they could answer it with {replies} for {most}.</source>
        <translation>Avec {card}, vous marquez {points} tout de suite, mais l’adversaire pourrait répondre par {replies} pour {most}.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but the {other} does better in the rest of the play.</source>
        <translation>Avec {card}, vous marquez {points} tout de suite, mais {other} fait mieux dans la suite du jeu.</translation>
    </message>
    <message>
        <source>The {other} pegs {points} now, but at a price.</source>
        <translation>Avec {other}, vous marquez {points} tout de suite, mais cela se paie.</translation>
    </message>
    <message>
        <source>The {card} takes the count safely past fifteen.</source>
        <translation>Avec {card}, le compte passe quinze sans danger.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under five, so no card can make fifteen.</source>
        <translation>Avec {card}, le compte reste sous cinq&#xa0;: aucune carte ne peut faire quinze.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under 21, so no card can make 31.</source>
        <translation>Avec {card}, le compte reste sous 21&#xa0;: aucune carte ne peut faire 31.</translation>
    </message>
    <message>
        <source>The {card} leaves them no run.</source>
        <translation>Avec {card}, vous ne laissez aucune suite à l’adversaire.</translation>
    </message>
    <message>
        <source>The {card} gives them no chance to make {what}.</source>
        <translation>Après {card}, l’adversaire ne peut pas faire {what}.</translation>
    </message>
    <message>
        <source>After the {card}, they need {replies} to make {what}.</source>
        <translation>Après {card}, il faut {replies} à l’adversaire pour faire {what}.</translation>
    </message>
    <message>
        <source>The {other} would let them make {what} with {replies}.</source>
        <translation>Après {other}, l’adversaire pourrait faire {what} avec {replies}.</translation>
    </message>
    <message>
        <source>The {other} lets them make {what} with {replies}.</source>
        <translation>Après {other}, l’adversaire peut faire {what} avec {replies}.</translation>
    </message>
    <message>
        <source>The {card} gives them no such chance.</source>
        <translation>Avec {card}, vous ne lui laissez pas cette chance.</translation>
    </message>
    <message>
        <source>After the {other} they could do it with {replies}: {many} unseen cards against {few}.</source>
        <translation>Après {other}, il pourrait le faire avec {replies}&#xa0;: {many} cartes cachées contre {few}.</translation>
    </message>
    <message>
        <source>That is {many} unseen cards, against {few} after the {card}, when they would need {replies}.</source>
        <translation>Cela fait {many} cartes cachées, contre {few} après {card}, où il lui faudrait {replies}.</translation>
    </message>
    <message>
        <source>After the {card} they would need {replies}, which they are less likely to hold.</source>
        <translation>Après {card}, il lui faudrait {replies}, ce qu’il a moins de chances d’avoir.</translation>
    </message>
    <message>
        <source>To make {what} they need {replies} after the {card}, which is less likely than {likelier} after the {other}.</source>
        <translation>Pour faire {what}, l’adversaire doit avoir {replies} après {card}, ce qui est moins probable que d’avoir {likelier} après {other}.</translation>
    </message>
    <message>
        <source>After the {card}, that would score less.</source>
        <translation>Après {card}, cela rapporterait moins.</translation>
    </message>
    <message>
        <source>They have shown a ten or court card, and players keep fives with those.</source>
        <translation>Il a montré un dix ou une figure, et on garde les cinq avec ces cartes.</translation>
    </message>
    <message>
        <source>Players keep a five whenever they can.</source>
        <translation>On garde un cinq chaque fois qu’on le peut.</translation>
    </message>
    <message>
        <source>They could not play earlier, so they do not hold {replies}.</source>
        <translation>L’adversaire n’a pas pu jouer plus tôt&#xa0;: il ne peut pas avoir {replies}.</translation>
    </message>
    <message>
        <source>With {replies} they could have made {what} earlier, and they did not.</source>
        <translation>Avec {replies}, l’adversaire aurait pu faire {what} plus tôt, et il ne l’a pas fait.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep {replies} with that.</source>
        <translation>L’adversaire a montré {shown}, et on garde souvent {replies} avec cette carte.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep pairs.</source>
        <translation>L’adversaire a joué {shown}, et on garde souvent les paires.</translation>
    </message>
    <message>
        <source>Players keep {replies} more often than {rarer}.</source>
        <translation>On garde plus souvent {replies} que, par exemple, {rarer}.</translation>
    </message>
    <message>
        <source>Fewer unseen cards score on the {card} than on the {other}: {few} against {many}.</source>
        <translation>Moins de cartes cachées marquent sur {card} que sur {other}&#xa0;: {few} contre {many}.</translation>
    </message>
    <message>
        <source>More unseen cards score on the {other} than on the {card}: {many} against {few}.</source>
        <translation>Plus de cartes cachées marquent sur {other} que sur {card}&#xa0;: {many} contre {few}.</translation>
    </message>
    <message>
        <source>The {card} is harder to pair than the {other}, since you have seen more cards of its rank.</source>
        <translation>Il est plus dur de faire une paire sur {card} que sur {other}, car vous avez vu plus de cartes de cette valeur.</translation>
    </message>
    <message>
        <source>The {other} is easier to pair than the {card}, since more cards of its rank are still unseen.</source>
        <translation>Il est plus facile de faire une paire sur {other} que sur {card}, car il reste plus de cartes cachées de cette valeur.</translation>
    </message>
    <message>
        <source>They are less likely to pair the {card} than the {other}.</source>
        <translation>L’adversaire a moins de chances de faire une paire sur {card} que sur {other}.</translation>
    </message>
    <message>
        <source>The {other} is more likely to be paired than the {card}.</source>
        <translation>L’adversaire a plus de chances de faire une paire sur {other} que sur {card}.</translation>
    </message>
    <message>
        <source>The {card} makes {count}, too high for them to pair it.</source>
        <translation>Avec {card}, le compte est à {count}, trop haut pour une paire.</translation>
    </message>
    <message>
        <source>They need only {need}, and are less likely to get that on the {card}.</source>
        <translation>Il ne manque que {need} à l’adversaire, et il a moins de chances d’y arriver sur {card}.</translation>
    </message>
    <message>
        <source>After the {other}, they would peg out with {replies}.</source>
        <translation>Après {other}, il gagnerait avec {replies}.</translation>
    </message>
    <message>
        <source>They need only {need}, and after the {other} they peg out with {replies}.</source>
        <translation>Il ne manque que {need} à l’adversaire, et après {other}, il gagne avec {replies}.</translation>
    </message>
    <message>
        <source>After the {card}, they can do so only with {replies}.</source>
        <translation>Après {card}, il ne le peut qu’avec {replies}.</translation>
    </message>
    <message>
        <source>That is less likely after the {card}.</source>
        <translation>C’est moins probable après {card}.</translation>
    </message>
    <message>
        <source>If they follow the {card} with {replies}, your {answer} makes {what} for {points}.</source>
        <translation>Si l’adversaire joue {replies} sur {card}, vous faites {what} pour {points} avec {answer}.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {card} with {replies}, your {answer} makes {what} for {points} in return.</source>
        <translation>Si l’adversaire fait {theirs} sur {card} avec {replies}, vous répondez par {answer} et faites {what} pour {points}.</translation>
    </message>
    <message>
        <source>If they pair the {card}, you have a third for {points}.</source>
        <translation>Si l’adversaire fait une paire sur {card}, vous avez la troisième carte pour {points}.</translation>
    </message>
    <message>
        <source>The {other} misses a trap: if they paired the {card}, you would have a third for {points}.</source>
        <translation>Avec {other}, vous ratez un piège&#xa0;: après une paire sur {card}, vous auriez la troisième carte pour {points}.</translation>
    </message>
    <message>
        <source>That would win the game at once.</source>
        <translation>Cela gagnerait la partie sur-le-champ.</translation>
    </message>
    <message>
        <source>The {other} leaves you less to score on your next turn.</source>
        <translation>Avec {other}, vous aurez moins à marquer au prochain tour.</translation>
    </message>
    <message>
        <source>After the {card}, you could answer {replies} with your {answer}, making {what} for {points}.</source>
        <translation>Après {card}, vous pourriez répondre à {replies} par {answer}, et faire {what} pour {points}.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {other}, you cannot hit back. On the {card} they would need {replies}, and your {answer} would then make {what} for {points}.</source>
        <translation>Si l’adversaire fait {theirs} sur {other}, vous n’avez pas de riposte. Sur {card}, il lui faudrait {replies}, et {answer} ferait alors {what} pour {points}.</translation>
    </message>
    <message>
        <source>The {other} is poorer bait. They are likelier to play {replies} on the {card}, where it makes {theirs}, and your {answer} then makes {what} for {points}.</source>
        <translation>Avec {other}, l’appât est moins bon. L’adversaire jouera plus volontiers {replies} sur {card}, pour faire {theirs}, et {answer} fera alors {what} pour {points}.</translation>
    </message>
    <message>
        <source>Nobody else can play, so you can follow the {card} with your {answer}, making {what} for {points}.</source>
        <translation>Personne d’autre ne peut jouer&#xa0;: après {card}, vous faites {what} pour {points} avec {answer}.</translation>
    </message>
    <message>
        <source>The {other} wastes a score: nobody else can play, so the {card} and then your {answer} would make {what} for {points}.</source>
        <translation>Avec {other}, vous perdez des points&#xa0;: personne d’autre ne peut jouer, donc {card} puis {answer} feraient {what} pour {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {answer} makes {what} for {points}.</source>
        <translation>Si l’adversaire ne peut pas jouer sur {card}, vous faites {what} pour {points} avec {answer}.</translation>
    </message>
    <message>
        <source>The {other} gives up a chance: if they could not play on the {card}, your {answer} would make {what} for {points}.</source>
        <translation>Avec {other}, vous ratez une chance&#xa0;: si l’adversaire ne pouvait pas jouer sur {card}, {answer} ferait {what} pour {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {other} makes {what}, and a go is likelier at {count} than at {lower}.</source>
        <translation>Si l’adversaire ne peut pas jouer sur {card}, vous faites {what} avec {other}, et un go est plus probable à {count} qu’à {lower}.</translation>
    </message>
    <message>
        <source>The {other} makes {lower} rather than {count}, so they are more likely to play before your {card} can make {what}.</source>
        <translation>Avec {other}, le compte est à {lower} plutôt qu’à {count}&#xa0;: l’adversaire risque plus de jouer avant que vous fassiez {what} avec {card}.</translation>
    </message>
    <message>
        <source>Your partner is next, and can make {what} on the {card} with {replies}.</source>
        <translation>Votre partenaire joue ensuite, et peut faire {what} sur {card} avec {replies}.</translation>
    </message>
    <message>
        <source>The {other} does less for your partner, who is next and could make {what} on the {card} with {replies}.</source>
        <translation>Avec {other}, vous aidez moins votre partenaire, qui joue ensuite et pourrait faire {what} sur {card} avec {replies}.</translation>
    </message>
    <message>
        <source>The {card} takes the count up to {count}, so you are more likely to get the go than with the {other}.</source>
        <translation>Avec {card}, le compte monte à {count}&#xa0;: vous avez plus de chances d’avoir le go qu’avec {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves them more room to play: the {card} makes {count}, and is more likely to win the go.</source>
        <translation>Avec {other}, vous laissez plus de place à l’adversaire&#xa0;: {card} fait {count}, et a plus de chances d’avoir le go.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your {other}, which is more likely to fit in later for the go or 31.</source>
        <translation>En jouant {card}, vous gardez {other}, qui a plus de chances de passer ensuite pour le go ou 31.</translation>
    </message>
    <message>
        <source>The {other} is worth saving for the go or 31: play the {card} while it fits.</source>
        <translation>Mieux vaut garder {other} pour le go ou 31&#xa0;: jouez {card} tant qu’il y a de la place.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your three of a kind, to play one after another if the others cannot go.</source>
        <translation>Avec {card}, vous gardez vos trois cartes pareilles, à jouer de suite si les autres sont bloqués.</translation>
    </message>
    <message>
        <source>The {other} breaks up your three of a kind, which you might have played one after another for 2 and then 6.</source>
        <translation>Avec {other}, vous séparez vos trois cartes pareilles, qui auraient pu se suivre pour 2, puis 6.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair: if you lead one later and they pair it, the other scores 6.</source>
        <translation>En jouant {card}, vous gardez votre paire&#xa0;: si vous en entamez une carte et que l’adversaire fait la paire, l’autre vaut 6.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair: if you led one later and they paired it, the other would score 6.</source>
        <translation>Avec {other}, vous brisez votre paire&#xa0;: si vous en entamiez une carte et que l’adversaire faisait la paire, l’autre vaudrait 6.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other} and {keeper} together, for a run later.</source>
        <translation>En jouant {card}, vous gardez ensemble {other} et {keeper}, pour une suite plus tard.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping beside your {keeper}, for a run later: the {card} can be spared.</source>
        <translation>Mieux vaut garder {other} avec {keeper}, pour une suite plus tard, et jouer {card}.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other}, which is more likely to pair one of their cards later.</source>
        <translation>Avec {card}, vous gardez {other}, qui a plus de chances de faire la paire avec une carte adverse.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping: it is more likely than the {card} to pair one of their cards later.</source>
        <translation>Mieux vaut garder {other}, qui a plus de chances que {card} de faire la paire avec une carte adverse.</translation>
    </message>
    <message>
        <source>A king fits into fewer runs than the {other}, so it is the card to let go.</source>
        <translation>Un roi entre dans moins de suites que {other}&#xa0;: c’est la carte à laisser partir.</translation>
    </message>
    <message>
        <source>The {other} fits into more runs than a king, so keep it and let the king go.</source>
        <translation>Mieux vaut garder {other}, qui entre dans plus de suites, et laisser partir le roi.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your five, to make fifteen if they lead a ten or court card later.</source>
        <translation>En jouant {card}, vous gardez votre cinq, pour faire quinze si l’adversaire entame ensuite un dix ou une figure.</translation>
    </message>
    <message>
        <source>The five is worth saving, to make fifteen if they lead a ten or court card later.</source>
        <translation>Mieux vaut garder le cinq, pour faire quinze si l’adversaire entame ensuite un dix ou une figure.</translation>
    </message>
    <message>
        <source>Play the five now: if you have to lead it later, any ten or court card makes fifteen.</source>
        <translation>Jouez le cinq maintenant&#xa0;: si vous devez l’entamer plus tard, tout dix ou toute figure fera quinze.</translation>
    </message>
    <message>
        <source>After the {other} you may have to lead your five, and any ten or court card would make fifteen.</source>
        <translation>Après {other}, vous devrez peut-être entamer votre cinq, et tout dix ou toute figure ferait quinze.</translation>
    </message>
    <message>
        <source>It hardly matters whether you play the {card} or the {other}.</source>
        <translation>Il importe peu que vous jouiez {card} ou {other}.</translation>
    </message>
    <message>
        <source>The {other} is only a shade behind the {card}, and it hardly matters which you play.</source>
        <translation>Jouer {other} ne vaut qu’un rien de moins que jouer {card}&#xa0;: le choix importe peu.</translation>
    </message>
    <message>
        <source>No one danger or trap decides it, but the {card} pegs about {points} more than the {other} by the end of the play.</source>
        <translation>Aucun danger ni piège ne tranche, mais {card} rapporte environ {points} de plus que {other} d’ici la fin du jeu.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but pegs about {points} less than the {card} by the end of the play.</source>
        <translation>Sans défaut précis, {other} rapporte environ {points} de moins que {card} d’ici la fin du jeu.</translation>
    </message>
    <message>
        <source>No one danger decides it, but the {card} gives away about {points} less than the {other} by the end of the play.</source>
        <translation>Aucun danger précis ne tranche, mais {card} cède environ {points} de moins que {other} d’ici la fin du jeu.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but gives away about {points} more than the {card} by the end of the play.</source>
        <translation>Sans défaut précis, {other} cède environ {points} de plus que {card} d’ici la fin du jeu.</translation>
    </message>
    <message>
        <source>Unlike making 31, that leaves you the chance of a point for the go as well.</source>
        <translation>Contrairement à 31, cela vous laisse en plus une chance d’avoir le point du go.</translation>
    </message>
    <message>
        <source>They still need {need}, and will hardly peg that, so any card should win.</source>
        <translation>Il manque encore {need} à l’adversaire, qui n’y arrivera guère au jeu&#xa0;: toute carte devrait gagner.</translation>
    </message>
    <message>
        <source>They need only {need}, and no single card gives them that after the {card}.</source>
        <translation>Il ne manque que {need} à l’adversaire, et après {card}, aucune carte ne le fait gagner d’un coup.</translation>
    </message>
    <message>
        <source>The {other} ends the count at 31, where the {card} scores and may take the go as well.</source>
        <translation>Avec {other}, le compte s’arrête à 31, alors que {card} marque et peut avoir le go en plus.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair together, and you may get to play one on the other.</source>
        <translation>En jouant {card}, vous gardez votre paire, et pourrez peut-être jouer les deux de suite.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair, and you might have played one on the other.</source>
        <translation>Avec {other}, vous brisez votre paire, alors que vous auriez peut-être joué les deux de suite.</translation>
    </message>
    <message>
        <source>You peg out more often after the {card} than after the {other}.</source>
        <translation>Vous finissez plus souvent au jeu après {card} qu’après {other}.</translation>
    </message>
    <message>
        <source>You peg out less often after the {other} than after the {card}.</source>
        <translation>Vous finissez moins souvent au jeu après {other} qu’après {card}.</translation>
    </message>
    <message>
        <source>They peg out less often after the {card} than after the {other}.</source>
        <translation>L’adversaire finit moins souvent au jeu après {card} qu’après {other}.</translation>
    </message>
    <message>
        <source>They peg out more often after the {other} than after the {card}.</source>
        <translation>L’adversaire finit plus souvent au jeu après {other} qu’après {card}.</translation>
    </message>
    <message>
        <source>After the {other}, they more often make {what} later in the play.</source>
        <translation>Après {other}, l’adversaire fait plus souvent {what} dans la suite du jeu.</translation>
    </message>
    <message>
        <source>At this score the {card} wins more games than the {other}, though it is no better on points.</source>
        <translation>À ce pointage, {card} gagne plus de parties que {other}, sans rapporter plus de points.</translation>
    </message>
    <message>
        <source>At this score the {other} wins fewer games than the {card}, though it is no worse on points.</source>
        <translation>À ce pointage, {other} gagne moins de parties que {card}, sans rapporter moins de points.</translation>
    </message>
    <message>
        <source>The {card} and the {other} come to much the same.</source>
        <translation>Il y a peu de différence entre {card} et {other}.</translation>
    </message>
    <message>
        <source>The {other} hardly changes your chance of winning, but the {card} is the sounder play.</source>
        <translation>Jouer {other} change à peine vos chances de gagner, mais jouer {card} est plus sûr.</translation>
    </message>
    <message>
        <source>The {card} keeps the count lower, with room for you to play again, so you are more likely to get the go.</source>
        <translation>Avec {card}, le compte reste plus bas et vous laisse la place de rejouer&#xa0;: vous avez plus de chances d’avoir le go.</translation>
    </message>
    <message>
        <source>The {other} is more likely to give them the go: the {card} leaves you more room to play again.</source>
        <translation>Avec {other}, vous risquez plus de céder le go&#xa0;: {card} vous laisse plus de place pour rejouer.</translation>
    </message>
    <message>
        <source>The {card} would have fitted earlier, when {who} must have said go.</source>
        <translation>On pouvait déjà jouer {card} plus tôt, quand {who} a dû dire «&#xa0;go&#xa0;».</translation>
    </message>
    <message>
        <source>The {card} does not fit on a count of {count}, and you held a card that does.</source>
        <translation>On ne peut pas jouer {card} sur un compte de {count}, et vous aviez une carte jouable.</translation>
    </message>
    <message>
        <source>Nobody could have played the {card}: the others had no cards left.</source>
        <translation>Personne n’a pu jouer {card}&#xa0;: les autres n’avaient plus de cartes.</translation>
    </message>
    <message>
        <source>Five-card cribbage stops after one count, so the play is over. Take back a card.</source>
        <translation>À cinq cartes, on ne joue qu’une fois jusqu’à 31&#xa0;: le jeu est donc fini. Retirez une carte.</translation>
    </message>
    <message>
        <source>This assumes that {who} said go. If not, add the card that they played.</source>
        <translation>On suppose que {who} a dit «&#xa0;go&#xa0;». Sinon, ajoutez sa carte.</translation>
    </message>
    <message>
        <source>With no starter given, this assumes the {card}.</source>
        <translation>Faute de retourne, on suppose {card}.</translation>
    </message>
    <message>
        <source>Points have been pegged in this deal, so the score is taken to be {score}.</source>
        <translation>Des points ont été marqués dans cette donne&#xa0;: on suppose donc un pointage de {score}.</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>Le compte est à {count}.</translation>
    </message>
    <message>
        <source>Next to play is {who}. Add the card that they played.</source>
        <translation>C’est {who} qui joue ensuite. Ajoutez sa carte.</translation>
    </message>
    <message>
        <source>It was your turn, but the {card} is not in your hand. Check the dealer and the order of play.</source>
        <translation>C’était votre tour, mais {card} n’est pas dans votre main. Vérifiez le brasseur et l’ordre des cartes.</translation>
    </message>
    <message>
        <source>The {card} is your card, but next to play was {who}. Check the dealer and the order of play.</source>
        <translation>C’est vous qui avez {card}, mais c’est {who} qui devait jouer. Vérifiez le brasseur et l’ordre des cartes.</translation>
    </message>
    <message>
        <source>You have no card left to play. Take back some of the cards played.</source>
        <translation>Il ne vous reste aucune carte à jouer. Retirez quelques cartes jouées.</translation>
    </message>
    <message>
        <source>The others cannot have played like that: too few cards are left that would fit.</source>
        <translation>Les autres n’ont pas pu jouer ainsi&#xa0;: il reste trop peu de cartes qui conviennent.</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>votre adversaire</translation>
    </message>
    <message>
        <source>the player on your left</source>
        <translation>votre voisin de gauche</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>votre partenaire</translation>
    </message>
    <message>
        <source>the other defender</source>
        <translation>l’autre défenseur</translation>
    </message>
    <message>
        <source>You need every trick</source>
        <translation>Il vous faut toutes les levées</translation>
    </message>
    <message>
        <source>You are playing for all five tricks</source>
        <translation>Vous visez les cinq levées</translation>
    </message>
    <message>
        <source>A euchre needs every trick that is left</source>
        <translation>Un euchre exige toutes les levées qui restent</translation>
    </message>
    <message>
        <source>the player on your right</source>
        <translation>votre voisin de droite</translation>
    </message>
    <message>
        <source>less than one time in 20</source>
        <translation>moins d’une fois sur 20</translation>
    </message>
    <message>
        <source>about one time in {times}</source>
        <translation>environ une fois sur {times}</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>environ une fois sur deux</translation>
    </message>
    <message>
        <source>about {times} times in 10</source>
        <translation>environ {times} fois sur 10</translation>
    </message>
    <message>
        <source>almost every time</source>
        <translation>presque à tout coup</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so save the {worse}.</source>
        <translation>{ally} a déjà cette levée&#xa0;: gardez {worse}.</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so this wastes the {worse}.</source>
        <translation>{ally} a déjà cette levée&#xa0;: vous gaspillez {worse}.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}, so trust it and save the {worse}.</source>
        <translation>{ally} tient la levée avec {top}&#xa0;: faites-lui confiance et gardez {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} may win anyway with the {top}.</source>
        <translation>Vous dépensez {worse} pour une levée que {ally} peut faire de toute façon avec {top}.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten, and the {better} is harder to beat.</source>
        <translation>{ally} tient la levée, mais on peut encore battre {top}, et {better} est plus difficile à battre.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} is harder to beat.</source>
        <translation>Vous comptez sur {top}, qu’on peut encore battre; {better} est plus difficile à battre.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} is too low to trust, so trump with the {better}.</source>
        <translation>{ally} tient la levée, mais {top} ne suffira sans doute pas&#xa0;: coupez avec {better}.</translation>
    </message>
    <message>
        <source>The {top} is too low to trust with an opponent still to play, and you could trump with the {better}.</source>
        <translation>Un adversaire doit encore jouer et {top} ne suffira sans doute pas, alors que vous pouviez couper avec {better}.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten: the {better} makes sure of the trick.</source>
        <translation>{ally} tient la levée, mais on peut encore battre {top}&#xa0;: {better} assure la levée.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} would make sure of it.</source>
        <translation>Vous comptez sur {top}, qu’on peut encore battre; {better} assurerait la levée.</translation>
    </message>
    <message>
        <source>Overtake with the {better}, so that the next lead is yours.</source>
        <translation>Montez avec {better}, pour avoir la prochaine entame.</translation>
    </message>
    <message>
        <source>This leaves the next lead to the wrong hand: overtaking with the {better} would make it yours.</source>
        <translation>La prochaine entame reste à la mauvaise main&#xa0;: en montant avec {better}, elle serait à vous.</translation>
    </message>
    <message>
        <source>One trick stops the loner, and the {better} takes it.</source>
        <translation>Une levée suffit pour arrêter le solo, et {better} la fait.</translation>
    </message>
    <message>
        <source>This passes up a sure trick with the {better}, which would stop the loner.</source>
        <translation>Vous laissez passer une levée sûre avec {better}, qui arrêterait le solo.</translation>
    </message>
    <message>
        <source>The {better} is sure to win, and that is the third trick that you need.</source>
        <translation>{better} gagne à coup sûr, et c’est la troisième levée qu’il vous faut.</translation>
    </message>
    <message>
        <source>This passes up your third trick, which the {better} was sure to win.</source>
        <translation>Vous laissez passer votre troisième levée, que {better} faisait à coup sûr.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, so beat the {top} while you can.</source>
        <translation>Il ne manque qu’une levée à l’autre camp&#xa0;: battez {top} tant que vous le pouvez.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, and this does not beat the {top}, as the {better} would.</source>
        <translation>Il ne manque qu’une levée à l’autre camp, et vous ne battez pas {top}, comme le ferait {better}.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump in: the {better} is sure to take the trick.</source>
        <translation>Vous n’avez pas de {suit}, alors coupez&#xa0;: {better} fait la levée à coup sûr.</translation>
    </message>
    <message>
        <source>This passes up a sure trick: you have no {suit}, and could trump with the {better}.</source>
        <translation>Vous laissez passer une levée sûre&#xa0;: sans {suit}, vous pouviez couper avec {better}.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump with the {better} rather than leave the {top} winning.</source>
        <translation>Vous n’avez pas de {suit}&#xa0;: coupez avec {better} plutôt que de laisser gagner {top}.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could trump it with the {better}.</source>
        <translation>Vous laissez gagner {top}, alors que vous pouviez couper avec {better}.</translation>
    </message>
    <message>
        <source>Overtrump with the {better} rather than leave the {top} winning.</source>
        <translation>Surcoupez avec {better} plutôt que de laisser gagner {top}.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could overtrump with the {better}.</source>
        <translation>Vous laissez gagner {top}, alors que vous pouviez surcouper avec {better}.</translation>
    </message>
    <message>
        <source>Take the trick while you can: the {better} is sure to win it.</source>
        <translation>Prenez la levée tant que vous le pouvez&#xa0;: {better} gagne à coup sûr.</translation>
    </message>
    <message>
        <source>This passes up a trick that the {better} was sure to win.</source>
        <translation>Vous laissez passer une levée que {better} faisait à coup sûr.</translation>
    </message>
    <message>
        <source>Beat the {top} with the {better}: that wins the trick, or costs the other side a higher card.</source>
        <translation>Battez {top} avec {better}&#xa0;: vous faites la levée, ou l’autre camp dépense une carte plus forte.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when the {better} would beat it.</source>
        <translation>Vous laissez gagner {top}, que {better} battrait.</translation>
    </message>
    <message>
        <source>Play the {better} now: it wins unless it is trumped.</source>
        <translation>Jouez {better} maintenant&#xa0;: la levée est à vous, sauf si on coupe.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick unless it was trumped.</source>
        <translation>Vous retenez {better}, qui ferait la levée sauf si on coupe.</translation>
    </message>
    <message>
        <source>A euchre would give the other defender the game, so let the maker have this trick.</source>
        <translation>Un euchre donnerait la partie à l’autre défenseur&#xa0;: laissez cette levée au preneur.</translation>
    </message>
    <message>
        <source>This works towards a euchre, which would give the other defender the game.</source>
        <translation>Vous travaillez pour un euchre, qui donnerait la partie à l’autre défenseur.</translation>
    </message>
    <message>
        <source>Second hand low: {ally} is still to play and may win this trick, so save the {worse}.</source>
        <translation>Petit en second&#xa0;: {ally} doit encore jouer et peut faire cette levée, alors gardez {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} too soon: you are second to play, and {ally} may win the trick without it.</source>
        <translation>Vous dépensez {worse} trop tôt&#xa0;: vous jouez en second, et {ally} peut faire la levée sans cela.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, so save it for a later trick.</source>
        <translation>Un joueur après vous pourrait battre {worse}&#xa0;: gardez cette carte pour plus tard.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, and then it is gone for nothing.</source>
        <translation>Un joueur après vous pourrait battre {worse}, et la carte serait perdue pour rien.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, so let the {better} go and keep your trumps.</source>
        <translation>Un joueur après vous n’a plus de {suit} et peut surcouper&#xa0;: jetez {better} et gardez vos atouts.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, and then the {worse} is gone for nothing.</source>
        <translation>Un joueur après vous n’a plus de {suit} et peut surcouper&#xa0;: vous perdriez {worse} pour rien.</translation>
    </message>
    <message>
        <source>Let this trick go: that gets rid of the {better}, and keeps the {worse} for a later one.</source>
        <translation>Laissez cette levée&#xa0;: vous jetez ainsi {better}, et gardez {worse} pour plus tard.</translation>
    </message>
    <message>
        <source>This wins now, but spends the {worse} and leaves you with the {better}.</source>
        <translation>Vous gagnez maintenant, mais vous dépensez {worse} et restez avec {better}.</translation>
    </message>
    <message>
        <source>Let this trick go and throw the {better}: you then hold only trumps, and the other side must lead to them.</source>
        <translation>Laissez cette levée et jetez {better}&#xa0;: il ne vous reste que des atouts, et c’est à l’autre camp d’entamer.</translation>
    </message>
    <message>
        <source>This wins now, but then you must lead; throwing the {better} would make the other side lead to your trumps.</source>
        <translation>Vous gagnez maintenant, mais devez ensuite entamer; jeter {better} forcerait l’autre camp à jouer vers vos atouts.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, so keep it to capture a trump, and let the {better} go.</source>
        <translation>{worse} fera sa levée n’importe quand&#xa0;: jetez {better}, et attendez de capturer un atout.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, and could capture a trump later while the {better} goes now.</source>
        <translation>{worse} fera sa levée n’importe quand, et pourrait capturer un atout plus tard si vous jetez {better}.</translation>
    </message>
    <message>
        <source>The {better} is enough to win the trick, so save the {worse}.</source>
        <translation>{better} suffit pour faire la levée&#xa0;: gardez {worse}.</translation>
    </message>
    <message>
        <source>This wastes the {worse}: the {better} is enough to win the trick.</source>
        <translation>Vous gaspillez {worse}&#xa0;: {better} suffit pour faire la levée.</translation>
    </message>
    <message>
        <source>The {better} is enough to beat the {top}, and keeps the {worse} for another trick.</source>
        <translation>{better} suffit pour battre {top}, et vous gardez {worse} pour une autre levée.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which you will want later, when the {better} also beats the {top}.</source>
        <translation>Vous dépensez {worse}, qui servirait plus tard, alors que {better} bat aussi {top}.</translation>
    </message>
    <message>
        <source>Go high: the {better} is sure to win, while the {worse} could be beaten.</source>
        <translation>Montez&#xa0;: {better} gagne à coup sûr, tandis qu’on pourrait battre {worse}.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, while the {better} is sure to win.</source>
        <translation>Un joueur après vous pourrait battre {worse}, tandis que {better} gagne à coup sûr.</translation>
    </message>
    <message>
        <source>Go high: a player after you is less likely to beat the {better} than the {worse}.</source>
        <translation>Montez&#xa0;: un joueur après vous battra moins facilement {better} que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier than the {better} for a player after you to beat.</source>
        <translation>Un joueur après vous battra plus facilement {worse} que {better}.</translation>
    </message>
    <message>
        <source>Win with the {better}, and keep the {worse} as a low card to give up the lead with.</source>
        <translation>Prenez avec {better}, et gardez {worse} comme petite carte pour rendre la main.</translation>
    </message>
    <message>
        <source>This spends your low card, which you could have used later to give up the lead.</source>
        <translation>Vous dépensez votre petite carte, qui aurait pu servir à rendre la main.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your left bower against the one higher trump.</source>
        <translation>Gardez {worse} pour protéger votre bower gauche du seul atout plus fort.</translation>
    </message>
    <message>
        <source>This leaves your left bower unguarded, to fall to the one higher trump.</source>
        <translation>Votre bower gauche reste sans protection, et peut tomber sous le seul atout plus fort.</translation>
    </message>
    <message>
        <source>This is what the guard is for: play the {better} under the {top}, and save the left bower.</source>
        <translation>C’est à cela que sert la garde&#xa0;: jouez {better} sous {top}, et sauvez le bower gauche.</translation>
    </message>
    <message>
        <source>This drops the left bower under the {top}, when the {better} could go instead.</source>
        <translation>Le bower gauche tombe sous {top}, alors que vous pouviez jouer {better}.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep your trump for a trick that it can win.</source>
        <translation>Jetez {better}, et gardez votre atout pour une levée qu’il peut faire.</translation>
    </message>
    <message>
        <source>This throws away a trump, when the {better} could go instead.</source>
        <translation>Vous jetez un atout, alors que vous pouviez jeter {better}.</translation>
    </message>
    <message>
        <source>Keep every trump, and let the {better} go.</source>
        <translation>Gardez tous vos atouts, et écartez {better}.</translation>
    </message>
    <message>
        <source>This gives up a trump, the {worse}, which is worth more than the {better}.</source>
        <translation>Vous sacrifiez un atout, {worse}, qui vaut plus que {better}.</translation>
    </message>
    <message>
        <source>One trick stops the loner, so hold on to the {worse}, which the maker cannot beat in {suit}.</source>
        <translation>Une levée suffit pour arrêter le solo&#xa0;: gardez {worse}, que le preneur ne peut pas battre en {suit}.</translation>
    </message>
    <message>
        <source>This throws away the {worse}, which could stop the loner if the maker leads {suit}.</source>
        <translation>Vous jetez {worse}, qui pourrait arrêter le solo si le preneur joue {suit}.</translation>
    </message>
    <message>
        <source>Let the {better} go and keep the {worse}: the other side has nothing higher in that suit.</source>
        <translation>Jetez {better} et gardez {worse}&#xa0;: l’autre camp n’a rien de plus fort dans cette sorte.</translation>
    </message>
    <message>
        <source>This throws away a likely trick: the other side has nothing higher than the {worse} in that suit.</source>
        <translation>Vous jetez une levée possible&#xa0;: l’autre camp n’a rien de plus fort que {worse} dans cette sorte.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep the {worse}, which may take a trick.</source>
        <translation>Jetez {better}, et gardez {worse}, qui peut faire une levée.</translation>
    </message>
    <message>
        <source>This throws away an ace that might take a trick, when the {better} could go instead.</source>
        <translation>Vous jetez un as qui pourrait faire une levée, alors que vous pouviez jeter {better}.</translation>
    </message>
    <message>
        <source>Part with the lower card, the {better}, and keep the {worse} for a later trick.</source>
        <translation>Laissez aller la plus petite, {better}, et gardez {worse} pour plus tard.</translation>
    </message>
    <message>
        <source>This wastes the {worse}, which might win later, when the {better} could go instead.</source>
        <translation>Vous gaspillez {worse}, qui pourrait gagner plus tard, alors que vous pouviez jeter {better}.</translation>
    </message>
    <message>
        <source>Both are low cards, but the {worse} has a slightly better chance of a trick, so let the {better} go.</source>
        <translation>Ce sont deux petites cartes, mais {worse} a un peu plus de chances de faire une levée&#xa0;: jetez {better}.</translation>
    </message>
    <message>
        <source>The {worse} is only a long shot, but a better one than the {better} that you keep.</source>
        <translation>{worse} a peu de chances, mais plus que {better}, que vous gardez.</translation>
    </message>
    <message>
        <source>Play low, and keep the {worse}: the other side has no higher trump left.</source>
        <translation>Jouez petit, et gardez {worse}&#xa0;: l’autre camp n’a plus d’atout plus fort.</translation>
    </message>
    <message>
        <source>This throws away a sure trick: the other side has no trump left above the {worse}.</source>
        <translation>Vous jetez une levée sûre&#xa0;: l’autre camp n’a plus d’atout plus fort que {worse}.</translation>
    </message>
    <message>
        <source>Letting the {better} go leaves you no {suit}, so you can trump that suit.</source>
        <translation>Sans {better}, vous n’avez plus de {suit}, et pouvez couper cette sorte.</translation>
    </message>
    <message>
        <source>Keep the {worse} as a guard: if a higher card of that suit is led, it can go instead of your {guarded}.</source>
        <translation>Gardez {worse} comme protection&#xa0;: si on entame plus haut dans cette couleur, vous pourrez conserver {guarded}.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} without a guard, so it must fall if a higher card of its suit is led.</source>
        <translation>{guarded} reste sans protection, et tombera si on entame plus haut dans cette couleur.</translation>
    </message>
    <message>
        <source>Whoever wins this trick has no {suit} to lead to the last, so the {better} can never win: keep the {worse}.</source>
        <translation>Qui fait cette levée n’a plus de {suit} pour entamer la dernière, donc {better} ne peut plus gagner&#xa0;: gardez {worse}.</translation>
    </message>
    <message>
        <source>This keeps the {better}, which can never win: whoever takes this trick has no {suit} to lead to the last.</source>
        <translation>Vous gardez {better}, qui ne peut plus gagner&#xa0;: qui fait cette levée n’a plus de {suit} pour entamer la dernière.</translation>
    </message>
    <message>
        <source>Discarding the {card} leaves you no {suit}, so you can trump that suit.</source>
        <translation>En écartant {card}, vous n’avez plus de {suit}, et pouvez couper cette sorte.</translation>
    </message>
    <message>
        <source>You have no lone low card to make a void with, so keep your best cards and let the {card} go.</source>
        <translation>Aucune petite carte seule ne permet de vider une sorte&#xa0;: gardez vos meilleures cartes, et jetez {card}.</translation>
    </message>
    <message>
        <source>This leaves you the lone {better}: with that gone instead, you could trump {suit}.</source>
        <translation>Il vous reste {better}&#xa0;: sans cette carte, vous pourriez couper le {suit}.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void in {suit}, the likelier suit to be led, since more of it is out.</source>
        <translation>Sans {better}, vous pouvez couper le {suit}, dont il reste plus de cartes et qu’on jouera plus souvent.</translation>
    </message>
    <message>
        <source>This makes a void too, but more {suit} are out, so a void there would give more chances to trump.</source>
        <translation>Vous créez aussi une coupe, mais il reste plus de {suit}&#xa0;: vous auriez là plus d’occasions de couper.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void, so you can trump {suit}; the {worse} would make one too, and is only slightly worse.</source>
        <translation>Sans {better}, vous pouvez couper le {suit}; jeter {worse} créerait aussi une coupe, à peine moins bonne.</translation>
    </message>
    <message>
        <source>This makes a void too, but being able to trump {suit} works out slightly better here.</source>
        <translation>Vous créez aussi une coupe, mais pouvoir couper le {suit} réussit un peu mieux ici.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your {guarded}, and let the {better} go.</source>
        <translation>Gardez {worse} pour protéger {guarded}, et jetez {better}.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} unguarded, to fall to the one higher card.</source>
        <translation>{guarded} reste sans protection, et peut tomber sous la seule carte plus forte.</translation>
    </message>
    <message>
        <source>Your {cover} is enough in that suit, so keep the {worse} in case {suit} are led.</source>
        <translation>{cover} suffit dans cette sorte&#xa0;: gardez {worse} au cas où l’on jouerait {suit}.</translation>
    </message>
    <message>
        <source>This leaves you nothing in {suit}, while the {better} is spare beside your {cover}.</source>
        <translation>Il ne vous reste rien en {suit}, alors que {better} est de trop, puisque vous avez {cover}.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so guard that suit with the {worse}, and let the {better} go.</source>
        <translation>{ally} a jeté du {suit}&#xa0;: gardez cette sorte avec {worse}, et jetez {better}.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so this may leave nobody to guard that suit.</source>
        <translation>{ally} a jeté du {suit}&#xa0;: plus personne ne garde peut-être cette sorte.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, so keep the {worse} and let the {better} go.</source>
        <translation>Le preneur a déjà joué {suit} et peut en avoir encore&#xa0;: gardez {worse}, et jetez {better}.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, which the {worse} would beat.</source>
        <translation>Le preneur a déjà joué {suit} et peut en avoir une autre carte, que {worse} battrait.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {worse} is the more useful card to keep.</source>
        <translation>L’autre camp n’a plus de {suit} à jouer&#xa0;: mieux vaut garder {worse}.</translation>
    </message>
    <message>
        <source>This keeps the {better}, though the other side has no {suit} to lead.</source>
        <translation>Vous gardez {better}, alors que l’autre camp n’a plus de {suit} à jouer.</translation>
    </message>
    <message>
        <source>Keep the {worse} rather than the {better}: fewer cards can beat it in its suit.</source>
        <translation>Gardez {worse} plutôt que {better}&#xa0;: moins de cartes sont plus fortes dans sa sorte.</translation>
    </message>
    <message>
        <source>The {worse} had a better chance of a trick than the {better}: fewer cards can beat it in its suit.</source>
        <translation>{worse} avait plus de chances de faire une levée que {better}&#xa0;: moins de cartes sont plus fortes dans sa sorte.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {worse} is likelier to get its turn than the {better}.</source>
        <translation>Il reste plus de {suit} en jeu&#xa0;: {worse} a plus de chances de servir que {better}.</translation>
    </message>
    <message>
        <source>This keeps the wrong suit: more {suit} are still out, so the {worse} was likelier to get its turn.</source>
        <translation>Vous gardez la mauvaise sorte&#xa0;: il reste plus de {suit} en jeu, et {worse} avait plus de chances de servir.</translation>
    </message>
    <message>
        <source>Keep your {suit} together: once the {cover} has won, the {worse} may win too.</source>
        <translation>Gardez tout votre {suit}&#xa0;: après {cover}, {worse} peut gagner aussi.</translation>
    </message>
    <message>
        <source>This breaks up your {suit}, where the {worse} might have won after the {cover}.</source>
        <translation>Vous affaiblissez votre {suit}, où {worse} aurait pu gagner après {cover}.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better} first, so that your {winner} is less likely to be trumped.</source>
        <translation>Faites d’abord tomber les atouts avec {better}, pour que {winner} risque moins la coupe.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, to catch your {winner}: draw them first with the {better}.</source>
        <translation>Vous leur laissez des atouts pour couper {winner}&#xa0;: faites-les d’abord tomber avec {better}.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side cannot beat it, and it draws their trumps.</source>
        <translation>Entamez avec {better}&#xa0;: l’autre camp n’a rien de plus fort, et ses atouts tombent.</translation>
    </message>
    <message>
        <source>This lets the other side use their small trumps, which the {better} would draw while winning the trick.</source>
        <translation>L’autre camp peut utiliser ses petits atouts, que {better} ferait tomber en gagnant la levée.</translation>
    </message>
    <message>
        <source>Your partner made trump, so lead one to help draw the other side&apos;s.</source>
        <translation>Votre partenaire a fait l’atout&#xa0;: jouez-en un pour faire tomber ceux de l’autre camp.</translation>
    </message>
    <message>
        <source>Your partner made trump and wants it led: this leaves the other side theirs to trump with.</source>
        <translation>Votre partenaire a fait l’atout et veut qu’on en joue&#xa0;: l’autre camp garde ici les siens pour couper.</translation>
    </message>
    <message>
        <source>Lead the {better} to pull trumps: even if it loses, the other side has fewer left to trump with.</source>
        <translation>Entamez avec {better} pour faire tomber les atouts&#xa0;: même si vous perdez la levée, l’autre camp en aura moins pour couper.</translation>
    </message>
    <message>
        <source>This leaves the other side&apos;s trumps where they are, while leading the {better} would pull them.</source>
        <translation>L’autre camp garde ses atouts, alors qu’entamer avec {better} les ferait tomber.</translation>
    </message>
    <message>
        <source>Take your sure trick with the {better} first: the other side may throw the card that beats your {worse}.</source>
        <translation>Faites d’abord votre levée sûre avec {better}&#xa0;: l’autre camp jettera peut-être la carte qui bat {worse}.</translation>
    </message>
    <message>
        <source>This leads the {worse} too soon: on the {better}, the other side might throw the card that beats it.</source>
        <translation>Vous jouez {worse} trop tôt&#xa0;: sur {better}, l’autre camp pourrait jeter sa carte plus forte.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so lead the {better}: a trump would only draw any that {ally} has.</source>
        <translation>L’autre camp n’a plus d’atout, alors entamez avec {better}&#xa0;: un atout ne ferait tomber que ceux que {ally} peut avoir.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so the {worse} would only draw any that {ally} has.</source>
        <translation>L’autre camp n’a plus d’atout&#xa0;: {worse} ne ferait tomber que ceux que {ally} peut avoir.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, so lead the {better} and keep the {worse} to win the lead back.</source>
        <translation>L’autre camp n’a plus d’atout&#xa0;: entamez avec {better} et gardez {worse} pour reprendre la main.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, and this spends one that could win the lead back.</source>
        <translation>L’autre camp n’a plus d’atout, et vous en dépensez un qui pourrait reprendre la main.</translation>
    </message>
    <message>
        <source>Leading trump would do the maker&apos;s work, so lead the {better} and save yours.</source>
        <translation>Jouer atout ferait le travail du preneur&#xa0;: entamez avec {better} et gardez l’atout.</translation>
    </message>
    <message>
        <source>Leading trump does the maker&apos;s work, and spends one that might have taken a trick later.</source>
        <translation>Jouer atout fait le travail du preneur, et en dépense un qui aurait pu faire une levée plus tard.</translation>
    </message>
    <message>
        <source>The other side must spend a trump to beat the {better}, so lead it and keep the {worse} back.</source>
        <translation>L’autre camp doit dépenser un atout pour battre {better}, alors entamez avec cette carte et gardez {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse}, when the other side would have had to use a trump to beat the {better}.</source>
        <translation>Vous dépensez {worse}, alors que l’autre camp aurait dû utiliser un atout pour battre {better}.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better}: then your trump and any that {ally} has can score separately.</source>
        <translation>{need}&#xa0;: entamez avec {better}, pour que votre atout et ceux que {ally} peut avoir gagnent séparément.</translation>
    </message>
    <message>
        <source>{need}, and this could spend your trump on the same one as any that {ally} has.</source>
        <translation>{need}, et votre atout risque de tomber en même temps que ceux que {ally} peut avoir.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep your only trump for trumping in.</source>
        <translation>Entamez avec {better}, et gardez votre seul atout pour couper.</translation>
    </message>
    <message>
        <source>This spends your only trump, so you could not trump in later.</source>
        <translation>Vous dépensez votre seul atout, et ne pourrez plus couper.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep your trumps to win the lead back.</source>
        <translation>Jouez {better} maintenant, et gardez vos atouts pour reprendre la main.</translation>
    </message>
    <message>
        <source>This spends a trump that could win the lead back later, and you still have the {better} to lose.</source>
        <translation>Vous dépensez un atout qui pourrait reprendre la main, et il vous reste {better} à perdre.</translation>
    </message>
    <message>
        <source>Cash the {better} while the other side is likely to follow suit, and keep the {worse} for trumping in.</source>
        <translation>Encaissez {better} tant que l’autre camp peut sans doute fournir, et gardez {worse} pour couper.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: only one card can beat it.</source>
        <translation>Faites tomber les atouts avec {better}&#xa0;: une seule carte est plus forte.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, when the {better} would draw them and only one card can beat it.</source>
        <translation>Vous leur laissez leurs atouts, alors que {better} les ferait tomber et qu’une seule carte est plus forte.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: if the one higher card takes it, the other side has nothing left above your {twin}.</source>
        <translation>Faites tomber les atouts avec {better}&#xa0;: si la seule carte plus forte prend, l’autre camp n’a plus rien pour battre {twin}.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick or force out the one trump above your {twin}.</source>
        <translation>Vous retenez {better}, qui ferait la levée ou ferait tomber le seul atout qui bat {twin}.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better} first: a trump that it does not draw could trump your {worse}.</source>
        <translation>{need}, alors entamez avec {better}&#xa0;: un atout qui n’est pas tombé pourrait couper {worse}.</translation>
    </message>
    <message>
        <source>{need}, and the {worse} may fall to a small trump that the {better} would have drawn.</source>
        <translation>{need}, et un petit atout que {better} aurait fait tomber peut couper {worse}.</translation>
    </message>
    <message>
        <source>This spends a trump that could have trumped in later, when the {better} was ready to cash.</source>
        <translation>Vous dépensez un atout qui aurait pu couper plus tard, alors que vous pouviez encaisser {better}.</translation>
    </message>
    <message>
        <source>A higher trump may be out, so lead the {better}: the {worse} has a better chance by trumping in.</source>
        <translation>Un atout plus fort peut être en jeu&#xa0;: entamez avec {better}, car {worse} a plus de chances en coupant.</translation>
    </message>
    <message>
        <source>If a higher trump is out, this leads straight into it; the {worse} has a better chance by trumping in.</source>
        <translation>Si un atout plus fort est en jeu, vous jouez droit dedans; {worse} a plus de chances en coupant.</translation>
    </message>
    <message>
        <source>Draw trumps from the top: the other side cannot beat the {better}, but might beat the {worse}.</source>
        <translation>Jouez vos atouts par le haut&#xa0;: l’autre camp ne peut pas battre {better}, mais pourrait battre {worse}.</translation>
    </message>
    <message>
        <source>The {worse} could lose to a higher trump, while the other side cannot beat the {better}.</source>
        <translation>{worse} pourrait tomber sous un atout plus fort, tandis que l’autre camp ne peut pas battre {better}.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: fewer can beat it than the {worse}.</source>
        <translation>Faites tomber les atouts avec {better}, plus difficile à battre que {worse}.</translation>
    </message>
    <message>
        <source>More trumps can beat the {worse} than the {better}, so it may lose a trick that you could win.</source>
        <translation>Plus d’atouts battent {worse} que {better}&#xa0;: vous risquez de perdre une levée que vous pouviez faire.</translation>
    </message>
    <message>
        <source>Lead the higher card: the {better} is harder to beat than the {worse}.</source>
        <translation>Entamez avec la plus forte&#xa0;: {better} est plus difficile à battre que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier to beat than the {better}, so it may lose the trick cheaply.</source>
        <translation>{worse} est plus facile à battre que {better}, et peut perdre la levée à bon compte.</translation>
    </message>
    <message>
        <source>Lead low, and keep the {worse} for when the higher cards have gone.</source>
        <translation>Entamez petit, et gardez {worse} pour quand les plus fortes cartes seront tombées.</translation>
    </message>
    <message>
        <source>The {worse} may fall to a higher card: lead the {better} to draw that out first.</source>
        <translation>{worse} peut tomber sous une carte plus forte&#xa0;: jouez d’abord {better} pour la faire sortir.</translation>
    </message>
    <message>
        <source>Lead low: {ally} may win this trick, and you keep the {worse} for another.</source>
        <translation>Entamez petit&#xa0;: {ally} peut faire cette levée, et vous gardez {worse} pour une autre.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} might win over the {better}.</source>
        <translation>Vous dépensez {worse} pour une levée que {ally} pourrait faire sur {better}.</translation>
    </message>
    <message>
        <source>Lead the {better} first, and keep the {worse} for a later trick.</source>
        <translation>Jouez d’abord {better}, et gardez {worse} pour plus tard.</translation>
    </message>
    <message>
        <source>This spends the {worse} now, and leaves you the weaker {better} for later.</source>
        <translation>Vous dépensez {worse} maintenant, et il vous reste {better}, plus faible.</translation>
    </message>
    <message>
        <source>Lead the {better} and avoid {suit}: an opponent has none, and may trump them.</source>
        <translation>Entamez avec {better} et évitez le {suit}&#xa0;: un adversaire n’en a plus, et pourrait couper.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, and may trump the {worse}.</source>
        <translation>Un adversaire n’a plus de {suit}, et pourrait couper {worse}.</translation>
    </message>
    <message>
        <source>{ally} has no {suit}, and may be able to trump the {better}.</source>
        <translation>{ally} n’a plus de {suit}, et pourra peut-être couper {better}.</translation>
    </message>
    <message>
        <source>This misses a chance: {ally} has no {suit}, and might trump the {better}.</source>
        <translation>Vous manquez une occasion&#xa0;: {ally} n’a plus de {suit}, et pourrait couper {better}.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side has nothing higher in {suit}, so only a trump can beat it.</source>
        <translation>Entamez avec {better}&#xa0;: l’autre camp n’a rien de plus fort en {suit}, et devra couper pour gagner.</translation>
    </message>
    <message>
        <source>The {worse} can be beaten in its own suit, while only a trump can beat the {better}.</source>
        <translation>On peut battre {worse} dans sa propre sorte, tandis que seul un atout bat {better}.</translation>
    </message>
    <message>
        <source>The other side cannot beat the {better}, so take that trick now.</source>
        <translation>L’autre camp ne peut pas battre {better}&#xa0;: faites cette levée maintenant.</translation>
    </message>
    <message>
        <source>The {worse} could lose the lead, while the other side cannot beat the {better}.</source>
        <translation>{worse} pourrait perdre la main, tandis que l’autre camp ne peut pas battre {better}.</translation>
    </message>
    <message>
        <source>Against a loner, keep the {worse} back: it may take the last trick, when the maker&apos;s trumps are gone.</source>
        <translation>Contre un solo, gardez {worse}&#xa0;: cette carte peut faire la dernière levée, quand le preneur n’a plus d’atout.</translation>
    </message>
    <message>
        <source>Led now, the {worse} may be trumped; kept back, it might stop the loner at the end.</source>
        <translation>Maintenant, {worse} risque la coupe; à la fin, cette carte pourrait arrêter le solo.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, so the {better} may cost them a trump.</source>
        <translation>Un adversaire n’a plus de {suit}&#xa0;: {better} peut lui coûter un atout.</translation>
    </message>
    <message>
        <source>Leading the {better} instead could cost an opponent a trump, since they have no {suit}.</source>
        <translation>Entamer avec {better} pourrait coûter un atout à un adversaire, qui n’a plus de {suit}.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep the {worse} until fewer trumps are out.</source>
        <translation>Entamez avec {better}, et gardez {worse} jusqu’à ce qu’il reste moins d’atouts.</translation>
    </message>
    <message>
        <source>The {worse} may be trumped now, and has a better chance once fewer trumps are out.</source>
        <translation>{worse} risque la coupe maintenant, et aura plus de chances quand il restera moins d’atouts.</translation>
    </message>
    <message>
        <source>Leading the {better} leaves you no {suit}, so you can trump them later.</source>
        <translation>Si vous entamez avec {better}, vous n’aurez plus de {suit} et pourrez couper plus tard.</translation>
    </message>
    <message>
        <source>This keeps the lone {better}: leading that would let you trump {suit} later.</source>
        <translation>Il vous reste {better}&#xa0;: entamer avec cette carte vous permettrait de couper le {suit}.</translation>
    </message>
    <message>
        <source>Lead the {better}: your {guarded} has a guard, so it can wait for someone else to lead {suit}.</source>
        <translation>Entamez avec {better}&#xa0;: {guarded} a une garde, et peut attendre qu’un autre joue {suit}.</translation>
    </message>
    <message>
        <source>This opens up {suit}, where your {guarded} has a guard and could wait for someone else to lead.</source>
        <translation>Vous ouvrez le {suit}, où {guarded} a une garde et pouvait attendre qu’un autre entame.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {better} is less likely to be trumped than the {worse}.</source>
        <translation>Il reste plus de {suit} en jeu&#xa0;: {better} risque moins la coupe que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is likelier to be trumped than the {better}, since fewer of its suit are still out.</source>
        <translation>{worse} risque plus la coupe que {better}, car il reste moins de cartes de sa sorte.</translation>
    </message>
    <message>
        <source>Lead the {better}: even if it is trumped, you still have the best card in {suit}.</source>
        <translation>Entamez avec {better}&#xa0;: même si on coupe, il vous reste la plus forte carte en {suit}.</translation>
    </message>
    <message>
        <source>If the {worse} is trumped, that suit is lost; behind the {better} you have another top card.</source>
        <translation>Si on coupe {worse}, cette sorte est perdue; derrière {better}, vous avez une autre carte maîtresse.</translation>
    </message>
    <message>
        <source>Few {suit} are still out, so {ally} has a better chance to trump this lead.</source>
        <translation>Il reste peu de {suit} en jeu&#xa0;: {ally} a plus de chances de couper.</translation>
    </message>
    <message>
        <source>Fewer {suit} are still out, so {ally} would have a better chance to trump the {better}.</source>
        <translation>Il reste moins de {suit} en jeu&#xa0;: {ally} aurait plus de chances de couper {better}.</translation>
    </message>
    <message>
        <source>The {better} has the better chance of winning: fewer cards can beat it than the {worse}.</source>
        <translation>{better} a plus de chances de l’emporter que {worse}&#xa0;: moins de cartes sont plus fortes.</translation>
    </message>
    <message>
        <source>More cards can beat the {worse} than the {better}, so it is likelier to lose the lead.</source>
        <translation>Plus de cartes battent {worse} que {better}&#xa0;: vous risquez davantage de perdre la main.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep the {worse}, which has more chance of a later trick.</source>
        <translation>Jouez {better} maintenant, et gardez {worse}, qui a plus de chances de faire une levée plus tard.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which has more chance of a later trick than the {better} that you keep.</source>
        <translation>Vous dépensez {worse}, qui a plus de chances de faire une levée plus tard que {better}.</translation>
    </message>
    <message>
        <source>That lowers the risk of being euchred.</source>
        <translation>Le risque de subir un euchre diminue.</translation>
    </message>
    <message>
        <source>The risk of being euchred rises {change}.</source>
        <translation>Le risque de subir un euchre monte {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of all five tricks.</source>
        <translation>Vos chances de faire les cinq levées augmentent.</translation>
    </message>
    <message>
        <source>Your chance of all five tricks falls {change}.</source>
        <translation>Vos chances de faire les cinq levées baissent {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of a euchre.</source>
        <translation>Vos chances de réussir un euchre augmentent.</translation>
    </message>
    <message>
        <source>Your chance of a euchre falls {change}.</source>
        <translation>Vos chances de réussir un euchre baissent {change}.</translation>
    </message>
    <message>
        <source>That helps to stop them taking all five tricks.</source>
        <translation>Cela aide à les priver des cinq levées.</translation>
    </message>
    <message>
        <source>Their chance of all five tricks rises {change}.</source>
        <translation>Leurs chances de faire les cinq levées montent {change}.</translation>
    </message>
    <message>
        <source>a little</source>
        <translation>un peu</translation>
    </message>
    <message>
        <source>from about {before}% to {after}%</source>
        <translation>d’environ {before}&#xa0;% à {after}&#xa0;%</translation>
    </message>
    <message>
        <source>This hand is too weak: in {suit} you have only {holding}.</source>
        <translation>Ce jeu est trop faible&#xa0;: en {suit}, vous avez seulement {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}, but it pays to pass.</source>
        <translation>En {suit}, vous auriez {holding}, mais mieux vaut passer.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, but passing is still better.</source>
        <translation>En {suit}, vous avez {holding}, mais passer reste meilleur.</translation>
    </message>
    <message>
        <source>In {suit} you would have only {holding}.</source>
        <translation>En {suit}, vous auriez seulement {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have no trumps at all.</source>
        <translation>En {suit}, vous n’auriez aucun atout.</translation>
    </message>
    <message>
        <source>In {suit} you have no trumps at all.</source>
        <translation>En {suit}, vous n’avez aucun atout.</translation>
    </message>
    <message>
        <source>No trump would need aces, and you have none.</source>
        <translation>Le sans-atout demanderait des as, et vous n’en avez aucun.</translation>
    </message>
    <message>
        <source>Third seat needs a strong hand: your partner has passed, and the dealer gets the {card}.</source>
        <translation>En troisième, il faut un beau jeu&#xa0;: votre partenaire a passé, et le brasseur reçoit {card}.</translation>
    </message>
    <message>
        <source>Third seat is the worst place to order: your partner has passed, and the dealer gets the {card}.</source>
        <translation>La troisième place est la pire pour ordonner&#xa0;: votre partenaire a passé, et le brasseur reçoit {card}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in {other}.</source>
        <translation>Si la retourne est refusée, vous parlez d’abord, avec un bon jeu en {other}.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in {other}.</source>
        <translation>En passant, vous parleriez d’abord au second tour, avec un bon jeu en {other}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in next, {other}.</source>
        <translation>Si la retourne est refusée, vous parlez d’abord, avec un bon jeu en {other}, la sorte voisine.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in next, {other}.</source>
        <translation>En passant, vous parleriez d’abord au second tour, avec un bon jeu en {other}, la sorte voisine.</translation>
    </message>
    <message>
        <source>You could go alone there, with a better chance of all five tricks.</source>
        <translation>Vous pourriez y jouer en solo, avec plus de chances de faire les cinq levées.</translation>
    </message>
    <message>
        <source>There you could have gone alone, with a better chance of all five tricks.</source>
        <translation>Vous auriez pu y jouer en solo, avec plus de chances de faire les cinq levées.</translation>
    </message>
    <message>
        <source>Your hand is better in {other}, which you may yet get to call.</source>
        <translation>Votre jeu est meilleur en {other}, que vous pourrez peut-être nommer.</translation>
    </message>
    <message>
        <source>This gives up the chance of calling {other}, where your hand is better.</source>
        <translation>Vous renoncez à nommer {other}, où votre jeu est meilleur.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner would mean going alone.</source>
        <translation>Selon ces règles, ordonner à votre partenaire vous obligerait à jouer en solo.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner means going alone.</source>
        <translation>Selon ces règles, ordonner à votre partenaire vous oblige à jouer en solo.</translation>
    </message>
    <message>
        <source>Your partner can still pick up the {card} with a good hand, and may go alone.</source>
        <translation>Avec un bon jeu, votre partenaire peut encore ramasser {card}, et même jouer en solo.</translation>
    </message>
    <message>
        <source>This takes the choice from your partner, who could pick up the {card} and perhaps go alone.</source>
        <translation>Vous ôtez le choix à votre partenaire, qui pourrait ramasser {card} et même jouer en solo.</translation>
    </message>
    <message>
        <source>Calling {suit} would cross the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>Nommer {suit} changerait de couleur&#xa0;: le brasseur a refusé {turned}, et a plutôt cette couleur-ci.</translation>
    </message>
    <message>
        <source>This crosses the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>Vous changez de couleur&#xa0;: le brasseur a refusé {turned}, et a plutôt cette couleur-ci.</translation>
    </message>
    <message>
        <source>Your partner turned down {turned}, and is unlikely to help in {suit}, of the same colour.</source>
        <translation>Votre partenaire a refusé {turned}, et ne vous aidera guère en {suit}, de la même couleur.</translation>
    </message>
    <message>
        <source>Next suits the other side: your partner turned down {turned}, and is unlikely to help in this colour.</source>
        <translation>La sorte voisine convient à l’autre camp&#xa0;: votre partenaire a refusé {turned}, et ne vous aidera guère dans cette couleur.</translation>
    </message>
    <message>
        <source>The dealer is stuck after you, and may have to call with a poor hand.</source>
        <translation>Après vous, le brasseur doit nommer l’atout, peut-être avec un mauvais jeu.</translation>
    </message>
    <message>
        <source>You would be euchred {often}, giving away two points.</source>
        <translation>Vous subiriez un euchre {often}, et céderiez deux points.</translation>
    </message>
    <message>
        <source>Your hand defends well: after a pass, you euchre them {often}.</source>
        <translation>Votre jeu défend bien&#xa0;: si vous passez, vous leur infligez un euchre {often}.</translation>
    </message>
    <message>
        <source>This wastes a good defence: after a pass, you would euchre them {often}.</source>
        <translation>Vous gâchez une bonne défense&#xa0;: en passant, vous leur infligeriez un euchre {often}.</translation>
    </message>
    <message>
        <source>Even if you pass, your side ends up making trump {often}.</source>
        <translation>Même si vous passez, votre camp finit par faire l’atout {often}.</translation>
    </message>
    <message>
        <source>There is no hurry: after a pass, your side would still make trump {often}.</source>
        <translation>Rien ne presse&#xa0;: si vous passiez, votre camp ferait quand même l’atout {often}.</translation>
    </message>
    <message>
        <source>This lets off the dealer, who might have been stuck with a poor hand.</source>
        <translation>Vous libérez le brasseur, qui aurait pu devoir nommer l’atout avec un mauvais jeu.</translation>
    </message>
    <message>
        <source>No trump needs aces, and you have none.</source>
        <translation>Le sans-atout demande des as, et vous n’en avez aucun.</translation>
    </message>
    <message>
        <source>Ordering up would give the dealer an extra trump, the {card}.</source>
        <translation>Ordonner donnerait au brasseur un atout de plus, {card}.</translation>
    </message>
    <message>
        <source>Ordering up gives the dealer an extra trump, the {card}.</source>
        <translation>Ordonner donne au brasseur un atout de plus, {card}.</translation>
    </message>
    <message>
        <source>At this score, a euchre would lose you the game.</source>
        <translation>À ce pointage, un euchre vous ferait perdre la partie.</translation>
    </message>
    <message>
        <source>At this score, a euchre loses you the game.</source>
        <translation>À ce pointage, un euchre vous fait perdre la partie.</translation>
    </message>
    <message>
        <source>This is the last hand, and one point would not save the round.</source>
        <translation>C’est la dernière main, et un point ne suffirait pas.</translation>
    </message>
    <message>
        <source>On this last hand, the one point for making it still loses the round.</source>
        <translation>À cette dernière main, marquer un point ne vous évite pas la défaite.</translation>
    </message>
    <message>
        <source>You speak last, so a pass throws the hand in and costs no points.</source>
        <translation>Vous parlez en dernier&#xa0;: passer annule la main et ne coûte aucun point.</translation>
    </message>
    <message>
        <source>You speak last, and could throw the hand in without losing a point.</source>
        <translation>Vous parlez en dernier, et pourriez annuler la main sans perdre de point.</translation>
    </message>
    <message>
        <source>Bidding would get you euchred {often}.</source>
        <translation>En faisant l’atout, vous subiriez un euchre {often}.</translation>
    </message>
    <message>
        <source>The game is already decided, so any card will do.</source>
        <translation>La partie est déjà jouée&#xa0;: n’importe quelle carte convient.</translation>
    </message>
    <message>
        <source>The points for this hand are already settled, so any card will do.</source>
        <translation>Les points de cette main sont déjà acquis&#xa0;: n’importe quelle carte convient.</translation>
    </message>
    <message>
        <source>This trick settles the points, so it does not matter which card you keep.</source>
        <translation>Cette levée décide des points&#xa0;: peu importe la carte que vous gardez.</translation>
    </message>
    <message>
        <source>The {card} and the {other} are equals: no other player can hold a card between them.</source>
        <translation>{card} et {other} se valent&#xa0;: aucun autre joueur ne peut avoir de carte entre les deux.</translation>
    </message>
    <message>
        <source>The other side can beat neither the {card} nor the {other}, so the order does not matter.</source>
        <translation>L’autre camp ne peut battre ni {card} ni {other}&#xa0;: l’ordre importe peu.</translation>
    </message>
    <message>
        <source>Neither the {card} nor the {other} is likely to win a trick, so it hardly matters which goes.</source>
        <translation>Ni {card} ni {other} n’a beaucoup de chances de faire une levée&#xa0;: peu importe la carte jetée.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {card} is unlikely to score and it hardly matters which goes.</source>
        <translation>L’autre camp n’a plus de {suit} à jouer&#xa0;: {card} a peu de chances de servir, et le choix importe peu.</translation>
    </message>
    <message>
        <source>The other side may hold a higher card than either the {card} or the {other}, so there is little to choose.</source>
        <translation>L’autre camp peut avoir plus fort que {card} et que {other}&#xa0;: le choix importe peu.</translation>
    </message>
    <message>
        <source>The other side has nothing above the {card} or the {other} in their suits, so there is little to choose.</source>
        <translation>L’autre camp ne peut battre ni {card} ni {other} dans leur sorte&#xa0;: le choix importe peu.</translation>
    </message>
    <message>
        <source>The {card} or the {other} can win later only if its suit is led and not trumped, so there is little to choose.</source>
        <translation>Pour que {card} ou {other} gagne plus tard, il faut que sa sorte soit jouée sans être coupée&#xa0;: le choix importe peu.</translation>
    </message>
    <message>
        <source>{need}, so the order hardly matters.</source>
        <translation>{need}, alors l’ordre importe peu.</translation>
    </message>
    <message>
        <source>The game is very hard to win from here, so this choice hardly matters.</source>
        <translation>La partie est maintenant très difficile à gagner, alors ce choix ne change guère les choses.</translation>
    </message>
    <message>
        <source>The game is very hard to lose from here, so this choice hardly matters.</source>
        <translation>La partie est maintenant très difficile à perdre, alors ce choix ne change guère les choses.</translation>
    </message>
    <message>
        <source>Letting the {card} go costs little: you keep the {twin}, and no other player has a card between them.</source>
        <translation>Jeter {card} coûte peu&#xa0;: vous gardez {twin}, et aucun autre joueur n’a de carte entre les deux.</translation>
    </message>
    <message>
        <source>Your top trumps are sure to take the tricks that you need, so either card will do.</source>
        <translation>Vos atouts maîtres feront à coup sûr les levées qu’il vous faut&#xa0;: l’une ou l’autre carte convient.</translation>
    </message>
    <message>
        <source>Your {sure} is sure to take the trick that you need, now or later, so either card will do.</source>
        <translation>{sure} fera à coup sûr la levée qu’il vous faut, tôt ou tard&#xa0;: l’une ou l’autre carte convient.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so it hardly matters which of them you keep.</source>
        <translation>L’autre camp n’a plus de {suit} à jouer&#xa0;: peu importe lequel vous gardez.</translation>
    </message>
    <message>
        <source>You are on course for the point that wins the game, so one card is as good as another.</source>
        <translation>Vous allez sans doute marquer le point de la victoire&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>The other side is on course for the winning point, so one card is as good as another.</source>
        <translation>L’autre camp va sans doute marquer le point de la victoire&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>The maker is likely to be euchred, which gives the other defender the game, so any card will do.</source>
        <translation>Le preneur va sans doute subir un euchre, qui donne la partie à l’autre défenseur&#xa0;: n’importe quelle carte convient.</translation>
    </message>
    <message>
        <source>You are on course to take all five tricks, so one card is as good as another.</source>
        <translation>Vous allez sans doute faire les cinq levées&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>You are on course for your one point and no more, so one card is as good as another.</source>
        <translation>Vous allez sans doute marquer un point, sans plus&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>You are likely to be euchred, so one card is as good as another.</source>
        <translation>Vous allez sans doute subir un euchre&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>The other side is on course for all five tricks, so one card is as good as another.</source>
        <translation>L’autre camp va sans doute faire les cinq levées&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>You are on course to euchre the other side, so one card is as good as another.</source>
        <translation>Vous allez sans doute réussir un euchre&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>The other side very likely has the cards for one point but not for all five tricks, so one card is as good as another.</source>
        <translation>L’autre camp a sans doute de quoi marquer un point, mais pas les cinq levées&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>Your side has stopped them taking all five tricks, and a euchre is very unlikely, so one card is as good as another.</source>
        <translation>Votre camp les a privés des cinq levées, et un euchre est très improbable&#xa0;: une carte en vaut une autre.</translation>
    </message>
    <message>
        <source>You cannot beat the {top}.</source>
        <translation>Vous ne pouvez pas battre {top}.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}.</source>
        <translation>{ally} tient la levée avec {top}.</translation>
    </message>
    <message>
        <source>Either card takes this trick.</source>
        <translation>L’une ou l’autre carte fait cette levée.</translation>
    </message>
    <message>
        <source>You hold these cards in an unfinished game. Use Hint there.</source>
        <translation>Vous avez ces cartes dans une partie en cours. Demandez-y un indice.</translation>
    </message>
    <message>
        <source>Euchre Game Notation holds at most 100 deals.</source>
        <translation>Euchre Game Notation contient au plus 100 donnes.</translation>
    </message>
    <message>
        <source>{text} is not a card of this game&apos;s deck.</source>
        <translation>{text} n’est pas une carte du paquet de cette partie.</translation>
    </message>
    <message>
        <source>The card {text} is named only by how it stands to trump. Give its real suit.</source>
        <translation>La carte {text} n’est nommée que par rapport à l’atout. Donnez sa vraie couleur.</translation>
    </message>
    <message>
        <source>The {card} cannot have been everywhere that the file puts it.</source>
        <translation>Une carte ne peut pas avoir été partout où le fichier la place&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>No deal fits both the cards named and the play.</source>
        <translation>Aucune donne ne concorde à la fois avec les cartes nommées et avec le jeu.</translation>
    </message>
    <message>
        <source>A card that everyone saw is not named: {text}. Card Table guesses only at hidden cards.</source>
        <translation>Une carte que tous ont vue n’est pas nommée&#xa0;: {text}. Card Table ne devine que les cartes cachées.</translation>
    </message>
    <message>
        <source>The suit that was called is not named.</source>
        <translation>La couleur choisie comme atout n’est pas nommée.</translation>
    </message>
    <message>
        <source>Bid {number}, {text}, cannot be made at that point.</source>
        <translation>L’annonce {number}, {text}, est impossible à ce moment-là.</translation>
    </message>
    <message>
        <source>The joker is turned up, and Euchre Game Notation has no rule for that.</source>
        <translation>Le joker est retourné, et Euchre Game Notation n’a pas de règle pour ce cas.</translation>
    </message>
    <message>
        <source>Cards are played, but nobody has made trump.</source>
        <translation>Des cartes sont jouées, mais personne n’a choisi l’atout.</translation>
    </message>
    <message>
        <source>Someone defends alone who may not.</source>
        <translation>Quelqu’un défend en solo sans en avoir le droit.</translation>
    </message>
    <message>
        <source>Cards change hands in a way that is neither going under nor partner&apos;s best.</source>
        <translation>Des cartes changent de main sans que ce soit un échange au talon ni la meilleure carte du partenaire.</translation>
    </message>
    <message>
        <source>The number of cards in trick {number} must be {size}, not {found}.</source>
        <translation>Le nombre de cartes de la levée {number} doit être {size}, et non {found}.</translation>
    </message>
    <message>
        <source>There are more than five tricks.</source>
        <translation>Il y a plus de cinq levées.</translation>
    </message>
    <message>
        <source>{name} did not follow {suit}, but held the {card}. Card Table allows no renege.</source>
        <translation>{name} n’a pas fourni de {suit}, mais avait {card}. Card Table n’admet pas la renonce.</translation>
    </message>
    <message>
        <source>The file has a rule that Card Table cannot follow: {rule} ({key}).</source>
        <translation>Le fichier a une règle que Card Table ne peut pas suivre&#xa0;: {rule} ({key}).</translation>
    </message>
    <message>
        <source>Euchre Game Notation has no way to record {what}.</source>
        <translation>Euchre Game Notation ne permet pas de noter {what}.</translation>
    </message>
    <message>
        <source>one that it does not know</source>
        <translation>une règle qu’il ne connaît pas</translation>
    </message>
    <message>
        <source>both a winning score and a number of hands</source>
        <translation>à la fois un pointage à atteindre et un nombre de mains</translation>
    </message>
    <message>
        <source>a game to {value}</source>
        <translation>une partie en {value} points</translation>
    </message>
    <message>
        <source>a round of {value} hands</source>
        <translation>une ronde de {value} mains</translation>
    </message>
    <message>
        <source>a game for {value} players</source>
        <translation>une partie à {value} joueurs</translation>
    </message>
    <message>
        <source>a deck whose lowest card is the {value}</source>
        <translation>un paquet dont la plus basse carte est le {value}</translation>
    </message>
    <message>
        <source>the lead {value} against a loner</source>
        <translation>l’entame {value} contre un solo</translation>
    </message>
    <message>
        <source>a score of {value} for a loner&apos;s march</source>
        <translation>un gain de {value} pour cinq levées en solo</translation>
    </message>
    <message>
        <source>a score of {value} for euchring a loner</source>
        <translation>un gain de {value} pour un euchre contre un solo</translation>
    </message>
    <message>
        <source>fast break</source>
        <translation>la règle «&#xa0;fast break&#xa0;»</translation>
    </message>
    <message>
        <source>four-trick tokens</source>
        <translation>les jetons pour quatre levées</translation>
    </message>
    <message>
        <source>the super euchre rule</source>
        <translation>la règle du super euchre</translation>
    </message>
    <message>
        <source>The file is in the binary form of Euchre Game Notation (.egnb). Card Table reads only the text form (.egn). Save the game as .egn in the program that made it, or ask whoever sent it for an .egn file.</source>
        <translation>Le fichier est sous la forme binaire d’Euchre Game Notation (.egnb). Card Table ne lit que la forme texte (.egn). Enregistrez la partie en .egn dans le programme qui l’a créée, ou demandez un fichier .egn à la personne qui l’a envoyée.</translation>
    </message>
    <message>
        <source>The file is a whole match, in Euchre Match Notation (.emn). Card Table opens one game at a time (.egn).</source>
        <translation>Le fichier est un match entier, en Euchre Match Notation (.emn). Card Table ouvre une partie à la fois (.egn).</translation>
    </message>
    <message>
        <source>The file is in version {version} of Euchre Game Notation. Card Table reads 1.0 to 1.4.</source>
        <translation>Le fichier est en version {version} d’Euchre Game Notation. Card Table lit les versions 1.0 à 1.4.</translation>
    </message>
    <message>
        <source>The file has no deal in it.</source>
        <translation>Le fichier ne contient aucune donne.</translation>
    </message>
    <message>
        <source>The game cannot begin from a score of {score}.</source>
        <translation>La partie ne peut pas commencer à {score}.</translation>
    </message>
    <message>
        <source>The file gives the final score as {given}, but its hands come to {score}.</source>
        <translation>Le fichier donne {given} comme pointage final, mais ses mains totalisent {score}.</translation>
    </message>
    <message>
        <source>Deal {number}: {reason}</source>
        <translation>Donne {number}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>It is in the notation&apos;s condensed form, which Card Table does not read.</source>
        <translation>Elle est sous la forme condensée de la notation, que Card Table ne lit pas.</translation>
    </message>
    <message>
        <source>{name} deals out of turn.</source>
        <translation>{name} brasse alors que ce n’est pas son tour.</translation>
    </message>
    <message>
        <source>It is not played to its end, yet another deal follows.</source>
        <translation>Elle n’est pas jouée jusqu’au bout, et pourtant une autre donne suit.</translation>
    </message>
    <message>
        <source>The game was already over, at {score}.</source>
        <translation>La partie était déjà terminée, à {score}.</translation>
    </message>
    <message>
        <source>{name} breaks the rules. {reason}</source>
        <translation>{name} enfreint les règles. {reason}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>No hand has been played to its end yet.</source>
        <translation>Aucune main n’a encore été jouée jusqu’au bout.</translation>
    </message>
    <message>
        <source>the redeal that was asked for in deal {number}</source>
        <translation>la demande de rebrasser à la donne {number}</translation>
    </message>
    <message>
        <source>the joker that was turned up in deal {number}</source>
        <translation>le joker retourné à la donne {number}</translation>
    </message>
    <message>
        <source>deal {number}, which was passed out and so did not count in the round</source>
        <translation>la donne {number}, où tous ont passé et qui n’a donc pas compté dans la ronde</translation>
    </message>
    <message>
        <source>It is a close call, though.</source>
        <translation>Mais c’est serré.</translation>
    </message>
    <message>
        <source>Going alone is worse still.</source>
        <translation>En solo, c’est encore pire.</translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message>
        <source>R&amp;ecent</source>
        <translation>Parties récentes</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Aucune partie récente</translation>
    </message>
    <message>
        <source>Older Unfinished Games…</source>
        <translation>Anciennes parties inachevées…</translation>
    </message>
    <message>
        <source>{game}, score {score}, put aside {when}</source>
        <translation>{game}, pointage {score}, mise de côté le {when}</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Mise&#xa0;: %n jeton</numerusform>
            <numerusform>Mise&#xa0;: %n jetons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>All rules for {number} players</source>
        <translation>Toutes les règles à {number} joueurs</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>With a head start</source>
        <translation>Avec avance</translation>
    </message>
    <message>
        <source>Average grade</source>
        <translation>Note moyenne</translation>
    </message>
    <message>
        <source>The average of your last {number} games</source>
        <translation>La moyenne de vos {number} dernières parties</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Votre dernière partie</translation>
    </message>
    <message>
        <source>What mistakes cost, in points a move</source>
        <translation>Coût des erreurs, en points par coup</translation>
    </message>
    <message>
        <source>What mistakes cost, per move</source>
        <translation>Coût des erreurs, par coup</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Pointage moyen</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Matchs joués</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Matchs gagnés</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Part gagnée</translation>
    </message>
    <message>
        <source>Games tied</source>
        <translation>Parties nulles</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>A mistake costs part of your chance of winning the game.</source>
        <translation>Une erreur vous coûte une part de vos chances de gagner.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The more games you play, the nearer these come to chance.</source>
        <translation>Plus vous jouez, plus ces chiffres s’approchent du hasard.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Victoires de suite en cours</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Record de victoires de suite</translation>
    </message>
    <message numerus="yes">
        <source>Each dot is about %n game(s).</source>
        <translation>
            <numerusform>Chaque point vaut environ %n partie.</numerusform>
            <numerusform>Chaque point vaut environ %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each dot is %n game(s).</source>
        <translation>
            <numerusform>Chaque point vaut %n partie.</numerusform>
            <numerusform>Chaque point vaut %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>As partners</source>
        <translation>En équipe</translation>
    </message>
    <message>
        <source>Played {games}, won {won}</source>
        <translation>Jouées&#xa0;: {games}, gagnées&#xa0;: {won}</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>&amp;Previous Deal</source>
        <translation>Donne précédente</translation>
    </message>
    <message>
        <source>Next &amp;Deal</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Tr&amp;y From Here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Tur&amp;n the Table</source>
        <translation>Tourner la table</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>Pourquoi?</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Re&amp;start This Deal…</source>
        <translation>Recommencer la donne…</translation>
    </message>
    <message>
        <source>&amp;Open Cards</source>
        <translation>Cartes ouvertes</translation>
    </message>
    <message>
        <source>&amp;Copy Deal Number</source>
        <translation>Copier le numéro de donne</translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Parties terminées…</translation>
    </message>
    <message>
        <source>Take back your last move?</source>
        <translation>Reprendre votre dernier coup?</translation>
    </message>
    <message>
        <source>Play the same cards again? Redo can bring your moves back.</source>
        <translation>Rejouer les mêmes cartes? Refaire peut ramener vos coups.</translation>
    </message>
    <message>
        <source>From the &amp;Start</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>This &amp;Hand Only</source>
        <translation>Cette main seulement</translation>
    </message>
    <message>
        <source>Show every hidden card? The computer still sees only its own.</source>
        <translation>Montrer toutes les cartes cachées? L’ordi ne voit toujours que les siennes.</translation>
    </message>
    <message>
        <source>Deal number copied</source>
        <translation>Numéro de donne copié</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards to everyone?</source>
        <translation>Montrer toutes les cartes à tout le monde?</translation>
    </message>
    <message>
        <source>&amp;Show the Cards</source>
        <translation>Montrer les cartes</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Red dots are mistakes.</source>
        <translation>Point rouge&#xa0;: une erreur</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Donne {number} sur {deals}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Points&#xa0;: {score}</translation>
    </message>
    <message>
        <source>&amp;Watch the Expert</source>
        <translation>Regarder l’expert</translation>
    </message>
    <message>
        <source>Let the &amp;Expert Try</source>
        <translation>Faire jouer l’expert</translation>
    </message>
    <message>
        <source>Par, the expert&apos;s score with these cards, is {score}.</source>
        <translation>La normale, ce que marque l’expert avec ces cartes, est de {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert won {score}.</source>
        <translation>Avec les mêmes cartes, l’expert a gagné {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert tied {score}.</source>
        <translation>Avec les mêmes cartes, l’expert a fait match nul {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert lost {score}.</source>
        <translation>Avec les mêmes cartes, l’expert a perdu {score}.</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>Joueur dont on fait le bilan</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>The expert is playing…</source>
        <translation>L’expert joue…</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>{name} chose</source>
        <translation>Choix de {name}</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>Perhaps a little better</source>
        <translation>Peut-être un peu mieux</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Le meilleur coup</translation>
    </message>
    <message>
        <source>The coach would have said: “{reason}”</source>
        <translation>Le coach aurait dit&#xa0;: «&#xa0;{reason}&#xa0;»</translation>
    </message>
    <message>
        <source>Your score, against par (dashed)</source>
        <translation>Vos points et la normale (pointillé)</translation>
    </message>
    <message>
        <source>chance of winning</source>
        <translation>chances de gagner</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Vos chances de gagner</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in this deal could have been better.</source>
        <translation>
            <numerusform>%n coup de cette donne aurait pu être meilleur.</numerusform>
            <numerusform>%n coups de cette donne auraient pu être meilleurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was well played.</source>
        <translation>Cette donne a été bien jouée.</translation>
    </message>
    <message>
        <source>There was nothing to decide in this deal.</source>
        <translation>Il n’y avait rien à décider dans cette donne.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards had to be guessed, so the coach leaves %n decision(s) ungraded.</source>
        <translation>
            <numerusform>Il a fallu deviner des cartes; le coach laisse donc %n décision sans note.</numerusform>
            <numerusform>Il a fallu deviner des cartes; le coach laisse donc %n décisions sans note.</numerusform>
        </translation>
    </message>
    <message>
        <source>The costliest mistake was in deal {number}.</source>
        <translation>L’erreur la plus coûteuse est à la donne {number}.</translation>
    </message>
    <message>
        <source>Worth practising: {idea}.</source>
        <translation>À travailler&#xa0;: {idea}.</translation>
    </message>
    <message numerus="yes">
        <source>The game was as good as over during %n decision(s).</source>
        <translation>
            <numerusform>La partie était pratiquement jouée lors de %n décision.</numerusform>
            <numerusform>La partie était pratiquement jouée lors de %n décisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>Les erreurs de compte de {name} totalisent %n point.</numerusform>
            <numerusform>Les erreurs de compte de {name} totalisent %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>Vos erreurs de compte totalisent %n point.</numerusform>
            <numerusform>Vos erreurs de compte totalisent %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach agreed with every decision.</source>
        <translation>Le coach approuve chaque décision.</translation>
    </message>
    <message>
        <source>The file does not name the discard, so the {cards} is a guess. The player knew the real card, and that can change the best move.</source>
        <translation>Le fichier ne nomme pas la carte écartée, qui a donc été devinée ({cards}). Le joueur connaissait la vraie carte, ce qui peut changer le meilleur coup.</translation>
    </message>
    <message>
        <source>Guessed in this hand: {cards}.</source>
        <translation>Cartes devinées dans cette main&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Only for the decisions that could be judged.</source>
        <translation>Seulement pour les décisions qui ont pu être jugées.</translation>
    </message>
    <message>
        <source>The coach agreed with every decision that it could judge.</source>
        <translation>Le coach approuve chaque décision qu’il a pu juger.</translation>
    </message>
    <message>
        <source>In those deals, the file does not name the discard.</source>
        <translation>Dans ces donnes, le fichier ne nomme pas la carte écartée.</translation>
    </message>
    <message>
        <source>At every decision, the coach found a better move.</source>
        <translation>À chaque décision, le coach a trouvé un meilleur coup.</translation>
    </message>
    <message numerus="yes">
        <source>{name} chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>{name} a choisi le meilleur coup, ou un aussi bon, {right} fois sur %n.</numerusform>
            <numerusform>{name} a choisi le meilleur coup, ou un aussi bon, {right} fois sur %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>Vous avez choisi le meilleur coup, ou un aussi bon, {right} fois sur %n.</numerusform>
            <numerusform>Vous avez choisi le meilleur coup, ou un aussi bon, {right} fois sur %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The misses include %n close call(s).</source>
        <translation>
            <numerusform>Parmi les coups manqués, %n était serré.</numerusform>
            <numerusform>Parmi les coups manqués, %n étaient serrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, and gave almost nothing away.</source>
        <translation>Vous avez gagné, sans presque rien laisser filer.</translation>
    </message>
    <message>
        <source>You won, but made it harder than it need have been.</source>
        <translation>Vous avez gagné, mais en vous compliquant la tâche.</translation>
    </message>
    <message>
        <source>You lost, but better play would hardly have helped.</source>
        <translation>Vous avez perdu, mais mieux jouer n’y aurait pas changé grand-chose.</translation>
    </message>
    <message>
        <source>Better play would have given you a real chance.</source>
        <translation>En jouant mieux, vous auriez eu de vraies chances.</translation>
    </message>
    <message numerus="yes">
        <source>In all, mistakes cost you about %n point(s).</source>
        <translation>
            <numerusform>En tout, les erreurs vous ont coûté environ %n point.</numerusform>
            <numerusform>En tout, les erreurs vous ont coûté environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards were about average.</source>
        <translation>Les cartes étaient dans la moyenne.</translation>
    </message>
    <message>
        <source>The cards were kinder than usual.</source>
        <translation>Les cartes étaient meilleures que d’habitude.</translation>
    </message>
    <message>
        <source>The cards were poorer than usual.</source>
        <translation>Les cartes étaient moins bonnes que d’habitude.</translation>
    </message>
</context>
<context>
    <name>RuleChoices</name>
    <message>
        <source>{rule}:</source>
        <translation>{rule}&#xa0;:</translation>
    </message>
</context>
<context>
    <name>RulesNameDialog</name>
    <message>
        <source>Name These Rules</source>
        <translation>Nommer ces règles</translation>
    </message>
    <message>
        <source>Grandma&apos;s rules</source>
        <translation>Les règles de grand-maman</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>They will be in the list of rules from now on.</source>
        <translation>Elles seront désormais dans la liste des règles.</translation>
    </message>
    <message>
        <source>Other rules have that name already.</source>
        <translation>D’autres règles portent déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Hand {number} of {hands}</source>
        <translation>Main {number} sur {hands}</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronde de ligue</translation>
    </message>
    <message>
        <source>Tied: play on</source>
        <translation>Prolongation</translation>
    </message>
    <message>
        <source>To {points}. {match}</source>
        <translation>En {points}. {match}</translation>
    </message>
    <message>
        <source>Game to {points}</source>
        <translation>Partie en {points}</translation>
    </message>
    <message>
        <source>Euchre, to {points} points</source>
        <translation>Euchre, en {points} points</translation>
    </message>
    <message>
        <source>A league round of {hands} hands</source>
        <translation>Une ronde de ligue de {hands} mains</translation>
    </message>
    <message>
        <source>{one} against {other}. First deal: {dealer}.</source>
        <translation>{one} contre {other}. Premier brasseur&#xa0;: {dealer}.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves. First deal: {dealer}.</source>
        <translation>Chacun joue pour soi. Premier brasseur&#xa0;: {dealer}.</translation>
    </message>
    <message>
        <source>{one} play against {other}. First deal: {dealer}.</source>
        <translation>{one} jouent contre {other}. Premier brasseur&#xa0;: {dealer}.</translation>
    </message>
    <message>
        <source>Your partner is {partner}. First deal: {dealer}.</source>
        <translation>Vous jouez avec {partner}. Premier brasseur&#xa0;: {dealer}.</translation>
    </message>
    <message>
        <source>Head start ({scores}).</source>
        <translation>Avance ({scores}).</translation>
    </message>
    <message>
        <source>{team} win, {won} to {lost}!</source>
        <translation>Victoire pour {team}, {won} à {lost}!</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>A fait l’atout</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Cinq levées</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Solos tentés</translation>
    </message>
    <message>
        <source>Euchred the others</source>
        <translation>Euchres infligés</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Euchres réussis</translation>
    </message>
    <message>
        <source>Us: {us}. Them: {them}. Game to {points}.</source>
        <translation>Nous&#xa0;: {us}. Eux&#xa0;: {them}. Partie en {points}.</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nous</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Eux</translation>
    </message>
    <message>
        <source>Each hand is written here when it ends.</source>
        <translation>Chaque main s&apos;inscrit ici une fois terminée.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Preneur</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Atout</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>{name}, alone</source>
        <translation>{name}, en solo</translation>
    </message>
    <message numerus="yes">
        <source>Made, %n trick(s)</source>
        <translation>
            <numerusform>Réussi, %n levée</numerusform>
            <numerusform>Réussi, %n levées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Euchred, %n trick(s)</source>
        <translation>
            <numerusform>Euchre, %n levée</numerusform>
            <numerusform>Euchre, %n levées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>{seat}: name</source>
        <translation>{seat}&#xa0;: nom</translation>
    </message>
    <message>
        <source>Computer player. {style}</source>
        <translation>Ordinateur. {style}</translation>
    </message>
    <message>
        <source>Called {name} at the table.</source>
        <translation>À la table, son nom est {name}.</translation>
    </message>
    <message>
        <source>Someone who plays on their own phone, tablet or computer.</source>
        <translation>Quelqu’un qui joue sur son téléphone, sa tablette ou son ordinateur.</translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>Allo&amp;w hints, Open Cards and undo</source>
        <translation>Permettre les indices, Cartes ouvertes et Défaire</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>On another device</source>
        <translation>Sur un autre appareil</translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name} ({level})</translation>
    </message>
    <message>
        <source>At least one seat needs a person.</source>
        <translation>Il faut au moins une personne à la table.</translation>
    </message>
    <message>
        <source>To play alone as someone else, first switch to them in File &gt; People.</source>
        <translation>Pour qu’une autre personne joue seule, passez d’abord à elle dans Fichier &gt; Personnes.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Each hand is hidden until its owner is ready.</source>
        <translation>Vous vous relayez devant cet écran. Chaque main reste cachée jusqu’à ce que son joueur soit prêt.</translation>
    </message>
    <message>
        <source>Your cards will be on this screen. To make it the table that everyone looks at, put your own seat on another device too.</source>
        <translation>Vos cartes seront sur cet écran. Pour en faire la table que tous regardent, mettez aussi votre place sur un autre appareil.</translation>
    </message>
    <message>
        <source>This screen will be the table, and will show only what everyone may see.</source>
        <translation>Cet écran sera la table, et ne montrera que ce que tous peuvent voir.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Deux joueurs ont le même nom. Veuillez en changer un.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Play It Here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Free the Seat</source>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>À cet ordinateur</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Joué par l’ordinateur</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Waiting for someone to join</source>
        <translation>En attente d’un joueur</translation>
    </message>
    <message>
        <source>Wait for Them</source>
        <translation>Attendre son retour</translation>
    </message>
    <message>
        <source>Let the Computer Play</source>
        <translation>Faire jouer l’ordinateur</translation>
    </message>
    <message>
        <source>Let {name} play at this computer? Whenever it is their turn, the others look away.</source>
        <translation>Faire jouer {name} à cet ordinateur? À son tour, les autres détourneront les yeux.</translation>
    </message>
    <message>
        <source>The rest of this game will be played without phones.</source>
        <translation>Le reste de la partie se jouera sans téléphones.</translation>
    </message>
    <message>
        <source>Take {name} out of the game? It will wait until the seat is filled.</source>
        <translation>Retirer {name} de la partie? Elle attendra que la place soit reprise.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Lan&amp;guage:</source>
        <translation>Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sans animation</translation>
    </message>
    <message>
        <source>&amp;Animation and pace:</source>
        <translation>Rythme&#xa0;:</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Volume&#xa0;:</translation>
    </message>
    <message>
        <source>Let the computer players make re&amp;marks</source>
        <translation>Laisser parler les joueurs de l’ordi</translation>
    </message>
    <message>
        <source>Any mistake</source>
        <translation>Toute erreur</translation>
    </message>
    <message>
        <source>Only blunders</source>
        <translation>Grosses gaffes seulement</translation>
    </message>
    <message>
        <source>The &amp;tutor stops at:</source>
        <translation>Le tuteur signale&#xa0;:</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>&amp;Show each count, and what I missed</source>
        <translation>Montrer chaque compte et mes oublis</translation>
    </message>
    <message>
        <source>&amp;Count my cards for me</source>
        <translation>Compter mes cartes pour moi</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Compter lentement, et m’attendre</translation>
    </message>
    <message>
        <source>Take the &amp;rest when they are surely mine</source>
        <translation>Abattre quand le reste est à moi</translation>
    </message>
    <message>
        <source>Show the score with a si&amp;x and a four</source>
        <translation>Marquer avec un six et un quatre</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>&amp;You:</source>
        <translation>Vous&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;West:</source>
        <translation>Ouest&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;North:</source>
        <translation>Nord&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;East:</source>
        <translation>Est&#xa0;:</translation>
    </message>
    <message>
        <source>The computer player&apos;s own name</source>
        <translation>Le nom du personnage</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Texte et cartes…</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Every Game</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Celle de l’ordinateur</translation>
    </message>
    <message>
        <source>All but the tiniest mistakes</source>
        <translation>Tout sauf les broutilles</translation>
    </message>
    <message>
        <source>Bigger mistakes</source>
        <translation>Erreurs importantes</translation>
    </message>
    <message>
        <source>Play my &amp;last card for me</source>
        <translation>Jouer ma dernière carte pour moi</translation>
    </message>
    <message>
        <source>S&amp;kip ahead while I sit out</source>
        <translation>Accélérer quand je ne joue pas</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy &amp;Deal as Text</source>
        <translation>Copier la donne en texte</translation>
    </message>
    <message>
        <source>Copy Deal as &amp;Picture</source>
        <translation>Copier la donne en image</translation>
    </message>
    <message>
        <source>Copy &amp;Count as Text</source>
        <translation>Copier le compte en texte</translation>
    </message>
    <message>
        <source>Copy Count as P&amp;icture</source>
        <translation>Copier le compte en image</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Copier le défi</translation>
    </message>
    <message>
        <source>P&amp;lay a Challenge…</source>
        <translation>Relever un défi…</translation>
    </message>
    <message>
        <source>No cards to copy</source>
        <translation>Aucune carte à copier</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>{cards}, with the starter {card}</source>
        <translation>{cards}, avec la retourne {card}</translation>
    </message>
    <message>
        <source>{cards} in the crib, with the starter {card}</source>
        <translation>{cards} dans le crib, avec la retourne {card}</translation>
    </message>
    <message>
        <source>{cards}, with no starter</source>
        <translation>{cards}, sans retourne</translation>
    </message>
    <message>
        <source>To the crib: {cards}</source>
        <translation>Au crib&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>My crib</source>
        <translation>Mon crib</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Total&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Five-card cribbage</source>
        <translation>Cribbage à cinq cartes</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Trois joueurs</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Quatre joueurs, en équipes</translation>
    </message>
    <message>
        <source>Dealer: my opponent</source>
        <translation>Brasseur&#xa0;: mon adversaire</translation>
    </message>
    <message>
        <source>Score: {ours} for me and {theirs} against, playing to {target} points</source>
        <translation>Pointage&#xa0;: {ours} pour moi et {theirs} contre, partie en {target} points</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>Dealer: on my left</source>
        <translation>Brasseur&#xa0;: à ma gauche</translation>
    </message>
    <message>
        <source>Dealer: my partner</source>
        <translation>Brasseur&#xa0;: mon partenaire</translation>
    </message>
    <message>
        <source>Dealer: on my right</source>
        <translation>Brasseur&#xa0;: à ma droite</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, playing to {target} points</source>
        <translation>Pointage&#xa0;: {ours} pour nous et {theirs} pour eux, partie en {target} points</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Règles&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Score: {ours} for me, {theirs} on my left and {third} on my right, playing to {target} points</source>
        <translation>Pointage&#xa0;: {ours} pour moi, {theirs} à ma gauche et {third} à ma droite, partie en {target} points</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, in hand {number} of {hands}</source>
        <translation>Pointage&#xa0;: {ours} pour nous et {theirs} pour eux, à la main {number} sur {hands}</translation>
    </message>
    <message>
        <source>I went under with {cards}, and drew {drawn}</source>
        <translation>J’ai échangé {cards} au talon, contre {drawn}</translation>
    </message>
    <message>
        <source>Another player went under with {cards}</source>
        <translation>Un autre joueur a échangé {cards} au talon</translation>
    </message>
    <message>
        <source>Turned up: {card}</source>
        <translation>Carte retournée&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Everyone passed in the first round.</source>
        <translation>Tout le monde a passé au premier tour.</translation>
    </message>
    <message>
        <source>Card Table: {game}</source>
        <translation>Card Table&#xa0;: {game}</translation>
    </message>
    <message>
        <source>I was dealt: {cards}</source>
        <translation>J’ai reçu&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Ma main</translation>
    </message>
    <message>
        <source>Dealer: me</source>
        <translation>Brasseur&#xa0;: moi</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Round {number} of {deals}. Score so far: {points}</source>
        <translation>Tour {number} sur {deals}. Pointage jusqu’ici&#xa0;: {points}</translation>
    </message>
</context>
<context>
    <name>ShowRecords</name>
    <message>
        <source>Average hand</source>
        <translation>Main moyenne</translation>
    </message>
    <message>
        <source>Average crib</source>
        <translation>Crib moyen</translation>
    </message>
    <message>
        <source>Right counts, of all tries</source>
        <translation>Comptes justes, sur tous les essais</translation>
    </message>
    <message>
        <source>Points missed in a count</source>
        <translation>Points oubliés par compte</translation>
    </message>
    <message>
        <source>Times you counted too many</source>
        <translation>Fois où vous avez trop compté</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>Fives among the cards dealt</source>
        <translation>Cinq parmi les cartes reçues</translation>
    </message>
    <message>
        <source>Jacks cut as the dealer</source>
        <translation>Valets retournés comme brasseur</translation>
    </message>
    <message>
        <source>A crib of {points}</source>
        <translation>Un crib de {points}</translation>
    </message>
    <message>
        <source>A hand of {points}</source>
        <translation>Une main de {points}</translation>
    </message>
    <message>
        <source>Hands counted</source>
        <translation>Mains comptées</translation>
    </message>
    <message>
        <source>Points in hands</source>
        <translation>Points des mains</translation>
    </message>
    <message>
        <source>Cribs counted</source>
        <translation>Cribs comptés</translation>
    </message>
    <message>
        <source>Points in cribs</source>
        <translation>Points des cribs</translation>
    </message>
    <message>
        <source>Right counts</source>
        <translation>Comptes justes</translation>
    </message>
    <message>
        <source>Points missed</source>
        <translation>Points oubliés</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Cartes reçues</translation>
    </message>
    <message>
        <source>Fives dealt</source>
        <translation>Cinq reçus</translation>
    </message>
    <message>
        <source>Starters cut</source>
        <translation>Retournes coupées</translation>
    </message>
</context>
<context>
    <name>SolitairePresenter</name>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Solitaire cribbage table</source>
        <translation>Table de cribbage solitaire</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Crib</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Retourne</translation>
    </message>
    <message>
        <source>Goal: {target}</source>
        <translation>But&#xa0;: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {last}</source>
        <translation>Tour {round} sur {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Reste %n carte</numerusform>
            <numerusform>Reste %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Points&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Last hand</source>
        <translation>Dernière main</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Brasser</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>The last four cards stand alone, with no starter or crib.</source>
        <translation>Les quatre dernières cartes comptent seules, sans retourne ni crib.</translation>
    </message>
    <message>
        <source>You scored {score}</source>
        <translation>Vous avez marqué {score}</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>La main est terminée</translation>
    </message>
    <message>
        <source>Peg 81 in one trip through the deck for a medal, or 121 to win.</source>
        <translation>En un seul paquet, marquez 81 pour une médaille, ou 121 pour gagner.</translation>
    </message>
    <message>
        <source>The crib scores for you too.</source>
        <translation>Le crib compte aussi pour vous.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Cliquez sur deux cartes, ou tapez de 1 à 6.</translation>
    </message>
    <message>
        <source>His heels: {points}.</source>
        <translation>Valet retourné&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>That is what an expert scores with these cards. One who could see them all would score {most}.</source>
        <translation>C’est ce que marque un expert avec ces cartes. S’il les voyait toutes, il marquerait {most}.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>Welcome to solitaire cribbage</source>
        <translation>Bienvenue au cribbage solitaire</translation>
    </message>
    <message>
        <source>One hand to go</source>
        <translation>Plus qu’une main</translation>
    </message>
    <message>
        <source>Ready for the next round</source>
        <translation>Au tour suivant</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Brassez les cartes (Entrée).</translation>
    </message>
    <message>
        <source>Choose two cards for the crib</source>
        <translation>Choisissez deux cartes pour le crib</translation>
    </message>
    <message>
        <source>Choose one more card</source>
        <translation>Choisissez une autre carte</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 6.</source>
        <translation>Cliquez sur une carte, ou tapez de 1 à 6.</translation>
    </message>
    <message>
        <source>Ready to cut</source>
        <translation>Vous pouvez couper</translation>
    </message>
    <message>
        <source>Cut puts these two in the crib and turns up the starter.</source>
        <translation>Couper met ces deux cartes au crib et montre la retourne.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Partie terminée.</translation>
    </message>
    <message>
        <source>{medal} medal!</source>
        <translation>Médaille&#xa0;: {medal}!</translation>
    </message>
    <message>
        <source>You scored {score}, which is {short} short of a win.</source>
        <translation>Vous avez marqué {score}; il en manquait {short} pour gagner.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné!</translation>
    </message>
    <message>
        <source>You reached {score} in {counts} counts.</source>
        <translation>Vous avez atteint {score} en {counts} comptes.</translation>
    </message>
    <message>
        <source>Hands: {hands}. Cribs: {cribs}.</source>
        <translation>Mains&#xa0;: {hands}. Cribs&#xa0;: {cribs}.</translation>
    </message>
    <message>
        <source>An assisted game does not enter the hall of fame.</source>
        <translation>Une partie assistée n’entre pas au palmarès.</translation>
    </message>
    <message>
        <source>Par: {score}</source>
        <translation>Normale&#xa0;: {score}</translation>
    </message>
</context>
<context>
    <name>StakeChoice</name>
    <message>
        <source>No chips</source>
        <translation>Aucun jeton</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>Recommencer</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>You can start again with {chips}.</source>
        <translation>Vous pouvez recommencer avec {chips}.</translation>
    </message>
    <message>
        <source>That is too few to play this game for chips.</source>
        <translation>C’est trop peu pour miser sur cette partie.</translation>
    </message>
    <message>
        <source>They are play money, and just for fun.</source>
        <translation>C’est de l’argent fictif, juste pour le plaisir.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n chip(s).</source>
        <translation>
            <numerusform>Vous avez %n jeton.</numerusform>
            <numerusform>Vous avez %n jetons.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>&amp;Assisted games only</source>
        <translation>Parties avec aide seulement</translation>
    </message>
    <message>
        <source>Games played with a hint, undo or other help are kept apart.</source>
        <translation>Les parties jouées avec un indice, une annulation ou une autre aide sont comptées à part.</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>Adversaires&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Parties terminées…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>The highest come first. No game gives more than one hand and one crib.</source>
        <translation>Les plus fortes d’abord. Chaque partie donne au plus une main et un crib.</translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation>Exporter les statistiques</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Feuille de calcul</translation>
    </message>
    <message>
        <source>Statistics for {name}</source>
        <translation>Statistiques de {name}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Best Hands</source>
        <translation>Meilleures mains</translation>
    </message>
    <message>
        <source>None of your games fits the choices above.</source>
        <translation>Aucune de vos parties ne répond aux choix ci-dessus.</translation>
    </message>
    <message>
        <source>You have not finished a game of this kind yet.</source>
        <translation>Vous n’avez pas encore terminé de partie de ce genre.</translation>
    </message>
    <message>
        <source>Games shown: {shown} of {all}. For the others, change the choices above.</source>
        <translation>Parties affichées&#xa0;: {shown} sur {all}. Pour les autres, changez les choix ci-dessus.</translation>
    </message>
    <message>
        <source>Older games are still being added to some of these figures.</source>
        <translation>Des parties plus anciennes s’ajoutent encore à certains de ces chiffres.</translation>
    </message>
    <message>
        <source>There is nothing to show here yet.</source>
        <translation>Il n’y a encore rien à montrer ici.</translation>
    </message>
    <message>
        <source>Your opponents&apos; figures are their average.</source>
        <translation>Les chiffres de vos adversaires sont leur moyenne.</translation>
    </message>
    <message>
        <source>The coach is still grading your games.</source>
        <translation>Le coach est encore en train de noter vos parties.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>Impossible d’écrire «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>Your statistics are now in “{file}”.</source>
        <translation>Vos statistiques sont maintenant dans « {file} ».</translation>
    </message>
    <message>
        <source>Start the statistics of every game again from nothing? This cannot be undone. Your finished games, hall of fame and chips are kept.</source>
        <translation>Remettre à zéro les statistiques de tous les jeux? C’est définitif. Vos parties terminées, votre palmarès et vos jetons sont conservés.</translation>
    </message>
    <message>
        <source>Nobody else&apos;s statistics change.</source>
        <translation>Les statistiques des autres ne changent pas.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Click to copy. With this number a friend can play the same cards.</source>
        <translation>Cliquez pour copier. Avec ce numéro, un ami peut jouer les mêmes cartes.</translation>
    </message>
    <message>
        <source>Deal no. {number}</source>
        <translation>Donne n° {number}</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>Non enregistrée</translation>
    </message>
    <message>
        <source>Cards marked ? are guesses</source>
        <translation>Les cartes marquées ? sont supposées</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Mise&#xa0;: %n jeton</numerusform>
            <numerusform>Mise&#xa0;: %n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge, assisted</source>
        <translation>Défi, assisté</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Assisted game</source>
        <translation>Partie assistée</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Your choice</source>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>&amp;Leave This Game (It Is Kept)</source>
        <translation>Quitter la partie (elle est conservée)</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>{number} face down</source>
        <translation>{number} face cachée</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>aucune carte</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <translation>{pile}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carte face cachée</translation>
    </message>
    <message>
        <source>{number} of {cards}</source>
        <translation>{number} sur {cards}</translation>
    </message>
    <message>
        <source>{words} (a guess)</source>
        <translation>{words} (supposition)</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>carte conseillée</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>jouable</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>non jouable</translation>
    </message>
    <message>
        <source>Deck: {number} face down.</source>
        <translation>Paquet&#xa0;: {number} face cachée.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name}, à vous de jouer</translation>
    </message>
    <message>
        <source>Everyone but {name}, please look away.</source>
        <translation>Tout le monde sauf {name}&#xa0;: regardez ailleurs.</translation>
    </message>
    <message>
        <source>{name}, choose Show My Cards (Enter) when nobody else is looking.</source>
        <translation>{name}, choisissez Voir mes cartes (Entrée) quand personne ne regarde.</translation>
    </message>
    <message>
        <source>&amp;Hide My Cards</source>
        <translation>Cacher mes cartes</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>On brasse…</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Redonner</translation>
    </message>
    <message>
        <source>Show My Cards</source>
        <translation>Voir mes cartes</translation>
    </message>
    <message>
        <source>Click the two starred cards, or press their numbers.</source>
        <translation>Cliquez sur les deux cartes étoilées, ou tapez leurs numéros.</translation>
    </message>
    <message>
        <source>Click the starred card, or press its number from the left.</source>
        <translation>Cliquez sur la carte étoilée, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>Click a card, or press its number from the left.</source>
        <translation>Cliquez sur une carte, ou tapez son numéro à partir de la gauche.</translation>
    </message>
    <message>
        <source>{name}, a computer player</source>
        <translation>{name}, personnage de l’ordinateur</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>&amp;Match Card</source>
        <translation>Fiche du match</translation>
    </message>
    <message>
        <source>Choose {button}, or press Enter.</source>
        <translation>Choisissez {button} ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Choose Forward to step through.</source>
        <translation>Choisissez Avancer pour voir chaque coup.</translation>
    </message>
    <message>
        <source>Play a Real Game</source>
        <translation>Jouer pour vrai</translation>
    </message>
    <message>
        <source>For this lesson: {move}.</source>
        <translation>Pour cette leçon&#xa0;: {move}.</translation>
    </message>
</context>
<context>
    <name>ThemesDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Difficulté&#xa0;:</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variée</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>{solved} of {total}</source>
        <translation>{solved} sur {total}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Title screen</source>
        <translation>Écran d’accueil</translation>
    </message>
    <message>
        <source>Learn to Play…</source>
        <translation>Apprendre à jouer…</translation>
    </message>
    <message>
        <source>Practice and Puzzles</source>
        <translation>Entraînement et problèmes</translation>
    </message>
    <message>
        <source>Play with Phones…</source>
        <translation>Jouer avec des téléphones…</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personnes…</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Larger Text…</source>
        <translation>Agrandir le texte…</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Texte et cartes…</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>Switch to {name}</source>
        <translation>Passer à {name}</translation>
    </message>
    <message>
        <source>Your game is waiting. The score is {score}.</source>
        <translation>Votre partie vous attend. Pointage&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>Your match is waiting for its next game.</source>
        <translation>Votre match attend sa prochaine partie.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Choose a game: click its button, or use the arrow keys and Enter.</source>
        <translation>Choisissez un jeu&#xa0;: cliquez sur son bouton, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>{name} is playing. Choose a game, or choose your own picture.</source>
        <translation>{name} joue. Choisissez un jeu, ou votre propre image.</translation>
    </message>
    <message>
        <source>Sound: On</source>
        <translation>Son&#xa0;: oui</translation>
    </message>
    <message>
        <source>Sound: Off</source>
        <translation>Son&#xa0;: non</translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Card Tracker</source>
        <translation>Suivi des cartes</translation>
    </message>
    <message numerus="yes">
        <source>You have yet to see %n card(s).</source>
        <translation>
            <numerusform>Il vous reste %n carte à voir.</numerusform>
            <numerusform>Il vous reste %n cartes à voir.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out of {suits}.</source>
        <translation>{name}&#xa0;: sans {suits}.</translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message>
        <source>Your earlier settings have been brought back.</source>
        <translation>Vos anciens paramètres ont été récupérés.</translation>
    </message>
    <message>
        <source>Your earlier results, hall of fame and chips have been brought back.</source>
        <translation>Vos anciens résultats, votre palmarès et vos jetons ont été récupérés.</translation>
    </message>
    <message>
        <source>An unfinished game has been brought back.</source>
        <translation>Une partie inachevée a été récupérée.</translation>
    </message>
    <message>
        <source>The file that held your results has been deleted or emptied, so your statistics, hall of fame and chips start again. Your unfinished games are safe.</source>
        <translation>Le fichier de vos résultats a été supprimé ou vidé; vos statistiques, votre palmarès et vos jetons repartent donc à zéro. Vos parties inachevées sont intactes.</translation>
    </message>
    <message>
        <source>Some of your results could not be read. All the rest have been kept.</source>
        <translation>Certains de vos résultats sont illisibles. Tous les autres ont été conservés.</translation>
    </message>
    <message>
        <source>A setting could not be read. All the others have been kept.</source>
        <translation>Un paramètre est illisible. Tous les autres ont été conservés.</translation>
    </message>
    <message>
        <source>A copy of the damaged file has been kept as {file}</source>
        <translation>Une copie du fichier abîmé a été conservée sous le nom {file}</translation>
    </message>
    <message>
        <source>Your settings could not be read, so the usual ones are used.</source>
        <translation>Vos paramètres sont illisibles; les paramètres habituels sont utilisés.</translation>
    </message>
    <message>
        <source>Your results could not be read, so the hall of fame starts empty.</source>
        <translation>Vos résultats sont illisibles; le palmarès repart à zéro.</translation>
    </message>
    <message>
        <source>An unfinished game could not be read.</source>
        <translation>Une partie inachevée n’a pas pu être lue.</translation>
    </message>
    <message>
        <source>The note of who is playing could not be read. Nobody&apos;s games are lost.</source>
        <translation>Impossible de lire qui jouait. Aucune partie n’est perdue.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>It has been kept as {file}</source>
        <translation>Le fichier a été conservé sous le nom {file}</translation>
    </message>
    <message>
        <source>It has been left as {file}</source>
        <translation>Le fichier a été laissé sous le nom {file}</translation>
    </message>
    <message>
        <source>Card Table could not write to its folder, {folder}

{cause}

What was stored before is unharmed. You can play on, and Card Table will keep trying.</source>
        <translation>Card Table n’a pas pu écrire dans son dossier, {folder}

{cause}

Ce qui était déjà enregistré est intact. Vous pouvez continuer; Card Table réessaiera tout seul.</translation>
    </message>
    <message>
        <source>That change could not be stored.</source>
        <translation>Ce changement n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>Your results and chips cannot be read just now.</source>
        <translation>Vos résultats et vos jetons sont illisibles pour l’instant.</translation>
    </message>
    <message>
        <source>Your latest answers in Practice could not be stored, and will be lost if you exit.</source>
        <translation>Vos dernières réponses à l’entraînement n’ont pas pu être enregistrées et seront perdues si vous quittez.</translation>
    </message>
    <message>
        <source>A finished game could not be stored, and will be lost if you exit.</source>
        <translation>Une partie terminée n’a pas pu être enregistrée et sera perdue si vous quittez.</translation>
    </message>
    <message>
        <source>Your latest moves could not be stored, and will be lost if you exit.</source>
        <translation>Vos derniers coups n’ont pas pu être enregistrés et seront perdus si vous quittez.</translation>
    </message>
    <message>
        <source>Cancel, and put that right or use Save As to keep the game somewhere else.</source>
        <translation>Annulez, puis réglez le problème ou gardez la partie ailleurs avec Enregistrer sous.</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>The tutor is switched on. Keep it for this game?</source>
        <translation>Le tuteur est activé. Le garder pour cette partie?</translation>
    </message>
    <message>
        <source>&amp;Keep the Tutor</source>
        <translation>Garder le tuteur</translation>
    </message>
    <message>
        <source>&amp;Switch It Off</source>
        <translation>Le désactiver</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <translation>Votre choix&#xa0;: {move}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Il y a un meilleur coup</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mieux&#xa0;: {move}</translation>
    </message>
</context>
<context>
    <name>TutorNote</name>
    <message>
        <source>Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>&amp;Think Again</source>
        <translation>Y repenser</translation>
    </message>
    <message>
        <source>&amp;Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>&amp;Play Anyway</source>
        <translation>Jouer quand même</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>hand hold holding held have had dealt kept keep</source>
        <translation>main j’ai j’avais gardé gardées reçu</translation>
    </message>
    <message>
        <source>starter cut turned turn up upcard down turnup flipped kitty</source>
        <translation>retourne retournée retourné tournée refusée</translation>
    </message>
    <message>
        <source>played plays play led leads lead</source>
        <translation>joué jouée jouées joue entame entamé</translation>
    </message>
    <message>
        <source>I I&apos;ve my he she they we it dealer got was were is with in on then so far card cards</source>
        <translation>brasseur je ma mes il elle ils on avec est était en puis carte cartes</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Cards, Table and Text…</source>
        <translation>Cartes, table et texte…</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Read My &amp;Hand</source>
        <translation>Lire ma main</translation>
    </message>
    <message>
        <source>Read the Cards in &amp;Play</source>
        <translation>Lire les cartes en jeu</translation>
    </message>
    <message>
        <source>Read &amp;Trump or the Starter</source>
        <translation>Lire l’atout ou la retourne</translation>
    </message>
    <message>
        <source>Read the &amp;Score</source>
        <translation>Lire le pointage</translation>
    </message>
    <message>
        <source>Read the &amp;Last Moves</source>
        <translation>Lire les derniers coups</translation>
    </message>
    <message>
        <source>{first} to {last} read the table aloud.</source>
        <translation>Les touches {first} à {last} lisent la table à voix haute.</translation>
    </message>
</context>
<context>
    <name>WhoIsWhoDialog</name>
    <message>
        <source>Bring In a Backup</source>
        <translation>Importer une copie de secours</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>This backup was made on {date}. Its games are added to those already here. Nothing is lost, and no game counts twice.</source>
        <translation>Cette copie a été faite le {date}. Ses parties s’ajoutent à celles qui sont déjà ici. Rien n’est perdu, et aucune partie ne compte deux fois.</translation>
    </message>
    <message>
        <source>Please check who each person in it is.</source>
        <translation>Veuillez vérifier qui est chaque personne.</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Add as a new person</source>
        <translation>Ajouter comme nouvelle personne</translation>
    </message>
    <message>
        <source>This is me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>The same person as {name}</source>
        <translation>La même personne que {name}</translation>
    </message>
    <message>
        <source>Two of them cannot be the same person.</source>
        <translation>Deux d’entre elles ne peuvent pas être la même personne.</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Why?</source>
        <translation>Pourquoi?</translation>
    </message>
    <message>
        <source>&amp;Back to the Review</source>
        <translation>Retour au bilan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Step forward to any move, and the coach will explain it here.</source>
        <translation>Avancez jusqu’à n’importe quel coup, et le coach l’expliquera ici.</translation>
    </message>
    <message>
        <source>Some of the cards behind this move had to be guessed, so the coach does not judge it.</source>
        <translation>Certaines des cartes derrière ce coup ont dû être devinées. Le coach ne le juge donc pas.</translation>
    </message>
    <message>
        <source>There was no choice: the rules allowed nothing else.</source>
        <translation>Il n’y avait pas de choix&#xa0;: les règles ne permettaient rien d’autre.</translation>
    </message>
    <message>
        <source>Suppose that you are {name}, and see only that hand.</source>
        <translation>Imaginez que vous êtes {name} et ne voyez que sa main.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your game of {game} now counts as assisted.</source>
        <translation>Votre partie de {game} compte maintenant comme assistée.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Your guests are waiting</source>
        <translation>Vos invités attendent</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Partie enregistrée</translation>
    </message>
    <message>
        <source>E&amp;xit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>no trump</source>
        <translation>sans atout</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>le joker</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Habitué</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (ordinateur)</translation>
    </message>
    <message>
        <source>{name}: {move}</source>
        <translation>{name}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>You keep your chips.</source>
        <translation>Vous gardez vos jetons.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n chip(s).</source>
        <translation>
            <numerusform>Vous perdez %n jeton.</numerusform>
            <numerusform>Vous perdez %n jetons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win %n chip(s).</source>
        <translation>
            <numerusform>Vous gagnez %n jeton.</numerusform>
            <numerusform>Vous gagnez %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie, {ours} to {theirs}</source>
        <translation>Égalité, {ours} à {theirs}</translation>
    </message>
    <message>
        <source>{name} won, {ours} to {theirs}!</source>
        <translation>{name} gagne {ours} à {theirs}!</translation>
    </message>
    <message>
        <source>You won, {ours} to {theirs}!</source>
        <translation>Vous gagnez {ours} à {theirs}!</translation>
    </message>
    <message>
        <source>You lost, {ours} to {theirs}</source>
        <translation>Vous perdez {ours} à {theirs}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission for it.</source>
        <translation>Le fichier ou son dossier est en lecture seule, ou vous n’y avez pas accès.</translation>
    </message>
    <message>
        <source>The file or its folder is not there.</source>
        <translation>Le fichier ou son dossier est introuvable.</translation>
    </message>
    <message>
        <source>Another program, such as antivirus or a backup, is using the file.</source>
        <translation>Un autre programme, comme un antivirus ou une sauvegarde, utilise le fichier.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The system says: {cause}.</source>
        <translation>Le système indique&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>_Preview</name>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
</context>
</TS>
