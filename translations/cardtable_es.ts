<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Card Table {version}</source>
        <translation>Card Table {version}</translation>
    </message>
    <message>
        <source>Cribbage and Euchre, offline and free of adverts.

Card Table brings back two shareware favourites, with thanks to their makers: CRIB by Nashua PC (1990) and Euchre by Scott Abdey (1992). It contains none of their code or art.

Card Table is free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
        <translation>Cribbage y Euchre, sin conexión y sin anuncios.

Card Table recupera dos clásicos del shareware, con agradecimiento a sus creadores: CRIB, de Nashua PC (1990), y Euchre, de Scott Abdey (1992). No contiene nada de su código ni de sus imágenes.

Card Table es software libre con licencia MIT. Usa Qt y PySide6 con licencia LGPL 3.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Equivale</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>A little worse</source>
        <translation>Algo peor</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Mucho peor</translation>
    </message>
    <message>
        <source>{bid}, alone</source>
        <translation>{bid}, a solas</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Your chance of winning the game</source>
        <translation>Su probabilidad de ganar la partida</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The points to expect</source>
        <translation>Los puntos que cabe esperar</translation>
    </message>
    <message>
        <source>Hand and pegging together, plus your crib or less theirs</source>
        <translation>La mano y el carteo, más su cuna o menos la del rival</translation>
    </message>
    <message>
        <source>Euchre them</source>
        <translation>Hacerles euchre</translation>
    </message>
    <message>
        <source>The chance that you euchre the makers</source>
        <translation>La probabilidad de hacer euchre a quienes cantaron el triunfo</translation>
    </message>
    <message>
        <source>They take all five</source>
        <translation>Las cinco del rival</translation>
    </message>
    <message>
        <source>The chance that the makers take all five tricks</source>
        <translation>La probabilidad de que quienes cantaron el triunfo ganen las cinco bazas</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>About how much this gives up, compared with the best move</source>
        <translation>Cuánto pierde, más o menos, frente a la mejor jugada</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>The average count of the hand</source>
        <translation>El valor medio de la mano</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Mín.–máx.</translation>
    </message>
    <message>
        <source>The least and most that the hand can count</source>
        <translation>Lo mínimo y lo máximo que puede valer la mano</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>The average count of the crib</source>
        <translation>El valor medio de la cuna</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Carteo</translation>
    </message>
    <message>
        <source>How much more you can expect to peg than an opponent</source>
        <translation>Cuánto más que su rival puede esperar anotar</translation>
    </message>
    <message>
        <source>What your side should gain on this hand</source>
        <translation>Lo que su equipo debería ganar en esta mano</translation>
    </message>
    <message>
        <source>Euchred</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>The chance of being euchred</source>
        <translation>La probabilidad de sufrir un euchre</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Las cinco</translation>
    </message>
    <message>
        <source>The chance that your side takes all five tricks</source>
        <translation>La probabilidad de que su equipo gane las cinco bazas</translation>
    </message>
</context>
<context>
    <name>AnalyseControls</name>
    <message>
        <source>Analyse a Hand</source>
        <translation>Analizar una mano</translation>
    </message>
    <message>
        <source>Play to:</source>
        <translation>Jugar a:</translation>
    </message>
    <message>
        <source>Hand:</source>
        <translation>Mano:</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Reglas…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Pasted hands</source>
        <translation>Manos pegadas</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Jugar la mano</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Game:</source>
        <translation>Juego:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Escriba:</translation>
    </message>
</context>
<context>
    <name>AnalyseDialog</name>
    <message>
        <source>There is no text to paste. Copy a hand first.</source>
        <translation>No hay texto que pegar. Copie antes una mano.</translation>
    </message>
    <message>
        <source>as in {cards}</source>
        <translation>por ejemplo, {cards}</translation>
    </message>
    <message>
        <source>This was my discard</source>
        <translation>Este fue mi descarte</translation>
    </message>
    <message>
        <source>Played, in order</source>
        <translation>Jugadas, en orden</translation>
    </message>
    <message>
        <source>The fifth card is the starter. For the discard, add a sixth.</source>
        <translation>La quinta carta es la muestra. Para el descarte, añada una sexta.</translation>
    </message>
    <message>
        <source>This is the count without a starter.</source>
        <translation>Esta es la cuenta sin muestra.</translation>
    </message>
    <message>
        <source>Give each card its suit. In cribbage you may leave all the suits out.</source>
        <translation>Indique el palo de cada carta. En cribbage puede omitirlos todos.</translation>
    </message>
    <message>
        <source>Write A, J, Q and K as on the cards, or write names in full.</source>
        <translation>Escriba A, J, Q y K como en las cartas, o los nombres completos.</translation>
    </message>
    <message>
        <source>Check the game and its rules.</source>
        <translation>Revise el juego y sus reglas.</translation>
    </message>
</context>
<context>
    <name>AnalyseRulesDialog</name>
    <message>
        <source>Rules for This Hand</source>
        <translation>Reglas para esta mano</translation>
    </message>
    <message>
        <source>Players:</source>
        <translation>Jugadores:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Card Table has been updated, but the earlier version is still open. Close its window, and start Card Table again. Your game will be kept.</source>
        <translation>Card Table se actualizó, pero la versión anterior sigue abierta. Cierre su ventana y vuelva a abrir Card Table. Su partida quedará guardada.</translation>
    </message>
    <message>
        <source>Card Table is already running. Look for its window, or close it first.</source>
        <translation>Card Table ya está abierto. Busque su ventana o ciérrelo primero.</translation>
    </message>
</context>
<context>
    <name>Assistance</name>
    <message>
        <source>This game has already had help, or been replayed.</source>
        <translation>Esta partida ya tuvo ayuda o se repitió.</translation>
    </message>
    <message>
        <source>You have already played this game past where it was saved.</source>
        <translation>Ya jugó esta partida más allá del punto en que se guardó.</translation>
    </message>
    <message>
        <source>You have seen these cards before.</source>
        <translation>Ya vio antes estas cartas.</translation>
    </message>
    <message>
        <source>This game began with other cards, rules or opponents.</source>
        <translation>Esta partida empezó con otras cartas, reglas o rivales.</translation>
    </message>
    <message>
        <source>The cards in this game were chosen, not shuffled.</source>
        <translation>Las cartas de esta partida se eligieron, no se barajaron.</translation>
    </message>
    <message>
        <source>Card Table cannot check just now whether you have played these cards before. You can cancel and try later, with no harm done. If you go on now:</source>
        <translation>Card Table no puede comprobar ahora si ya jugó estas cartas. Puede cancelar e intentarlo más tarde, sin perder nada. Si sigue ahora:</translation>
    </message>
    <message>
        <source>Your result stands. Whatever you play from here counts as assisted.</source>
        <translation>Su resultado se mantiene. Lo que juegue desde aquí contará como partida con ayuda.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and be kept apart in your statistics.</source>
        <translation>Contará como partida con ayuda y figurará aparte en sus estadísticas.</translation>
    </message>
    <message>
        <source>The game will count as assisted, and cannot enter the hall of fame.</source>
        <translation>Contará como partida con ayuda y no podrá entrar en el salón de la fama.</translation>
    </message>
    <message>
        <source>The same goes for the rest of the match.</source>
        <translation>Lo mismo vale para el resto de la serie.</translation>
    </message>
    <message numerus="yes">
        <source>Your stake of %n chip(s) will be lost.</source>
        <translation>
            <numerusform>Perderá su apuesta de %n ficha.</numerusform>
            <numerusform>Perderá su apuesta de %n fichas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back Up</source>
        <translation>Hacer una copia de seguridad</translation>
    </message>
    <message>
        <source>Everybody&apos;s games, records and settings are now in “{file}”. {where}

Keep it somewhere safe. On another computer, choose File &gt; Bring In a Backup.</source>
        <translation>Las partidas, los resultados y los ajustes de todos están ahora en «{file}». {where}

Guárdelo en un lugar seguro. En otro equipo, elija Archivo &gt; Importar una copia de seguridad.</translation>
    </message>
    <message>
        <source>It lacks the latest moves, which could not be stored.</source>
        <translation>Le faltan las últimas jugadas, que no se pudieron guardar.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>No se pudo escribir «{file}». {cause}</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo la copia…</translation>
    </message>
    <message>
        <source>Bring In a Backup</source>
        <translation>Importar una copia de seguridad</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Card Table kept a copy on {date}. Bring back what is missing from that?</source>
        <translation>Card Table guardó una copia el {date}. ¿Recuperar de ella lo que falta?</translation>
    </message>
    <message>
        <source>&amp;Bring It Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Leyendo la copia…</translation>
    </message>
    <message>
        <source>Bringing in the backup…</source>
        <translation>Importando la copia…</translation>
    </message>
    <message>
        <source>Not all of “{file}” could be brought in. {cause}

Nothing has been lost, and it is safe to bring it in again.</source>
        <translation>No se pudo importar todo «{file}». {cause}

No se ha perdido nada, y puede importarlo otra vez sin riesgo.</translation>
    </message>
    <message>
        <source>People added: {number}</source>
        <translation>Personas añadidas: {number}</translation>
    </message>
    <message>
        <source>Finished games added: {number}</source>
        <translation>Partidas terminadas añadidas: {number}</translation>
    </message>
    <message>
        <source>Unfinished games added or brought up to date: {number}</source>
        <translation>Partidas sin terminar añadidas o actualizadas: {number}</translation>
    </message>
    <message>
        <source>Answers in Practice added: {number}</source>
        <translation>Respuestas de Práctica añadidas: {number}</translation>
    </message>
    <message>
        <source>Every game in this backup was here already.</source>
        <translation>Todas las partidas de esta copia ya estaban aquí.</translation>
    </message>
    <message>
        <source>The backup has been brought in.</source>
        <translation>Se ha importado la copia de seguridad.</translation>
    </message>
    <message>
        <source>“{file}” could not be brought in. {cause}

Nothing here has changed.</source>
        <translation>No se pudo importar «{file}». {cause}

Aquí no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Card Table backups</source>
        <translation>Copias de seguridad de Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>BestHandsList</name>
    <message>
        <source>The starter is the {card}.</source>
        <translation>La muestra es {card}.</translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message>
        <source>Go Under</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Back to Bidding</source>
        <translation>Volver a cantar</translation>
    </message>
    <message>
        <source>Choose three low cards to swap</source>
        <translation>Elija tres cartas bajas</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more card(s).</source>
        <translation>
            <numerusform>Elija %n carta más.</numerusform>
            <numerusform>Elija %n cartas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card, or press its number. B goes back to the bidding.</source>
        <translation>Haga clic en una carta o pulse su número. Con B vuelve atrás.</translation>
    </message>
    <message>
        <source>Everyone sees them, and you get three new ones.</source>
        <translation>Todos las ven, y usted recibe tres nuevas.</translation>
    </message>
    <message>
        <source>Go Under with these three, or change your choice.</source>
        <translation>Cambie estas tres, o elija otras.</translation>
    </message>
    <message>
        <source>Click a button, or press {keys}.</source>
        <translation>Haga clic en un botón o pulse {keys}.</translation>
    </message>
    <message>
        <source>Add Shift to go alone.</source>
        <translation>Con Mayús: a solas.</translation>
    </message>
    <message>
        <source>Pick It Up</source>
        <translation>La tomo</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Acepto</translation>
    </message>
    <message>
        <source>No Trump</source>
        <translation>Sin triunfo</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, a solas</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
</context>
<context>
    <name>CardPlaces</name>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>Put the next card here</source>
        <translation>Poner aquí la próxima carta</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Quitar esta carta</translation>
    </message>
</context>
<context>
    <name>CardRowsDialog</name>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Copy as &amp;Picture</source>
        <translation>Copiar como imagen</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>el as de {suit}</translation>
    </message>
    <message>
        <source>two of {suit}</source>
        <translation>el dos de {suit}</translation>
    </message>
    <message>
        <source>three of {suit}</source>
        <translation>el tres de {suit}</translation>
    </message>
    <message>
        <source>four of {suit}</source>
        <translation>el cuatro de {suit}</translation>
    </message>
    <message>
        <source>five of {suit}</source>
        <translation>el cinco de {suit}</translation>
    </message>
    <message>
        <source>six of {suit}</source>
        <translation>el seis de {suit}</translation>
    </message>
    <message>
        <source>seven of {suit}</source>
        <translation>el siete de {suit}</translation>
    </message>
    <message>
        <source>eight of {suit}</source>
        <translation>el ocho de {suit}</translation>
    </message>
    <message>
        <source>nine of {suit}</source>
        <translation>el nueve de {suit}</translation>
    </message>
    <message>
        <source>ten of {suit}</source>
        <translation>el diez de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>la jota de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>la reina de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>el rey de {suit}</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>la jota mayor</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>la jota menor</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Your first try counts like any other game, but not for chips or the hall of fame.</source>
        <translation>Su primer intento cuenta como cualquier partida, pero sin fichas ni salón de la fama.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Jugar un reto</translation>
    </message>
    <message>
        <source>Challenge &amp;code:</source>
        <translation>Código del reto:</translation>
    </message>
    <message>
        <source>Pas&amp;te</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Type or paste the code that your friend sent, or the whole message.</source>
        <translation>Escriba o pegue el código que recibió, o el mensaje entero.</translation>
    </message>
    <message>
        <source>These are the cards of your unfinished game. Play takes you back to it.</source>
        <translation>Son las cartas de su partida sin terminar. «Jugar» le devuelve a ella.</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Can you do better with my cards at {game}? Here is the challenge code:</source>
        <translation>{game}: ¿quién lo hace mejor con mis cartas? Este es el código del reto:</translation>
    </message>
    <message>
        <source>Copy this message, open Card Table, and choose File &gt; Play a Challenge.</source>
        <translation>Copie este mensaje, abra Card Table y elija Archivo &gt; Jugar un reto.</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend, or read out this code:</source>
        <translation>El reto está copiado. Péguelo en un mensaje, o dicte este código:</translation>
    </message>
    <message>
        <source>It is for this game alone, not the whole match.</source>
        <translation>Vale solo para esta partida, no para toda la serie.</translation>
    </message>
    <message>
        <source>A match of {game}.</source>
        <translation>{game}: una serie.</translation>
    </message>
    <message>
        <source>A game of {game}.</source>
        <translation>{game}: una partida.</translation>
    </message>
    <message>
        <source>Rules: {rules}.</source>
        <translation>Reglas: {rules}.</translation>
    </message>
    <message>
        <source>The computer plays as {names}.</source>
        <translation>La máquina juega como {names}.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>New to cards, and chases every long shot.</source>
        <translation>Acaba de empezar y siempre tienta a la suerte.</translation>
    </message>
    <message>
        <source>I read the rules! Well, most of them.</source>
        <translation>¡Me leí las reglas! Bueno, casi todas.</translation>
    </message>
    <message>
        <source>Whoa! Did I do that?</source>
        <translation>¡Guau! ¿Eso lo hice yo?</translation>
    </message>
    <message>
        <source>That&apos;s good, right? That&apos;s good!</source>
        <translation>Eso es bueno, ¿no? ¡Es bueno!</translation>
    </message>
    <message>
        <source>It looked better in my head.</source>
        <translation>En mi cabeza salía mejor.</translation>
    </message>
    <message>
        <source>Oops. Let&apos;s call that practice.</source>
        <translation>Uy. Digamos que era un ensayo.</translation>
    </message>
    <message>
        <source>You have to teach me that!</source>
        <translation>¡Tiene que enseñarme eso!</translation>
    </message>
    <message>
        <source>A win! I&apos;m calling my grandma.</source>
        <translation>¡Victoria! Voy a llamar a mi abuela.</translation>
    </message>
    <message>
        <source>That was great! One more?</source>
        <translation>¡Estuvo genial! ¿Otra?</translation>
    </message>
    <message>
        <source>Plays for the company, and takes no chances.</source>
        <translation>Juega por la compañía y no corre riesgos.</translation>
    </message>
    <message>
        <source>Sit down, dear. The kettle&apos;s on.</source>
        <translation>Siéntese, que ya viene el té.</translation>
    </message>
    <message>
        <source>Oh my, how lovely!</source>
        <translation>¡Ay, qué maravilla!</translation>
    </message>
    <message>
        <source>That calls for a biscuit.</source>
        <translation>Esto merece una galletita.</translation>
    </message>
    <message>
        <source>Oh dear, I&apos;ve dropped a stitch.</source>
        <translation>Vaya, se me escapó un punto.</translation>
    </message>
    <message>
        <source>Perhaps it&apos;s these spectacles.</source>
        <translation>Serán estos lentes.</translation>
    </message>
    <message>
        <source>Beautifully done, dear.</source>
        <translation>¡Qué bien lo ha hecho!</translation>
    </message>
    <message>
        <source>Goodness! Wait till I tell the cat.</source>
        <translation>¡Cielos! Se lo contaré al gato.</translation>
    </message>
    <message>
        <source>Never mind. Such nice company!</source>
        <translation>No importa. ¡Qué buena compañía!</translation>
    </message>
    <message>
        <source>Easygoing, and plays what is in front of him.</source>
        <translation>Tranquilo, juega las cartas según vienen.</translation>
    </message>
    <message>
        <source>The garden can wait. Let&apos;s play.</source>
        <translation>El huerto puede esperar. ¡A jugar!</translation>
    </message>
    <message>
        <source>Now that&apos;s a fine crop.</source>
        <translation>Esto sí es buena cosecha.</translation>
    </message>
    <message>
        <source>Ripe as an August tomato!</source>
        <translation>¡Como un tomate en agosto!</translation>
    </message>
    <message>
        <source>Nothing but weeds.</source>
        <translation>Pura mala hierba.</translation>
    </message>
    <message>
        <source>Ah well. Some days it rains.</source>
        <translation>En fin. Hay días que llueve.</translation>
    </message>
    <message>
        <source>That would win a prize at the fair.</source>
        <translation>Eso ganaría un premio en la feria.</translation>
    </message>
    <message>
        <source>A good day! Take some tomatoes home.</source>
        <translation>¡Buen día! Llévese unos tomates.</translation>
    </message>
    <message>
        <source>There&apos;s always next season.</source>
        <translation>Ya vendrá otra cosecha.</translation>
    </message>
    <message>
        <source>Knows the odds, and likes a safe margin.</source>
        <translation>Conoce las probabilidades y va sobre seguro.</translation>
    </message>
    <message>
        <source>I&apos;ve brought a spare pencil. Two, in fact.</source>
        <translation>Traje un lápiz de repuesto. Bueno, dos.</translation>
    </message>
    <message>
        <source>Most satisfactory.</source>
        <translation>Sumamente satisfactorio.</translation>
    </message>
    <message>
        <source>I may permit myself a smile.</source>
        <translation>Me permitiré una sonrisa.</translation>
    </message>
    <message>
        <source>I shall enter that under losses.</source>
        <translation>Lo anotaré en pérdidas.</translation>
    </message>
    <message>
        <source>And I checked it twice, too.</source>
        <translation>Y eso que lo revisé dos veces.</translation>
    </message>
    <message>
        <source>Impeccable. I&apos;ve made a note.</source>
        <translation>Impecable. Tomo nota.</translation>
    </message>
    <message>
        <source>The books balance. Thank you kindly.</source>
        <translation>Las cuentas cuadran. Muchas gracias.</translation>
    </message>
    <message>
        <source>All in order. My congratulations.</source>
        <translation>Todo en regla. Mis felicitaciones.</translation>
    </message>
    <message>
        <source>A sharp player who loves to take a chance.</source>
        <translation>Una jugadora astuta a la que le encanta arriesgar.</translation>
    </message>
    <message>
        <source>Let&apos;s make some noise!</source>
        <translation>¡Que empiece la fiesta!</translation>
    </message>
    <message>
        <source>Now that&apos;s my song!</source>
        <translation>¡Esa es mi canción!</translation>
    </message>
    <message>
        <source>Bring in the trumpets!</source>
        <translation>¡Que suenen las trompetas!</translation>
    </message>
    <message>
        <source>Ouch. Wrong note!</source>
        <translation>Ay. ¡Desafiné!</translation>
    </message>
    <message>
        <source>No regrets. Well, one.</source>
        <translation>No me arrepiento. Bueno, un poco.</translation>
    </message>
    <message>
        <source>Bravo! Take a bow!</source>
        <translation>¡Bravo! ¡Salude al público!</translation>
    </message>
    <message>
        <source>What a finale! Encore?</source>
        <translation>¡Qué gran final! ¿Un bis?</translation>
    </message>
    <message>
        <source>You stole the show!</source>
        <translation>¡Se llevó todos los aplausos!</translation>
    </message>
    <message>
        <source>A club regular who plays by the book.</source>
        <translation>Habitual del club, juega según el manual.</translation>
    </message>
    <message>
        <source>Good, a break from the crossword.</source>
        <translation>Qué bien, un descanso del crucigrama.</translation>
    </message>
    <message>
        <source>Everything fits.</source>
        <translation>Todo encaja.</translation>
    </message>
    <message>
        <source>I&apos;ll write that one in ink.</source>
        <translation>Esta la escribo con tinta.</translation>
    </message>
    <message>
        <source>Four letters, starts with O: oops.</source>
        <translation>Dos letras, empieza por U: uy.</translation>
    </message>
    <message>
        <source>Has anyone seen my eraser?</source>
        <translation>¿Alguien ha visto mi goma de borrar?</translation>
    </message>
    <message>
        <source>Five letters, starts with B: bravo.</source>
        <translation>Cinco letras, empieza por B: bravo.</translation>
    </message>
    <message>
        <source>Solved! Thank you for the game.</source>
        <translation>¡Resuelto! Gracias por la partida.</translation>
    </message>
    <message>
        <source>You&apos;re a puzzle I haven&apos;t solved yet.</source>
        <translation>Usted sigue siendo un enigma para mí.</translation>
    </message>
    <message>
        <source>A patient expert who gives nothing away.</source>
        <translation>Una experta paciente que no regala nada.</translation>
    </message>
    <message>
        <source>Calm seas. Shall we cast off?</source>
        <translation>Mar en calma. ¿Zarpamos?</translation>
    </message>
    <message>
        <source>A fair wind.</source>
        <translation>Viento en popa.</translation>
    </message>
    <message>
        <source>Not bad. From me, that&apos;s a cheer.</source>
        <translation>Nada mal. En mí, eso es euforia.</translation>
    </message>
    <message>
        <source>A little water in the boat.</source>
        <translation>Entró un poco de agua en el bote.</translation>
    </message>
    <message>
        <source>That rock was not on my chart.</source>
        <translation>Esa roca no estaba en mi mapa.</translation>
    </message>
    <message>
        <source>I&apos;d have you on my crew.</source>
        <translation>Le haría sitio en mi tripulación.</translation>
    </message>
    <message>
        <source>Safe in harbour. Thank you.</source>
        <translation>Llegamos a buen puerto. Gracias.</translation>
    </message>
    <message>
        <source>Well sailed. The coffee is on me.</source>
        <translation>Bien navegado. Yo invito al café.</translation>
    </message>
    <message>
        <source>An old master who always plays for the big score.</source>
        <translation>Un viejo maestro que siempre busca la gran jugada.</translation>
    </message>
    <message>
        <source>I wore my lucky hat for this.</source>
        <translation>Me puse mi sombrero de la suerte.</translation>
    </message>
    <message>
        <source>Ha! Fortune favours the brave.</source>
        <translation>¡Ja! La suerte es de los valientes.</translation>
    </message>
    <message>
        <source>The old lion still has teeth!</source>
        <translation>¡Al viejo león le quedan dientes!</translation>
    </message>
    <message>
        <source>I blame the hat.</source>
        <translation>La culpa es del sombrero.</translation>
    </message>
    <message>
        <source>That will make a good story.</source>
        <translation>Será una buena anécdota.</translation>
    </message>
    <message>
        <source>My hat is off to you, friend!</source>
        <translation>¡Me quito el sombrero!</translation>
    </message>
    <message>
        <source>What a game! I&apos;ll tell it for years.</source>
        <translation>¡Qué partida! La contaré por años.</translation>
    </message>
    <message>
        <source>Beaten in style. I love it!</source>
        <translation>Vencido con estilo. ¡Me encanta!</translation>
    </message>
    <message>
        <source>A calm champion who weighs every card.</source>
        <translation>Una campeona serena que sopesa cada carta.</translation>
    </message>
    <message>
        <source>Let&apos;s see what the cards teach us.</source>
        <translation>A ver qué nos enseñan las cartas.</translation>
    </message>
    <message>
        <source>I do like it when a sum comes out.</source>
        <translation>Me gusta cuando salen las cuentas.</translation>
    </message>
    <message>
        <source>Sixty years of practice, you know.</source>
        <translation>Son sesenta años de práctica.</translation>
    </message>
    <message>
        <source>The cards keep me humble.</source>
        <translation>Las cartas me enseñan humildad.</translation>
    </message>
    <message>
        <source>Unlikely is not impossible, I see.</source>
        <translation>Improbable no es imposible, ya veo.</translation>
    </message>
    <message>
        <source>Full marks, and a gold star.</source>
        <translation>Un diez, y con estrella dorada.</translation>
    </message>
    <message>
        <source>Thank you. You made me think.</source>
        <translation>Gracias. Me ha hecho pensar.</translation>
    </message>
    <message>
        <source>Today I was the pupil. Thank you.</source>
        <translation>Hoy la alumna fui yo. Gracias.</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Copied as text</source>
        <translation>Copiado como texto</translation>
    </message>
    <message>
        <source>Copied as a picture</source>
        <translation>Copiado como imagen</translation>
    </message>
</context>
<context>
    <name>ClosingPage</name>
    <message>
        <source>&amp;Worst Mistake</source>
        <translation>El peor error</translation>
    </message>
    <message>
        <source>There were too few decisions for a grade.</source>
        <translation>Hubo muy pocas decisiones para poner nota.</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>Count the cards again.</source>
        <translation>Vuelva a contar las cartas.</translation>
    </message>
    <message>
        <source>Look again at your other choices.</source>
        <translation>Vuelva a mirar sus otras opciones.</translation>
    </message>
    <message>
        <source>Look at the board: is this a time to take risks, or to play safe?</source>
        <translation>Mire el tablero: ¿es momento de arriesgar o de ir a lo seguro?</translation>
    </message>
    <message>
        <source>How many tricks can this hand really expect to win?</source>
        <translation>¿Cuántas bazas puede esperar de verdad con esta mano?</translation>
    </message>
    <message>
        <source>Who has passed already, and who has yet to speak?</source>
        <translation>¿Quién ha pasado ya, y a quién le falta hablar?</translation>
    </message>
    <message>
        <source>Who would get the turned card, and how much would it help?</source>
        <translation>¿Quién recibiría la carta volteada, y cuánto le ayudaría?</translation>
    </message>
    <message>
        <source>What does the suit that was turned down tell you about the bowers?</source>
        <translation>¿Qué le dice el palo rechazado sobre las jotas?</translation>
    </message>
    <message>
        <source>After turning that card down, which colour is the dealer likely to hold?</source>
        <translation>Tras rechazar esa carta, ¿qué color tendrá quien reparte?</translation>
    </message>
    <message>
        <source>What is the most that the other side could score on this hand?</source>
        <translation>¿Cuánto podrían anotar los rivales, como mucho, en esta mano?</translation>
    </message>
    <message>
        <source>How much does this hand need a partner?</source>
        <translation>¿Cuánta falta le hace un compañero a esta mano?</translation>
    </message>
    <message>
        <source>How many points does each side still need?</source>
        <translation>¿Cuántos puntos le faltan a cada bando?</translation>
    </message>
    <message>
        <source>Which suits would you have left, and which could you trump?</source>
        <translation>¿Qué palos le quedarían, y cuáles podría fallar?</translation>
    </message>
    <message>
        <source>Which trumps are still out, and who is likely to hold them?</source>
        <translation>¿Qué triunfos faltan por salir, y quién los tendrá?</translation>
    </message>
    <message>
        <source>Who made trump, and whom would your lead help?</source>
        <translation>¿Quién cantó el triunfo, y a quién ayudaría su salida?</translation>
    </message>
    <message>
        <source>What happens to your trumps if a higher one is led?</source>
        <translation>¿Qué pasa con sus triunfos si alguien sale con uno más alto?</translation>
    </message>
    <message>
        <source>Who has yet to play to this trick?</source>
        <translation>¿A quién le falta jugar en esta baza?</translation>
    </message>
    <message>
        <source>What would it take to win this trick, and is it worth it?</source>
        <translation>¿Qué hace falta para ganar esta baza, y vale la pena?</translation>
    </message>
    <message>
        <source>What can your partner do in this trick?</source>
        <translation>¿Qué puede hacer su compañero en esta baza?</translation>
    </message>
    <message>
        <source>Which of your cards could still win a trick later?</source>
        <translation>¿Cuáles de sus cartas podrían ganar una baza más tarde?</translation>
    </message>
    <message>
        <source>Where could one trick against the lone player come from?</source>
        <translation>¿De dónde podría salir una baza contra quien juega a solas?</translation>
    </message>
    <message>
        <source>What do the cards that you keep count, and which starters would help them?</source>
        <translation>¿Cuánto valen las cartas que conserva, y qué muestras las mejorarían?</translation>
    </message>
    <message>
        <source>What could your discard make in the crib?</source>
        <translation>¿Qué podría sumar su descarte en la cuna?</translation>
    </message>
    <message>
        <source>Whose crib is it, and what could your discard make there?</source>
        <translation>¿De quién es la cuna, y qué podría sumar allí su descarte?</translation>
    </message>
    <message>
        <source>How well would the cards that you keep peg?</source>
        <translation>¿Qué tal servirían en el carteo las cartas que conserva?</translation>
    </message>
    <message>
        <source>What would each of your cards score right now?</source>
        <translation>¿Qué anotaría ahora mismo cada una de sus cartas?</translation>
    </message>
    <message>
        <source>What could the next player score on your card?</source>
        <translation>¿Qué podría anotar el siguiente jugador sobre su carta?</translation>
    </message>
    <message>
        <source>What might they play next, and could you answer it?</source>
        <translation>¿Qué podrían jugar después, y tendría usted respuesta?</translation>
    </message>
    <message>
        <source>Who is likely to play the last card before 31?</source>
        <translation>¿Quién jugará la última carta antes de 31?</translation>
    </message>
    <message>
        <source>In what order will the hands be counted, and who is near the end?</source>
        <translation>¿En qué orden se contarán las manos, y quién está cerca del final?</translation>
    </message>
    <message>
        <source>Could the game end before the hands are counted?</source>
        <translation>¿Podría acabar la partida antes de contar las manos?</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Options Panel</source>
        <translation>Panel de opciones</translation>
    </message>
    <message>
        <source>&amp;Card Tracker</source>
        <translation>Cartas por ver</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>Repasar esta partida</translation>
    </message>
    <message>
        <source>&amp;Analyse a Hand…</source>
        <translation>Analizar una mano…</translation>
    </message>
    <message>
        <source>&amp;Practice and Puzzles</source>
        <translation>Práctica y problemas</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Estadísticas…</translation>
    </message>
    <message>
        <source>Show a hint?</source>
        <translation>¿Mostrar una pista?</translation>
    </message>
    <message>
        <source>Show how good each of your choices is?</source>
        <translation>¿Mostrar lo buena que es cada una de sus opciones?</translation>
    </message>
    <message>
        <source>&amp;Show Them</source>
        <translation>Mostrarlas</translation>
    </message>
    <message>
        <source>Have the tutor stop you before a costly move?</source>
        <translation>¿Quiere que el tutor le avise antes de una mala jugada?</translation>
    </message>
    <message>
        <source>&amp;Switch It On</source>
        <translation>Activarlo</translation>
    </message>
    <message>
        <source>Review the game so far? It shows every card.</source>
        <translation>¿Repasar la partida hasta aquí? Se verán todas las cartas.</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Analyse a hand during this game?</source>
        <translation>¿Analizar una mano durante esta partida?</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Analizar</translation>
    </message>
</context>
<context>
    <name>CountTable</name>
    <message>
        <source>The count</source>
        <translation>El recuento</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Total: {points}</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Nothing to count: a “nineteen” hand.</source>
        <translation>Nada que contar: una mano de «diecinueve».</translation>
    </message>
    <message>
        <source>one for the go</source>
        <translation>uno por el paso</translation>
    </message>
    <message>
        <source>one for last card</source>
        <translation>uno por la última</translation>
    </message>
    <message>
        <source>Crib: you pegged {claimed}.</source>
        <translation>Cuna: anotó {claimed}.</translation>
    </message>
    <message>
        <source>Hand: you pegged {claimed}.</source>
        <translation>Mano: anotó {claimed}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Valía {total}, así que dejó {missed} sin contar.</translation>
    </message>
    <message>
        <source>Your crib is worth {total}</source>
        <translation>Su cuna vale {total}</translation>
    </message>
    <message>
        <source>Your hand is worth {total}</source>
        <translation>Su mano vale {total}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Anotar {points}</translation>
    </message>
    <message>
        <source>Count your crib</source>
        <translation>Cuente su cuna</translation>
    </message>
    <message>
        <source>Count your hand</source>
        <translation>Cuente su mano</translation>
    </message>
    <message>
        <source>With the starter, add up the fifteens, pairs, runs, flush and nobs.</source>
        <translation>Con la muestra, sume quinces, parejas, escaleras, color y jota.</translation>
    </message>
    <message>
        <source>Peg your total. You can just type the number.</source>
        <translation>Anote su total. Basta con escribir el número.</translation>
    </message>
    <message>
        <source>Peg the Crib</source>
        <translation>Anotar la cuna</translation>
    </message>
    <message>
        <source>Peg the Hand</source>
        <translation>Anotar la mano</translation>
    </message>
    <message>
        <source>Twenty-nine: the perfect hand!</source>
        <translation>¡Veintinueve: la mano perfecta!</translation>
    </message>
    <message>
        <source>Two for his heels!</source>
        <translation>¡Dos por la jota!</translation>
    </message>
    <message>
        <source>The starter is the {card}.</source>
        <translation>La muestra es {card}.</translation>
    </message>
    <message>
        <source>{name}: {points} pegged, making {total}.</source>
        <translation>{name}: anota {points} y lleva {total}.</translation>
    </message>
    <message>
        <source>What is the crib worth?</source>
        <translation>¿Cuánto vale la cuna?</translation>
    </message>
    <message>
        <source>What is your hand worth?</source>
        <translation>¿Cuánto vale su mano?</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>&amp;Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Peg</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Board: {holes}, of {target} holes</source>
        <translation>Tablero: {holes}, de {target} agujeros</translation>
    </message>
    <message>
        <source>fifteen for two</source>
        <translation>quince, dos puntos</translation>
    </message>
    <message>
        <source>thirty-one for two</source>
        <translation>treinta y uno, dos puntos</translation>
    </message>
    <message>
        <source>a pair for two</source>
        <translation>pareja, dos puntos</translation>
    </message>
    <message>
        <source>three of a kind for six</source>
        <translation>trío, seis puntos</translation>
    </message>
    <message>
        <source>four of a kind for twelve</source>
        <translation>póker, doce puntos</translation>
    </message>
    <message>
        <source>a run of {size}</source>
        <translation>escalera de {size}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>; </translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}; y {last}</translation>
    </message>
    <message>
        <source>{count}.</source>
        <translation>{count}.</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Quince</translation>
    </message>
    <message>
        <source>fifteen {total}</source>
        <translation>quince, {total}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>a pair is {total}</source>
        <translation>pareja, {total}</translation>
    </message>
    <message>
        <source>3 pairs</source>
        <translation>3 parejas</translation>
    </message>
    <message>
        <source>three of a kind is {total}</source>
        <translation>trío, {total}</translation>
    </message>
    <message>
        <source>6 pairs</source>
        <translation>6 parejas</translation>
    </message>
    <message>
        <source>four of a kind is {total}</source>
        <translation>póker, {total}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>a run of {size} is {total}</source>
        <translation>escalera de {size}, {total}</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>a flush is {total}</source>
        <translation>color, {total}</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>one for his nobs is {total}</source>
        <translation>la jota del palo, {total}</translation>
    </message>
    <message>
        <source>one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|twenty-one|twenty-two|twenty-three|twenty-four|twenty-five|twenty-six|twenty-seven|twenty-eight|twenty-nine|thirty</source>
        <extracomment>The numbers 1 to 30 in words, with | between them.</extracomment>
        <translation>uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieciséis|diecisiete|dieciocho|diecinueve|veinte|veintiuno|veintidós|veintitrés|veinticuatro|veinticinco|veintiséis|veintisiete|veintiocho|veintinueve|treinta</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong in Card Table. Your game has been kept. If the table looks wrong, close the program and start it again.</source>
        <translation>Algo falló en Card Table. Su partida está guardada. Si la mesa no se ve bien, cierre el programa y vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>Card Table has been updated or removed while it was open. Your game has been kept. Close the program, and start it again.</source>
        <translation>Card Table se actualizó o se eliminó mientras estaba abierto. Su partida está guardada. Cierre el programa y vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>The details are in {file}</source>
        <translation>Los detalles están en {file}</translation>
    </message>
</context>
<context>
    <name>CribbageBriefing</name>
    <message>
        <source>The first to {target} points wins, even in the middle of a hand.</source>
        <translation>Gana quien llega antes a {target} puntos, aunque sea en mitad de una mano.</translation>
    </message>
    <message>
        <source>Partners share one score.</source>
        <translation>Los compañeros suman sus puntos.</translation>
    </message>
    <message>
        <source>Give one card to the crib.</source>
        <translation>Dé una carta a la cuna.</translation>
    </message>
    <message>
        <source>Give two cards to the crib.</source>
        <translation>Dé dos cartas a la cuna.</translation>
    </message>
    <message>
        <source>It is an extra hand, which scores for the dealer. Then the starter is turned up. If that is a jack, the dealer scores 2.</source>
        <translation>Es una mano extra, que puntúa para quien reparte. Luego se descubre la muestra. Si es una jota, quien reparte anota 2.</translation>
    </message>
    <message>
        <source>Take turns to play a card, adding them up, but never past 31. An ace is 1, and a picture card 10. Bring the count to 15 or 31 for 2 points, or make a pair or a run with the cards just played. If the count stops short, the last card scores 1.</source>
        <translation>Jueguen una carta por turno y vayan sumando, sin pasar nunca de 31. El as vale 1, y una figura, 10. Lleve la suma a 15 o a 31 para anotar 2, o forme pareja o escalera con las últimas cartas jugadas. Si la suma no llega a 31, la última carta anota 1.</translation>
    </message>
    <message>
        <source>There is only one count.</source>
        <translation>Solo se juega una suma.</translation>
    </message>
    <message>
        <source>Then a new count begins.</source>
        <translation>Luego la suma empieza de cero.</translation>
    </message>
    <message>
        <source>Each hand is counted with the starter, and the crib last. A card may be used again in each different combination below.</source>
        <translation>Cada mano se cuenta con la muestra, y la cuna al final. Una misma carta puede servir en varias de las combinaciones siguientes.</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Si cuenta de más o de menos, el siguiente jugador anota la diferencia.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The crib</source>
        <translation>La cuna</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>El carteo</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>El recuento</translation>
    </message>
    <message>
        <source>Fifteen</source>
        <translation>Quince</translation>
    </message>
    <message>
        <source>Any cards that add up to 15 score 2.</source>
        <translation>Las cartas que suman 15 anotan 2.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Two of a kind score 2, three score 6, and four score 12.</source>
        <translation>Dos cartas iguales anotan 2; tres, 6; y cuatro, 12.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Three or more in a row, in any suits, score 1 each. The ace is low.</source>
        <translation>Tres o más seguidas, de cualquier palo, anotan 1 cada una. El as es la más baja.</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>A whole hand of one suit scores 1 a card, and 1 more if the starter matches. In the crib, the starter must match.</source>
        <translation>Una mano entera del mismo palo anota 1 por carta, y 1 más si la muestra también lo es. En la cuna, la muestra tiene que serlo.</translation>
    </message>
    <message>
        <source>Nobs</source>
        <translation>Jota del palo</translation>
    </message>
    <message>
        <source>The jack of the starter&apos;s suit scores 1.</source>
        <translation>La jota del palo de la muestra anota 1.</translation>
    </message>
</context>
<context>
    <name>CribbagePresenter</name>
    <message>
        <source>Skunk</source>
        <translation>Paliza</translation>
    </message>
    <message>
        <source>Double skunk</source>
        <translation>Doble paliza</translation>
    </message>
    <message>
        <source>To the &amp;Crib</source>
        <translation>A la &amp;cuna</translation>
    </message>
    <message>
        <source>&amp;Last Count</source>
        <translation>Último recuento</translation>
    </message>
    <message>
        <source>Cribbage table</source>
        <translation>Mesa de cribbage</translation>
    </message>
    <message>
        <source>Game to {target}</source>
        <translation>Partida a {target}</translation>
    </message>
    <message>
        <source>Game {number}, match to {length}</source>
        <translation>Partida {number}, serie a {length}</translation>
    </message>
    <message>
        <source>Game {number} of nine</source>
        <translation>Partida {number} de nueve</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>De cinco cartas</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Your choice for the crib is made</source>
        <translation>Ya ha elegido para la cuna</translation>
    </message>
    <message>
        <source>{name} is about to deal…</source>
        <translation>{name} va a repartir…</translation>
    </message>
    <message>
        <source>Counting the hands…</source>
        <translation>Contando las manos…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} está jugando…</translation>
    </message>
    <message>
        <source>No more cards can go on this count.</source>
        <translation>Ya no van más cartas en esta suma.</translation>
    </message>
    <message>
        <source>The play is over. The cards left still count in the show.</source>
        <translation>El carteo terminó. Las cartas que quedan también valen en el recuento.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Su turno.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Sale usted.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, es su turno.</translation>
    </message>
    <message>
        <source>{name} is counting…</source>
        <translation>{name} está contando…</translation>
    </message>
    <message>
        <source>The points pegged over all the games decide it, by {spread}.</source>
        <translation>Deciden los puntos de todas las partidas, por {spread}.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>La suma es {count}.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Cartas jugadas</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>“Go”</source>
        <translation>«Paso»</translation>
    </message>
    <message>
        <source>Played earlier</source>
        <translation>Jugadas antes</translation>
    </message>
    <message>
        <source>Deal {number}, the play</source>
        <translation>Mano {number}, el carteo</translation>
    </message>
    <message>
        <source>Deal {number}, the discard</source>
        <translation>Mano {number}, el descarte</translation>
    </message>
    <message>
        <source>Deal {number}, the show</source>
        <translation>Mano {number}, el recuento</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} juega {card}.</translation>
    </message>
    <message>
        <source>{name} turns up the {card}.</source>
        <translation>{name} descubre {card}.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Reparta las cartas (Enter).</translation>
    </message>
    <message>
        <source>The play</source>
        <translation>El carteo</translation>
    </message>
    <message>
        <source>Check the count, then Continue (Enter).</source>
        <translation>Compruebe el recuento y continúe (Enter).</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>CribbageRecords</name>
    <message>
        <source>Skunks given</source>
        <translation>Palizas dadas</translation>
    </message>
    <message>
        <source>Skunks suffered</source>
        <translation>Palizas recibidas</translation>
    </message>
    <message>
        <source>Average pegging in a deal</source>
        <translation>Puntos de carteo por mano</translation>
    </message>
    <message>
        <source>In all deals</source>
        <translation>En todas las manos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Cuando reparte</translation>
    </message>
    <message>
        <source>As non-dealer</source>
        <translation>Cuando no reparte</translation>
    </message>
    <message>
        <source>As the dealer&apos;s partner</source>
        <translation>Cuando reparte su pareja</translation>
    </message>
    <message>
        <source>Against the dealer</source>
        <translation>Cuando reparte un rival</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>La partida habitual</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Tres jugadores</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Cuatro jugadores, por parejas</translation>
    </message>
    <message>
        <source>Five-card, to 61</source>
        <translation>De cinco cartas, a 61</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Una partida corta</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Con muggins</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>A {points}</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>De cinco cartas</translation>
    </message>
    <message>
        <source>Points in pegging</source>
        <translation>Puntos de carteo</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Manos</translation>
    </message>
</context>
<context>
    <name>CribbageRuleBook</name>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Four, as partners</source>
        <translation>Cuatro, por parejas</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>La partida habitual</translation>
    </message>
    <message>
        <source>The first to 121 wins.</source>
        <translation>Gana quien llegue antes a 121.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Una partida corta</translation>
    </message>
    <message>
        <source>The first to 61 wins.</source>
        <translation>Gana quien llegue antes a 61.</translation>
    </message>
    <message>
        <source>With muggins</source>
        <translation>Con muggins</translation>
    </message>
    <message>
        <source>To 121. Miscount, and the next player pegs the difference.</source>
        <translation>A 121. Si cuenta mal, el siguiente jugador anota la diferencia.</translation>
    </message>
    <message>
        <source>Five-card</source>
        <translation>De cinco cartas</translation>
    </message>
    <message>
        <source>The old game, to 61. Keep three cards, and play to 31 only once.</source>
        <translation>El juego antiguo, a 61. Se queda con tres cartas y se juega hasta 31 una sola vez.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Jugar a</translation>
    </message>
    <message>
        <source>The points that win a game.</source>
        <translation>Los puntos para ganar una partida.</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Reparte primero</translation>
    </message>
    <message>
        <source>Who has the first crib.</source>
        <translation>Quién tiene la primera cuna.</translation>
    </message>
    <message>
        <source>Cut for it</source>
        <translation>Según el corte</translation>
    </message>
    <message>
        <source>Muggins</source>
        <translation>Muggins</translation>
    </message>
    <message>
        <source>Count wrongly, high or low, and the next player pegs the difference.</source>
        <translation>Si cuenta de más o de menos, el siguiente jugador anota la diferencia.</translation>
    </message>
    <message>
        <source>Five cards each, and you keep three. The play stops after one count. Unless there is a head start, the first non-dealer pegs 3.</source>
        <translation>Cinco cartas por persona, y se queda con tres. Solo se juega una vez hasta 31. Si no hay ventaja, quien no reparte primero anota 3.</translation>
    </message>
</context>
<context>
    <name>CribbageTalk</name>
    <message>
        <source>Your crib</source>
        <translation>Su cuna</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Su mano</translation>
    </message>
    <message>
        <source>{name}&apos;s crib</source>
        <translation>Cuna de {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s hand</source>
        <translation>Mano de {name}</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>The lower card deals, and has the first crib.</source>
        <translation>La carta más baja reparte y tiene la primera cuna.</translation>
    </message>
    <message>
        <source>The lowest card deals, and has the first crib.</source>
        <translation>La carta más baja reparte y tiene la primera cuna.</translation>
    </message>
    <message>
        <source>Cut for the first deal</source>
        <translation>Corte para ver quién reparte</translation>
    </message>
    <message>
        <source>Choose Cut, or press Enter.</source>
        <translation>Elija Cortar o pulse Enter.</translation>
    </message>
    <message>
        <source>{name} deals first</source>
        <translation>{name} reparte primero</translation>
    </message>
    <message>
        <source>The first to {target} wins.</source>
        <translation>Gana quien llegue antes a {target}.</translation>
    </message>
    <message>
        <source>You cut the {ours}, and {other} the {theirs}.</source>
        <translation>Usted sacó {ours}, y {other}, {theirs}.</translation>
    </message>
    <message>
        <source>{one} cut the {ours}, and {other} the {theirs}.</source>
        <translation>{one} sacó {ours}, y {other}, {theirs}.</translation>
    </message>
    <message>
        <source>You deal first</source>
        <translation>Usted reparte primero</translation>
    </message>
    <message>
        <source>The lowest card cut is the {card}.</source>
        <translation>La carta más baja es {card}.</translation>
    </message>
    <message>
        <source>The teams: {one} against {other}.</source>
        <translation>Los equipos: {one} contra {other}.</translation>
    </message>
    <message>
        <source>You peg “three for last”, for not having the first crib.</source>
        <translation>Usted anota tres, por no tener la primera cuna.</translation>
    </message>
    <message>
        <source>{name} pegs “three for last”, for not having the first crib.</source>
        <translation>{name} anota tres, por no tener la primera cuna.</translation>
    </message>
    <message>
        <source>Give to {name}&apos;s Crib</source>
        <translation>A la cuna de {name}</translation>
    </message>
    <message>
        <source>Put in My Crib</source>
        <translation>A mi cuna</translation>
    </message>
    <message>
        <source>Choose two cards for {name}&apos;s crib</source>
        <translation>Elija dos cartas para la cuna de {name}</translation>
    </message>
    <message>
        <source>They will score against you.</source>
        <translation>Contarán en su contra.</translation>
    </message>
    <message>
        <source>Choose two cards for your crib</source>
        <translation>Elija dos cartas para su cuna</translation>
    </message>
    <message>
        <source>They will score for you.</source>
        <translation>Contarán a su favor.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 5.</source>
        <translation>Haga clic en dos cartas o pulse de 1 a 5.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Haga clic en dos cartas o pulse de 1 a 6.</translation>
    </message>
    <message>
        <source>Choose one more card.</source>
        <translation>Elija una carta más.</translation>
    </message>
    <message>
        <source>Choose a card for {name}&apos;s crib</source>
        <translation>Elija una carta para la cuna de {name}</translation>
    </message>
    <message>
        <source>It will score against you.</source>
        <translation>Contará en su contra.</translation>
    </message>
    <message>
        <source>Choose a card for your crib</source>
        <translation>Elija una carta para su cuna</translation>
    </message>
    <message>
        <source>It will score for you.</source>
        <translation>Contará a su favor.</translation>
    </message>
    <message>
        <source>You are partners, so it will score for you.</source>
        <translation>Son pareja, así que contará a su favor.</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 5.</source>
        <translation>Haga clic en una carta o pulse de 1 a 5.</translation>
    </message>
    <message>
        <source>The crib&apos;s fourth card comes from the deck.</source>
        <translation>La cuarta carta de la cuna sale del mazo.</translation>
    </message>
    <message>
        <source>Two cards each for the crib</source>
        <translation>Cada uno da dos a la cuna</translation>
    </message>
    <message>
        <source>{name} is choosing two cards…</source>
        <translation>{name} elige dos cartas…</translation>
    </message>
    <message>
        <source>One card each for the crib</source>
        <translation>Cada uno da una a la cuna</translation>
    </message>
    <message>
        <source>{name} is choosing a card…</source>
        <translation>{name} elige una carta…</translation>
    </message>
    <message>
        <source>You said “go”, and now it is your lead.</source>
        <translation>Usted dijo «paso», y ahora le toca salir.</translation>
    </message>
    <message>
        <source>{name} has no card that fits, and says “go”.</source>
        <translation>{name} no puede jugar y dice «paso».</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the hand.</source>
        <translation>{name} necesitaba {needed} y anotó {points} con su mano.</translation>
    </message>
    <message>
        <source>{name} needed {needed}, and pegged {points} for the crib.</source>
        <translation>{name} necesitaba {needed} y anotó {points} con su cuna.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your hand.</source>
        <translation>Usted necesitaba {needed} y anotó {points} con su mano.</translation>
    </message>
    <message>
        <source>You needed {needed}, and pegged {points} for your crib.</source>
        <translation>Usted necesitaba {needed} y anotó {points} con su cuna.</translation>
    </message>
    <message>
        <source>{pile}: {points} of {total}</source>
        <translation>{pile}: {points} de {total}</translation>
    </message>
    <message>
        <source>Muggins: {points} to {name}</source>
        <translation>Muggins: {points} para {name}</translation>
    </message>
    <message>
        <source>Pegged {points}</source>
        <translation>Anotó {points}</translation>
    </message>
    <message>
        <source>A skunk!</source>
        <translation>¡Paliza!</translation>
    </message>
    <message>
        <source>A double skunk!</source>
        <translation>¡Doble paliza!</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>You have no card that fits, and say “go”.</source>
        <translation>Usted no puede jugar ninguna carta y dice «paso».</translation>
    </message>
    <message>
        <source>{names} have no card that fits, and say “go”.</source>
        <translation>{names} no pueden jugar y dicen «paso».</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: «{words}»</translation>
    </message>
    <message>
        <source>You peg {points}.</source>
        <translation>Usted anota {points}.</translation>
    </message>
    <message>
        <source>{name} pegs {points}.</source>
        <translation>{name} anota {points}.</translation>
    </message>
    <message>
        <source>It was worth {total}, so you missed {missed}.</source>
        <translation>Valía {total}, así que dejó {missed} sin contar.</translation>
    </message>
    <message>
        <source>It was worth {total}, so {name} missed {missed}.</source>
        <translation>Valía {total}, así que {name} dejó {missed} sin contar.</translation>
    </message>
    <message>
        <source>Muggins! It was worth {total}, not {claimed}, so {name} pegs {slip}.</source>
        <translation>¡Muggins! Valía {total}, no {claimed}, así que {name} anota {slip}.</translation>
    </message>
    <message>
        <source>{pile}: {points}</source>
        <translation>{pile}: {points}</translation>
    </message>
    <message>
        <source>Last deal</source>
        <translation>Mano anterior</translation>
    </message>
    <message>
        <source>{names} won, {ours} to {theirs}!</source>
        <translation>¡{names} ganaron, {ours} a {theirs}!</translation>
    </message>
    <message>
        <source>{winner} skunked {loser}!</source>
        <translation>¡{winner} le dio una paliza a {loser}!</translation>
    </message>
    <message>
        <source>{winner} double-skunked {loser}!</source>
        <translation>¡{winner} le dio una doble paliza a {loser}!</translation>
    </message>
    <message>
        <source>You skunked {loser}!</source>
        <translation>¡Le dio una paliza a {loser}!</translation>
    </message>
    <message>
        <source>You double-skunked {loser}!</source>
        <translation>¡Le dio una doble paliza a {loser}!</translation>
    </message>
    <message>
        <source>Skunked!</source>
        <translation>¡Ay, qué paliza!</translation>
    </message>
    <message>
        <source>Double-skunked!</source>
        <translation>¡Ay, doble paliza!</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Carteo</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Cribs</source>
        <translation>Cunas</translation>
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
        <translation>Todas las opciones</translation>
    </message>
</context>
<context>
    <name>DecisionRow</name>
    <message>
        <source>The decisions in this deal</source>
        <translation>Las decisiones de esta mano</translation>
    </message>
</context>
<context>
    <name>DeckGrid</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
</context>
<context>
    <name>DeckPicker</name>
    <message>
        <source>The deck</source>
        <translation>La baraja</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegida</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Copied. You can paste it into a message.</source>
        <translation>Copiado. Puede pegarlo en un mensaje.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Unknown: SDL did not load</source>
        <translation>Se desconoce: SDL no se cargó</translation>
    </message>
    <message>
        <source>None detected</source>
        <translation>No se detecta nada</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Pointing devices</source>
        <translation>Dispositivos señaladores</translation>
    </message>
    <message>
        <source>Game controllers</source>
        <translation>Mandos de juego</translation>
    </message>
    <message>
        <source>Audio output</source>
        <translation>Salida de audio</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Panel táctil</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>Pantalla táctil</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>{kind}: {name}</source>
        <translation>{kind}: {name}</translation>
    </message>
    <message>
        <source>{name}: {width} × {height} pixels, {hertz} Hz, scale {percent}%</source>
        <translation>{name}: {width} × {height} píxeles, {hertz} Hz, escala {percent}%</translation>
    </message>
    <message>
        <source>{version}, audio driver “{driver}”</source>
        <translation>{version}, controlador de audio «{driver}»</translation>
    </message>
    <message>
        <source>{version}, no audio driver</source>
        <translation>{version}, sin controlador de audio</translation>
    </message>
    <message>
        <source>{version}, window system “{name}”</source>
        <translation>{version}, sistema de ventanas «{name}»</translation>
    </message>
    <message>
        <source>{name}, kernel {kernel}, {processor}</source>
        <translation>{name}, núcleo {kernel}, {processor}</translation>
    </message>
    <message>
        <source>Compiled, and at full strength</source>
        <translation>Compilados y a pleno rendimiento</translation>
    </message>
    <message>
        <source>Interpreted, because no C compiler was found. They search less, and play less well.</source>
        <translation>Interpretados, porque no se encontró un compilador de C. Calculan menos y juegan peor.</translation>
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
        <translation>Jugadores expertos</translation>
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
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Registro de errores</translation>
    </message>
    <message>
        <source>SDL library</source>
        <translation>Biblioteca SDL</translation>
    </message>
</context>
<context>
    <name>DoorRow</name>
    <message>
        <source>Seat for {name}</source>
        <translation>Lugar de {name}</translation>
    </message>
    <message>
        <source>Let In</source>
        <translation>Dejar entrar</translation>
    </message>
    <message>
        <source>Turn Away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>{name} would like to join</source>
        <translation>{name} quiere unirse</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Todos los lugares están ocupados.</translation>
    </message>
    <message>
        <source>{seat}, in place of {name}</source>
        <translation>{seat}, en vez de {name}</translation>
    </message>
    <message>
        <source>This is {name}&apos;s seat. Give it to {guest}, who will see its cards?</source>
        <translation>Este es el lugar de {name}. ¿Dárselo a {guest}, que verá sus cartas?</translation>
    </message>
</context>
<context>
    <name>DrillDialog</name>
    <message>
        <source>Counting Drill</source>
        <translation>Práctica de recuento</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>Nivel:</translation>
    </message>
    <message>
        <source>&amp;What do they count?</source>
        <translation>¿Cuánto valen?</translation>
    </message>
    <message>
        <source>Fifteens and pairs</source>
        <translation>Quinces y parejas</translation>
    </message>
    <message>
        <source>Each set of cards that adds up to 15 counts 2, and so does each pair. Court cards are worth 10, and the starter is part of the hand.</source>
        <translation>Cada grupo de cartas que suma 15 vale 2, igual que cada pareja. Las figuras valen 10, y la muestra forma parte de la mano.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Three or more cards in order count 1 each. With a pair among them, the run counts twice. Find the fifteens first.</source>
        <translation>Tres o más cartas seguidas valen 1 cada una. Con una pareja entre ellas, la escalera cuenta dos veces. Busque primero los quinces.</translation>
    </message>
    <message>
        <source>Flushes and nobs</source>
        <translation>Color y jota del palo</translation>
    </message>
    <message>
        <source>Four of a suit in hand count 4, or 5 with the starter, but a crib needs all five. The jack of the starter&apos;s suit counts 1.</source>
        <translation>Cuatro cartas de un palo en la mano valen 4, o 5 con la muestra, pero la cuna necesita las cinco. La jota del palo de la muestra vale 1.</translation>
    </message>
    <message>
        <source>Big hands</source>
        <translation>Manos grandes</translation>
    </message>
    <message>
        <source>Always go in the same order: fifteens, pairs, runs, a flush, and nobs.</source>
        <translation>Siga siempre el mismo orden: quinces, parejas, escaleras, color y la jota del palo.</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Cualquier mano</translation>
    </message>
    <message>
        <source>These come just as they are dealt, so some count nothing at all.</source>
        <translation>Estas manos salen tal como se reparten, así que algunas no valen nada.</translation>
    </message>
    <message>
        <source>{name} (passed)</source>
        <translation>{name} (superado)</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Not quite: it is {total}.</source>
        <translation>No exactamente: valen {total}.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Right! Level passed.</source>
        <translation>¡Correcto! Nivel superado.</translation>
    </message>
    <message>
        <source>In a crib, four of a suit are not a flush.</source>
        <translation>En la cuna, cuatro cartas de un palo no hacen color.</translation>
    </message>
    <message>
        <source>{right} right out of {asked}</source>
        <translation>Aciertos: {right} de {asked}</translation>
    </message>
    <message>
        <source>&amp;Next Hand</source>
        <translation>Siguiente mano</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>In a row: {number}</source>
        <translation>Seguidas: {number}</translation>
    </message>
    <message>
        <source>In a row: {number} of {needed}</source>
        <translation>Seguidas: {number} de {needed}</translation>
    </message>
</context>
<context>
    <name>EuchreBriefing</name>
    <message>
        <source>The side that makes trump must take three of the five tricks.</source>
        <translation>El bando que elige el triunfo debe ganar tres de las cinco bazas.</translation>
    </message>
    <message>
        <source>The higher score after eight hands wins.</source>
        <translation>Gana quien tenga más puntos tras ocho manos.</translation>
    </message>
    <message>
        <source>The game is to {target} points.</source>
        <translation>La partida es a {target} puntos.</translation>
    </message>
    <message>
        <source>The jack of trump is high, then the other jack of that colour, which counts as a trump. These are the best with hearts as trump. In other suits the ace is high.</source>
        <translation>La más alta es la jota del triunfo, y luego la otra jota del mismo color, que cuenta como triunfo. Estas son las mejores con corazones como triunfo. En los demás palos, el as es la más alta.</translation>
    </message>
    <message>
        <source>Follow the suit led if you can. If not, play any card. The highest trump wins, or else the highest card of the suit led. The winner leads next.</source>
        <translation>Siga el palo si puede. Si no, juegue cualquier carta. Gana el triunfo más alto o, si no hay, la carta más alta del palo de salida. Quien gana sale en la siguiente.</translation>
    </message>
    <message>
        <source>The joker beats them all.</source>
        <translation>El comodín las gana a todas.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The trumps</source>
        <translation>Los triunfos</translation>
    </message>
    <message>
        <source>Choosing trump</source>
        <translation>Elegir el triunfo</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Las bazas</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>To pick up the card unasked, the dealer must hold one of its suit.</source>
        <translation>Para tomar la carta en su propio turno, quien reparte debe tener una de ese palo.</translation>
    </message>
    <message>
        <source>You must hold a card of a suit to make it trump.</source>
        <translation>Debe tener una carta de un palo para hacerlo triunfo.</translation>
    </message>
    <message>
        <source>In turn, pass or order up the turned card. Its suit is then trump, and the dealer takes it and discards. If all pass, each in turn may call another suit.</source>
        <translation>Por turno, pase o acepte la carta descubierta. Su palo es entonces el triunfo, y quien reparte la toma y descarta. Si todos pasan, cada uno puede cantar otro palo en su turno.</translation>
    </message>
    <message>
        <source>Three or four tricks score 1, and all five score {points}.</source>
        <translation>Tres o cuatro bazas anotan 1, y las cinco, {points}.</translation>
    </message>
    <message>
        <source>Go alone, without your partner, and all five score 4.</source>
        <translation>A solas, sin su compañero, las cinco anotan 4.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and each other side scores 2.</source>
        <translation>Con menos de tres sufre un euchre, y cada rival anota 2.</translation>
    </message>
    <message>
        <source>With fewer than three you are euchred, and the other side scores 2.</source>
        <translation>Con menos de tres sufre un euchre, y el otro bando anota 2.</translation>
    </message>
</context>
<context>
    <name>EuchrePresenter</name>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Bazas: {tricks}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>Euchre table</source>
        <translation>Mesa de Euchre</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Baza</translation>
    </message>
    <message>
        <source>Turned card</source>
        <translation>Carta descubierta</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Hand of {name}</source>
        <translation>Mano de {name}</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Su mano</translation>
    </message>
    <message>
        <source>See the Hands</source>
        <translation>Ver las manos</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>Última baza</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Your turn. Play the starred card.</source>
        <translation>Su turno. Juegue la carta con estrella.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>just received</source>
        <translation>recién recibida</translation>
    </message>
    <message>
        <source>Go under with the starred cards</source>
        <translation>Cambiar las cartas con estrella</translation>
    </message>
    <message>
        <source>{bid}, and go alone</source>
        <translation>{bid}, a solas</translation>
    </message>
    <message>
        <source>Alone: {name}</source>
        <translation>A solas: {name}</translation>
    </message>
    <message>
        <source>Maker: {name}</source>
        <translation>Cantó: {name}</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Bazas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Suit led</source>
        <translation>Palo de salida</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Turno de {name}…</translation>
    </message>
    <message>
        <source>Took the trick</source>
        <translation>Ganó la baza</translation>
    </message>
    <message>
        <source>The rest are yours.</source>
        <translation>Las demás bazas son suyas.</translation>
    </message>
    <message>
        <source>This move will be made for you.</source>
        <translation>Esta jugada se hará sola.</translation>
    </message>
    <message>
        <source>{name} is dealing…</source>
        <translation>{name} está repartiendo…</translation>
    </message>
    <message>
        <source>Next Hand</source>
        <translation>Siguiente mano</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
</context>
<context>
    <name>EuchreRecords</name>
    <message>
        <source>Calls that succeeded</source>
        <translation>Declaraciones cumplidas</translation>
    </message>
    <message>
        <source>Share of deals called</source>
        <translation>Parte de las manos declaradas</translation>
    </message>
    <message>
        <source>Calls that were euchred</source>
        <translation>Declaraciones perdidas por euchre</translation>
    </message>
    <message>
        <source>Opponents&apos; calls euchred</source>
        <translation>Euchres a los rivales</translation>
    </message>
    <message>
        <source>Marches and Euchres</source>
        <translation>Capotes y euchres</translation>
    </message>
    <message>
        <source>Share that took all five</source>
        <translation>Parte con las cinco bazas</translation>
    </message>
    <message>
        <source>Share stopped</source>
        <translation>Parte frenada</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Declaraciones</translation>
    </message>
    <message>
        <source>One player&apos;s own calls</source>
        <translation>Declaraciones de un solo jugador</translation>
    </message>
    <message>
        <source>Both partners together</source>
        <translation>Los dos compañeros juntos</translation>
    </message>
    <message>
        <source>Marches and Loners</source>
        <translation>Capotes y solos</translation>
    </message>
    <message>
        <source>Making trump</source>
        <translation>Al declarar</translation>
    </message>
    <message>
        <source>Each round shows how often trump was called, out of the turns to bid.</source>
        <translation>Cada vuelta muestra cuántas veces se declaró triunfo, sobre los turnos de hablar.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Al defender</translation>
    </message>
    <message>
        <source>Your own calls leave out your partner&apos;s. A loner is stopped when the defenders take a trick.</source>
        <translation>Sus declaraciones no incluyen las de su compañero. Una mano a solas se frena cuando la defensa gana una baza.</translation>
    </message>
    <message>
        <source>Left of the dealer</source>
        <translation>A la izquierda de quien reparte</translation>
    </message>
    <message>
        <source>Dealer&apos;s partner</source>
        <translation>Pareja de quien reparte</translation>
    </message>
    <message>
        <source>Right of the dealer</source>
        <translation>A la derecha de quien reparte</translation>
    </message>
    <message>
        <source>As dealer</source>
        <translation>Cuando reparte</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Primera vuelta</translation>
    </message>
    <message>
        <source>Second round</source>
        <translation>Segunda vuelta</translation>
    </message>
    <message>
        <source>Bowers dealt, of the turned suit</source>
        <translation>Jotas mayor y menor recibidas, del palo descubierto</translation>
    </message>
    <message>
        <source>Luck with bowers (over 100% is lucky)</source>
        <translation>Suerte con las jotas (más del 100 % es buena)</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Clásicas de 1992</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Repartidor obligado</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Británicas</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Míchigan</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronda de liga</translation>
    </message>
    <message>
        <source>Making trump needs a card of that suit</source>
        <translation>Para cantar un palo hay que tener una carta de él</translation>
    </message>
    <message>
        <source>Making trump needs no card of that suit</source>
        <translation>Se puede cantar un palo sin tener cartas de él</translation>
    </message>
    <message>
        <source>To {points}</source>
        <translation>A {points}</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Solo canadiense</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Defender a solas</translation>
    </message>
    <message>
        <source>Lead from the loner&apos;s left</source>
        <translation>Sale la izquierda de quien va a solas</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Supereuchre</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Mano del granjero</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>As sin figuras</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Tres jugadores</translation>
    </message>
    <message>
        <source>{number} cards</source>
        <translation>{number} cartas</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Descartar la carta volteada</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Cambiar cartas</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Sin triunfo</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>La mejor del compañero</translation>
    </message>
    <message>
        <source>{number} hands</source>
        <translation>{number} manos</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Declaraciones</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Capotes</translation>
    </message>
    <message>
        <source>Hands defended</source>
        <translation>Manos defendidas</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Euchres logrados</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Manos a solas</translation>
    </message>
    <message>
        <source>Loners that took all five</source>
        <translation>Manos a solas con las cinco bazas</translation>
    </message>
    <message>
        <source>Loners faced</source>
        <translation>Manos a solas de los rivales</translation>
    </message>
    <message>
        <source>Loners stopped</source>
        <translation>Manos a solas frenadas</translation>
    </message>
    <message>
        <source>Bowers of the turned suit</source>
        <translation>Jotas del palo descubierto</translation>
    </message>
    <message>
        <source>Bowers expected by chance</source>
        <translation>Jotas esperadas por azar</translation>
    </message>
    <message>
        <source>Turns to bid</source>
        <translation>Turnos de hablar</translation>
    </message>
</context>
<context>
    <name>EuchreRuleBook</name>
    <message>
        <source>Four, as partners</source>
        <translation>Cuatro, por parejas</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Classic 1992</source>
        <translation>Clásicas de 1992</translation>
    </message>
    <message>
        <source>To 10. If everyone passes twice, the deal moves on.</source>
        <translation>A 10. Si todos pasan dos veces, reparte el siguiente.</translation>
    </message>
    <message>
        <source>Stick the Dealer</source>
        <translation>Repartidor obligado</translation>
    </message>
    <message>
        <source>To 10. If all others pass twice, the dealer must call.</source>
        <translation>A 10. Si los demás pasan dos veces, debe cantar quien reparte.</translation>
    </message>
    <message>
        <source>Ontario</source>
        <translation>Ontario</translation>
    </message>
    <message>
        <source>Stick the dealer, and order up your partner only to go alone.</source>
        <translation>Repartidor obligado. Si hace tomar la carta a su compañero, va a solas.</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Británicas</translation>
    </message>
    <message>
        <source>To 11, with the joker as the best trump.</source>
        <translation>A 11, con el comodín como triunfo más alto.</translation>
    </message>
    <message>
        <source>Michigan</source>
        <translation>Míchigan</translation>
    </message>
    <message>
        <source>Stick the dealer, and a poor hand may change three low cards.</source>
        <translation>Repartidor obligado, y una mala mano puede cambiar tres cartas bajas.</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronda de liga</translation>
    </message>
    <message>
        <source>Eight hands, with stick the dealer. The higher score wins.</source>
        <translation>Ocho manos, con repartidor obligado. Gana quien sume más.</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Jugar a</translation>
    </message>
    <message>
        <source>The points that win the game.</source>
        <translation>Los puntos para ganar la partida.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partida termina</translation>
    </message>
    <message>
        <source>A league round has no target, and can end in a tie.</source>
        <translation>Una ronda de liga no tiene meta y puede acabar en empate.</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>En la meta</translation>
    </message>
    <message>
        <source>After eight hands</source>
        <translation>Tras ocho manos</translation>
    </message>
    <message>
        <source>Cards in the pack</source>
        <translation>Cartas de la baraja</translation>
    </message>
    <message>
        <source>28 adds the eights, and 32 the sevens too.</source>
        <translation>Con 28 se añaden los ochos, y con 32 también los sietes.</translation>
    </message>
    <message>
        <source>Must hold the suit</source>
        <translation>Debe tener el palo</translation>
    </message>
    <message>
        <source>Who must hold a card of a suit to make it trump.</source>
        <translation>Quién necesita una carta del palo para hacerlo triunfo.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Quien reparte</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Lead against a loner</source>
        <translation>Salida en juego a solas</translation>
    </message>
    <message>
        <source>Who leads when the maker goes alone.</source>
        <translation>Quién sale cuando el declarante juega a solas.</translation>
    </message>
    <message>
        <source>Left of dealer</source>
        <translation>Izquierda del repartidor</translation>
    </message>
    <message>
        <source>Left of loner</source>
        <translation>Izquierda del declarante</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Reparte primero</translation>
    </message>
    <message>
        <source>Who deals the first hand.</source>
        <translation>Quién reparte la primera mano.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
</context>
<context>
    <name>EuchreSwitches</name>
    <message>
        <source>Stick the dealer</source>
        <translation>Repartidor obligado</translation>
    </message>
    <message>
        <source>If everyone else passes twice, the dealer must call a suit.</source>
        <translation>Si los demás pasan dos veces, quien reparte debe cantar un palo.</translation>
    </message>
    <message>
        <source>Canadian loner</source>
        <translation>Solo canadiense</translation>
    </message>
    <message>
        <source>Order up your partner and you must go alone.</source>
        <translation>Si hace tomar la carta a su compañero, debe jugar a solas.</translation>
    </message>
    <message>
        <source>Defend alone</source>
        <translation>Defender a solas</translation>
    </message>
    <message>
        <source>You may go alone against a loner. A euchre then scores 4.</source>
        <translation>Puede ir a solas contra quien va a solas. El euchre vale entonces 4.</translation>
    </message>
    <message>
        <source>Super euchre</source>
        <translation>Supereuchre</translation>
    </message>
    <message>
        <source>Defenders who take all five tricks score 4.</source>
        <translation>Si los defensores ganan las cinco bazas, anotan 4.</translation>
    </message>
    <message>
        <source>Farmer&apos;s hand</source>
        <translation>Mano del granjero</translation>
    </message>
    <message>
        <source>With only nines and tens, you may ask for a redeal.</source>
        <translation>Con solo nueves y dieces, puede pedir otro reparto.</translation>
    </message>
    <message>
        <source>Ace, no face</source>
        <translation>As sin figuras</translation>
    </message>
    <message>
        <source>With one ace, the rest nines and tens, you may ask for a redeal.</source>
        <translation>Con un as y el resto nueves y dieces, puede pedir otro reparto.</translation>
    </message>
    <message>
        <source>Benny</source>
        <translation>Benny</translation>
    </message>
    <message>
        <source>A joker is added, and is the highest trump.</source>
        <translation>Se añade un comodín, que es el triunfo más alto.</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Sin triunfo</translation>
    </message>
    <message>
        <source>In the second round you may call no trump. Aces are high. Not with Benny.</source>
        <translation>En la segunda vuelta puede cantar sin triunfo. El as es la más alta. No va con el Benny.</translation>
    </message>
    <message>
        <source>Discard the turned card</source>
        <translation>Descartar la carta volteada</translation>
    </message>
    <message>
        <source>The dealer may discard the very card that was picked up.</source>
        <translation>Quien reparte puede descartar la misma carta que recogió.</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Cambiar cartas</translation>
    </message>
    <message>
        <source>Before you bid, you may change three low cards for undealt ones.</source>
        <translation>Antes de hablar, puede cambiar tres cartas bajas por otras sin repartir.</translation>
    </message>
    <message>
        <source>Partner&apos;s best</source>
        <translation>La mejor del compañero</translation>
    </message>
    <message>
        <source>A loner discards, and is given a card by their partner.</source>
        <translation>Quien juega a solas descarta una carta y recibe otra de su compañero.</translation>
    </message>
</context>
<context>
    <name>EuchreTalk</name>
    <message>
        <source>No trump, aces high</source>
        <translation>Sin triunfo, manda el as</translation>
    </message>
    <message>
        <source>{suit} are trump</source>
        <translation>Triunfo: {suit}</translation>
    </message>
    <message>
        <source>Still bidding</source>
        <translation>Aún se está cantando</translation>
    </message>
    <message>
        <source>No trump yet</source>
        <translation>Aún sin triunfo</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>triunfo</translation>
    </message>
    <message>
        <source>right bower</source>
        <translation>jota mayor</translation>
    </message>
    <message>
        <source>left bower</source>
        <translation>jota menor</translation>
    </message>
    <message>
        <source>Turned it down</source>
        <translation>La rechazó</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Going under</source>
        <translation>Cambiar cartas</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>Cantó triunfo</translation>
    </message>
    <message>
        <source>I&apos;ll pick it up</source>
        <translation>La tomo</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Acepto</translation>
    </message>
    <message>
        <source>Redeal, please</source>
        <translation>Pido otro reparto</translation>
    </message>
    <message>
        <source>{suit}, alone</source>
        <translation>{suit}, a solas</translation>
    </message>
    <message>
        <source>Defending alone</source>
        <translation>Defiende a solas</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>No juega</translation>
    </message>
    <message>
        <source>Will give a card</source>
        <translation>Dará una carta</translation>
    </message>
    <message>
        <source>Make {suit} trump?</source>
        <translation>¿Triunfo en {suit}?</translation>
    </message>
    <message>
        <source>Which suit for trump?</source>
        <translation>¿Qué palo será triunfo?</translation>
    </message>
    <message>
        <source>Go Alone?</source>
        <translation>¿Jugar a solas?</translation>
    </message>
    <message>
        <source>Defend Alone?</source>
        <translation>¿Defender a solas?</translation>
    </message>
    <message>
        <source>Choose a card to discard</source>
        <translation>Elija su descarte</translation>
    </message>
    <message>
        <source>Choose your best card for {name}</source>
        <translation>Elija su mejor carta para {name}</translation>
    </message>
    <message>
        <source>With a hand this poor, you may Go Under or ask for a Redeal.</source>
        <translation>Con esta mano, puede cambiar cartas o pedir otro reparto.</translation>
    </message>
    <message>
        <source>You may first Go Under: swap three low cards.</source>
        <translation>Antes puede cambiar tres cartas bajas.</translation>
    </message>
    <message>
        <source>With a hand this poor, you may ask for a Redeal.</source>
        <translation>Con una mano tan mala, puede pedir otro reparto.</translation>
    </message>
    <message>
        <source>If you pick it up, you swap it for one of yours.</source>
        <translation>Si la toma, la cambia por una de sus cartas.</translation>
    </message>
    <message>
        <source>If you order it up, you must go alone.</source>
        <translation>Si acepta, debe jugar a solas.</translation>
    </message>
    <message>
        <source>If you order it up, {dealer} takes the card.</source>
        <translation>Si acepta, {dealer} toma la carta.</translation>
    </message>
    <message>
        <source>You may name another suit or no trump, or pass.</source>
        <translation>Puede cantar otro palo o sin triunfo, o pasar.</translation>
    </message>
    <message>
        <source>You must choose a suit, or no trump.</source>
        <translation>Debe elegir un palo, o sin triunfo.</translation>
    </message>
    <message>
        <source>You must choose a suit for trump.</source>
        <translation>Debe elegir el palo de triunfo.</translation>
    </message>
    <message>
        <source>{name} will give you a card in its place.</source>
        <translation>{name} le dará una carta a cambio.</translation>
    </message>
    <message>
        <source>Your partner is going alone, and takes one card from you.</source>
        <translation>Su compañero juega a solas y recibe una carta de usted.</translation>
    </message>
    <message>
        <source>Any of the six may go, even the one that you picked up.</source>
        <translation>Vale cualquiera de las seis, incluso la que tomó.</translation>
    </message>
    <message>
        <source>Your turn. Play your last card.</source>
        <translation>Su turno. Juegue su última carta.</translation>
    </message>
    <message>
        <source>Your lead. Play any card.</source>
        <translation>Sale usted. Juegue cualquier carta.</translation>
    </message>
    <message>
        <source>Your turn. Follow suit with {suit}.</source>
        <translation>Su turno. Siga el palo: {suit}.</translation>
    </message>
    <message>
        <source>Your turn. You have no {suit}, so play any card.</source>
        <translation>Su turno. No tiene {suit}: juegue cualquier carta.</translation>
    </message>
    <message>
        <source>{name} went under</source>
        <translation>Cambio: {name}</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} a card.</source>
        <translation>Una carta de {giver} para {receiver}.</translation>
    </message>
    <message>
        <source>{giver} gave {receiver} the {card}.</source>
        <translation>De {giver} para {receiver}: {card}.</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>{name} ganó la baza.</translation>
    </message>
    <message>
        <source>Deal {number}, the bidding</source>
        <translation>Mano {number}, elegir triunfo</translation>
    </message>
    <message>
        <source>Deal {number}, first trick</source>
        <translation>Mano {number}, primera baza</translation>
    </message>
    <message>
        <source>Deal {number}, second trick</source>
        <translation>Mano {number}, segunda baza</translation>
    </message>
    <message>
        <source>Deal {number}, third trick</source>
        <translation>Mano {number}, tercera baza</translation>
    </message>
    <message>
        <source>Deal {number}, fourth trick</source>
        <translation>Mano {number}, cuarta baza</translation>
    </message>
    <message>
        <source>Deal {number}, last trick</source>
        <translation>Mano {number}, última baza</translation>
    </message>
    <message>
        <source>No card has been played to this trick.</source>
        <translation>Aún no hay cartas en esta baza.</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>Reparte: {name}</translation>
    </message>
    <message>
        <source>Tricks: {tricks}</source>
        <translation>Bazas: {tricks}</translation>
    </message>
    <message>
        <source>Dealer: {name}. The {card} is turned up.</source>
        <translation>Reparte: {name}. Se descubre {card}.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Debe pasar.</translation>
    </message>
    <message>
        <source>You may name another suit, or pass.</source>
        <translation>Puede cantar otro palo o pasar.</translation>
    </message>
    <message>
        <source>You must go alone.</source>
        <translation>Debe jugar a solas.</translation>
    </message>
    <message>
        <source>Going alone, you play without your partner.</source>
        <translation>A solas, juega sin su compañero.</translation>
    </message>
    <message>
        <source>You take the {card} in its place.</source>
        <translation>A cambio toma {card}.</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Rechazada</translation>
    </message>
</context>
<context>
    <name>ExportWords</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Compañeros</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Series jugadas</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Series ganadas</translation>
    </message>
    <message>
        <source>Opponents: {figure}</source>
        <translation>Rivales: {figure}</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Coste de los errores</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>FactsForm</name>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Count it as a crib</source>
        <translation>Contar como cuna</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Triunfo</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Lo cantó</translation>
    </message>
    <message>
        <source>The turned suit</source>
        <translation>El palo descubierto</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>A su izquierda</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>A su derecha</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Sus puntos</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Sus rivales</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Su rival</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Su compañero</translation>
    </message>
</context>
<context>
    <name>Fame</name>
    <message>
        <source>In an earlier game of solitaire cribbage you scored {total}.</source>
        <translation>En una partida anterior de cribbage solitario anotó {total}.</translation>
    </message>
    <message>
        <source>You won, with {total}!</source>
        <translation>¡Usted ganó, con {total}!</translation>
    </message>
    <message>
        <source>{medal} medal! You scored {total}.</source>
        <translation>¡Medalla de {medal}! Logró {total} puntos.</translation>
    </message>
    <message>
        <source>Game over. You scored {total}, short of the 121 that wins.</source>
        <translation>Fin de la partida. Anotó {total}, y se gana con 121.</translation>
    </message>
    <message>
        <source>That would be number {place} in the hall of fame. Enter it?</source>
        <translation>Ocuparía el puesto {place} del salón de la fama. ¿Quiere entrar?</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>FameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>The ten best games of solitaire cribbage</source>
        <translation>Las diez mejores partidas de cribbage solitario</translation>
    </message>
    <message>
        <source>Nobody is here yet. Finish a game to be the first.</source>
        <translation>Aún no hay nadie. Termine una partida para estrenarlo.</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>&amp;Winnable Deals</source>
        <translation>Repartos ganables</translation>
    </message>
    <message>
        <source>Your &amp;initials (1 to 3):</source>
        <translation>Sus iniciales (de 1 a 3):</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Iniciales</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n count(s)</source>
        <translation>
            <numerusform>Ganada en %n recuento</numerusform>
            <numerusform>Ganada en %n recuentos</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Enter My Initials</source>
        <translation>Poner mis iniciales</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>FiguresDialog</name>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
</context>
<context>
    <name>FiguresPage</name>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por azar</translation>
    </message>
    <message>
        <source>Choose an average or a percentage to see its trend</source>
        <translation>Elija un promedio o un porcentaje para ver su evolución</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Primera partida</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Dashed: your opponents.</source>
        <translation>A trazos: sus rivales.</translation>
    </message>
    <message>
        <source>Dashed: chance.</source>
        <translation>A trazos: el azar.</translation>
    </message>
    <message>
        <source>Choose any row to chart it.</source>
        <translation>Elija una fila para ver su gráfico.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>It is in the folder “{folder}”.</source>
        <translation>El archivo está en la carpeta «{folder}».</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message numerus="yes">
        <source>Giving it up forfeits your stake of %n chip(s).</source>
        <translation>
            <numerusform>Si la abandona, pierde su apuesta de %n ficha.</numerusform>
            <numerusform>Si la abandona, pierde su apuesta de %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Next Game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Your unfinished game could not be kept. {cause}

If you go on, it will be lost. To keep it, cancel and use Save As to put it somewhere else.</source>
        <translation>No se pudo guardar su partida sin terminar. {cause}

Si continúa, se perderá. Para conservarla, cancele y use «Guardar como» para ponerla en otro lugar.</translation>
    </message>
    <message>
        <source>&amp;Lose It and Go On</source>
        <translation>Perderla y continuar</translation>
    </message>
    <message>
        <source>Your chips cannot be reached just now, so this game has no stake.</source>
        <translation>Ahora no se puede acceder a sus fichas, así que esta partida se juega sin apuesta.</translation>
    </message>
    <message numerus="yes">
        <source>You have too few chips left to cover your stake of %n chip(s), so this game is played for none.</source>
        <translation>
            <numerusform>No le quedan fichas suficientes para cubrir su apuesta de %n ficha, así que esta partida se juega sin apuesta.</numerusform>
            <numerusform>No le quedan fichas suficientes para cubrir su apuesta de %n fichas, así que esta partida se juega sin apuesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a Game</source>
        <translation>Recuperar una partida</translation>
    </message>
    <message>
        <source>“{file}” could not be restored.

{cause}</source>
        <translation>No se pudo recuperar «{file}».

{cause}</translation>
    </message>
    <message>
        <source>This game of {game} was finished somewhere else, so it does not count here. Its match is not over. Play the next game, or watch this one?</source>
        <translation>Esta partida de {game} se terminó en otro lugar, así que aquí no cuenta. Su serie no ha acabado. ¿Jugar la siguiente partida o ver esta?</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>This game was finished somewhere else, so it does not count in your results. You can step through it here, or choose Coach &gt; Review This Game.</source>
        <translation>Esta partida se terminó en otro lugar, así que no cuenta en sus resultados. Puede recorrerla aquí, o elegir Entrenador &gt; Repasar esta partida.</translation>
    </message>
    <message>
        <source>This game comes from a Euchre Game Notation file, so it does not count in your results. You can step through it from any seat, or choose Coach &gt; Review This Game.</source>
        <translation>Esta partida viene de un archivo de Euchre Game Notation, así que no cuenta en sus resultados. Puede recorrerla desde cualquier asiento, o elegir Entrenador &gt; Repasar esta partida.</translation>
    </message>
    <message>
        <source>The file does not say where every card lay. Those with a question mark are guesses, and the coach judges no move that rests on one.</source>
        <translation>El archivo no dice dónde estaba cada carta. Las que llevan un signo de interrogación son supuestas, y el entrenador no juzga ninguna jugada que dependa de ellas.</translation>
    </message>
    <message>
        <source>This game belongs to {name}. Switch to {name}, and restore it?</source>
        <translation>Esta partida es de {name}. ¿Cambiar a {name} y recuperarla?</translation>
    </message>
    <message>
        <source>&amp;Switch</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>This game has the same cards as the one that you have yet to finish.</source>
        <translation>Esta partida tiene las mismas cartas que la que usted aún no ha terminado.</translation>
    </message>
    <message>
        <source>“{file}” no longer holds this game. Replace what is in it?

To keep both, cancel and use Save As.</source>
        <translation>«{file}» ya no contiene esta partida. ¿Reemplazar su contenido?

Para conservar ambos, cancele y use «Guardar como».</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Partida exportada</translation>
    </message>
    <message>
        <source>The finished hands are exported</source>
        <translation>Manos terminadas exportadas</translation>
    </message>
    <message>
        <source>You are “{name}” in it. Set your name in File &gt; People.</source>
        <translation>Usted figura como «{name}». Ponga su nombre en Archivo &gt; Personas.</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>Exportar la partida</translation>
    </message>
    <message>
        <source>The game could not be exported.

{cause}</source>
        <translation>No se pudo exportar la partida.

{cause}</translation>
    </message>
    <message>
        <source>“{file}” already exists. Replace it?</source>
        <translation>«{file}» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The game could not be saved as “{file}”. {cause}

Any earlier file of that name is unharmed. Try Save As, and another place.</source>
        <translation>No se pudo guardar la partida como «{file}». {cause}

Si ya había un archivo con ese nombre, sigue intacto. Pruebe «Guardar como» en otro lugar.</translation>
    </message>
    <message>
        <source>Your game of {game} is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Su partida de {game} no ha terminado. ¿Dejarla para después? Podrá retomarla en Archivo &gt; Recientes.</translation>
    </message>
    <message>
        <source>Your match is not finished. Put it aside? You can come back to it under File &gt; Recent.</source>
        <translation>Su serie no ha terminado. ¿Dejarla para después? Podrá retomarla en Archivo &gt; Recientes.</translation>
    </message>
    <message>
        <source>Card Table games</source>
        <translation>Partidas de Card Table</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>FinishedGames</name>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Victoria de {names}</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <translation>{result}, con ayuda</translation>
    </message>
    <message>
        <source>{one} against {other}</source>
        <translation>{one} contra {other}</translation>
    </message>
</context>
<context>
    <name>FinishedGamesDialog</name>
    <message>
        <source>Finished Games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Choose a game to step through, with every card face up.</source>
        <translation>Elija una partida para verla paso a paso, con todas las cartas a la vista.</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Aún no hay partidas terminadas.</translation>
    </message>
</context>
<context>
    <name>Firewall</name>
    <message>
        <source>Phones on your Wi-Fi need to reach this computer, but only while you are hosting a game.</source>
        <translation>Los teléfonos de su wifi necesitan llegar a este equipo, pero solo mientras usted organiza una partida.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it may now ask about Card Table. Please allow it.</source>
        <translation>Si este equipo tiene un cortafuegos, quizá pregunte ahora por Card Table. Permítalo, por favor.</translation>
    </message>
    <message>
        <source>Windows may now ask whether to allow Card Table on your networks. Choose Allow.</source>
        <translation>Quizá Windows pregunte ahora si permite Card Table en sus redes. Elija Permitir.</translation>
    </message>
    <message>
        <source>Your Mac may now ask whether Card Table may accept incoming connections, or find devices on your network. Choose Allow.</source>
        <translation>Quizá su Mac pregunte ahora si Card Table puede aceptar conexiones entrantes o buscar dispositivos en su red. Elija Permitir.</translation>
    </message>
    <message>
        <source>In Windows Security, choose Firewall, then “Allow an app through firewall”, and tick both boxes beside Card Table.</source>
        <translation>En Seguridad de Windows, elija Firewall, luego «Permitir una aplicación a través de firewall», y marque las dos casillas de Card Table.</translation>
    </message>
    <message>
        <source>In System Preferences, choose Security and Privacy, then Firewall, then Firewall Options, and allow Card Table.</source>
        <translation>En Preferencias del Sistema, elija Seguridad y privacidad, luego Firewall, luego Opciones del firewall, y permita Card Table.</translation>
    </message>
    <message>
        <source>In System Settings, choose Network, then Firewall, and allow Card Table.</source>
        <translation>En Ajustes del Sistema, elija Red, luego Firewall, y permita Card Table.</translation>
    </message>
    <message>
        <source>If there is a firewall, open TCP port {port}.</source>
        <translation>Si hay un cortafuegos, abra el puerto TCP {port}.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Solitaire Cribbage</source>
        <translation>Cribbage solitario</translation>
    </message>
    <message>
        <source>Count your fifteens, and see how far you can peg.</source>
        <translation>Cuente sus quinces y vea hasta dónde llega.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>Race the computer or a friend round the board.</source>
        <translation>Una carrera contra la máquina o un amigo.</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Name trump and take tricks with a partner.</source>
        <translation>Cante triunfo y gane bazas en pareja.</translation>
    </message>
</context>
<context>
    <name>GradePage</name>
    <message>
        <source>Your grade over time</source>
        <translation>Su nota con el tiempo</translation>
    </message>
    <message>
        <source>A beginner gets about {beginner}, and a club player about {club} (dashed).</source>
        <translation>Un principiante saca cerca de {beginner}, y un jugador de club, cerca de {club} (a trazos).</translation>
    </message>
</context>
<context>
    <name>GradeWords</name>
    <message>
        <source>Excellent</source>
        <translation>Excelente</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Muy bien</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Aceptable</translation>
    </message>
    <message>
        <source>Room to improve</source>
        <translation>Mejorable</translation>
    </message>
    <message>
        <source>The mistakes are worth going over.</source>
        <translation>Vale la pena repasar los errores.</translation>
    </message>
    <message>
        <source>That is in the expert&apos;s class.</source>
        <translation>Está a la altura del experto.</translation>
    </message>
    <message>
        <source>That is better than a club player&apos;s usual game.</source>
        <translation>Mejor de lo que suele jugar un jugador de club.</translation>
    </message>
    <message>
        <source>That is a club player&apos;s usual game.</source>
        <translation>Así suele jugar un jugador de club.</translation>
    </message>
    <message>
        <source>That is well on the way to a club player&apos;s game.</source>
        <translation>Va camino del nivel de un jugador de club.</translation>
    </message>
    <message>
        <source>Grade: {grade} out of 100</source>
        <translation>Nota: {grade} sobre 100</translation>
    </message>
    <message>
        <source>Luck has no part in a grade: each move is judged on what could be seen at the time.</source>
        <translation>La suerte no cuenta en la nota: cada jugada se juzga por lo que se podía ver en ese momento.</translation>
    </message>
</context>
<context>
    <name>GuestWords</name>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Un momento, por favor.</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>¿A quién le toca?</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Another game?</source>
        <translation>¿Otra partida?</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Computer playing</source>
        <translation>Juega la máquina</translation>
    </message>
    <message>
        <source>The computer is playing for {name}.</source>
        <translation>La máquina juega por {name}.</translation>
    </message>
    <message>
        <source>{name} is not connected.</source>
        <translation>{name} está sin conexión.</translation>
    </message>
    <message>
        <source>Ready for another game: {names}.</source>
        <translation>Para otra partida: {names}.</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>Esperando a {names}…</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Lugar {number}</translation>
    </message>
    <message>
        <source>Seat {number}, partner of {name}</source>
        <translation>Lugar {number}, con {name}</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>¡Hola, {name}!</translation>
    </message>
    <message>
        <source>Every seat is taken just now. The host knows you are here.</source>
        <translation>Ahora mismo no hay ningún lugar libre. El anfitrión sabe que está usted aquí.</translation>
    </message>
    <message>
        <source>Please wait while the host lets you in.</source>
        <translation>Espere a que el anfitrión le deje entrar.</translation>
    </message>
    <message>
        <source>Your partner is {name}.</source>
        <translation>Usted juega con {name}.</translation>
    </message>
    <message>
        <source>You have a seat at {game}</source>
        <translation>{game}: ya tiene lugar</translation>
    </message>
    <message>
        <source>The host will start the game soon.</source>
        <translation>El anfitrión empezará pronto la partida.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table for a moment.</source>
        <translation>El anfitrión se ha apartado un momento de la mesa.</translation>
    </message>
    <message>
        <source>Join the Game</source>
        <translation>Unirme a la partida</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Su imagen</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Cambiar mi nombre</translation>
    </message>
    <message>
        <source>You are not at this table now. You can ask to join it.</source>
        <translation>Ahora no está en esta mesa. Puede pedir unirse.</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Buscando la mesa…</translation>
    </message>
    <message>
        <source>Trying to reach the table… Is your Wi-Fi on? Your seat is kept.</source>
        <translation>Intentando llegar a la mesa… ¿Tiene el wifi activado? Su lugar está guardado.</translation>
    </message>
    <message>
        <source>The host has left the table. Keep this page, and it will rejoin.</source>
        <translation>El anfitrión ha dejado la mesa. Conserve esta página y volverá a conectarse.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Is your Wi-Fi on?</source>
        <translation>No se puede llegar a la mesa. ¿Tiene el wifi activado?</translation>
    </message>
    <message>
        <source>The table is busy. Please try again in a minute.</source>
        <translation>La mesa está ocupada. Inténtelo de nuevo en un minuto.</translation>
    </message>
    <message>
        <source>This browser is too old to show the table. Update this device, or use another.</source>
        <translation>Este navegador es demasiado antiguo para mostrar la mesa. Actualice este dispositivo o use otro.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Su turno</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Elija una carta</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Elija una respuesta</translation>
    </message>
    <message>
        <source>Choose the total</source>
        <translation>Elija el total</translation>
    </message>
    <message>
        <source>Confirm: {answer}</source>
        <translation>Confirmar: {answer}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Anotar {points}</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Decir algo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Language and Large Print</source>
        <translation>Idioma y letra grande</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Four-colour cards</source>
        <translation>Cartas de cuatro colores</translation>
    </message>
    <message>
        <source>Ask me to confirm each move</source>
        <translation>Confirmar cada jugada</translation>
    </message>
    <message>
        <source>Chime when it is my turn</source>
        <translation>Avisar cuando me toque</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Contar mis cartas por mí</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Leave the Table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>The others can play on. To come back, ask to join again.</source>
        <translation>Los demás pueden seguir jugando. Para volver, pida unirse otra vez.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>HandResults</name>
    <message>
        <source>{maker} against {defenders}</source>
        <translation>{maker} contra {defenders}</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Everyone passed</source>
        <translation>Todos pasaron</translation>
    </message>
    <message>
        <source>You euchred {name}!</source>
        <translation>¡Euchre a {name}!</translation>
    </message>
    <message>
        <source>Euchred!</source>
        <translation>¡Euchre!</translation>
    </message>
    <message>
        <source>{name} took all five</source>
        <translation>{name} ganó las cinco</translation>
    </message>
    <message>
        <source>A march! All five tricks</source>
        <translation>¡Capote! Las cinco bazas</translation>
    </message>
    <message>
        <source>You made your bid</source>
        <translation>Usted cumplió</translation>
    </message>
    <message>
        <source>{name} made it</source>
        <translation>{name} cumplió</translation>
    </message>
    <message>
        <source>You euchred them!</source>
        <translation>¡Euchre a los rivales!</translation>
    </message>
    <message>
        <source>Their loner took all five</source>
        <translation>Un rival ganó las cinco a solas</translation>
    </message>
    <message>
        <source>They took all five</source>
        <translation>Ellos ganaron las cinco</translation>
    </message>
    <message>
        <source>All five, alone!</source>
        <translation>¡Las cinco, a solas!</translation>
    </message>
    <message>
        <source>You stopped the loner!</source>
        <translation>¡Frenaron al que iba a solas!</translation>
    </message>
    <message>
        <source>Made, but not all five</source>
        <translation>Conseguido, pero no las cinco</translation>
    </message>
    <message>
        <source>Made it</source>
        <translation>Conseguido</translation>
    </message>
    <message>
        <source>You made it</source>
        <translation>Ustedes cumplieron</translation>
    </message>
    <message>
        <source>They made it</source>
        <translation>Ellos cumplieron</translation>
    </message>
    <message>
        <source>The same dealer deals again.</source>
        <translation>Vuelve a repartir el mismo jugador.</translation>
    </message>
    <message>
        <source>The hand does not count, and the same dealer deals again.</source>
        <translation>La mano no cuenta, y vuelve a repartir el mismo jugador.</translation>
    </message>
    <message>
        <source>Nobody scores, and the deal moves to the left.</source>
        <translation>Nadie anota y el reparto pasa a la izquierda.</translation>
    </message>
    <message>
        <source>{defender} defended alone.</source>
        <translation>{defender} defendió a solas.</translation>
    </message>
    <message>
        <source>{number} of the 5 tricks</source>
        <translation>{number} de las 5 bazas</translation>
    </message>
    <message>
        <source>no tricks</source>
        <translation>cero bazas</translation>
    </message>
    <message>
        <source>all five tricks</source>
        <translation>las cinco bazas</translation>
    </message>
    <message>
        <source>{maker} went alone and took {tricks}.</source>
        <translation>{maker} jugó a solas y ganó {tricks}.</translation>
    </message>
    <message>
        <source>{makers} called no trump and took {tricks}.</source>
        <translation>Sin triunfo: {tricks} para {makers}.</translation>
    </message>
    <message>
        <source>{makers} made trump and took {tricks}.</source>
        <translation>{makers} cantaron triunfo y ganaron {tricks}.</translation>
    </message>
    <message>
        <source>{maker} made trump and took {tricks}.</source>
        <translation>{maker} cantó triunfo y ganó {tricks}.</translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>Eso vale %n punto.</numerusform>
            <numerusform>Eso vale %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} score %n point(s).</source>
        <translation>
            <numerusform>{team} anotan %n punto.</numerusform>
            <numerusform>{team} anotan %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) each for {names}.</source>
        <translation>
            <numerusform>{names} anotan %n punto cada uno.</numerusform>
            <numerusform>{names} anotan %n puntos cada uno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) for {names}.</source>
        <translation>
            <numerusform>{names} anota %n punto.</numerusform>
            <numerusform>{names} anota %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is tied, so play goes on.</source>
        <translation>Hay empate en cabeza, y se sigue jugando.</translation>
    </message>
</context>
<context>
    <name>HeadStartChoice</name>
    <message>
        <source>Give a weaker player some points to begin with.</source>
        <translation>Dé unos puntos de salida a quien juegue peor.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation>Ventaja para {name}</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Other &amp;Topics</source>
        <translation>Otros temas</translation>
    </message>
</context>
<context>
    <name>HelpTopics</name>
    <message>
        <source>How to Play &amp;Solitaire Cribbage</source>
        <translation>Cómo jugar al cribbage solitario</translation>
    </message>
    <message>
        <source>How to Play C&amp;ribbage</source>
        <translation>Cómo jugar al cribbage</translation>
    </message>
    <message>
        <source>How to Play &amp;Euchre</source>
        <translation>Cómo jugar al Euchre</translation>
    </message>
    <message>
        <source>&amp;Counting Table</source>
        <translation>Tabla de puntos</translation>
    </message>
    <message>
        <source>&amp;Other Ways to Play</source>
        <translation>Otras formas de jugar</translation>
    </message>
    <message>
        <source>Cribbage for Three &amp;or Four</source>
        <translation>Cribbage para tres o cuatro</translation>
    </message>
    <message>
        <source>F&amp;ive-Card Cribbage</source>
        <translation>Cribbage de cinco cartas</translation>
    </message>
    <message>
        <source>Euchre&apos;s Fa&amp;mily Rules</source>
        <translation>Reglas familiares del Euchre</translation>
    </message>
    <message>
        <source>Playing To&amp;gether</source>
        <translation>Jugar en compañía</translation>
    </message>
    <message>
        <source>Playing with Pho&amp;nes</source>
        <translation>Jugar con teléfonos</translation>
    </message>
    <message>
        <source>Screen Readers, Low &amp;Vision and Controllers</source>
        <translation>Lectores de pantalla, baja visión y mandos</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;More Topics</source>
        <translation>Más temas</translation>
    </message>
    <message>
        <source>&amp;The Coach</source>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Practice and P&amp;uzzles</source>
        <translation>Práctica y problemas</translation>
    </message>
    <message>
        <source>Anal&amp;ysing a Hand</source>
        <translation>Analizar una mano</translation>
    </message>
    <message>
        <source>Replay, Open Cards &amp;and Chips</source>
        <translation>Repetición, cartas a la vista y fichas</translation>
    </message>
    <message>
        <source>S&amp;haring and Challenges</source>
        <translation>Compartir y retos</translation>
    </message>
    <message>
        <source>&amp;People and Backups</source>
        <translation>Personas y copias de seguridad</translation>
    </message>
    <message>
        <source>Are the Deals &amp;Fair?</source>
        <translation>¿Son limpios los repartos?</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Visitor</source>
        <translation>Visita</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>This stops the game for {names} too.</source>
        <translation>Esto detiene la partida también para {names}.</translation>
    </message>
    <message>
        <source>It is kept, and you can all go on with it later.</source>
        <translation>Se conserva, y podrán continuarla más tarde.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>HostingBar</name>
    <message>
        <source>Let the Computer Play</source>
        <translation>Que juegue la máquina</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Guests…</source>
        <translation>Invitados…</translation>
    </message>
    <message>
        <source>{name} would like to join: choose Guests.</source>
        <translation>{name} quiere unirse: elija Invitados.</translation>
    </message>
    <message>
        <source>Everyone is connected.</source>
        <translation>Todos están conectados.</translation>
    </message>
    <message>
        <source>This game has seats on other devices. Choose Guests to invite them.</source>
        <translation>Esta partida tiene lugares en otros dispositivos. Elija Invitados para invitarlos.</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Guests for {game}</source>
        <translation>Invitados a {game}</translation>
    </message>
    <message>
        <source>Copy the Address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>A QR code of the address</source>
        <translation>Código QR de la dirección</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Start the Game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Trouble Joining?</source>
        <translation>¿Problemas?</translation>
    </message>
    <message>
        <source>If you start now, the computer plays each empty seat.</source>
        <translation>Si empieza ahora, la máquina ocupa los lugares libres.</translation>
    </message>
    <message>
        <source>Someone is still waiting to be let in.</source>
        <translation>Alguien sigue esperando para entrar.</translation>
    </message>
    <message>
        <source>Each guest points their phone&apos;s camera at the code and taps the link, or types the address into a browser. The phone must be on the same Wi-Fi as this computer.</source>
        <translation>Cada invitado apunta al código con la cámara del teléfono y toca el enlace, o escribe la dirección en un navegador. El teléfono debe estar en el mismo wifi que este equipo.</translation>
    </message>
    <message>
        <source>Send each guest the address, or let them point a camera at the code.</source>
        <translation>Envíe la dirección a cada invitado, o que apunte al código con la cámara.</translation>
    </message>
    <message>
        <source>Only a browser on this computer can open this address. For phones, connect this computer to your Wi-Fi, and choose that network under Trouble Joining.</source>
        <translation>Solo un navegador de este equipo puede abrir esta dirección. Para los teléfonos, conecte este equipo a su wifi y elija esa red en «¿Problemas?».</translation>
    </message>
    <message>
        <source>The address is copied.</source>
        <translation>Dirección copiada.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>E&amp;nd Lesson</source>
        <translation>Terminar lección</translation>
    </message>
    <message>
        <source>&amp;Play a Real Game</source>
        <translation>Jugar de verdad</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Sho&amp;w Me How</source>
        <translation>Enséñeme</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>New to this game? Play a guided hand first.</source>
        <translation>¿Primera vez? Juegue antes una mano guiada.</translation>
    </message>
</context>
<context>
    <name>LessonsDialog</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, hecha</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>&amp;Try It at the Table</source>
        <translation>Probar en la mesa</translation>
    </message>
    <message>
        <source>The first hand to try:</source>
        <translation>La primera mano para probar:</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Another program is using that port.</source>
        <translation>Otro programa está usando ese puerto.</translation>
    </message>
    <message>
        <source>That is not one of this computer&apos;s addresses.</source>
        <translation>Esa no es una dirección de este equipo.</translation>
    </message>
    <message>
        <source>Card Table could not wait for guests at {address}. {cause}</source>
        <translation>Card Table no pudo esperar invitados en {address}. {cause}</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Went alone in {suit}.</source>
        <translation>Jugó a solas en {suit}.</translation>
    </message>
    <message>
        <source>Made {suit} trump.</source>
        <translation>Cantó {suit}.</translation>
    </message>
    <message>
        <source>Discarded the {card}.</source>
        <translation>Descartó {card}.</translation>
    </message>
    <message>
        <source>Sat out.</source>
        <translation>No jugó.</translation>
    </message>
    <message>
        <source>The outlined card was the one turned up.</source>
        <translation>La carta enmarcada es la que se descubrió.</translation>
    </message>
    <message>
        <source>Kitty</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Kitty, continued</source>
        <translation>Mazo, sigue</translation>
    </message>
    <message>
        <source>Dealt.</source>
        <translation>Repartió.</translation>
    </message>
    <message>
        <source>Went under with the {cards}.</source>
        <translation>Cambió {cards}.</translation>
    </message>
    <message>
        <source>Went alone with no trump.</source>
        <translation>Jugó a solas, sin triunfo.</translation>
    </message>
    <message>
        <source>Called no trump.</source>
        <translation>Cantó sin triunfo.</translation>
    </message>
    <message>
        <source>Gave the {card}.</source>
        <translation>Dio {card}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Baza {number}</translation>
    </message>
    <message>
        <source>{name} took the trick.</source>
        <translation>{name} ganó la baza.</translation>
    </message>
    <message>
        <source>Led.</source>
        <translation>Salió.</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Ganó.</translation>
    </message>
    <message>
        <source>Last Count</source>
        <translation>Último recuento</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Última baza</translation>
    </message>
    <message>
        <source>The Hands</source>
        <translation>Las manos</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>The score of each game, and of the match after it.</source>
        <translation>El resultado de cada partida y cómo quedó la serie.</translation>
    </message>
    <message>
        <source>Match Card</source>
        <translation>Hoja de la serie</translation>
    </message>
</context>
<context>
    <name>LooksDialog</name>
    <message>
        <source>Cards, Table and Text</source>
        <translation>Cartas, mesa y texto</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Large ranks and suits</source>
        <translation>Números y palos grandes</translation>
    </message>
    <message>
        <source>A colour for &amp;each suit</source>
        <translation>Un color para cada palo</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>&amp;Felt:</source>
        <translation>Tapete:</translation>
    </message>
    <message>
        <source>Card &amp;backs:</source>
        <translation>Dorsos:</translation>
    </message>
    <message>
        <source>&amp;Text size:</source>
        <translation>Tamaño del texto:</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>The match stands at {ours} to {theirs}.</source>
        <translation>La serie va {ours} a {theirs}.</translation>
    </message>
    <message>
        <source>The match stands at {ours} to {theirs} for {name}.</source>
        <translation>La serie va {ours} a {theirs} a favor de {name}.</translation>
    </message>
    <message>
        <source>The match goes to {name}, {ours} to {theirs}!</source>
        <translation>¡La serie es para {name}, {ours} a {theirs}!</translation>
    </message>
    <message>
        <source>In the match: {scores}.</source>
        <translation>En la serie: {scores}.</translation>
    </message>
    <message>
        <source>The match is drawn ({scores}).</source>
        <translation>La serie acaba en empate ({scores}).</translation>
    </message>
    <message>
        <source>You win the match ({scores})!</source>
        <translation>¡Usted gana la serie ({scores})!</translation>
    </message>
    <message>
        <source>The match goes to {name} ({scores}).</source>
        <translation>La serie es para {name} ({scores}).</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The match is drawn, {ours} to {theirs}.</source>
        <translation>La serie termina en empate, {ours} a {theirs}.</translation>
    </message>
    <message>
        <source>Match: {score}</source>
        <translation>Serie: {score}</translation>
    </message>
    <message>
        <source>You win the match, {ours} to {theirs}!</source>
        <translation>¡Usted gana la serie, {ours} a {theirs}!</translation>
    </message>
    <message>
        <source>You lose the match, {ours} to {theirs}.</source>
        <translation>Usted pierde la serie, {ours} a {theirs}.</translation>
    </message>
</context>
<context>
    <name>MedalWords</name>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Even an expert does that well only about 1 game in {games}.</source>
        <translation>Incluso un experto solo lo logra en cerca de 1 de cada {games} partidas.</translation>
    </message>
</context>
<context>
    <name>MenuTips</name>
    <message>
        <source>Opens a game that you saved.</source>
        <translation>Abre una partida que usted guardó.</translation>
    </message>
    <message>
        <source>Gives each person here their own games and settings.</source>
        <translation>Da a cada persona sus propias partidas y ajustes.</translation>
    </message>
    <message>
        <source>Puts everyone&apos;s games and records in one file.</source>
        <translation>Guarda las partidas y los resultados de todos en un archivo.</translation>
    </message>
    <message>
        <source>Language, pace, sound, counting and names.</source>
        <translation>Idioma, ritmo, sonido, recuento y nombres.</translation>
    </message>
    <message>
        <source>Lists your screen, sound and controllers, in case of trouble.</source>
        <translation>Describe su pantalla, el sonido y los mandos, por si algo falla.</translation>
    </message>
    <message>
        <source>Turns every hand face up.</source>
        <translation>Pone todas las manos boca arriba.</translation>
    </message>
    <message>
        <source>Goes through the finished game, move by move.</source>
        <translation>Recorre la partida terminada, jugada a jugada.</translation>
    </message>
    <message>
        <source>Deals you the same cards that a friend played.</source>
        <translation>Le reparte las mismas cartas que jugó un amigo.</translation>
    </message>
    <message>
        <source>Shows how good each of your choices is.</source>
        <translation>Muestra lo buena que es cada una de sus opciones.</translation>
    </message>
    <message>
        <source>Shows which cards you have not yet seen.</source>
        <translation>Muestra las cartas que aún no ha visto.</translation>
    </message>
    <message>
        <source>While ticked, it stops you before a costly move.</source>
        <translation>Si está marcado, le avisa antes de una mala jugada.</translation>
    </message>
    <message>
        <source>Shows where you could have played better.</source>
        <translation>Muestra dónde pudo haber jugado mejor.</translation>
    </message>
    <message>
        <source>Gives advice on any cards that you choose.</source>
        <translation>Le aconseja sobre las cartas que usted elija.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;New</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>A&amp;bout Card Table</source>
        <translation>Acerca de Card Table</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Cerrar ventana</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Export Euchre &amp;Game…</source>
        <translation>Exportar la partida de Euchre…</translation>
    </message>
    <message>
        <source>Play with P&amp;hones…</source>
        <translation>Jugar con teléfonos…</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>Personas…</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Hacer una copia de seguridad…</translation>
    </message>
    <message>
        <source>Bring &amp;In a Backup…</source>
        <translation>Importar una copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Counting &amp;Drill</source>
        <translation>Práctica de recuento</translation>
    </message>
    <message>
        <source>Which game would you like to play with phones?</source>
        <translation>¿A qué juego quiere jugar con teléfonos?</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Discard the {cards}</source>
        <translation>Descartar {cards}</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>Jugar {card}</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Anotar {points}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Order up</source>
        <translation>Aceptar el triunfo</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Tomarla</translation>
    </message>
    <message>
        <source>Call {suit}</source>
        <translation>Cantar {suit}</translation>
    </message>
    <message>
        <source>Go under with the {cards}</source>
        <translation>Cambiar {cards}</translation>
    </message>
    <message>
        <source>Go under</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Give the {card}</source>
        <translation>Dar {card}</translation>
    </message>
    <message>
        <source>Go alone</source>
        <translation>Jugar a solas</translation>
    </message>
    <message>
        <source>Play with partner</source>
        <translation>Jugar en pareja</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Pedir otro reparto</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Discarding the {cards}</source>
        <translation>Descartar {cards}</translation>
    </message>
    <message>
        <source>Playing the {card}</source>
        <translation>Jugar {card}</translation>
    </message>
    <message>
        <source>Counting {points}</source>
        <translation>Contar {points}</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Ordering up</source>
        <translation>Aceptar el triunfo</translation>
    </message>
    <message>
        <source>Picking it up</source>
        <translation>Tomarla</translation>
    </message>
    <message>
        <source>Asking for a redeal</source>
        <translation>Pedir otro reparto</translation>
    </message>
    <message>
        <source>Going alone</source>
        <translation>Jugar a solas</translation>
    </message>
    <message>
        <source>Playing with partner</source>
        <translation>Jugar en pareja</translation>
    </message>
    <message>
        <source>Calling {suit}</source>
        <translation>Cantar {suit}</translation>
    </message>
    <message>
        <source>Going under with the {cards}</source>
        <translation>Cambiar {cards}</translation>
    </message>
    <message>
        <source>Giving the {card}</source>
        <translation>Dar {card}</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Which game would you like to learn? You will be guided through one hand.</source>
        <translation>¿Qué juego quiere aprender? Jugará una mano guiada.</translation>
    </message>
    <message>
        <source>&amp;Leave Anyway</source>
        <translation>Irse de todos modos</translation>
    </message>
    <message>
        <source>Play on from this point? It will be a new game, and count as assisted.</source>
        <translation>¿Seguir jugando desde aquí? Será una partida nueva y contará como partida con ayuda.</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>NetworkHelp</name>
    <message>
        <source>If nobody can get in</source>
        <translation>Si nadie puede entrar</translation>
    </message>
    <message>
        <source>&amp;Network:</source>
        <translation>Red:</translation>
    </message>
    <message>
        <source>&amp;Public address:</source>
        <translation>Dirección pública:</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi as this computer, and not on mobile data?</source>
        <translation>¿Está el teléfono en el mismo wifi que este equipo, y no con datos móviles?</translation>
    </message>
    <message>
        <source>A “guest” Wi-Fi, or a hotel&apos;s, keeps devices apart. Use the main one.</source>
        <translation>Un wifi de «invitados», o el de un hotel, aísla los dispositivos. Use el principal.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phone and on this computer.</source>
        <translation>Desactive cualquier VPN, en el teléfono y en este equipo.</translation>
    </message>
    <message>
        <source>If this computer has more than one network, try another below.</source>
        <translation>Si este equipo tiene varias redes, pruebe otra aquí abajo.</translation>
    </message>
    <message>
        <source>Card Table could not stop this computer from going to sleep.</source>
        <translation>Card Table no pudo impedir que este equipo entre en reposo.</translation>
    </message>
    <message>
        <source>Leave the public address empty at home.</source>
        <translation>En casa, deje vacía la dirección pública.</translation>
    </message>
    <message>
        <source>For family in another town, see Help &gt; Playing with Phones.</source>
        <translation>Para la familia en otra ciudad, vea Ayuda &gt; Jugar con teléfonos.</translation>
    </message>
    <message>
        <source>The port is {port}.</source>
        <translation>El puerto es {port}.</translation>
    </message>
</context>
<context>
    <name>NewCribbageDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Su lugar</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Su rival</translation>
    </message>
    <message>
        <source>Red pegs</source>
        <translation>Clavijas rojas</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>A su izquierda</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>A su derecha</translation>
    </message>
    <message>
        <source>Blue pegs</source>
        <translation>Clavijas azules</translation>
    </message>
    <message>
        <source>Yellow pegs</source>
        <translation>Clavijas amarillas</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Su compañero</translation>
    </message>
    <message>
        <source>Red&apos;s partner</source>
        <translation>Compañero de las rojas</translation>
    </message>
    <message>
        <source>Blue&apos;s partner</source>
        <translation>Compañero de las azules</translation>
    </message>
    <message>
        <source>A win is 2 points, and any skunk 3.</source>
        <translation>Una victoria vale 2 puntos, y cualquier paliza, 3.</translation>
    </message>
    <message>
        <source>A win is 1 point, and any skunk 2.</source>
        <translation>Una victoria vale 1 punto, y cualquier paliza, 2.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {stake} chips.</source>
        <translation>Cada perdedor paga {stake} fichas a quien gana.</translation>
    </message>
    <message>
        <source>Win or lose {stake} chips.</source>
        <translation>Gana o pierde {stake} fichas.</translation>
    </message>
    <message>
        <source>A skunk doubles that.</source>
        <translation>Con paliza, el doble.</translation>
    </message>
    <message>
        <source>A skunk doubles that, and a double skunk doubles it again.</source>
        <translation>Con paliza, el doble; con doble paliza, el cuádruple.</translation>
    </message>
    <message>
        <source>Until the game ends, {most} are set aside.</source>
        <translation>Hasta el final, se apartan {most}.</translation>
    </message>
    <message numerus="yes">
        <source>A match to %n point(s)</source>
        <translation>
            <numerusform>Una serie a %n punto</numerusform>
            <numerusform>Una serie a %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>A match of nine games</source>
        <translation>Una serie de nueve partidas</translation>
    </message>
</context>
<context>
    <name>NewEuchreDialog</name>
    <message>
        <source>Your seat</source>
        <translation>Su lugar</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>A su izquierda</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>Su compañero</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>A su derecha</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North, with South</source>
        <translation>Norte, con Sur</translation>
    </message>
    <message>
        <source>East, with West</source>
        <translation>Este, con Oeste</translation>
    </message>
    <message>
        <source>Best of {games} games</source>
        <translation>Al mejor de {games} partidas</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Su rival</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New Game of {game}</source>
        <translation>Nueva partida de {game}</translation>
    </message>
    <message>
        <source>A single game</source>
        <translation>Una sola partida</translation>
    </message>
    <message>
        <source>A fresh shuffle</source>
        <translation>Recién barajadas</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>By deal number</source>
        <translation>Por número de reparto</translation>
    </message>
    <message>
        <source>Type or paste the number</source>
        <translation>Escriba o pegue el número</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Número de reparto</translation>
    </message>
    <message>
        <source>Count my cards for me</source>
        <translation>Contar mis cartas por mí</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Contar despacio y esperarme</translation>
    </message>
    <message>
        <source>Win {prize} chips, or lose {stake}.</source>
        <translation>Gane {prize} fichas o pierda {stake}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>There are no chips in a game with a head start.</source>
        <translation>No hay fichas en una partida con ventaja.</translation>
    </message>
    <message>
        <source>The cards are shuffled afresh, fairly and at random.</source>
        <translation>Las cartas se barajan de nuevo, limpiamente y al azar.</translation>
    </message>
    <message>
        <source>That is a challenge code, so the other choices here are not used.</source>
        <translation>Es un código de reto, así que las demás opciones de aquí no se usan.</translation>
    </message>
    <message>
        <source>Please check the deal number. It should look like {number}.</source>
        <translation>Revise el número de reparto. Debe parecerse a {number}.</translation>
    </message>
    <message>
        <source>The same number always brings the same cards. The game counts as assisted.</source>
        <translation>El mismo número trae siempre las mismas cartas. Cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>Duración:</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Everyone gets these same cards today, under the usual rules.</source>
        <translation>Hoy todos reciben estas mismas cartas, con las reglas habituales.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 0 to {most}.</source>
        <translation>El número de reparto es un número entero de 0 a {most}.</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>Jugadores:</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>Cartas:</translation>
    </message>
    <message>
        <source>Sta&amp;ke:</source>
        <translation>Apuesta:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Only a fresh shuffle can be played for chips.</source>
        <translation>Solo se apuestan fichas con cartas recién barajadas.</translation>
    </message>
    <message>
        <source>There are no chips when several people play.</source>
        <translation>No hay fichas cuando juegan varias personas.</translation>
    </message>
</context>
<context>
    <name>NewSolitaireDialog</name>
    <message>
        <source>A winnable deal</source>
        <translation>Un reparto ganable</translation>
    </message>
    <message>
        <source>Good choices will take you to 121. These games have their own hall of fame.</source>
        <translation>Si elige bien, llegará a 121. Estas partidas tienen su propio salón de la fama.</translation>
    </message>
    <message>
        <source>Bronze wins {bronze}, silver {silver}, gold {gold}, and reaching 121 wins {win}. With no medal you lose {stake}.</source>
        <translation>El bronce gana {bronze}; la plata, {silver}; el oro, {gold}; y llegar a 121, {win}. Sin medalla pierde {stake}.</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>A new one every day, the same for everybody.</source>
        <translation>Uno nuevo cada día, el mismo para todos.</translation>
    </message>
    <message>
        <source>You solved it! There will be another tomorrow.</source>
        <translation>¡Lo ha resuelto! Mañana habrá otro.</translation>
    </message>
    <message>
        <source>Days in a row: {number}.</source>
        <translation>Días seguidos: {number}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>See It Again</source>
        <translation>Verlo de nuevo</translation>
    </message>
    <message>
        <source>Solve It</source>
        <translation>Resolverlo</translation>
    </message>
    <message>
        <source>Finish a game, and any clear mistakes in it come back here as puzzles.</source>
        <translation>Termine una partida, y sus errores claros volverán aquí como problemas.</translation>
    </message>
    <message>
        <source>Moves from your own games to try again today: {number}.</source>
        <translation>Jugadas de sus partidas para repetir hoy: {number}.</translation>
    </message>
    <message>
        <source>None are left for today. More will be ready tomorrow.</source>
        <translation>No queda ninguno por hoy. Mañana habrá más.</translation>
    </message>
    <message>
        <source>None are left for today. The next comes back on {date}.</source>
        <translation>No queda ninguno por hoy. El próximo vuelve el {date}.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Try Them</source>
        <translation>Repetirlas</translation>
    </message>
    <message>
        <source>You have done them all. Read any of them again.</source>
        <translation>Las ha hecho todas. Relea la que quiera.</translation>
    </message>
    <message>
        <source>One idea at a time, with hands to try. Next: {lesson}.</source>
        <translation>Una idea cada vez, con manos para probar. Sigue: {lesson}.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Aprender…</translation>
    </message>
    <message>
        <source>By theme, from easy to hard. Solved: {solved} of {total}.</source>
        <translation>Por tema, de fácil a difícil. Resueltos: {solved} de {total}.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Ten fresh hands. Which cards go to the crib?</source>
        <translation>Diez manos nuevas. ¿Qué cartas van a la cuna?</translation>
    </message>
    <message>
        <source>Lately you have found the best discard in {right} of {hands}.</source>
        <translation>Aciertos en sus últimos descartes: {right} de {hands}.</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Práctica de descarte</translation>
    </message>
    <message>
        <source>Not solved this time. There will be another tomorrow.</source>
        <translation>Esta vez no lo resolvió. Mañana habrá otro.</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Práctica de triunfo</translation>
    </message>
    <message>
        <source>Ten fresh hands. Do you make trump, or pass?</source>
        <translation>Diez manos nuevas. ¿Elige triunfo o pasa?</translation>
    </message>
    <message>
        <source>Lately you have found the best bid in {right} of {hands}.</source>
        <translation>Aciertos recientes al elegir triunfo: {right} de {hands}.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and got it right.</source>
        <translation>Hasta ahora ha probado una mano, y acertó.</translation>
    </message>
    <message>
        <source>You have tried one hand so far, and missed it.</source>
        <translation>Hasta ahora ha probado una mano, y no acertó.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Never miss a point again. Levels passed: {passed} of {levels}.</source>
        <translation>No pierda ni un punto más. Niveles superados: {passed} de {levels}.</translation>
    </message>
    <message>
        <source>Counting Drill</source>
        <translation>Práctica de recuento</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>Contar…</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show the Options</source>
        <translation>Mostrar las opciones</translation>
    </message>
    <message>
        <source>Seeing the options makes this an assisted game.</source>
        <translation>Si ve las opciones, será una partida con ayuda.</translation>
    </message>
    <message>
        <source>Your options will be here when you have a choice.</source>
        <translation>Sus opciones aparecerán aquí cuando tenga que elegir.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>OptionsTable</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show the &amp;figures</source>
        <translation>Mostrar las cifras</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>{rating} (chosen)</source>
        <translation>{rating} (elegida)</translation>
    </message>
    <message>
        <source>Chance of each total, hand and crib</source>
        <translation>Probabilidad de cada total, mano y cuna</translation>
    </message>
    <message>
        <source>Chance of each total for the hand</source>
        <translation>Probabilidad de cada total de la mano</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>“{file}” could not be saved. {cause}

Any earlier file of that name is unharmed. Try another name or place.</source>
        <translation>No se pudo guardar «{file}». {cause}

Si ya había un archivo con ese nombre, sigue intacto. Pruebe otro nombre u otro lugar.</translation>
    </message>
    <message>
        <source>Saved as “{file}”</source>
        <translation>Guardado como «{file}»</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
</context>
<context>
    <name>PegDialog</name>
    <message>
        <source>Peg</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Counting &amp;Table</source>
        <translation>Tabla de puntos</translation>
    </message>
    <message>
        <source>First choose a number.</source>
        <translation>Elija primero un número.</translation>
    </message>
    <message>
        <source>Peg {points}</source>
        <translation>Anotar {points}</translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>&amp;Switch to This Person</source>
        <translation>Cambiar a esta persona</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Añadir una persona…</translation>
    </message>
    <message>
        <source>&amp;Name and Picture…</source>
        <translation>Nombre e imagen…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Each person has their own games, settings, chips and statistics. The hall of fame belongs to everyone.</source>
        <translation>Cada persona tiene sus propias partidas, ajustes, fichas y estadísticas. El salón de la fama es de todos.</translation>
    </message>
    <message>
        <source>Plays without being added</source>
        <translation>Juega sin añadirse</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Está jugando</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Persona quitada</translation>
    </message>
    <message>
        <source>&amp;Switch Anyway</source>
        <translation>Cambiar de todos modos</translation>
    </message>
    <message>
        <source>First give your own name, so that everything played here so far stays yours. The other person&apos;s comes next.</source>
        <translation>Escriba primero su propio nombre, para que todo lo jugado aquí siga siendo suyo. Después vendrá el de la otra persona.</translation>
    </message>
    <message>
        <source>First, Who Are You?</source>
        <translation>Primero, ¿quién es usted?</translation>
    </message>
    <message>
        <source>Who else plays on this computer?</source>
        <translation>¿Quién más juega en este equipo?</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Name and Picture</source>
        <translation>Nombre e imagen</translation>
    </message>
    <message>
        <source>Remove {name}?

Their games and records are put away, not deleted. To undo this, choose them in this list and press Bring Back.</source>
        <translation>¿Quitar a {name}?

Sus partidas y resultados se guardan, no se borran. Para deshacerlo, elija su nombre en esta lista y pulse Recuperar.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Imagen:</translation>
    </message>
    <message>
        <source>Someone in the list has that name already.</source>
        <translation>Alguien de la lista ya tiene ese nombre.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Petirrojo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
</context>
<context>
    <name>PlayOutBar</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Repartir otra vez</translation>
    </message>
    <message>
        <source>Back to Analyse</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>The unseen cards were dealt at random. This hand is not recorded.</source>
        <translation>Las cartas ocultas se repartieron al azar. Esta mano no se registra.</translation>
    </message>
    <message>
        <source>Deal again to try the same hand against other unseen cards.</source>
        <translation>Reparta otra vez para probar la misma mano contra otras cartas ocultas.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>There is nothing to set just now. A hand that you hold in an unfinished game is kept back until that game is over.</source>
        <translation>Ahora no hay nada que proponer. Una mano que usted tiene en una partida sin terminar se reserva hasta que esa partida acabe.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>You found the best move in {right} of {total}.</source>
        <translation>Encontró la mejor jugada en {right} de {total}.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Get most of them right to finish the lesson.</source>
        <translation>Acierte la mayoría para terminar la lección.</translation>
    </message>
    <message>
        <source>Your progress in Practice cannot be read just now.</source>
        <translation>Ahora no se puede leer su progreso en Práctica.</translation>
    </message>
</context>
<context>
    <name>PracticeHome</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Nothing here counts in your statistics, so try whatever you like.</source>
        <translation>Nada de esto cuenta en sus estadísticas: pruebe lo que quiera.</translation>
    </message>
    <message>
        <source>Practising {game}</source>
        <translation>Juego elegido: {game}</translation>
    </message>
    <message>
        <source>Switch to {game}</source>
        <translation>Cambiar a {game}</translation>
    </message>
    <message>
        <source>Choose what to practise: click it, or use the arrow keys and Enter.</source>
        <translation>Elija qué practicar: haga clic, o use las flechas y Enter.</translation>
    </message>
</context>
<context>
    <name>PresetChoice</name>
    <message>
        <source>Name These Rules…</source>
        <translation>Dar nombre a estas reglas…</translation>
    </message>
    <message>
        <source>Forget These Rules…</source>
        <translation>Olvidar estas reglas…</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Mis propias reglas</translation>
    </message>
    <message>
        <source>They are under More.</source>
        <translation>Están en «Más».</translation>
    </message>
    <message>
        <source>Take “{name}” out of the list of rules?</source>
        <translation>¿Quitar «{name}» de la lista de reglas?</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>Olvidar</translation>
    </message>
</context>
<context>
    <name>PuzzleBar</name>
    <message>
        <source>&amp;Back to Practice</source>
        <translation>Volver a Práctica</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Number {number} of {total}. Right so far: {right}.</source>
        <translation>Número {number} de {total}. Aciertos: {right}.</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Discard Drill</source>
        <translation>Práctica de descarte</translation>
    </message>
    <message>
        <source>Bidding Drill</source>
        <translation>Práctica de triunfo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Make it on the table, just as in a game.</source>
        <translation>Hágala en la mesa, igual que en una partida.</translation>
    </message>
    <message>
        <source>You met this in your game of {date}. The suits have been changed.</source>
        <translation>Esto viene de su partida del {date}. Se han cambiado los palos.</translation>
    </message>
</context>
<context>
    <name>PuzzleNote</name>
    <message>
        <source>The coach&apos;s note</source>
        <translation>La nota del entrenador</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Volver a Práctica</translation>
    </message>
    <message>
        <source>Lead: {name}</source>
        <translation>Salida: {name}</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>You can try other moves too, to hear what the coach says.</source>
        <translation>Pruebe también otras jugadas, para ver qué dice el entrenador.</translation>
    </message>
    <message>
        <source>House rules: {rules}.</source>
        <translation>Reglas de la casa: {rules}.</translation>
    </message>
    <message>
        <source>House rule: {rules}.</source>
        <translation>Regla de la casa: {rules}.</translation>
    </message>
    <message>
        <source>Earlier, you discarded the {cards}.</source>
        <translation>Antes descartó {cards}.</translation>
    </message>
    <message>
        <source>What is your best move?</source>
        <translation>¿Cuál es su mejor jugada?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Right! {move}</source>
        <translation>¡Correcto! {move}</translation>
    </message>
    <message>
        <source>The answer: {move}</source>
        <translation>La solución: {move}</translation>
    </message>
    <message>
        <source>Not the best: {move}</source>
        <translation>No es lo mejor: {move}</translation>
    </message>
    <message>
        <source>Not the best, as in your game: {move}</source>
        <translation>No es lo mejor, como en su partida: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mejor: {move}</translation>
    </message>
    <message>
        <source>In your game you chose: {move}</source>
        <translation>En su partida eligió: {move}</translation>
    </message>
</context>
<context>
    <name>QCocoaMenu</name>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Su mano</translation>
    </message>
    <message>
        <source>The cards you kept</source>
        <translation>Cartas que guardó</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Descubierta</translation>
    </message>
    <message>
        <source>What should I put in the crib?</source>
        <translation>¿Qué echo a la cuna?</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>What do these cards count?</source>
        <translation>¿Cuánto valen estas cartas?</translation>
    </message>
    <message>
        <source>What should I put in my own crib?</source>
        <translation>¿Qué echo a mi cuna?</translation>
    </message>
    <message>
        <source>Pegging</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Which card should I play?</source>
        <translation>¿Qué carta juego?</translation>
    </message>
    <message>
        <source>Order Up</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Should I order it up, or pass?</source>
        <translation>¿Acepto el triunfo o paso?</translation>
    </message>
    <message>
        <source>Call a Suit</source>
        <translation>Cantar</translation>
    </message>
    <message>
        <source>It was turned down. Should I call a suit?</source>
        <translation>La rechazaron. ¿Canto un palo?</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Go Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Should I go alone?</source>
        <translation>¿Juego a solas?</translation>
    </message>
    <message>
        <source>I dealt, and pick it up. What should I discard?</source>
        <translation>Reparto y la tomo. ¿Qué descarto?</translation>
    </message>
    <message>
        <source>Lead or Follow</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Which card should I lead, or follow with?</source>
        <translation>¿Con qué carta salgo o respondo?</translation>
    </message>
    <message>
        <source>Should I pick it up, or pass?</source>
        <translation>¿La tomo o paso?</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>There is nothing to decide until the cards are dealt.</source>
        <translation>No hay nada que decidir hasta que se repartan las cartas.</translation>
    </message>
    <message>
        <source>These cards count {total}.</source>
        <translation>Estas cartas valen {total}.</translation>
    </message>
    <message>
        <source>These cards count {total}, not {claim}.</source>
        <translation>Estas cartas valen {total}, no {claim}.</translation>
    </message>
    <message>
        <source>no trumps</source>
        <translation>cero triunfos</translation>
    </message>
    <message>
        <source>one trump (the {card})</source>
        <translation>un triunfo ({card})</translation>
    </message>
    <message>
        <source>two trumps</source>
        <translation>dos triunfos</translation>
    </message>
    <message>
        <source>three trumps</source>
        <translation>tres triunfos</translation>
    </message>
    <message>
        <source>four trumps</source>
        <translation>cuatro triunfos</translation>
    </message>
    <message>
        <source>five trumps</source>
        <translation>cinco triunfos</translation>
    </message>
    <message>
        <source>{trumps} without a bower</source>
        <translation>{trumps} sin ninguna de las dos jotas</translation>
    </message>
    <message>
        <source>{trumps} including both bowers</source>
        <translation>{trumps} con las dos jotas</translation>
    </message>
    <message>
        <source>both bowers and no other trump</source>
        <translation>las dos jotas y ningún otro triunfo</translation>
    </message>
    <message>
        <source>{trumps} including the {cards}</source>
        <translation>{trumps} con {cards}</translation>
    </message>
    <message>
        <source>no ace</source>
        <translation>cero ases</translation>
    </message>
    <message>
        <source>one ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>two aces</source>
        <translation>dos ases</translation>
    </message>
    <message>
        <source>three aces</source>
        <translation>tres ases</translation>
    </message>
    <message>
        <source>four aces</source>
        <translation>cuatro ases</translation>
    </message>
    <message>
        <source>{trumps}, and {aces} outside</source>
        <translation>{trumps}, y {aces} aparte</translation>
    </message>
    <message>
        <source>Donate: you expect to be euchred, but giving up two points stops a loner that would win them the game.</source>
        <translation>Sacrifíquese: lo normal es sufrir un euchre, pero ceder dos puntos evita una mano a solas que les daría la partida.</translation>
    </message>
    <message>
        <source>Passing lets the other side try a loner that would win them the game. Ordering up gives them only two points.</source>
        <translation>Pasar deja al otro bando intentar una mano a solas que le daría la partida. Aceptar solo le da dos puntos.</translation>
    </message>
    <message>
        <source>Donate: you will probably be euchred, but two points are cheaper than the four of a loner.</source>
        <translation>Sacrifíquese: es probable un euchre, pero dos puntos cuestan menos que los cuatro de una mano a solas.</translation>
    </message>
    <message>
        <source>Passing leaves the other side a real chance of a loner, for four points. A euchre would cost only two.</source>
        <translation>Pasar deja al otro bando una buena opción de ganar cuatro puntos a solas. Un euchre solo costaría dos.</translation>
    </message>
    <message>
        <source>You will probably be euchred, but passing is even worse: the other side then takes all five tricks {often}.</source>
        <translation>Es probable un euchre, pero pasar es aún peor: el otro bando gana entonces las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>After a pass the other side takes all five tricks {often}, so even a likely euchre costs less.</source>
        <translation>Si pasa, el otro bando gana las cinco bazas {often}, así que hasta un euchre probable cuesta menos.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so a euchre costs no more than letting them make trump.</source>
        <translation>Al otro bando solo le falta un punto, así que un euchre no cuesta más que dejarle cantar.</translation>
    </message>
    <message>
        <source>The other side needs only one point, so passing is no safer than being euchred.</source>
        <translation>Al otro bando solo le falta un punto, así que pasar no es más seguro que sufrir un euchre.</translation>
    </message>
    <message>
        <source>This is next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>Es el palo hermano: quien reparte rechazó {turned}, así que su bando no tendrá las jotas de triunfo en {suit}.</translation>
    </message>
    <message>
        <source>This misses next: the dealer turned down {turned}, so that side probably has no bower in {suit}.</source>
        <translation>Deja escapar el palo hermano: quien reparte rechazó {turned}, así que su bando no tendrá las jotas de triunfo en {suit}.</translation>
    </message>
    <message>
        <source>Cross the suit: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Cruce de color: su compañero rechazó {turned}, y es más fácil que ayude en el otro color.</translation>
    </message>
    <message>
        <source>This misses a chance to cross to {suit}: your partner turned down {turned}, and is likelier to help in the other colour.</source>
        <translation>Pierde la ocasión de cruzar a {suit}: su compañero rechazó {turned}, y es más fácil que ayude en el otro color.</translation>
    </message>
    <message>
        <source>Picking up the {card} gives you {holding}.</source>
        <translation>Si toma {card}, tiene {holding}.</translation>
    </message>
    <message>
        <source>This turns down the {card}, which would give you {holding}.</source>
        <translation>Así rechaza {card}, que le daría {holding}.</translation>
    </message>
    <message>
        <source>Your partner gets the {card}, and you have {holding}.</source>
        <translation>Su compañero recibe {card}, y usted tiene {holding}.</translation>
    </message>
    <message>
        <source>Your partner may turn down the {card}, though you have {holding}.</source>
        <translation>Su compañero podría rechazar {card}, aunque usted tiene {holding}.</translation>
    </message>
    <message>
        <source>Ordering up your partner means going alone, and you have {holding}.</source>
        <translation>Hacer tomar la carta a su compañero es jugar a solas, y tiene {holding}.</translation>
    </message>
    <message>
        <source>This passes up a loner, with {holding}.</source>
        <translation>Así renuncia a jugar a solas, con {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}.</source>
        <translation>Si canta {suit}, tiene {holding}.</translation>
    </message>
    <message>
        <source>This passes up {suit}, where you have {holding}.</source>
        <translation>Así renuncia a cantar {suit}, donde tiene {holding}.</translation>
    </message>
    <message>
        <source>You have {holding}.</source>
        <translation>Tiene {holding}.</translation>
    </message>
    <message>
        <source>You would have {holding}.</source>
        <translation>Tendría {holding}.</translation>
    </message>
    <message>
        <source>You should make it {often}.</source>
        <translation>Debería cumplir {often}.</translation>
    </message>
    <message>
        <source>You would make it {often}.</source>
        <translation>Cumpliría {often}.</translation>
    </message>
    <message>
        <source>One point wins the game, and you should make it {often}.</source>
        <translation>Un punto gana la partida, y debería cumplir {often}.</translation>
    </message>
    <message>
        <source>One point would win the game, and you would make it {often}.</source>
        <translation>Un punto ganaría la partida, y cumpliría {often}.</translation>
    </message>
    <message>
        <source>You make it {often}, but passing is worse: your side then scores {less}.</source>
        <translation>Cumple {often}, pero pasar es peor: su bando anota entonces {less}.</translation>
    </message>
    <message>
        <source>After a pass your side scores {less}, but you would make it {often}.</source>
        <translation>Si pasa, su bando anota {less}, pero cantando cumpliría {often}.</translation>
    </message>
    <message>
        <source>It is a risk, but passing works out worse.</source>
        <translation>Es un riesgo, pero pasar sale peor.</translation>
    </message>
    <message>
        <source>Making trump is a risk, but a smaller one than passing.</source>
        <translation>Cantar es un riesgo, pero menor que pasar.</translation>
    </message>
    <message>
        <source>That is enough to take all five tricks {often}.</source>
        <translation>Basta para ganar las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>You would take all five tricks {often}.</source>
        <translation>Ganaría las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>You are stronger in {suit} than in {other}, with {holding}.</source>
        <translation>Es más fuerte en {suit} que en {other}, con {holding}.</translation>
    </message>
    <message>
        <source>In {other} you have {lesser}, but in {suit} you have {holding}.</source>
        <translation>En {other} tiene {lesser}, pero en {suit} tiene {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, which plays better than {other}.</source>
        <translation>Si canta {suit}, tiene {holding}, y eso se juega mejor que cantar {other}.</translation>
    </message>
    <message>
        <source>This plays worse than {suit}, where you have {holding}.</source>
        <translation>Esto se juega peor que cantar {suit}, donde tiene {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are higher in {suit} than in {other}: you have {holding}.</source>
        <translation>Sus triunfos son más altos en {suit} que en {other}: tiene {holding}.</translation>
    </message>
    <message>
        <source>Your trumps are lower in {other} than in {suit}, where you have {holding}.</source>
        <translation>Sus triunfos son más bajos en {other} que en {suit}, donde tiene {holding}.</translation>
    </message>
    <message>
        <source>That makes a euchre less likely.</source>
        <translation>Así es menos probable un euchre.</translation>
    </message>
    <message>
        <source>You would be euchred {risk}, but in {suit} {less}.</source>
        <translation>Sufriría un euchre {risk}, pero cantando {suit}, {less}.</translation>
    </message>
    <message>
        <source>These three low cards are unlikely to win a trick, so change them; you can still bid afterwards.</source>
        <translation>Estas tres cartas bajas difícilmente ganarán una baza: cámbielas, y aún podrá cantar después.</translation>
    </message>
    <message>
        <source>This misses a free chance to change three low cards, after which you could still bid.</source>
        <translation>Pierde la ocasión de cambiar gratis tres cartas bajas, tras lo cual aún podría cantar.</translation>
    </message>
    <message>
        <source>Keep your cards: going under would give up more than it is likely to bring.</source>
        <translation>Quédese con sus cartas: el cambio costaría más de lo que suele dar.</translation>
    </message>
    <message>
        <source>This gives up cards that are worth more than three unknown ones.</source>
        <translation>Así cede cartas que valen más que tres desconocidas.</translation>
    </message>
    <message>
        <source>Keep the {card}, which is a trump if {suit} are made.</source>
        <translation>Guarde {card}, que será triunfo si se canta {suit}.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which is a trump if {suit} are made.</source>
        <translation>Así cede {card}, que será triunfo si se canta {suit}.</translation>
    </message>
    <message>
        <source>Keep the {card} with your other {suit}, in case they become trump.</source>
        <translation>Guarde {card} con el resto de sus {suit}, por si son triunfo.</translation>
    </message>
    <message>
        <source>This gives up the {card}, which belongs with your other {suit} in case they become trump.</source>
        <translation>Así cede {card}, que va con el resto de sus {suit} si son triunfo.</translation>
    </message>
    <message>
        <source>The {card} is the low card most worth keeping.</source>
        <translation>De las cartas bajas, la que más conviene guardar es {card}.</translation>
    </message>
    <message>
        <source>This gives up the {card}, the low card most worth keeping.</source>
        <translation>Así cede {card}, la carta baja que más convenía guardar.</translation>
    </message>
    <message>
        <source>This hand is so poor that five new cards are likely to do better.</source>
        <translation>Esta mano es tan mala que cinco cartas nuevas serán seguramente mejores.</translation>
    </message>
    <message>
        <source>This plays on with a poor hand, when you could have five new cards.</source>
        <translation>Así sigue con una mala mano, cuando podría tener cinco cartas nuevas.</translation>
    </message>
    <message>
        <source>Poor as it looks, this deal is better for you than a new one.</source>
        <translation>Aunque parezca malo, este reparto le conviene más que uno nuevo.</translation>
    </message>
    <message>
        <source>A new deal would give up more than it gains: this one is better for you than it looks.</source>
        <translation>Otro reparto costaría más de lo que da: este es mejor de lo que parece.</translation>
    </message>
    <message>
        <source>It is a close call: {one} is about as good as {other}.</source>
        <translation>Está reñido: {one} es casi tan bueno como {other}.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}.</source>
        <translation>Si cantara {suit}, tendría {holding}.</translation>
    </message>
    <message>
        <source>A bid would be euchred {often}, but a pass is unlikely to score either.</source>
        <translation>Cantar acabaría en euchre {often}, pero pasando tampoco es probable que puntúe.</translation>
    </message>
    <message>
        <source>In a closer game, {other} would be better.</source>
        <translation>En una partida más reñida, sería mejor {other}.</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>ordering up</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>picking it up</source>
        <translation>tomarla</translation>
    </message>
    <message>
        <source>calling {suit}</source>
        <translation>cantar {suit}</translation>
    </message>
    <message>
        <source>going under</source>
        <translation>hacer este cambio</translation>
    </message>
    <message>
        <source>Another choice of three is about as good.</source>
        <translation>Otra elección de tres vale casi lo mismo.</translation>
    </message>
    <message>
        <source>a redeal</source>
        <translation>pedir otro reparto</translation>
    </message>
    <message>
        <source>The house rules do not let you make trump with this hand.</source>
        <translation>Las reglas de la casa no le permiten cantar triunfo con esta mano.</translation>
    </message>
    <message>
        <source>You have not seen your cards, so any suit is as good.</source>
        <translation>No ha visto sus cartas, así que cualquier palo es igual de bueno.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, so give your best trump.</source>
        <translation>Su compañero necesita las cinco bazas, así que dele su mejor triunfo.</translation>
    </message>
    <message>
        <source>This keeps your best trump, the {better}, out of the hand, when your partner needs all five tricks.</source>
        <translation>Su mejor triunfo, {better}, queda fuera de la mano, cuando su compañero necesita las cinco bazas.</translation>
    </message>
    <message>
        <source>Your partner needs all five tricks, and the {better} is likelier to win one than the {worse}.</source>
        <translation>Su compañero necesita las cinco bazas, y es más fácil que gane una {better} que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is less likely than the {better} to win a trick for your partner.</source>
        <translation>{worse} tiene menos opciones que {better} de ganar una baza para su compañero.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {better} works out better than the {worse}.</source>
        <translation>Ninguna regla práctica lo decide, pero {better} da mejor resultado que {worse}.</translation>
    </message>
    <message>
        <source>No rule of thumb settles this, but the {worse} works out worse than the {better}.</source>
        <translation>Ninguna regla práctica lo decide, pero {worse} da peor resultado que {better}.</translation>
    </message>
    <message>
        <source>The {card} is the only card that you may play.</source>
        <translation>{card} es la única carta que puede jugar.</translation>
    </message>
    <message>
        <source>The {other} is about as good.</source>
        <translation>{other} vale casi lo mismo.</translation>
    </message>
    <message>
        <source>Choosing the {other} instead is about as good.</source>
        <translation>Elegir {other} en su lugar es casi igual de bueno.</translation>
    </message>
    <message>
        <source>There is not much to choose between the {card} and the {other}.</source>
        <translation>Hay poca diferencia entre {card} y {other}.</translation>
    </message>
    <message>
        <source>The {card} does about as well here, though the {other} is the usual card.</source>
        <translation>{card} vale aquí casi lo mismo, aunque lo habitual es {other}.</translation>
    </message>
    <message>
        <source>It hardly matters: for the {card} to win later, {suit} would have to be led and not trumped.</source>
        <translation>Importa poco: para que {card} gane después, tendrían que salir de {suit} y nadie matar con triunfo.</translation>
    </message>
    <message>
        <source>In a closer game, the {other} would be the better card.</source>
        <translation>En una partida más reñida, {other} sería mejor carta.</translation>
    </message>
    <message>
        <source>Keeping it is still the better habit.</source>
        <translation>Guardar esa carta sigue siendo la mejor costumbre.</translation>
    </message>
    <message>
        <source>Here it seldom makes a difference, though.</source>
        <translation>Aquí, sin embargo, rara vez cambia algo.</translation>
    </message>
    <message>
        <source>Here that costs very little, though.</source>
        <translation>Aquí, sin embargo, cuesta muy poco.</translation>
    </message>
    <message>
        <source>The {other} would do just the same.</source>
        <translation>{other} haría exactamente lo mismo.</translation>
    </message>
    <message>
        <source>A score of {score} has already won a game to {target}. Change one or the other.</source>
        <translation>Con {score} puntos ya se ha ganado una partida a {target}. Cambie una cosa o la otra.</translation>
    </message>
    <message>
        <source>Euchre needs the suit of each card, as in JS or J♠.</source>
        <translation>En el Euchre hace falta el palo de cada carta, así: JS o J♠.</translation>
    </message>
    <message>
        <source>No suits were given, so those shown are made up.</source>
        <translation>No indicó los palos, así que los que se ven son inventados.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, without the turned card. That comes next.</source>
        <translation>Indique las que recibió, sin la descubierta. Esa viene después.</translation>
    </message>
    <message>
        <source>Give those that you kept, with any that you have played since.</source>
        <translation>Indique las que guardó, incluidas las que ya jugó.</translation>
    </message>
    <message>
        <source>Give them as they were dealt, with any that you have played since.</source>
        <translation>Indique las que recibió, incluidas las que ya jugó.</translation>
    </message>
    <message>
        <source>Now click or type the starter.</source>
        <translation>Ahora haga clic en la muestra, o escríbala.</translation>
    </message>
    <message>
        <source>Now click or type the starter. If you have forgotten it, click the empty place for the cards played.</source>
        <translation>Ahora haga clic en la muestra, o escríbala. Si no la recuerda, haga clic en el hueco de las cartas jugadas.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned down.</source>
        <translation>Ahora haga clic en la carta rechazada, o escríbala.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up, even if it is in your hand.</source>
        <translation>Ahora haga clic en la carta descubierta, o escríbala, aunque ya esté en su mano.</translation>
    </message>
    <message>
        <source>With the joker turned up, the dealer calls without looking.</source>
        <translation>Si se descubre el comodín, quien reparte canta sin mirar.</translation>
    </message>
    <message>
        <source>The joker has no suit. Choose the suit that was called.</source>
        <translation>El comodín no tiene palo. Elija el palo que se cantó.</translation>
    </message>
    <message>
        <source>Your partner is going alone, so you sit out and have nothing to choose.</source>
        <translation>Su compañero juega a solas, así que usted no juega ni tiene nada que elegir.</translation>
    </message>
    <message>
        <source>Your partner made trump, so going alone is their choice, not yours.</source>
        <translation>Su compañero cantó el triunfo, así que jugar a solas es decisión de él, no de usted.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so it cannot be in your hand as well.</source>
        <translation>Se descubrió {card}, así que no puede estar también en su mano.</translation>
    </message>
    <message>
        <source>As dealer you picked up the {card}. Click the card in your hand that you discarded for it. If you did not deal, change the dealer.</source>
        <translation>Al repartir, usted tomó {card}. Haga clic en la carta de su mano que descartó a cambio. Si no repartió usted, cambie quién reparte.</translation>
    </message>
    <message>
        <source>The {card} is not in your hand, so this assumes that you discarded it.</source>
        <translation>Su mano no incluye {card}, así que se supone que descartó esa carta.</translation>
    </message>
    <message>
        <source>Tricks so far: {ours} to you, {theirs} to them.</source>
        <translation>Bazas hasta ahora: {ours} para ustedes, {theirs} para ellos.</translation>
    </message>
    <message>
        <source>The {card} was turned up, so only a dealer who picked it up could play it.</source>
        <translation>Se descubrió {card}: solo quien reparte puede jugar esa carta, si la tomó.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, and so had a trump to follow suit with.</source>
        <translation>Quien reparte tomó {card}, así que tenía un triunfo para seguir el palo.</translation>
    </message>
    <message>
        <source>The dealer picked up the {card}, but has played five other cards.</source>
        <translation>Quien reparte tomó {card}, pero ha jugado otras cinco cartas.</translation>
    </message>
    <message>
        <source>You could not have played the {card}: you had to follow suit with the {held}.</source>
        <translation>No pudo jugar {card}: debía seguir el palo, y tenía {held}.</translation>
    </message>
    <message>
        <source>Earlier, {who} did not follow {suit}, and so cannot have held the {card}.</source>
        <translation>Antes, {who} no siguió el palo de {suit}, así que no podía tener {card}.</translation>
    </message>
    <message>
        <source>Under these rules the maker must hold the suit, but {who} has shown no {suit}.</source>
        <translation>Con estas reglas, quien canta debe tener el palo, pero {who} no tiene {suit}.</translation>
    </message>
    <message>
        <source>Under these rules, whoever orders up their partner goes alone.</source>
        <translation>Con estas reglas, quien hace tomar la carta a su compañero juega a solas.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted.</source>
        <translation>Sin los palos, no se cuenta color ni jota del palo.</translation>
    </message>
    <message>
        <source>No suits were given, so no flush or nobs is counted, and the scores are not used.</source>
        <translation>Sin los palos, no se cuenta color ni jota del palo, ni se tiene en cuenta el marcador.</translation>
    </message>
    <message>
        <source>In cribbage you score for combinations of cards. Let us play one round together. Choose Deal.</source>
        <translation>En el cribbage se ganan puntos combinando cartas. Juguemos juntos una ronda. Elija Repartir.</translation>
    </message>
    <message>
        <source>Keep four cards, and put two in the crib, a second hand that is also yours. Fives and court cards go well together, so click the two twos, then Cut.</source>
        <translation>Conserve cuatro cartas y ponga dos en la cuna, una segunda mano que también es suya. Los cincos van bien con las figuras, así que haga clic en los dos doses y luego en Cortar.</translation>
    </message>
    <message>
        <source>The king is the starter, and counts with your hand. Each five makes fifteen with the ten, the jack and the king: six fifteens, at 2 each. The pair of fives is 2 more. Peg 14.</source>
        <translation>El rey es la muestra y cuenta con su mano. Cada cinco suma quince con el diez, la jota y el rey: seis quinces, a 2 cada uno. La pareja de cincos da 2 más. Anote 14.</translation>
    </message>
    <message>
        <source>Now the crib, with the same starter. The seven and eight make fifteen for 2, and the pair of twos is 2 more. Peg 4.</source>
        <translation>Ahora la cuna, con la misma muestra. El siete y el ocho suman quince y dan 2, y la pareja de doses da 2 más. Anote 4.</translation>
    </message>
    <message>
        <source>That is one round, and 18 points on the board. A game is six rounds and a last hand. Runs and flushes score too: see Rules. Reach 81 for a medal!</source>
        <translation>Ya jugó una ronda y lleva 18 puntos. Una partida son seis rondas y una última mano. Las escaleras y el color también puntúan: vea Reglas. ¡Con 81 gana una medalla!</translation>
    </message>
    <message>
        <source>You and the computer race to 121, scoring for combinations of cards. Let us play one hand together. You are the dealer: choose Deal.</source>
        <translation>Usted y la máquina compiten por llegar a 121 combinando cartas. Juguemos juntos una mano. Reparte usted: elija Repartir.</translation>
    </message>
    <message>
        <source>The count may never pass 31, and making exactly 31 pegs 2. After the computer&apos;s nine it is 24, so play your seven.</source>
        <translation>La suma nunca puede pasar de 31, y sumar 31 exactos da 2. Tras el nueve de la máquina va en 24, así que juegue su siete.</translation>
    </message>
    <message>
        <source>After the computer&apos;s nine it is 25, and your king will not fit. You say “go”, and the computer pegs 1. Then lead the king: the last card also pegs 1.</source>
        <translation>Tras el nueve de la máquina van 25, y su rey no cabe. Usted dice «paso» y la máquina anota 1. Luego salga con el rey: la última carta también anota 1.</translation>
    </message>
    <message>
        <source>Now each hand is counted, with the starter as a fifth card. The computer counts first, because you dealt.</source>
        <translation>Ahora se cuenta cada mano, con la muestra como quinta carta. La máquina cuenta primero, porque repartió usted.</translation>
    </message>
    <message>
        <source>That is a whole hand. The deal and the crib now pass to the computer, and the first to 121 wins.</source>
        <translation>Ya jugó una mano completa. El reparto y la cuna pasan ahora a la máquina, y gana quien llegue antes a 121.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. Everyone plays one card, and the best card takes that “trick”. The side that names trump must take three of the five.</source>
        <translation>Su compañero está enfrente. Cada uno juega una carta, y la mejor gana esa «baza». El equipo que canta triunfo debe ganar tres de las cinco.</translation>
    </message>
    <message>
        <source>Trump is the suit that beats all others. If it is hearts, like the card turned up, your two red jacks are the best cards of all. So choose Order Up.</source>
        <translation>El triunfo es el palo que gana a los demás. Si es corazones, como la carta descubierta, sus dos jotas rojas son las mejores cartas. Elija «Acepto».</translation>
    </message>
    <message>
        <source>The dealer takes the turned card. You lead, which is to play first. Draw out the others&apos; trumps with the jack of hearts, called the right bower.</source>
        <translation>Quien reparte toma la carta descubierta. Sale usted: juega primero. Haga que los otros gasten sus triunfos con la jota de corazones, llamada la jota mayor.</translation>
    </message>
    <message>
        <source>Keep your last trump for later, and lead the nine of clubs. Your partner may win it, and your tricks count together.</source>
        <translation>Guarde su último triunfo y salga con el nueve de tréboles. Quizá gane su compañero, y las bazas de los dos cuentan juntas.</translation>
    </message>
    <message>
        <source>Three tricks are worth a point, and all five are worth two. You have no diamonds, so take a fourth with your last trump.</source>
        <translation>Tres bazas valen un punto, y las cinco, dos. No tiene diamantes, así que gane la cuarta con su último triunfo.</translation>
    </message>
    <message>
        <source>You each put two cards in the crib, an extra hand that scores for the dealer. Keep your run of 5, 6, 7: click the two and the three, then the gold button.</source>
        <translation>Cada uno pone dos cartas en la cuna, una mano extra que puntúa para quien reparte. Conserve su escalera de 5, 6, 7: haga clic en el dos, el tres y el botón dorado.</translation>
    </message>
    <message>
        <source>The eight turned up is the starter, for later. Now take turns to lay a card, adding them up. Making 15 scores, or “pegs”, 2: play your five on the ten.</source>
        <translation>El ocho es la muestra, para después. Ahora juegan una carta por turno y las van sumando. Sumar 15 da 2 puntos: juegue su cinco sobre el diez.</translation>
    </message>
    <message>
        <source>The count starts again from nothing, and court cards count ten. Pairs and runs would score here too. When it is your turn, play the six.</source>
        <translation>La suma vuelve a empezar de cero, y las figuras valen diez. Aquí también puntuarían las parejas y las escaleras. Cuando sea su turno, juegue el seis.</translation>
    </message>
    <message>
        <source>Now your own hand. The five and king make fifteen for 2, and so do the seven and eight. The run of 5, 6, 7, 8 is 4 more. Peg 8.</source>
        <translation>Ahora, su mano. El cinco y el rey suman quince y dan 2, igual que el siete y el ocho. La escalera de 5, 6, 7, 8 da 4 más. Anote 8.</translation>
    </message>
    <message>
        <source>Now your crib. The king, two and three make fifteen for 2, and the run of ace, two, three is 3 more. Peg 5.</source>
        <translation>Ahora, su cuna. El rey, el dos y el tres suman quince y dan 2, y la escalera de as, dos, tres da 3 más. Anote 5.</translation>
    </message>
    <message>
        <source>With an unbeatable hand you could play without your partner, for more points. This one could use help, so choose No.</source>
        <translation>Con una mano invencible podría jugar sin su compañero y ganar más puntos. A esta le conviene ayuda, así que elija «No».</translation>
    </message>
    <message>
        <source>Everyone must follow suit if they can, and the winner leads again. The jack of diamonds is now a heart, the left bower. Lead it to draw the ace.</source>
        <translation>Todos deben seguir el palo si pueden, y quien gana vuelve a salir. La jota de diamantes es ahora de corazones: la jota menor. Salga con ella para sacar el as.</translation>
    </message>
    <message>
        <source>Play your last card. The highest card of the suit led takes a trick that nobody trumps.</source>
        <translation>Juegue su última carta. Si nadie juega triunfo, gana la baza la carta más alta del palo de salida.</translation>
    </message>
    <message>
        <source>Four tricks, and a point to your side. Had you taken fewer than three, you would be euchred, and they would score two. The first side to 10 wins.</source>
        <translation>Cuatro bazas y un punto para su equipo. Con menos de tres habrían sufrido un euchre, y los rivales anotarían dos. Gana el equipo que llegue antes a 10.</translation>
    </message>
    <message>
        <source>{text} cannot be read as cards.</source>
        <translation>No se puede leer {text} como cartas.</translation>
    </message>
    <message>
        <source>The suits are missing from {text}. Give each card its suit, as in 5S or 5♠.</source>
        <translation>Faltan los palos en {text}. Indique el palo de cada carta, así: 5S o 5♠.</translation>
    </message>
    <message>
        <source>The suit is missing from {text}.</source>
        <translation>Falta el palo en {text}.</translation>
    </message>
    <message>
        <source>The rank is missing from {text}.</source>
        <translation>Falta el valor en {text}.</translation>
    </message>
    <message>
        <source>The same card appears twice: {card}.</source>
        <translation>Hay una carta repetida: {card}.</translation>
    </message>
    <message>
        <source>The {card} would take the count past 31.</source>
        <translation>Con {card} la suma pasaría de 31.</translation>
    </message>
    <message>
        <source>Two cards must go to the crib now.</source>
        <translation>Ahora hay que poner dos cartas en la cuna.</translation>
    </message>
    <message>
        <source>One card must go to the crib now.</source>
        <translation>Ahora hay que poner una carta en la cuna.</translation>
    </message>
    <message>
        <source>These cards must be counted and pegged first.</source>
        <translation>Primero hay que contar y anotar estas cartas.</translation>
    </message>
    <message>
        <source>No cribbage hand can count {points}.</source>
        <translation>Ninguna mano de cribbage puede valer {points}.</translation>
    </message>
    <message>
        <source>No hand of three cards can count {points}.</source>
        <translation>Ninguna mano de tres cartas puede valer {points}.</translation>
    </message>
    <message>
        <source>These cards count less than {points}. Count again.</source>
        <translation>Estas cartas valen menos de {points}. Vuelva a contar.</translation>
    </message>
    <message>
        <source>You must order up the turned card, or pass.</source>
        <translation>Debe aceptar la carta descubierta o pasar.</translation>
    </message>
    <message>
        <source>You must pick up the turned card, or pass.</source>
        <translation>Debe tomar la carta descubierta o pasar.</translation>
    </message>
    <message>
        <source>It is time to call a suit.</source>
        <translation>Es el momento de cantar un palo.</translation>
    </message>
    <message>
        <source>You must say whether you are going alone.</source>
        <translation>Debe decir si juega a solas.</translation>
    </message>
    <message>
        <source>You must discard one of the five cards you were dealt.</source>
        <translation>Debe descartar una de las cinco cartas que recibió.</translation>
    </message>
    <message>
        <source>You must discard one of your cards.</source>
        <translation>Debe descartar una de sus cartas.</translation>
    </message>
    <message>
        <source>You must give your partner one of your cards.</source>
        <translation>Debe dar una de sus cartas a su pareja.</translation>
    </message>
    <message>
        <source>The house rules do not allow going under.</source>
        <translation>Las reglas de la casa no permiten cambiar cartas.</translation>
    </message>
    <message>
        <source>Only one player may go under in a hand.</source>
        <translation>Solo una persona puede cambiar cartas en cada mano.</translation>
    </message>
    <message>
        <source>To go under, show three of your cards, each a ten or lower.</source>
        <translation>Para cambiar, muestre tres de sus cartas, todas de diez o menos.</translation>
    </message>
    <message>
        <source>The house rules do not allow a call of no trump.</source>
        <translation>Las reglas de la casa no permiten jugar sin triunfo.</translation>
    </message>
    <message>
        <source>You may not pick it up: you hold no {suit}.</source>
        <translation>No puede tomarla: no tiene {suit}.</translation>
    </message>
    <message>
        <source>You may not make {suit} trump: you hold none.</source>
        <translation>No puede cantar {suit}: no tiene ese palo.</translation>
    </message>
    <message>
        <source>{reason} The {card} does not count.</source>
        <translation>{reason} No cuenta {card}.</translation>
    </message>
    <message>
        <source>You may not call {suit}: that suit was turned down.</source>
        <translation>No puede cantar {suit}: ese palo ya se rechazó.</translation>
    </message>
    <message>
        <source>The dealer is stuck, and must call a suit.</source>
        <translation>Quien reparte no puede pasar: debe cantar un palo.</translation>
    </message>
    <message>
        <source>The joker is up, so the dealer must call a suit unseen.</source>
        <translation>Salió el comodín, así que quien reparte debe cantar un palo sin mirar.</translation>
    </message>
    <message>
        <source>This gives up the chance of four points: with {holding}, you take all five tricks alone {often}.</source>
        <translation>Así renuncia a cuatro puntos: con {holding}, gana a solas las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>You are hardly any likelier to be euchred without your partner.</source>
        <translation>Sin su compañero, el riesgo de euchre apenas sube.</translation>
    </message>
    <message>
        <source>Your partner adds little to your safety.</source>
        <translation>Su compañero añade poca seguridad.</translation>
    </message>
    <message>
        <source>Four points would win the game, and two would not.</source>
        <translation>Cuatro puntos ganarían la partida, y dos no.</translation>
    </message>
    <message>
        <source>With your partner, you cannot win the game on this hand.</source>
        <translation>En pareja no puede ganar la partida en esta mano.</translation>
    </message>
    <message>
        <source>You are far behind, so even a long shot at four points is worth taking.</source>
        <translation>Va muy por detrás, así que hasta una opción remota de cuatro puntos merece la pena.</translation>
    </message>
    <message>
        <source>You are too far behind to settle for one or two.</source>
        <translation>Va demasiado por detrás para conformarse con uno o dos.</translation>
    </message>
    <message>
        <source>You can win the game on this hand with your partner&apos;s help, so four points would gain nothing.</source>
        <translation>Puede ganar la partida en pareja en esta mano, así que cuatro puntos no aportan nada.</translation>
    </message>
    <message>
        <source>You do not need four points to win the game, so this gives up your partner&apos;s help for nothing.</source>
        <translation>No necesita cuatro puntos para ganar, así que renuncia a su compañero para nada.</translation>
    </message>
    <message>
        <source>Holding {holding}, you take all five tricks alone {often}, for four points.</source>
        <translation>Con {holding}, gana a solas las cinco bazas {often}, y son cuatro puntos.</translation>
    </message>
    <message>
        <source>Holding {holding}, keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>Con {holding}, juegue en pareja: a solas ganaría las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>Four points need all five tricks, and with {holding}, you would take them alone {often}.</source>
        <translation>Cuatro puntos exigen las cinco bazas, y con {holding}, las ganaría a solas {often}.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so keep your partner: alone, you would take all five tricks {often}.</source>
        <translation>Es fácil que pierdan {losers}, así que juegue en pareja: a solas ganaría las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>Your {losers} are likely losers, so alone you would take all five tricks {often}.</source>
        <translation>Es fácil que pierdan {losers}, así que a solas ganaría las cinco bazas {often}.</translation>
    </message>
    <message>
        <source>Keep your partner: the dealer is picking up the right bower, so a lone march is out of reach.</source>
        <translation>Juegue en pareja: quien reparte toma la jota mayor, y las cinco bazas quedan fuera de alcance.</translation>
    </message>
    <message>
        <source>The dealer is picking up the right bower, so the four points are out of reach.</source>
        <translation>Quien reparte toma la jota mayor, y los cuatro puntos quedan fuera de alcance.</translation>
    </message>
    <message>
        <source>Your partner is picking up the {card}, so keep that hand in play.</source>
        <translation>Su compañero toma {card}, así que mantenga su mano en juego.</translation>
    </message>
    <message>
        <source>Going alone sits out your partner, and the {card} that you have just ordered up.</source>
        <translation>A solas deja fuera a su compañero, con {card} que acaba de hacerle tomar.</translation>
    </message>
    <message>
        <source>With help, you are less likely to be euchred.</source>
        <translation>Con ayuda, el riesgo de euchre es menor.</translation>
    </message>
    <message>
        <source>Without help, the risk of being euchred rises from about {before}% to {after}%.</source>
        <translation>Sin ayuda, el riesgo de euchre sube de cerca del {before}% al {after}%.</translation>
    </message>
    <message>
        <source>Together you take all five {often}, for two points.</source>
        <translation>En pareja ganan las cinco {often}, y son dos puntos.</translation>
    </message>
    <message>
        <source>Together you would take all five {often}, for two points.</source>
        <translation>En pareja ganarían las cinco {often}, y son dos puntos.</translation>
    </message>
    <message>
        <source>Defending alone, you euchre the maker {often}, and that scores four points.</source>
        <translation>Si defiende a solas, hace euchre {often}, y son cuatro puntos.</translation>
    </message>
    <message>
        <source>This gives up four points for a lone euchre, which you would get {often}.</source>
        <translation>Así renuncia a los cuatro puntos de un euchre a solas, que lograría {often}.</translation>
    </message>
    <message>
        <source>Keep your partner: two hands have a better chance than one of stopping the loner.</source>
        <translation>Juegue en pareja: dos manos frenan mejor que una a quien va a solas.</translation>
    </message>
    <message>
        <source>This loses your partner&apos;s help in stopping the loner, and alone you would euchre the maker {often}.</source>
        <translation>Pierde la ayuda de su compañero para frenar al rival, y a solas haría euchre {often}.</translation>
    </message>
    <message>
        <source>Having ordered up your partner, you must go alone.</source>
        <translation>Como hizo tomar la carta a su compañero, debe jugar a solas.</translation>
    </message>
    <message>
        <source>It is a close call: going alone is about as good as keeping your partner.</source>
        <translation>Está reñido: jugar a solas es casi tan bueno como en pareja.</translation>
    </message>
    <message>
        <source>It is a close call: keeping your partner is about as good as going alone.</source>
        <translation>Está reñido: jugar en pareja es casi tan bueno como a solas.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, and with your partner {helped}.</source>
        <translation>A solas gana las cinco bazas {often}, y en pareja, {helped}.</translation>
    </message>
    <message>
        <source>You do not need four points, but this hand makes its point {often} even alone.</source>
        <translation>No necesita cuatro puntos, pero esta mano cumple {often} incluso a solas.</translation>
    </message>
    <message>
        <source>Alone, you take all five tricks {often}, but are likelier to be euchred.</source>
        <translation>A solas gana las cinco bazas {often}, pero arriesga más un euchre.</translation>
    </message>
    <message>
        <source>The house rules allow no redeal for this hand.</source>
        <translation>Las reglas de la casa no permiten otro reparto con esta mano.</translation>
    </message>
    <message>
        <source>You must follow suit with {suit}.</source>
        <translation>Debe seguir el palo: {suit}.</translation>
    </message>
    <message>
        <source>{reason} The {card} is a trump now.</source>
        <translation>{reason} Ahora {card} es triunfo.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>The seed (deal number) must be a whole number from 0 to {most}, not {seed}.</source>
        <translation>La semilla (número de reparto) debe ser un número entero de 0 a {most}, no {seed}.</translation>
    </message>
    <message>
        <source>The options must map names to values.</source>
        <translation>Las opciones deben asociar nombres con valores.</translation>
    </message>
    <message>
        <source>{name} is not one of this game&apos;s options.</source>
        <translation>{name} no es una opción de este juego.</translation>
    </message>
    <message>
        <source>In options, {name} must be one of {values}, not {value}.</source>
        <translation>En las opciones, {name} debe ser uno de estos valores: {values}; no {value}.</translation>
    </message>
    <message>
        <source>In options, {one} {value} cannot be combined with {other} {other_value}.</source>
        <translation>En las opciones, {one} {value} no se puede combinar con {other} {other_value}.</translation>
    </message>
    <message>
        <source>The scores must be one whole number from 0 to {most} for each side ({sides}), not {scores}.</source>
        <translation>Los puntos (scores) deben ser un entero de 0 a {most} para cada bando ({sides}); no {scores}.</translation>
    </message>
    <message>
        <source>The deals must be a list, each entry a string of cards.</source>
        <translation>Los repartos deben ser una lista, con una cadena de cartas en cada entrada.</translation>
    </message>
    <message>
        <source>Entry {number} of deals is wrong. {reason}</source>
        <translation>La entrada {number} de los repartos es incorrecta. {reason}</translation>
    </message>
    <message>
        <source>The game does not have that many deals.</source>
        <translation>La partida no tiene tantos repartos.</translation>
    </message>
    <message>
        <source>The number of cards must be {size}, not {found}.</source>
        <translation>El número de cartas debe ser {size}, no {found}.</translation>
    </message>
    <message>
        <source>That card is not in the deck: {card}.</source>
        <translation>Esa carta no está en la baraja: {card}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}, breaks the rules. {reason}</source>
        <translation>La jugada {number}, {move}, va contra las reglas. {reason}</translation>
    </message>
    <message>
        <source>{text} is not a move in this game.</source>
        <translation>{text} no es una jugada de este juego.</translation>
    </message>
    <message>
        <source>That card is not in the hand: {card}.</source>
        <translation>Esa carta no está en la mano: {card}.</translation>
    </message>
    <message>
        <source>You must play a card.</source>
        <translation>Debe jugar una carta.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Primero hay que repartir las cartas.</translation>
    </message>
    <message>
        <source>The kind of game must be one of {kinds}, not {kind}.</source>
        <translation>El tipo de juego debe ser uno de estos: {kinds}; no {kind}.</translation>
    </message>
    <message>
        <source>The file is damaged ({detail}).</source>
        <translation>El archivo está dañado ({detail}).</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large to be Card Table&apos;s.</source>
        <translation>El archivo supera 1 MB: es demasiado grande para ser de Card Table.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>El archivo no es texto UTF-8 ni UTF-16.</translation>
    </message>
    <message>
        <source>The file is damaged, cut short or not Card Table&apos;s: it is not JSON ({detail}).</source>
        <translation>El archivo está dañado, está incompleto o no es de Card Table: no es JSON ({detail}).</translation>
    </message>
    <message>
        <source>The file gives {key} twice, with different values.</source>
        <translation>El archivo contiene {key} dos veces, con valores distintos.</translation>
    </message>
    <message>
        <source>The file is not Card Table&apos;s: its format is not {format}.</source>
        <translation>El archivo no es de Card Table: su formato no es {format}.</translation>
    </message>
    <message>
        <source>The file was made by a newer Card Table (format version {version}). Install the latest Card Table to open it.</source>
        <translation>El archivo se creó con un Card Table más reciente (versión de formato {version}). Instale el último Card Table para abrirlo.</translation>
    </message>
    <message>
        <source>Part of the file is missing or wrong ({detail}).</source>
        <translation>Una parte del archivo falta o es incorrecta ({detail}).</translation>
    </message>
    <message>
        <source>The file has more than 20,000 moves or deals.</source>
        <translation>El archivo tiene más de 20 000 jugadas o repartos.</translation>
    </message>
    <message>
        <source>The file seats its people where the game has no seats.</source>
        <translation>El archivo sienta a personas en lugares que este juego no tiene.</translation>
    </message>
    <message>
        <source>The earlier games of the match cannot have been played.</source>
        <translation>Las partidas anteriores de la serie no pueden haberse jugado así.</translation>
    </message>
    <message>
        <source>The file holds another kind of game.</source>
        <translation>El archivo contiene otro tipo de juego.</translation>
    </message>
    <message>
        <source>A deck has only four cards of each rank.</source>
        <translation>Una baraja solo tiene cuatro cartas de cada valor.</translation>
    </message>
    <message>
        <source>That is {found} cards, and this question takes only {most}.</source>
        <translation>Son {found} cartas, y esta pregunta solo admite {most}.</translation>
    </message>
    <message>
        <source>Click or type your cards: {found} of {size} so far.</source>
        <translation>Haga clic en sus cartas o escríbalas: van {found} de {size}.</translation>
    </message>
    <message>
        <source>Click or type the next card that was played.</source>
        <translation>Haga clic en la siguiente carta jugada, o escríbala.</translation>
    </message>
    <message>
        <source>The {card} is the turned card, so leave it out of your hand. Give the five cards that you were dealt.</source>
        <translation>La descubierta es {card}, así que no la ponga en su mano. Indique las cinco cartas que recibió.</translation>
    </message>
    <message>
        <source>Now click or type the card that was turned up.</source>
        <translation>Ahora haga clic en la carta descubierta, o escríbala.</translation>
    </message>
    <message>
        <source>The players chose to play this game without help.</source>
        <translation>Los jugadores decidieron jugar esta partida sin ayuda.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <translation>La partida ya ha avanzado.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Todavía no es su turno.</translation>
    </message>
    <message>
        <source>The file is not a Card Table backup.</source>
        <translation>El archivo no es una copia de seguridad de Card Table.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut short.</source>
        <translation>La copia de seguridad está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The file is too large for a backup: the limits are 2 GB, 200 people and 10,000 unfinished games.</source>
        <translation>El archivo es demasiado grande para una copia de seguridad: los límites son 2 GB, 200 personas y 10 000 partidas sin terminar.</translation>
    </message>
    <message>
        <source>This game was set up, not shuffled, so it cannot be sent as a challenge.</source>
        <translation>Esta partida se preparó, no se barajó, así que no puede enviarse como reto.</translation>
    </message>
    <message>
        <source>Deal the first hand, and then copy the challenge.</source>
        <translation>Reparta la primera mano y luego copie el reto.</translation>
    </message>
    <message>
        <source>There is no challenge code in that. A code looks like {example}.</source>
        <translation>Ahí no hay ningún código de reto. Un código es como {example}.</translation>
    </message>
    <message>
        <source>A letter or digit of that challenge code is wrong or missing. Please check it.</source>
        <translation>Una letra o cifra de ese código está mal o falta. Compruébelo, por favor.</translation>
    </message>
    <message>
        <source>That challenge comes from a newer Card Table. Install the latest one to play it.</source>
        <translation>Ese reto viene de un Card Table más reciente. Instale la última versión para jugarlo.</translation>
    </message>
    <message>
        <source>A public address looks like https://name.example.net, with nothing after the name.</source>
        <translation>Una dirección pública es como https://nombre.example.net, sin nada después del nombre.</translation>
    </message>
    <message>
        <source>Please give your name first.</source>
        <translation>Escriba primero su nombre.</translation>
    </message>
    <message>
        <source>Too many people are waiting to be let in. Please try again in a minute.</source>
        <translation>Hay demasiada gente esperando para entrar. Inténtelo de nuevo en un minuto.</translation>
    </message>
    <message>
        <source>Judging a hand</source>
        <translation>Valorar la mano</translation>
    </message>
    <message>
        <source>Your seat at the table</source>
        <translation>Su lugar en la mesa</translation>
    </message>
    <message>
        <source>Who gets the turned card</source>
        <translation>Quién recibe la carta volteada</translation>
    </message>
    <message>
        <source>Calling next</source>
        <translation>Cantar el palo hermano</translation>
    </message>
    <message>
        <source>Crossing the suit</source>
        <translation>Cruzar de color</translation>
    </message>
    <message>
        <source>Donating</source>
        <translation>El sacrificio</translation>
    </message>
    <message>
        <source>When to go alone</source>
        <translation>Cuándo jugar a solas</translation>
    </message>
    <message>
        <source>Minding the score</source>
        <translation>Atender al marcador</translation>
    </message>
    <message>
        <source>Making a void</source>
        <translation>Quedarse sin un palo</translation>
    </message>
    <message>
        <source>Drawing trumps</source>
        <translation>Sacar los triunfos</translation>
    </message>
    <message>
        <source>Choosing a lead</source>
        <translation>Elegir la salida</translation>
    </message>
    <message>
        <source>Guarding the left bower</source>
        <translation>Proteger la jota menor</translation>
    </message>
    <message>
        <source>Second hand low</source>
        <translation>El segundo juega bajo</translation>
    </message>
    <message>
        <source>Taking the trick</source>
        <translation>Ganar la baza</translation>
    </message>
    <message>
        <source>Trusting your partner</source>
        <translation>Confiar en el compañero</translation>
    </message>
    <message>
        <source>Keeping your winners</source>
        <translation>Guardar las cartas ganadoras</translation>
    </message>
    <message>
        <source>Stopping a loner</source>
        <translation>Frenar a quien va a solas</translation>
    </message>
    <message>
        <source>Keeping points</source>
        <translation>Conservar los puntos</translation>
    </message>
    <message>
        <source>Feeding your crib</source>
        <translation>Alimentar su cuna</translation>
    </message>
    <message>
        <source>Balking their crib</source>
        <translation>Estropear la cuna rival</translation>
    </message>
    <message>
        <source>Keeping cards that peg</source>
        <translation>Guardar cartas que anotan</translation>
    </message>
    <message>
        <source>Taking your points</source>
        <translation>Aprovechar los puntos</translation>
    </message>
    <message>
        <source>Giving nothing away</source>
        <translation>No regalar nada</translation>
    </message>
    <message>
        <source>Setting a trap</source>
        <translation>Tender una trampa</translation>
    </message>
    <message>
        <source>The go and 31</source>
        <translation>El paso y el 31</translation>
    </message>
    <message>
        <source>Playing on</source>
        <translation>Jugar al ataque</translation>
    </message>
    <message>
        <source>Playing off</source>
        <translation>Jugar a la defensiva</translation>
    </message>
    <message>
        <source>Who counts first</source>
        <translation>Quién cuenta primero</translation>
    </message>
    <message>
        <source>Pegging out</source>
        <translation>Ganar antes de contar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>This puzzle is damaged, and cannot be read.</source>
        <translation>Este problema está dañado y no se puede leer.</translation>
    </message>
    <message>
        <source>This puzzle needs a newer version of Card Table.</source>
        <translation>Este problema necesita una versión más reciente de Card Table.</translation>
    </message>
    <message>
        <source>Count tricks, not pretty cards. The makers need three, and your partner is good for about one. So look for two or three of your own: bowers, three trumps, an ace on the side, a suit that you can trump. Do not wait for a sure thing, for passing has a price too. A player who is never euchred passes too often.</source>
        <translation>Cuente bazas, no cartas bonitas. Quienes cantan necesitan tres, y su compañero suele aportar una. Busque, pues, dos o tres propias: las jotas del triunfo, tres triunfos, un as de otro palo, un palo que pueda matar con triunfo. No espere a tenerlo seguro, porque pasar también cuesta. Quien nunca sufre un euchre pasa demasiado.</translation>
    </message>
    <message>
        <source>The same cards are worth more in one seat than in another. The dealer gains a card and the dealer&apos;s partner shares the benefit, so both can bid on less. First seat has the lead, and can afford to pass, being first to speak again if the card is turned down. Third seat has none of this, and needs the strongest hand of all to order up.</source>
        <translation>Las mismas cartas no valen igual en todos los lugares. Quien reparte gana una carta y su compañero se beneficia, así que ambos pueden cantar con menos. El primero tiene la salida y puede permitirse pasar, pues vuelve a hablar primero si la carta se rechaza. El tercero no tiene nada de esto, y necesita la mano más fuerte para aceptar.</translation>
    </message>
    <message>
        <source>Whoever orders it up, the turned card goes to the dealer, who also gets rid of a loser. If your side is dealing, count it as one of your trumps. If not, count it against you, and think hard before you hand the other side a bower. The higher the card, the more it matters.</source>
        <translation>Acepte quien acepte, la carta volteada va a quien reparte, que además se libra de una carta mala. Si reparte su equipo, cuéntela entre sus triunfos. Si no, cuéntela en contra, y piénselo bien antes de regalar a los rivales la jota mayor. Cuanto más alta es la carta, más importa.</translation>
    </message>
    <message>
        <source>When the dealer turns a card down, the dealer&apos;s side probably holds no jack of that colour. Those jacks are also the bowers of the other suit of the same colour, which is called next. So on the dealer&apos;s left, call next on a hand that looks too weak: your partner may well have the bowers. If you pass, the other side often has a good call in the other colour.</source>
        <translation>Si quien reparte rechaza la carta, su equipo probablemente no tiene ninguna jota de ese color. Esas jotas son también las que mandan en el otro palo del mismo color, el palo hermano. Por eso, a la izquierda de quien reparte, cántelo aunque su mano parezca floja: las jotas bien pueden estar con su compañero. Si pasa, los rivales suelen tener con qué cantar en el otro color.</translation>
    </message>
    <message>
        <source>To cross is to call a suit of the other colour from the card turned down. It suits the dealer&apos;s side: a dealer who would not pick up a red card is likely to be strong in black. So as the dealer&apos;s partner, cross on a modest hand. On the dealer&apos;s left you are calling into that strength, so cross only with a hand that can do most of the work itself.</source>
        <translation>Cruzar es cantar un palo del color contrario al de la carta rechazada. Conviene al equipo que reparte: quien no quiso tomar una carta roja suele estar fuerte en las negras. Si usted es su compañero, cruce con una mano modesta. A la izquierda de quien reparte, en cambio, choca con esa fuerza: cruce solo con una mano capaz de hacer casi todo el trabajo.</translation>
    </message>
    <message>
        <source>Sometimes you order up expecting to be euchred. When the other side deals with 6 or 7 points in a game to 10, a loner wins them the game, but a euchre gives them only two. If you are ahead and hold nothing that would stop a loner, order it up from first seat and pay the two points. The next deal is yours. This pays best when a jack is turned.</source>
        <translation>A veces se acepta contando con sufrir un euchre. Si los rivales reparten con 6 o 7 puntos en una partida a 10, una mano a solas les da la partida, pero un euchre solo les da dos. Si usted va delante y no tiene con qué frenar a quien vaya a solas, acepte en primer lugar y pague esos dos puntos. El siguiente reparto es suyo. Compensa sobre todo si la carta volteada es una jota.</translation>
    </message>
    <message>
        <source>Alone, all five tricks score four points, and three or four still score one. So the question is how much you need your partner. With top trumps and an ace or a short suit on the side, you risk little, and should try even if all five are far from sure. Keep your partner when you need help to reach three tricks, or when two points win the game.</source>
        <translation>A solas, las cinco bazas valen cuatro puntos, y tres o cuatro siguen valiendo uno. La cuestión es cuánto necesita a su compañero. Con los triunfos altos y, aparte, un as o un palo corto, arriesga poco: inténtelo aunque las cinco no sean nada seguras. Conserve al compañero si necesita ayuda para llegar a tres, o si dos puntos le dan la partida.</translation>
    </message>
    <message>
        <source>You are playing for the game, not for points, so look at the score before you bid. When you need one point, a plain call is as good as a loner. When the other side needs two, a euchre ends the game. When they need just one, any call of theirs may end it, so a thin call of your own is often the smaller risk.</source>
        <translation>Usted juega por la partida, no por los puntos: mire el marcador antes de cantar. Si le falta un punto, cantar sin más vale tanto como ir a solas. Si a los rivales les faltan dos, un euchre acaba la partida. Si solo les falta uno, cualquier canto suyo puede acabarla, así que cantar usted con poco suele ser el riesgo menor.</translation>
    </message>
    <message>
        <source>A small trump wins a trick when you have none of the suit that is led. So when you discard, do not simply throw your lowest card. Throw the only card of a suit, unless it is an ace, and you can trump that suit the first time it comes. The fewer suits you hold, the more your trumps can do.</source>
        <translation>Un triunfo pequeño gana la baza cuando usted no tiene el palo de salida. Al descartar, no tire sin más su carta más baja. Tire la única carta de un palo, salvo que sea un as, y podrá matar ese palo con triunfo la primera vez que salga. Cuantos menos palos tenga, más rinden sus triunfos.</translation>
    </message>
    <message>
        <source>When your side made trump, it usually pays to lead trump. One round can take two of theirs, and then your aces are much harder to trump. If your partner made it, lead a trump to help. But count as they fall. Once the other side has none, another round only draws your partner&apos;s.</source>
        <translation>Si cantó su equipo, suele convenir salir de triunfo. Una ronda puede sacar dos a los rivales, y luego les será mucho más difícil matar sus ases. Si cantó su compañero, salga de triunfo para ayudarle. Pero cuéntelos según caen. Cuando a los rivales no les quede ninguno, otra ronda solo saca los de su compañero.</translation>
    </message>
    <message>
        <source>Before you lead, ask who made trump and who is out of what. Against the makers, leave trumps alone as a rule, since your side needs its few for trumping. An ace is the usual lead, best from a suit that the others are likely to follow. Later, look for a suit that your partner can trump, or one that makes an opponent spend a trump.</source>
        <translation>Antes de salir, pregúntese quién cantó y a quién le falta cada palo. Contra quienes cantaron, por lo general no salga de triunfo: su equipo necesita los pocos que tiene para matar. Lo habitual es salir con un as, mejor de un palo que los demás puedan seguir. Más tarde, busque un palo que su compañero pueda matar, o que obligue a un rival a gastar un triunfo.</translation>
    </message>
    <message>
        <source>Only the right bower beats the left. With one small trump beside it, the left is nearly always a trick: when the right is led, you follow with the small one. Spend that small trump on something else, and the left is bare, and falls under the right. So while the right bower is still out, keep the two together, or trump with the left itself.</source>
        <translation>Solo la jota mayor gana a la menor. Con un triunfo pequeño al lado, la menor casi siempre hace baza: cuando salen con la mayor, usted juega el pequeño. Si gasta ese triunfo en otra cosa, la menor queda sola y cae bajo la mayor. Mientras no haya salido la jota mayor, guarde las dos cartas juntas, o mate con la propia jota menor.</translation>
    </message>
    <message>
        <source>When you play second to a trick, your partner plays last, and sees every card before choosing. So there is often no hurry to win it. A high card or a trump played now may be beaten by the third player, or wasted on a trick that your partner would have taken. Play low, and keep your strength for a trick that only you can win. This is a guide, not a law: when your card is likely to hold and has no better use, take the trick.</source>
        <translation>Cuando usted juega segundo, su compañero juega último y ve todas las cartas antes de elegir. A menudo, pues, no hay prisa por ganar. Una carta alta o un triunfo jugados ahora pueden perder ante el tercero, o malgastarse en una baza que habría ganado su compañero. Juegue bajo, y guarde su fuerza para una baza que solo usted pueda ganar. No es una ley: si su carta tiene visos de ganar y no le espera mejor uso, llévese la baza.</translation>
    </message>
    <message>
        <source>There are only five tricks, and a card that you save may never get its turn. When the other side is winning a trick that you can take, you should usually take it, above all if it makes the point or the euchre. Playing last, use the lowest card that wins. With an opponent still to play, go high enough to make it hard to beat.</source>
        <translation>Solo hay cinco bazas, y una carta que guarde quizá nunca tenga su ocasión. Si los rivales van ganando una baza que usted puede llevarse, por lo general llévesela, sobre todo si da el punto o el euchre. Si juega último, use la carta más baja que gane. Si aún falta un rival, suba lo bastante para ponérselo difícil.</translation>
    </message>
    <message>
        <source>A trick counts the same whichever of you takes it. When your partner&apos;s card is likely to win, do not spend a good card on top of it: that uses two winners for one trick. Throw a loser instead, if you can one that empties a suit. Your trump will then take a trick of its own.</source>
        <translation>Una baza vale lo mismo la gane quien la gane de los dos. Si es probable que gane la carta de su compañero, no eche encima una buena: serían dos cartas ganadoras para una sola baza. Tire una perdedora, a ser posible la última de un palo. Su triunfo hará después su propia baza.</translation>
    </message>
    <message>
        <source>When you must let a card go, ask which of yours could still take a trick. Watch what has been played: once the ace has gone, the king is the best of its suit. A high card is worth little in a suit that nobody will lead, or that an opponent will trump. Keep the card that has a job to do, and throw the other.</source>
        <translation>Cuando tenga que soltar una carta, pregúntese cuál de las suyas puede ganar aún una baza. Fíjese en lo jugado: si ya salió el as, el rey manda en su palo. Una carta alta vale poco en un palo con el que nadie va a salir, o que un rival va a matar. Guarde la carta que aún tiene una tarea, y tire la otra.</translation>
    </message>
    <message>
        <source>Against a loner, one trick is a success: it cuts four points to one. The loner usually has top trumps and one card that can be beaten, which comes out last. So keep your best card in a suit that the loner may still hold, and let go of the suits that the loner has trumped. If you get the chance of a sure trick, take it.</source>
        <translation>Contra quien va a solas, una sola baza es un éxito: deja cuatro puntos en uno. Ese jugador suele tener los triunfos altos y una carta vencible, que saca al final. Guarde, pues, su mejor carta de un palo que él aún pueda tener, y suelte los palos que ya mató con triunfo. Si se le presenta una baza segura, tómela.</translation>
    </message>
    <message>
        <source>Start with the four cards that count most, and then ask which starters would help them. Runs grow best, since a starter that pairs one of their cards doubles them. Fives go with sixteen cards of the deck. Of two hands that count about the same now, keep the one that more starters improve.</source>
        <translation>Empiece por las cuatro cartas que más puntúan, y pregúntese luego qué muestras las mejorarían. Las escaleras son las que más crecen, pues una muestra que empareje una de sus cartas las duplica. Un cinco suma quince con dieciséis cartas del mazo. Entre dos manos que ahora valen casi igual, guarde la que mejore con más muestras.</translation>
    </message>
    <message>
        <source>When the crib is yours, the two cards that you throw still count for you. Fives are best, then pairs, two cards that make fifteen, and neighbours such as a two and a three. It is often right to give up a point or two in your hand to throw them. Add hand and crib together before you choose.</source>
        <translation>Cuando la cuna es suya, las dos cartas que descarta siguen puntuando para usted. Lo mejor son los cincos; luego, las parejas, dos cartas que sumen quince y las vecinas, como un dos y un tres. A menudo conviene ceder un punto o dos de la mano para descartarlas. Sume mano y cuna antes de elegir.</translation>
    </message>
    <message>
        <source>To balk is to give your opponent&apos;s crib two cards that will do it little good. Choose cards that are far apart, or a king with a ten or a nine: kings and aces make the fewest runs. Avoid fives, pairs, fifteens and neighbours. A point given to their crib costs as much as a point lost from your hand, so it can pay to keep a little less.</source>
        <translation>Dé a la cuna del rival dos cartas que le sirvan de poco. Elija cartas alejadas entre sí, o un rey con un diez o un nueve: reyes y ases son los que menos escaleras forman. Evite cincos, parejas, quinces y cartas vecinas. Un punto regalado a su cuna cuesta tanto como uno perdido en su propia mano, así que puede compensar guardar algo menos.</translation>
    </message>
    <message>
        <source>Your four cards have to be played before they are counted. Low cards peg best, because they can still go down when the count is high, for a go or 31. Cards of different ranks can answer more leads. This tips a close discard at any score, and in the last few holes it is all that matters: the game may be over before a hand is counted.</source>
        <translation>Sus cuatro cartas se juegan antes de contarse. Las bajas son las que más anotan, porque aún caben cuando la suma es alta, para el paso o el 31. Con cartas distintas puede responder a más salidas. Esto decide un descarte reñido con cualquier marcador, y en los últimos agujeros es lo único que importa: la partida puede acabar antes del recuento.</translation>
    </message>
    <message>
        <source>Before each card, look for a fifteen, a pair, a run and 31. Runs are the easiest to miss, since the cards may come in any order. Your opponent may score in reply, but your points are certain and theirs are only a chance. So take them, unless the board gives you a reason not to.</source>
        <translation>Antes de cada carta, busque un quince, una pareja, una escalera y el 31. Las escaleras son las que más se escapan, porque las cartas pueden salir en cualquier orden. Su rival puede responder, pero los puntos de usted son seguros y los de él solo posibles. Tómelos, salvo que el tablero aconseje otra cosa.</translation>
    </message>
    <message>
        <source>When you cannot score, ask what your card lets your opponent score. Sixteen cards count ten, so do not leave the count at 5 or 21. Do not play within two ranks of the last card unless you can answer the run. A lead below five cannot be made into fifteen, and a count past fifteen is safe from it too.</source>
        <translation>Si no puede anotar, pregúntese qué deja anotar su carta al rival. Dieciséis cartas valen diez: no deje la suma en 5 ni en 21. No juegue a uno o dos valores de la última carta, salvo que pueda alargar la escalera. Con una salida menor que cinco no se puede hacer quince, ni tampoco con una suma que ya pasa de quince.</translation>
    </message>
    <message>
        <source>A trap offers points that you can answer with more. Lead from a pair: if your opponent pairs it for two, your third card scores six. Play close to their card when you hold the card that would lengthen the run. Think one card beyond their likeliest reply, and keep the answer in your hand.</source>
        <translation>Una trampa ofrece puntos a los que usted puede responder con más. Salga de una pareja: si el rival la empareja y anota dos, su tercera carta anota seis. Juegue cerca de la carta del rival cuando tenga la que alargaría la escalera. Piense una carta más allá de su réplica más probable, y guarde la respuesta en la mano.</translation>
    </message>
    <message>
        <source>Every count ends with a point for the last card, or two for 31, and these add up over a game. Look ahead to who will play last. Play your high cards while they fit, and keep low ones for the end of the count. When the count is already high, push it beyond the reach of the cards that your opponent is likely to hold.</source>
        <translation>Cada suma termina con un punto por la última carta, o dos por el 31, y eso se acumula en una partida. Prevea quién jugará último. Juegue las cartas altas mientras quepan, y guarde las bajas para el final. Si la suma ya es alta, llévela fuera del alcance de las cartas que probablemente tenga el rival.</translation>
    </message>
    <message>
        <source>Two deals, one as dealer and one not, bring each player about 26 points. Count ahead at that pace, and see who gets home first. If it is your opponent, safe play only loses slowly. Play on: invite pairs and runs, and keep the hand that could turn out big, even if you give away more than you get on average.</source>
        <translation>Dos manos, una repartiendo y otra no, dan a cada jugador unos 26 puntos. Calcule a ese ritmo quién llegará antes. Si es su rival, la prudencia solo retrasa la derrota. Juegue al ataque: invite a parejas y escaleras, y guarde la mano que pueda resultar grande, aunque de media regale más de lo que recibe.</translation>
    </message>
    <message>
        <source>When an ordinary pace will bring you home first, or your opponent is nearly there, their points matter more than yours. Play off: keep away from their cards, and throw their crib nothing. You may even pass up a pair or a run that could be answered. Two points each is a poor trade when only they need them.</source>
        <translation>Si a un ritmo normal usted llega antes, o si su rival está a punto de llegar, los puntos de él pesan más que los de usted. Juegue a la defensiva: aléjese de sus cartas y no dé nada a su cuna. Puede incluso renunciar a una pareja o una escalera que admitan respuesta. Dos puntos para cada uno son mal negocio cuando solo él los necesita.</translation>
    </message>
    <message>
        <source>The dealer&apos;s opponent counts first, then the dealer, and the crib comes last. Near the end, that order decides the game. If you count first, keep the hand that is likeliest to take you out, and worry less about a crib that may never be counted. If you deal and your opponent is within reach of home, your own big hand may come too late.</source>
        <translation>Primero cuenta quien no repartió, luego quien repartió, y la cuna va al final. Cerca de la meta, ese orden decide la partida. Si usted cuenta primero, guarde la mano con más opciones de hacerle llegar, y preocúpese menos por una cuna que quizá nunca se cuente. Si reparte usted y el rival tiene la meta a su alcance, su gran mano puede llegar tarde.</translation>
    </message>
    <message>
        <source>The game ends the moment that a peg reaches home, even in the middle of the play. So in the last few holes, work out just what each of you needs. If your opponent&apos;s hand will take them out first, you must peg out now, whatever the risk. If yours will take you out first, points are no use to you: just keep them from pegging.</source>
        <translation>La partida termina en cuanto una clavija llega a la meta, aun en pleno carteo. En los últimos agujeros, calcule qué le falta exactamente a cada uno. Si la mano del rival le hará llegar antes, usted tiene que llegar ahora, cueste lo que cueste. Si es la suya la que llegará antes, los puntos no le sirven: limítese a impedir que él anote.</translation>
    </message>
    <message>
        <source>You count first and hold enough to go out, so only their pegging can beat you.</source>
        <translation>Usted cuenta primero y su mano basta para ganar: solo puede perder por los puntos del rival en el carteo.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so every point you give them matters.</source>
        <translation>El rival cuenta primero y solo necesita {need}: cada punto que le dé importa.</translation>
    </message>
    <message>
        <source>They need only {need}, so every point you give them matters.</source>
        <translation>El rival solo necesita {need}: cada punto que le dé importa.</translation>
    </message>
    <message>
        <source>One opponent needs only {need}, so every point you give away matters.</source>
        <translation>Uno de los rivales solo necesita {need}: cada punto que regale importa.</translation>
    </message>
    <message>
        <source>You are well placed on the board, so play off: holding them back matters most.</source>
        <translation>Va bien en el tablero: juegue a la defensiva, pues lo principal es frenar al rival.</translation>
    </message>
    <message>
        <source>From this place on the board, play off: their points matter more than yours.</source>
        <translation>En este punto del tablero, juegue a la defensiva: los puntos del rival pesan más que los suyos.</translation>
    </message>
    <message>
        <source>You count first, but your hand leaves you {short} short, so you need to peg.</source>
        <translation>Usted cuenta primero, pero con su mano se queda a {short}: necesita anotar en el carteo.</translation>
    </message>
    <message>
        <source>They count first and need only {theirs}, so try to peg {need} and go out before they do.</source>
        <translation>El rival cuenta primero y solo necesita {theirs}: intente anotar {need} antes, en el carteo.</translation>
    </message>
    <message>
        <source>You need only {need}, so every point you peg matters.</source>
        <translation>Solo necesita {need}: cada punto que anote importa.</translation>
    </message>
    <message>
        <source>You are behind on the board, so play on: take a risk for points.</source>
        <translation>Va por detrás en el tablero: juegue al ataque y arriesgue para anotar.</translation>
    </message>
    <message>
        <source>From this place on the board, play on: your points matter more than theirs.</source>
        <translation>En este punto del tablero, juegue al ataque: sus puntos pesan más que los del rival.</translation>
    </message>
    <message>
        <source>You count first and your hand already holds enough to go out.</source>
        <translation>Usted cuenta primero y su mano ya basta para ganar.</translation>
    </message>
    <message>
        <source>You need only {need}, so the game is all but won either way.</source>
        <translation>Solo necesita {need}, así que la partida está casi ganada de todos modos.</translation>
    </message>
    <message>
        <source>They need only {need}, so the game is all but lost either way.</source>
        <translation>El rival solo necesita {need}, así que la partida está casi perdida de todos modos.</translation>
    </message>
    <message>
        <source>The game is all but won either way.</source>
        <translation>La partida está casi ganada de todos modos.</translation>
    </message>
    <message>
        <source>The game is all but lost either way.</source>
        <translation>La partida está casi perdida de todos modos.</translation>
    </message>
    <message>
        <source>a double run</source>
        <translation>una doble escalera</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>color</translation>
    </message>
    <message>
        <source>two pairs</source>
        <translation>dos parejas</translation>
    </message>
    <message>
        <source>a fifteen</source>
        <translation>un quince</translation>
    </message>
    <message>
        <source>two fifteens</source>
        <translation>dos quinces</translation>
    </message>
    <message>
        <source>three fifteens</source>
        <translation>tres quinces</translation>
    </message>
    <message>
        <source>four fifteens</source>
        <translation>cuatro quinces</translation>
    </message>
    <message>
        <source>a five, which makes fifteen with any ten or court card</source>
        <translation>un cinco, que hace quince con cualquier diez o figura</translation>
    </message>
    <message>
        <source>a fifteen, and a five to make more</source>
        <translation>un quince, y un cinco para hacer más</translation>
    </message>
    <message>
        <source>a fifteen, and the start of a run</source>
        <translation>un quince, y el comienzo de una escalera</translation>
    </message>
    <message>
        <source>two cards that add up to five, for fifteens</source>
        <translation>dos cartas que suman cinco, buenas para quinces</translation>
    </message>
    <message>
        <source>two touching cards, the start of a run</source>
        <translation>dos cartas seguidas, el principio de una escalera</translation>
    </message>
    <message>
        <source>two close cards, which may make a run</source>
        <translation>dos cartas cercanas, que pueden hacer escalera</translation>
    </message>
    <message>
        <source>a jack, which may score nobs</source>
        <translation>una jota, que puede ser la del palo</translation>
    </message>
    <message>
        <source>your crib</source>
        <translation>su cuna</translation>
    </message>
    <message>
        <source>your partner&apos;s crib</source>
        <translation>la cuna de su compañero</translation>
    </message>
    <message>
        <source>their crib</source>
        <translation>la cuna rival</translation>
    </message>
    <message>
        <source>This is as good as throwing the {thrown}.</source>
        <translation>Esto vale tanto como descartar {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is just as good.</source>
        <translation>Descartar {thrown} vale lo mismo.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} is nearly as good.</source>
        <translation>Descartar {thrown} es casi igual de bueno.</translation>
    </message>
    <message>
        <source>The same throw in other suits is just as good.</source>
        <translation>El mismo descarte con otros palos vale lo mismo.</translation>
    </message>
    <message>
        <source>This keeps {kept}, which averages {hand} with the starter.</source>
        <translation>Se queda con {kept}, que promedia {hand} con la muestra.</translation>
    </message>
    <message>
        <source>All told, that costs about {points} points.</source>
        <translation>En total, eso cuesta unos {points} puntos.</translation>
    </message>
    <message>
        <source>This keeps {kept}, with {what}: {held} points before the starter, against {fewer} for {other_kept}.</source>
        <translation>Se queda con {kept}, con {what}: {held} puntos antes de la muestra, frente a {fewer} con {other_kept}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, only {fewer} points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Se queda con {other_kept}, solo {fewer} puntos antes de la muestra, mientras que {kept} tiene {held} con {what}.</translation>
    </message>
    <message>
        <source>This keeps {other_kept}, no points before the starter, where {kept} has {held} with {what}.</source>
        <translation>Se queda con {other_kept}, sin puntos antes de la muestra, mientras que {kept} tiene {held} con {what}.</translation>
    </message>
    <message>
        <source>You keep {kept}, with {what} for {held}.</source>
        <translation>Conserva {kept}, con {what}, que da {held}.</translation>
    </message>
    <message>
        <source>The starter helps {kept} more than {other_kept}: with {starters}, it counts at least {total}.</source>
        <translation>La muestra ayuda más a {kept} que a {other_kept}: con {starters}, vale al menos {total}.</translation>
    </message>
    <message>
        <source>The starter helps {other_kept} less than {kept}, which counts at least {total} with {starters}.</source>
        <translation>La muestra ayuda menos a {other_kept} que a {kept}, que vale al menos {total} con {starters}.</translation>
    </message>
    <message>
        <source>Keeping the jack gives your hand a chance of nobs.</source>
        <translation>Al guardar la jota, su mano puede tener la jota del palo.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} has less chance of nobs than {kept}.</source>
        <translation>Con {other_kept} es menos probable tener la jota del palo que con {kept}.</translation>
    </message>
    <message>
        <source>Keep the {card}: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>Guarde {card}: quedan más cartas de su palo, así que es más probable que sea la jota del palo.</translation>
    </message>
    <message>
        <source>The {card} was the jack to keep: more of its suit are unseen, so it is more likely to score nobs.</source>
        <translation>Convenía guardar {card}: quedan más cartas de su palo, así que es más probable que sea la jota del palo.</translation>
    </message>
    <message>
        <source>Keeping these suits holds a flush, for {points} points more.</source>
        <translation>Con estos palos conserva color, que da {points} puntos más.</translation>
    </message>
    <message>
        <source>This breaks up a flush: throw the {cards} instead, and keep {points} points more.</source>
        <translation>Esto rompe el color: descarte {cards} y conserve {points} puntos más.</translation>
    </message>
    <message>
        <source>That is worth more than a safer throw to their crib.</source>
        <translation>Eso vale más que un descarte más prudente a la cuna rival.</translation>
    </message>
    <message>
        <source>The safer throw to their crib does not make up for that.</source>
        <translation>El descarte más prudente a la cuna rival no lo compensa.</translation>
    </message>
    <message>
        <source>The better throw to {crib} does not make up for that.</source>
        <translation>El mejor descarte para {crib} no lo compensa.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives {crib} {what}.</source>
        <translation>Al descartar {thrown}, da a {crib} {what}.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib}: the {thrown} would give it {what}.</source>
        <translation>Descartar {other_thrown} ayuda menos a {crib}: {thrown} le daría {what}.</translation>
    </message>
    <message>
        <source>A five is the best card for {crib}, since it makes fifteen with any ten or court card.</source>
        <translation>Un cinco es la mejor carta para {crib}, pues hace quince con cualquier diez o figura.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the five, which makes fifteen with any ten or court card.</source>
        <translation>Descartar {other_thrown} ayuda menos a {crib} que el cinco, que hace quince con cualquier diez o figura.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} adds about {points} more to {crib} than the {other_thrown}.</source>
        <translation>Con {thrown}, {crib} vale cerca de {points} más que con {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} adds about {points} less to {crib} than the {thrown}.</source>
        <translation>Con {other_thrown}, {crib} vale cerca de {points} menos que con {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib, where the {other_thrown} would give it {what}.</source>
        <translation>Descartar {thrown} empobrece la cuna rival, mientras que {other_thrown} le daría {what}.</translation>
    </message>
    <message>
        <source>Throwing the {other_thrown} gives their crib {what}: the {thrown} is safer.</source>
        <translation>Descartar {other_thrown} da a la cuna rival {what}: es más seguro descartar {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your five out of their crib, where any ten or court card would make fifteen with it.</source>
        <translation>Descartar {thrown} deja su cinco fuera de la cuna rival, donde haría quince con cualquier diez o figura.</translation>
    </message>
    <message>
        <source>A five is the worst card to give their crib, since it makes fifteen with any ten or court card.</source>
        <translation>Un cinco es la peor carta para dar a la cuna rival, pues hace quince con cualquier diez o figura.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} keeps your jack out of their crib, where it might score nobs.</source>
        <translation>Descartar {thrown} deja su jota fuera de la cuna rival, donde podría ser la del palo.</translation>
    </message>
    <message>
        <source>The jack may score nobs in their crib: the {thrown} is safer.</source>
        <translation>La jota puede ser la del palo en la cuna rival: es más seguro descartar {thrown}.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: cards far apart seldom share a run.</source>
        <translation>Descartar {thrown} empobrece más la cuna rival que {other_thrown}: las cartas alejadas rara vez hacen escalera.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since cards far apart seldom share a run.</source>
        <translation>Descartar {other_thrown} ayuda más a la cuna rival que {thrown}, pues las cartas alejadas rara vez hacen escalera.</translation>
    </message>
    <message>
        <source>This hardly changes your chance of winning, but the {thrown} is the sounder throw.</source>
        <translation>Esto apenas cambia sus opciones de ganar, pero descartar {thrown} es más sensato.</translation>
    </message>
    <message>
        <source>{cards} (a flush)</source>
        <translation>{cards} (color)</translation>
    </message>
    <message>
        <source>This is only a shade behind throwing the {thrown}, and it hardly matters which you choose.</source>
        <translation>Esto es solo un poco peor que descartar {thrown}: apenas importa cuál elija.</translation>
    </message>
    <message>
        <source>It hardly matters whether you throw the {thrown} or the {other_thrown}.</source>
        <translation>Apenas importa que descarte {thrown} o {other_thrown}.</translation>
    </message>
    <message>
        <source>Either way you keep {what} for {held}.</source>
        <translation>En ambos casos se queda con {what} por {held}.</translation>
    </message>
    <message>
        <source>What it gains in your hand, it gives up in the crib.</source>
        <translation>Lo que gana en la mano lo pierde en la cuna.</translation>
    </message>
    <message>
        <source>What it gains in the crib, it gives up in your hand.</source>
        <translation>Lo que gana en la cuna lo pierde en la mano.</translation>
    </message>
    <message>
        <source>Keeping {kept} holds a flush, and a starter of that suit adds a point.</source>
        <translation>Conservar {kept} mantiene color, y una muestra de ese palo añade un punto.</translation>
    </message>
    <message>
        <source>This gives up the flush in {kept}, to which a starter of that suit adds a point.</source>
        <translation>Así renuncia al color de {kept}, al que una muestra de ese palo añade un punto.</translation>
    </message>
    <message>
        <source>That is worth more than richer cards in {crib}.</source>
        <translation>Eso vale más que un descarte mejor para {crib}.</translation>
    </message>
    <message>
        <source>Your crib may still get {helpers}, which would score more with the {thrown} than with the {other_thrown}: {many} of the {left} cards left.</source>
        <translation>Su cuna aún puede recibir {helpers}, que puntuaría más con {thrown} que con {other_thrown}: {many} de las {left} cartas que quedan.</translation>
    </message>
    <message>
        <source>The {other_thrown} gains less than the {thrown} from {helpers}: {many} of the {left} cards that may still reach your crib.</source>
        <translation>Con {helpers}, {other_thrown} rinde menos que {thrown}: {many} de las {left} cartas que aún pueden llegar a su cuna.</translation>
    </message>
    <message>
        <source>The {thrown} still scores in {crib}, and there three unseen cards can add to it, not just the starter.</source>
        <translation>En {crib}, {thrown} también puntúa, y allí se le suman tres cartas sin ver, no solo la muestra.</translation>
    </message>
    <message>
        <source>The {thrown} would do better in {crib}, where three unseen cards can add to it, not just the starter.</source>
        <translation>En {crib}, {thrown} rendiría más: allí se le suman tres cartas sin ver, no solo la muestra.</translation>
    </message>
    <message>
        <source>The {other_thrown} scores its 2 points either way, in your hand or in {crib}.</source>
        <translation>Los 2 puntos de {other_thrown} cuentan igual, en su mano o en {crib}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add more to the {thrown} than to the {other_thrown}.</source>
        <translation>En {crib}, las demás cartas suman más a {thrown} que a {other_thrown}.</translation>
    </message>
    <message>
        <source>In {crib}, the other cards add less to the {other_thrown} than to the {thrown}.</source>
        <translation>En {crib}, las demás cartas suman menos a {other_thrown} que a {thrown}.</translation>
    </message>
    <message>
        <source>The {rich} does more for {crib} than the {poor}, since it fits into more fifteens.</source>
        <translation>En {crib}, {rich} rinde más que {poor}, pues esa carta entra en más quinces.</translation>
    </message>
    <message>
        <source>The {poor} does less for {crib} than the {rich}, since it fits into fewer fifteens.</source>
        <translation>En {crib}, {poor} rinde menos que {rich}, pues esa carta entra en menos quinces.</translation>
    </message>
    <message>
        <source>The {poor} is safer in their crib than the {rich}, since it fits into fewer fifteens.</source>
        <translation>En la cuna rival, {poor} da menos que {rich}, pues esa carta entra en menos quinces.</translation>
    </message>
    <message>
        <source>The {rich} helps their crib more than the {poor}, since it fits into more fifteens.</source>
        <translation>En la cuna rival, {rich} da más que {poor}, pues esa carta entra en más quinces.</translation>
    </message>
    <message>
        <source>The {thrown} does more for {crib} than the {other_thrown}, since {end} fits into few runs.</source>
        <translation>En {crib}, {thrown} rinde más que {other_thrown}, pues {end} entra en pocas escaleras.</translation>
    </message>
    <message>
        <source>The {other_thrown} does less for {crib} than the {thrown}, since {end} fits into few runs.</source>
        <translation>En {crib}, {other_thrown} rinde menos que {thrown}, pues {end} entra en pocas escaleras.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} balks their crib better than the {other_thrown}: {end} fits into few runs.</source>
        <translation>Descartar {thrown} empobrece más la cuna rival que {other_thrown}: {end} entra en pocas escaleras.</translation>
    </message>
    <message>
        <source>The {other_thrown} helps their crib more than the {thrown}, since {end} fits into few runs.</source>
        <translation>Descartar {other_thrown} ayuda más a la cuna rival que {thrown}, pues {end} entra en pocas escaleras.</translation>
    </message>
    <message>
        <source>Throwing the {thrown} gives their crib about {points} less than the {other_thrown}.</source>
        <translation>Con {thrown}, la cuna rival vale cerca de {points} menos que con {other_thrown}.</translation>
    </message>
    <message>
        <source>The {other_thrown} gives their crib about {points} more than the {thrown}.</source>
        <translation>Con {other_thrown}, la cuna rival vale cerca de {points} más que con {thrown}.</translation>
    </message>
    <message>
        <source>These suits do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Estos palos son algo mejores, por la posibilidad de color o de jota del palo en {crib}.</translation>
    </message>
    <message>
        <source>The {cards} would do a little better, for the chance of a flush or nobs in {crib}.</source>
        <translation>Descartar {cards} sería algo mejor, por la posibilidad de color o de jota del palo en {crib}.</translation>
    </message>
    <message>
        <source>That is worth more than keeping the better hand, {other_kept}.</source>
        <translation>Eso vale más que conservar la mejor mano, {other_kept}.</translation>
    </message>
    <message>
        <source>The better hand, {other_kept}, does not make up for that.</source>
        <translation>La mejor mano, {other_kept}, no lo compensa.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: low cards win more goes and 31s.</source>
        <translation>En el carteo, {kept} rinde más que {other_kept}: las cartas bajas logran más pasos y más 31.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose lower cards win more goes and 31s.</source>
        <translation>En el carteo, {other_kept} rinde menos que {kept}, cuyas cartas bajas logran más pasos y más 31.</translation>
    </message>
    <message>
        <source>Keeping {kept} pegs better than {other_kept}: different ranks give you more ways to answer.</source>
        <translation>En el carteo, {kept} rinde más que {other_kept}: con valores distintos tiene más respuestas.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} pegs worse than {kept}, whose different ranks give more ways to answer.</source>
        <translation>En el carteo, {other_kept} rinde menos que {kept}, cuyos valores distintos dan más respuestas.</translation>
    </message>
    <message>
        <source>Keeping {kept} gives you a lead under five, on which no card can make fifteen.</source>
        <translation>Con {kept} puede salir por debajo de cinco, y ninguna carta hará quince.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} leaves you no lead under five, so they may make fifteen at once.</source>
        <translation>Con {other_kept} no puede salir por debajo de cinco, y el rival quizá haga quince enseguida.</translation>
    </message>
    <message>
        <source>On average, {kept} does better in the pegging than {other_kept}.</source>
        <translation>En el carteo, {kept} rinde de media más que {other_kept}.</translation>
    </message>
    <message>
        <source>On average, {other_kept} does worse in the pegging than {kept}.</source>
        <translation>En el carteo, {other_kept} rinde de media menos que {kept}.</translation>
    </message>
    <message>
        <source>Played safely, {kept} gives away fewer points in the pegging than {other_kept}.</source>
        <translation>Jugando con prudencia, {kept} regala menos puntos en el carteo que {other_kept}.</translation>
    </message>
    <message>
        <source>Even played safely, {other_kept} gives away more points in the pegging than {kept}.</source>
        <translation>Aun jugando con prudencia, {other_kept} regala más puntos en el carteo que {kept}.</translation>
    </message>
    <message>
        <source>You peg out more often with {kept} than with {other_kept}.</source>
        <translation>Gana en el carteo más a menudo con {kept} que con {other_kept}.</translation>
    </message>
    <message>
        <source>You peg out less often with {other_kept} than with {kept}.</source>
        <translation>Gana en el carteo menos a menudo con {other_kept} que con {kept}.</translation>
    </message>
    <message>
        <source>They peg out less often against {kept} than against {other_kept}.</source>
        <translation>El rival gana en el carteo menos a menudo contra {kept} que contra {other_kept}.</translation>
    </message>
    <message>
        <source>They peg out more often against {other_kept} than against {kept}.</source>
        <translation>El rival gana en el carteo más a menudo contra {other_kept} que contra {kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {kept} wins more often than {other_kept}.</source>
        <translation>En una carrera por ganar en el carteo, {kept} vence más a menudo que {other_kept}.</translation>
    </message>
    <message>
        <source>In a race to peg out, {other_kept} wins less often than {kept}.</source>
        <translation>En una carrera por ganar en el carteo, {other_kept} vence menos a menudo que {kept}.</translation>
    </message>
    <message>
        <source>Low cards win more goes and 31s.</source>
        <translation>Las cartas bajas logran más pasos y más 31.</translation>
    </message>
    <message>
        <source>Different ranks give you more ways to answer.</source>
        <translation>Con valores distintos tiene más respuestas.</translation>
    </message>
    <message>
        <source>No card can make fifteen on a lead under five.</source>
        <translation>Ninguna carta hace quince sobre una salida menor que cinco.</translation>
    </message>
    <message>
        <source>Cards that lie far apart let you play away from a run.</source>
        <translation>Con cartas alejadas puede evitar ofrecer una escalera.</translation>
    </message>
    <message>
        <source>A king is a safe card to peg with, since it fits into few runs.</source>
        <translation>Un rey es una carta segura en el carteo, pues entra en pocas escaleras.</translation>
    </message>
    <message>
        <source>A five is awkward for the one who leads, since any ten or court card makes fifteen on it.</source>
        <translation>Un cinco estorba a quien sale, pues cualquier diez o figura hace quince con él.</translation>
    </message>
    <message>
        <source>A five makes fifteen if they lead a ten or court card.</source>
        <translation>Un cinco hace quince si el rival sale con un diez o una figura.</translation>
    </message>
    <message>
        <source>Each pair that you hold is a chance to answer their pair with a third card for six.</source>
        <translation>Cada pareja en la mano es una ocasión de responder a una pareja rival con la tercera carta, por seis.</translation>
    </message>
    <message>
        <source>With two cards that make fifteen, you can lead one and pair their fifteen with the other.</source>
        <translation>Con dos cartas que suman quince, sale con una y empareja con la otra el quince del rival.</translation>
    </message>
    <message>
        <source>Touching cards can trap them into a run.</source>
        <translation>Con cartas seguidas puede atraer al rival a una escalera.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so your crib will hardly ever be counted: keep the cards that peg.</source>
        <translation>El rival cuenta primero y solo necesita {need}, así que su cuna casi nunca se contará: guarde las cartas buenas para el carteo.</translation>
    </message>
    <message>
        <source>You need only {need}, and may peg out before any hand is counted: keep the cards that peg.</source>
        <translation>Solo necesita {need} y puede ganar antes de que se cuenten las manos: guarde las cartas buenas para el carteo.</translation>
    </message>
    <message>
        <source>They need only {need}, so the pegging is likely to decide the game.</source>
        <translation>El rival solo necesita {need}, así que es probable que el carteo decida la partida.</translation>
    </message>
    <message>
        <source>You count first and either hand is enough to go out, so only the pegging matters.</source>
        <translation>Usted cuenta primero y cualquiera de las dos manos basta para ganar: solo importa el carteo.</translation>
    </message>
    <message>
        <source>They count first and need only {need}, so stopping them matters more than a big hand.</source>
        <translation>El rival cuenta primero y solo necesita {need}: frenarlo importa más que una gran mano.</translation>
    </message>
    <message>
        <source>You count first and need {need}, so your hand matters more than their crib.</source>
        <translation>Usted cuenta primero y necesita {need}: su mano importa más que la cuna rival.</translation>
    </message>
    <message>
        <source>You count first and need {need}.</source>
        <translation>Usted cuenta primero y necesita {need}.</translation>
    </message>
    <message>
        <source>They need only {theirs}, but if they fall short you need all the points you can get towards your {need}.</source>
        <translation>El rival solo necesita {theirs}, pero si no llega, cada punto cuenta para los {need} que le faltan a usted.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but if you fall short their crib will count.</source>
        <translation>Usted cuenta primero y necesita {need}, pero si no llega, se contará la cuna rival.</translation>
    </message>
    <message>
        <source>You need {need}, from the pegging, hand and crib together.</source>
        <translation>Necesita {need}, entre el carteo, la mano y la cuna.</translation>
    </message>
    <message>
        <source>You count first and need {need}, and there may not be another deal.</source>
        <translation>Usted cuenta primero y necesita {need}, y puede que no haya otro reparto.</translation>
    </message>
    <message>
        <source>They need only {need}, so your one hope is that they fall short and you count well.</source>
        <translation>El rival solo necesita {need}: su única esperanza es que no llegue y que usted cuente mucho.</translation>
    </message>
    <message>
        <source>You count first and need {need}, but neither hand is sure of that.</source>
        <translation>Usted cuenta primero y necesita {need}, pero ninguna de las dos manos lo asegura.</translation>
    </message>
    <message>
        <source>You need only {need}, with the crib to come, so you can spare the {held} points in {other_kept}.</source>
        <translation>Solo necesita {need}, y aún queda la cuna: puede prescindir de los {held} puntos de {other_kept}.</translation>
    </message>
    <message>
        <source>All told, this does better than keeping the {held} points in {other_kept}.</source>
        <translation>En total, esto es mejor que conservar los {held} puntos de {other_kept}.</translation>
    </message>
    <message>
        <source>You count first and need only {need}, which {kept} gives you whatever the starter.</source>
        <translation>Usted cuenta primero y solo necesita {need}, que {kept} le da con cualquier muestra.</translation>
    </message>
    <message>
        <source>You need only {need}.</source>
        <translation>Solo necesita {need}.</translation>
    </message>
    <message>
        <source>You need only {need}, so a few sure points matter more than a big hand.</source>
        <translation>Solo necesita {need}: unos pocos puntos seguros importan más que una gran mano.</translation>
    </message>
    <message>
        <source>That leaves at most {points} to peg.</source>
        <translation>Así le queda como mucho {points} por anotar en el carteo.</translation>
    </message>
    <message>
        <source>Keeping {kept} counts at least {total} whatever the starter, which {other_kept} does not.</source>
        <translation>Con cualquier muestra, {kept} vale al menos {total}, y {other_kept} no.</translation>
    </message>
    <message>
        <source>Keeping {other_kept} may count less than {total}, which {kept} never does.</source>
        <translation>Con {other_kept} puede contar menos de {total}; con {kept}, nunca.</translation>
    </message>
    <message>
        <source>More starters bring {kept} up to {total}: {many} of them, against {few} for {other_kept}.</source>
        <translation>Más muestras llevan {kept} a {total}: {many}, frente a {few} con {other_kept}.</translation>
    </message>
    <message>
        <source>Fewer starters bring {other_kept} up to {total}: {few} of them, against {many} for {kept}.</source>
        <translation>Menos muestras llevan {other_kept} a {total}: {few}, frente a {many} con {kept}.</translation>
    </message>
    <message>
        <source>No starter brings {other_kept} up to {total}, but {kept} gets there with {starters}.</source>
        <translation>Ninguna muestra lleva {other_kept} a {total}, pero {kept} llega con {starters}.</translation>
    </message>
    <message>
        <source>From this place on the board, you need a big hand more than a steady one.</source>
        <translation>En este punto del tablero, necesita una gran mano más que una segura.</translation>
    </message>
    <message>
        <source>From this place on the board, a steady hand is worth more than a chance of a big one.</source>
        <translation>En este punto del tablero, una mano segura vale más que la esperanza de una grande.</translation>
    </message>
    <message>
        <source>At this score, keeping {kept} wins more games than {other_kept}, though it is no better on points.</source>
        <translation>Con este marcador, guardar {kept} gana más partidas que {other_kept}, aunque no rinde más puntos.</translation>
    </message>
    <message>
        <source>At this score, keeping {other_kept} wins fewer games than {kept}, though it is no worse on points.</source>
        <translation>Con este marcador, guardar {other_kept} gana menos partidas que {kept}, aunque no rinde menos puntos.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>el as</translation>
    </message>
    <message>
        <source>two</source>
        <translation>el dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>el tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>el cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>el cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>el seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>el siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>el ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>el nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>el diez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>la jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>la reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>el rey</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>a two</source>
        <translation>un dos</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>un tres</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>un cuatro</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>un cinco</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>un seis</translation>
    </message>
    <message>
        <source>a seven</source>
        <translation>un siete</translation>
    </message>
    <message>
        <source>an eight</source>
        <translation>un ocho</translation>
    </message>
    <message>
        <source>a nine</source>
        <translation>un nueve</translation>
    </message>
    <message>
        <source>a ten</source>
        <translation>un diez</translation>
    </message>
    <message>
        <source>a jack</source>
        <translation>una jota</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>una reina</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>un rey</translation>
    </message>
    <message>
        <source>any ten or court card</source>
        <translation>un diez o una figura</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} o {other}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} y {other}</translation>
    </message>
    <message>
        <source>fifteen</source>
        <translation>quince</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>una pareja</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un trío</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>cuatro iguales</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>una escalera</translation>
    </message>
    <message>
        <source>a run of {length}</source>
        <translation>una escalera de {length}</translation>
    </message>
    <message>
        <source>It is a close call.</source>
        <translation>La diferencia es pequeña.</translation>
    </message>
    <message>
        <source>The {card} is the only card you can play.</source>
        <translation>Solo puede jugar {card}.</translation>
    </message>
    <message>
        <source>Suits do not matter in the play, so one {card} is as good as another.</source>
        <translation>En el carteo el palo no importa: da igual de cuál sea {card}.</translation>
    </message>
    <message>
        <source>The {card} is as good as the {other} here.</source>
        <translation>Aquí {card} vale tanto como {other}.</translation>
    </message>
    <message>
        <source>The {card} is nearly as good.</source>
        <translation>Jugar {card} es casi igual de bueno.</translation>
    </message>
    <message>
        <source>Either one makes the count {count}, and scores nothing.</source>
        <translation>En ambos casos suma {count} y no anota nada.</translation>
    </message>
    <message>
        <source>Neither scores now, and their risks and chances even out.</source>
        <translation>Ninguna de las dos anota ahora, y sus riesgos y ocasiones se compensan.</translation>
    </message>
    <message>
        <source>Neither scores now, and about as many unseen cards score on one as on the other.</source>
        <translation>Ninguna anota ahora, y casi tantas cartas sin ver puntúan sobre una como sobre la otra.</translation>
    </message>
    <message>
        <source>You need only {need}, and are all but sure to peg that with either card.</source>
        <translation>Solo necesita {need}, y es casi seguro que lo anotará con cualquiera de las dos cartas.</translation>
    </message>
    <message>
        <source>They need only {need}, and are all but sure to peg that and win whatever you play.</source>
        <translation>El rival solo necesita {need}, y es casi seguro que lo anotará y ganará, juegue usted lo que juegue.</translation>
    </message>
    <message>
        <source>They need only {need}, and will very likely peg that before any hand is counted.</source>
        <translation>El rival solo necesita {need}, y muy probablemente lo anotará antes de que se cuente ninguna mano.</translation>
    </message>
    <message>
        <source>Your slim chance is a little better with the {card} than with the {other}.</source>
        <translation>Sus escasas opciones son algo mejores con {card} que con {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves you a still slimmer chance than the {card}.</source>
        <translation>Con {other} sus opciones son aún más escasas que con {card}.</translation>
    </message>
    <message>
        <source>No card can make fifteen on either.</source>
        <translation>Ninguna carta puede hacer quince sobre ninguna de las dos.</translation>
    </message>
    <message>
        <source>Nobody else can play, so the order hardly matters.</source>
        <translation>Nadie más puede jugar, así que el orden apenas importa.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, and wins the game.</source>
        <translation>Con {card} hace {what}, anota {points} y gana la partida.</translation>
    </message>
    <message>
        <source>The {other} misses the win: the {card} makes {what} and pegs out at once.</source>
        <translation>Con {other} deja escapar la victoria: {card} hace {what} y gana en el acto.</translation>
    </message>
    <message>
        <source>The {other} should win too, but the {card} makes {what} and pegs out at once.</source>
        <translation>Con {other} también debería ganar, pero {card} hace {what} y gana en el acto.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}.</source>
        <translation>Con {card} hace {what} y anota {points}.</translation>
    </message>
    <message>
        <source>With that, your hand is enough to go out, and you count first.</source>
        <translation>Con eso su mano basta para ganar, y usted cuenta primero.</translation>
    </message>
    <message>
        <source>The {card} makes {what} for {points}, where the {other} pegs only {fewer}.</source>
        <translation>Con {card} hace {what} y anota {points}, mientras que {other} solo da {fewer}.</translation>
    </message>
    <message>
        <source>They could answer with {replies} for {points}, but it is worth that risk.</source>
        <translation>El rival podría responder con {replies} y anotar {points}, pero el riesgo vale la pena.</translation>
    </message>
    <message>
        <source>They could answer with {replies} and peg out, but it is worth that risk.</source>
        <translation>El rival podría responder con {replies} y ganar, pero vale la pena el riesgo.</translation>
    </message>
    <message>
        <source>If they play the third, you have the fourth for {points}.</source>
        <translation>Si el rival juega la tercera, usted tiene la cuarta y anota {points}.</translation>
    </message>
    <message>
        <source>The {other} passes up {points} points: the {card} makes {what}.</source>
        <translation>Con {other} deja pasar {points} puntos: {card} hace {what}.</translation>
    </message>
    <message>
        <source>The {other} leads only to 1 for the go, where the {card} makes {what} for {points}.</source>
        <translation>Con {other} solo se lleva el punto del paso, mientras que {card} hace {what} y da {points}.</translation>
    </message>
    <message>
        <source>The {other} pegs only {fewer}, where the {card} makes {what} for {points}.</source>
        <translation>Con {other} solo anota {fewer}, mientras que {card} hace {what} y da {points}.</translation>
    </message>
    <message>
        <source>Pass up the {points} points that the {other} would peg.</source>
        <translation>Renuncie a los {points} puntos que daría {other}.</translation>
    </message>
    <message>
        <source>Settle for {fewer} with the {card}, rather than {points} with the {other}.</source>
        <translation>Confórmese con {fewer} con {card}, en vez de {points} con {other}.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but they could answer it with {replies} for {most}.</source>
        <translation>Con {card} anota {points} ahora, pero el rival podría responder con {replies} y anotar {most}.</translation>
    </message>
    <message>
        <source>The {card} pegs {points} now, but the {other} does better in the rest of the play.</source>
        <translation>Con {card} anota {points} ahora, pero {other} rinde más en el resto del carteo.</translation>
    </message>
    <message>
        <source>The {other} pegs {points} now, but at a price.</source>
        <translation>Con {other} anota {points} ahora, pero tiene su precio.</translation>
    </message>
    <message>
        <source>The {card} takes the count safely past fifteen.</source>
        <translation>Con {card} la suma pasa de quince sin peligro.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under five, so no card can make fifteen.</source>
        <translation>Con {card} la suma no llega a cinco, así que ninguna carta puede hacer quince.</translation>
    </message>
    <message>
        <source>The {card} keeps the count under 21, so no card can make 31.</source>
        <translation>Con {card} la suma no llega a 21, así que ninguna carta puede hacer 31.</translation>
    </message>
    <message>
        <source>The {card} leaves them no run.</source>
        <translation>Con {card} no le deja ninguna escalera al rival.</translation>
    </message>
    <message>
        <source>The {card} gives them no chance to make {what}.</source>
        <translation>Tras {card}, el rival no puede hacer {what}.</translation>
    </message>
    <message>
        <source>After the {card}, they need {replies} to make {what}.</source>
        <translation>Tras {card}, el rival necesita {replies} para hacer {what}.</translation>
    </message>
    <message>
        <source>The {other} would let them make {what} with {replies}.</source>
        <translation>Tras {other}, el rival podría hacer {what} con {replies}.</translation>
    </message>
    <message>
        <source>The {other} lets them make {what} with {replies}.</source>
        <translation>Tras {other}, el rival puede hacer {what} con {replies}.</translation>
    </message>
    <message>
        <source>The {card} gives them no such chance.</source>
        <translation>Con {card} no le da esa ocasión.</translation>
    </message>
    <message>
        <source>After the {other} they could do it with {replies}: {many} unseen cards against {few}.</source>
        <translation>Tras {other} podría hacerlo con {replies}: {many} cartas sin ver frente a {few}.</translation>
    </message>
    <message>
        <source>That is {many} unseen cards, against {few} after the {card}, when they would need {replies}.</source>
        <translation>Son {many} cartas sin ver, frente a {few} tras {card}, cuando necesitaría {replies}.</translation>
    </message>
    <message>
        <source>After the {card} they would need {replies}, which they are less likely to hold.</source>
        <translation>Tras {card} necesitaría {replies}, que es menos probable que tenga.</translation>
    </message>
    <message>
        <source>To make {what} they need {replies} after the {card}, which is less likely than {likelier} after the {other}.</source>
        <translation>Para hacer {what}, el rival necesita {replies} tras {card}, lo que es menos probable que tener {likelier} tras {other}.</translation>
    </message>
    <message>
        <source>After the {card}, that would score less.</source>
        <translation>Tras {card}, eso daría menos puntos.</translation>
    </message>
    <message>
        <source>They have shown a ten or court card, and players keep fives with those.</source>
        <translation>Ha mostrado un diez o una figura, y con ellos se suelen guardar los cincos.</translation>
    </message>
    <message>
        <source>Players keep a five whenever they can.</source>
        <translation>Un cinco se guarda siempre que se puede.</translation>
    </message>
    <message>
        <source>They could not play earlier, so they do not hold {replies}.</source>
        <translation>El rival no pudo jugar antes, así que no puede tener {replies}.</translation>
    </message>
    <message>
        <source>With {replies} they could have made {what} earlier, and they did not.</source>
        <translation>Con {replies} el rival habría podido hacer {what} antes, y no lo hizo.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep {replies} with that.</source>
        <translation>El rival ha mostrado {shown}, y con esa carta se suele guardar {replies}.</translation>
    </message>
    <message>
        <source>They have shown {shown}, and players often keep pairs.</source>
        <translation>El rival ha jugado {shown}, y las parejas suelen guardarse.</translation>
    </message>
    <message>
        <source>Players keep {replies} more often than {rarer}.</source>
        <translation>Se suele guardar más {replies} que {rarer}.</translation>
    </message>
    <message>
        <source>Fewer unseen cards score on the {card} than on the {other}: {few} against {many}.</source>
        <translation>Menos cartas sin ver puntúan sobre {card} que sobre {other}: {few} frente a {many}.</translation>
    </message>
    <message>
        <source>More unseen cards score on the {other} than on the {card}: {many} against {few}.</source>
        <translation>Más cartas sin ver puntúan sobre {other} que sobre {card}: {many} frente a {few}.</translation>
    </message>
    <message>
        <source>The {card} is harder to pair than the {other}, since you have seen more cards of its rank.</source>
        <translation>Es más difícil emparejar {card} que {other}, pues usted ha visto más cartas de ese valor.</translation>
    </message>
    <message>
        <source>The {other} is easier to pair than the {card}, since more cards of its rank are still unseen.</source>
        <translation>Es más fácil emparejar {other} que {card}, pues quedan más cartas de ese valor sin ver.</translation>
    </message>
    <message>
        <source>They are less likely to pair the {card} than the {other}.</source>
        <translation>Es menos probable que le emparejen {card} que {other}.</translation>
    </message>
    <message>
        <source>The {other} is more likely to be paired than the {card}.</source>
        <translation>Es más probable que le emparejen {other} que {card}.</translation>
    </message>
    <message>
        <source>The {card} makes {count}, too high for them to pair it.</source>
        <translation>Con {card} suma {count}, demasiado para que quepa la pareja.</translation>
    </message>
    <message>
        <source>They need only {need}, and are less likely to get that on the {card}.</source>
        <translation>El rival solo necesita {need}, y es menos probable que lo logre tras {card}.</translation>
    </message>
    <message>
        <source>After the {other}, they would peg out with {replies}.</source>
        <translation>Tras {other}, ganaría con {replies}.</translation>
    </message>
    <message>
        <source>They need only {need}, and after the {other} they peg out with {replies}.</source>
        <translation>El rival solo necesita {need}, y tras {other} gana con {replies}.</translation>
    </message>
    <message>
        <source>After the {card}, they can do so only with {replies}.</source>
        <translation>Tras {card}, solo puede hacerlo con {replies}.</translation>
    </message>
    <message>
        <source>That is less likely after the {card}.</source>
        <translation>Eso es menos probable tras {card}.</translation>
    </message>
    <message>
        <source>If they follow the {card} with {replies}, your {answer} makes {what} for {points}.</source>
        <translation>Si el rival juega {replies} tras {card}, usted hace {what} con {answer} y anota {points}.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {card} with {replies}, your {answer} makes {what} for {points} in return.</source>
        <translation>Si el rival hace {theirs} con {replies} tras {card}, usted responde con {answer}, hace {what} y anota {points}.</translation>
    </message>
    <message>
        <source>If they pair the {card}, you have a third for {points}.</source>
        <translation>Si le emparejan {card}, tiene la tercera carta para anotar {points}.</translation>
    </message>
    <message>
        <source>The {other} misses a trap: if they paired the {card}, you would have a third for {points}.</source>
        <translation>Con {other} pierde una trampa: si le emparejaran {card}, tendría la tercera carta para anotar {points}.</translation>
    </message>
    <message>
        <source>That would win the game at once.</source>
        <translation>Eso ganaría la partida en el acto.</translation>
    </message>
    <message>
        <source>The {other} leaves you less to score on your next turn.</source>
        <translation>Con {other} tendrá menos que anotar en su próximo turno.</translation>
    </message>
    <message>
        <source>After the {card}, you could answer {replies} with your {answer}, making {what} for {points}.</source>
        <translation>Tras {card}, podría responder a {replies} con {answer}, hacer {what} y anotar {points}.</translation>
    </message>
    <message>
        <source>If they make {theirs} on the {other}, you cannot hit back. On the {card} they would need {replies}, and your {answer} would then make {what} for {points}.</source>
        <translation>Si el rival hace {theirs} tras {other}, usted no tiene respuesta. Tras {card} necesitaría {replies}, y con {answer} usted haría {what} y anotaría {points}.</translation>
    </message>
    <message>
        <source>The {other} is poorer bait. They are likelier to play {replies} on the {card}, where it makes {theirs}, and your {answer} then makes {what} for {points}.</source>
        <translation>Con {other} el cebo es peor. Es más probable que el rival juegue {replies} tras {card}, para hacer {theirs}, y con {answer} usted hace {what} y anota {points}.</translation>
    </message>
    <message>
        <source>Nobody else can play, so you can follow the {card} with your {answer}, making {what} for {points}.</source>
        <translation>Nadie más puede jugar, así que tras {card} hace {what} con {answer} y anota {points}.</translation>
    </message>
    <message>
        <source>The {other} wastes a score: nobody else can play, so the {card} and then your {answer} would make {what} for {points}.</source>
        <translation>Con {other} pierde puntos: nadie más puede jugar, así que {card} y luego {answer} harían {what} y darían {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {answer} makes {what} for {points}.</source>
        <translation>Si el rival no puede jugar tras {card}, usted hace {what} con {answer} y anota {points}.</translation>
    </message>
    <message>
        <source>The {other} gives up a chance: if they could not play on the {card}, your {answer} would make {what} for {points}.</source>
        <translation>Con {other} pierde una ocasión: si el rival no pudiera jugar tras {card}, {answer} haría {what} y daría {points}.</translation>
    </message>
    <message>
        <source>If they cannot play on the {card}, your {other} makes {what}, and a go is likelier at {count} than at {lower}.</source>
        <translation>Si el rival no puede jugar tras {card}, usted hace {what} con {other}, y es más probable que pase en {count} que en {lower}.</translation>
    </message>
    <message>
        <source>The {other} makes {lower} rather than {count}, so they are more likely to play before your {card} can make {what}.</source>
        <translation>Con {other} la cuenta es {lower} y no {count}: es más probable que el rival juegue antes de que usted haga {what} con {card}.</translation>
    </message>
    <message>
        <source>Your partner is next, and can make {what} on the {card} with {replies}.</source>
        <translation>Sigue su compañero, que tras {card} puede hacer {what} con {replies}.</translation>
    </message>
    <message>
        <source>The {other} does less for your partner, who is next and could make {what} on the {card} with {replies}.</source>
        <translation>Con {other} ayuda menos a su compañero, que juega después y tras {card} podría hacer {what} con {replies}.</translation>
    </message>
    <message>
        <source>The {card} takes the count up to {count}, so you are more likely to get the go than with the {other}.</source>
        <translation>Con {card} la suma sube a {count}, y es más probable llevarse el punto del paso que con {other}.</translation>
    </message>
    <message>
        <source>The {other} leaves them more room to play: the {card} makes {count}, and is more likely to win the go.</source>
        <translation>Con {other} deja más sitio al rival: {card} suma {count}, y es más probable que se lleve el punto del paso.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your {other}, which is more likely to fit in later for the go or 31.</source>
        <translation>Al jugar {card} guarda {other}, que es más fácil que quepa luego para el paso o para 31.</translation>
    </message>
    <message>
        <source>The {other} is worth saving for the go or 31: play the {card} while it fits.</source>
        <translation>Conviene guardar {other} para el paso o para 31: juegue {card} mientras quepa.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your three of a kind, to play one after another if the others cannot go.</source>
        <translation>Con {card} conserva sus tres cartas iguales, para jugarlas seguidas si los demás no pueden.</translation>
    </message>
    <message>
        <source>The {other} breaks up your three of a kind, which you might have played one after another for 2 and then 6.</source>
        <translation>Con {other} separa sus tres cartas iguales, que seguidas podrían anotar 2 y luego 6.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair: if you lead one later and they pair it, the other scores 6.</source>
        <translation>Al jugar {card} guarda su pareja: si luego sale con una y se la emparejan, la otra anota 6.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair: if you led one later and they paired it, the other would score 6.</source>
        <translation>Con {other} rompe su pareja: si luego saliera con una y se la emparejaran, la otra anotaría 6.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other} and {keeper} together, for a run later.</source>
        <translation>Al jugar {card} guarda {other} y {keeper}, para una escalera más tarde.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping beside your {keeper}, for a run later: the {card} can be spared.</source>
        <translation>Conviene guardar {other} con {keeper}, para una escalera más tarde, y jugar {card}.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your {other}, which is more likely to pair one of their cards later.</source>
        <translation>Al jugar {card} conserva {other}, que tiene más opciones de emparejar luego una carta del rival.</translation>
    </message>
    <message>
        <source>The {other} is worth keeping: it is more likely than the {card} to pair one of their cards later.</source>
        <translation>Conviene guardar {other}: tiene más opciones que {card} de emparejar luego una carta del rival.</translation>
    </message>
    <message>
        <source>A king fits into fewer runs than the {other}, so it is the card to let go.</source>
        <translation>Un rey entra en menos escaleras que {other}, así que es la carta que conviene soltar.</translation>
    </message>
    <message>
        <source>The {other} fits into more runs than a king, so keep it and let the king go.</source>
        <translation>Conviene guardar {other}, que entra en más escaleras, y soltar el rey.</translation>
    </message>
    <message>
        <source>Playing the {card} saves your five, to make fifteen if they lead a ten or court card later.</source>
        <translation>Al jugar {card} guarda su cinco, para hacer quince si el rival sale luego con un diez o una figura.</translation>
    </message>
    <message>
        <source>The five is worth saving, to make fifteen if they lead a ten or court card later.</source>
        <translation>Conviene guardar el cinco, para hacer quince si el rival sale luego con un diez o una figura.</translation>
    </message>
    <message>
        <source>Play the five now: if you have to lead it later, any ten or court card makes fifteen.</source>
        <translation>Juegue el cinco ahora: si luego tiene que salir con él, cualquier diez o figura hará quince.</translation>
    </message>
    <message>
        <source>After the {other} you may have to lead your five, and any ten or court card would make fifteen.</source>
        <translation>Tras {other} quizá tenga que salir con su cinco, y cualquier diez o figura haría quince.</translation>
    </message>
    <message>
        <source>It hardly matters whether you play the {card} or the {other}.</source>
        <translation>Apenas importa que juegue {card} o {other}.</translation>
    </message>
    <message>
        <source>The {other} is only a shade behind the {card}, and it hardly matters which you play.</source>
        <translation>Jugar {other} es solo un poco peor que jugar {card}: apenas importa cuál elija.</translation>
    </message>
    <message>
        <source>No one danger or trap decides it, but the {card} pegs about {points} more than the {other} by the end of the play.</source>
        <translation>Ningún peligro ni trampa lo decide, pero {card} anota cerca de {points} más que {other} al final del carteo.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but pegs about {points} less than the {card} by the end of the play.</source>
        <translation>Sin un defecto concreto, {other} anota cerca de {points} menos que {card} al final del carteo.</translation>
    </message>
    <message>
        <source>No one danger decides it, but the {card} gives away about {points} less than the {other} by the end of the play.</source>
        <translation>Ningún peligro concreto lo decide, pero {card} cede cerca de {points} menos que {other} al final del carteo.</translation>
    </message>
    <message>
        <source>The {other} has no one fault, but gives away about {points} more than the {card} by the end of the play.</source>
        <translation>Sin un defecto concreto, {other} cede cerca de {points} más que {card} al final del carteo.</translation>
    </message>
    <message>
        <source>Unlike making 31, that leaves you the chance of a point for the go as well.</source>
        <translation>A diferencia de hacer 31, así aún puede llevarse además el punto del paso.</translation>
    </message>
    <message>
        <source>They still need {need}, and will hardly peg that, so any card should win.</source>
        <translation>El rival aún necesita {need} y difícilmente lo anotará en el carteo: cualquier carta debería ganar.</translation>
    </message>
    <message>
        <source>They need only {need}, and no single card gives them that after the {card}.</source>
        <translation>El rival solo necesita {need}, y tras {card} no lo logra con ninguna carta de un golpe.</translation>
    </message>
    <message>
        <source>The {other} ends the count at 31, where the {card} scores and may take the go as well.</source>
        <translation>Con {other} la suma acaba en 31, mientras que {card} anota y quizá se lleve además el paso.</translation>
    </message>
    <message>
        <source>Playing the {card} keeps your pair together, and you may get to play one on the other.</source>
        <translation>Al jugar {card} conserva su pareja, y quizá pueda jugar las dos seguidas.</translation>
    </message>
    <message>
        <source>The {other} breaks up your pair, and you might have played one on the other.</source>
        <translation>Con {other} rompe su pareja, y quizá habría jugado las dos seguidas.</translation>
    </message>
    <message>
        <source>You peg out more often after the {card} than after the {other}.</source>
        <translation>Gana en el carteo más a menudo tras {card} que tras {other}.</translation>
    </message>
    <message>
        <source>You peg out less often after the {other} than after the {card}.</source>
        <translation>Gana en el carteo menos a menudo tras {other} que tras {card}.</translation>
    </message>
    <message>
        <source>They peg out less often after the {card} than after the {other}.</source>
        <translation>El rival gana en el carteo menos a menudo tras {card} que tras {other}.</translation>
    </message>
    <message>
        <source>They peg out more often after the {other} than after the {card}.</source>
        <translation>El rival gana en el carteo más a menudo tras {other} que tras {card}.</translation>
    </message>
    <message>
        <source>After the {other}, they more often make {what} later in the play.</source>
        <translation>Tras {other}, el rival hace {what} más a menudo en el resto del carteo.</translation>
    </message>
    <message>
        <source>At this score the {card} wins more games than the {other}, though it is no better on points.</source>
        <translation>Con este marcador, {card} gana más partidas que {other}, aunque no rinde más puntos.</translation>
    </message>
    <message>
        <source>At this score the {other} wins fewer games than the {card}, though it is no worse on points.</source>
        <translation>Con este marcador, {other} gana menos partidas que {card}, aunque no rinde menos puntos.</translation>
    </message>
    <message>
        <source>The {card} and the {other} come to much the same.</source>
        <translation>Hay poca diferencia entre {card} y {other}.</translation>
    </message>
    <message>
        <source>The {other} hardly changes your chance of winning, but the {card} is the sounder play.</source>
        <translation>Jugar {other} apenas cambia sus opciones de ganar, pero jugar {card} es más sensato.</translation>
    </message>
    <message>
        <source>The {card} keeps the count lower, with room for you to play again, so you are more likely to get the go.</source>
        <translation>Con {card} la suma queda más baja y le deja sitio para volver a jugar, así que es más probable llevarse el punto del paso.</translation>
    </message>
    <message>
        <source>The {other} is more likely to give them the go: the {card} leaves you more room to play again.</source>
        <translation>Con {other} es más probable ceder el punto del paso: {card} le deja más sitio para volver a jugar.</translation>
    </message>
    <message>
        <source>The {card} would have fitted earlier, when {who} must have said go.</source>
        <translation>Ya cabía {card} antes, cuando {who} tuvo que pasar.</translation>
    </message>
    <message>
        <source>The {card} does not fit on a count of {count}, and you held a card that does.</source>
        <translation>Con la suma en {count} no cabe {card}, y usted tenía una carta que sí cabía.</translation>
    </message>
    <message>
        <source>Nobody could have played the {card}: the others had no cards left.</source>
        <translation>Nadie pudo jugar {card}: a los demás no les quedaban cartas.</translation>
    </message>
    <message>
        <source>Five-card cribbage stops after one count, so the play is over. Take back a card.</source>
        <translation>Con cinco cartas solo se juega una vez hasta 31, así que el carteo ha terminado. Quite una carta.</translation>
    </message>
    <message>
        <source>This assumes that {who} said go. If not, add the card that they played.</source>
        <translation>Se supone que {who} pasó. Si no, añada la carta que jugó.</translation>
    </message>
    <message>
        <source>With no starter given, this assumes the {card}.</source>
        <translation>Como no indicó la muestra, se supone {card}.</translation>
    </message>
    <message>
        <source>Points have been pegged in this deal, so the score is taken to be {score}.</source>
        <translation>En este reparto ya se han anotado puntos, así que se supone un marcador de {score}.</translation>
    </message>
    <message>
        <source>The count is {count}.</source>
        <translation>La suma es {count}.</translation>
    </message>
    <message>
        <source>Next to play is {who}. Add the card that they played.</source>
        <translation>Ahora juega {who}. Añada la carta que jugó.</translation>
    </message>
    <message>
        <source>It was your turn, but the {card} is not in your hand. Check the dealer and the order of play.</source>
        <translation>Era su turno, pero {card} no está en su mano. Revise quién reparte y el orden de las cartas.</translation>
    </message>
    <message>
        <source>The {card} is your card, but next to play was {who}. Check the dealer and the order of play.</source>
        <translation>Usted tiene {card}, pero debía jugar {who}. Revise quién reparte y el orden de las cartas.</translation>
    </message>
    <message>
        <source>You have no card left to play. Take back some of the cards played.</source>
        <translation>No le queda ninguna carta. Quite algunas de las cartas jugadas.</translation>
    </message>
    <message>
        <source>The others cannot have played like that: too few cards are left that would fit.</source>
        <translation>Los demás no pudieron jugar así: quedan muy pocas cartas que encajen.</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>su rival</translation>
    </message>
    <message>
        <source>the player on your left</source>
        <translation>quien está a su izquierda</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>su compañero</translation>
    </message>
    <message>
        <source>the other defender</source>
        <translation>el otro defensor</translation>
    </message>
    <message>
        <source>You need every trick</source>
        <translation>Necesita todas las bazas</translation>
    </message>
    <message>
        <source>You are playing for all five tricks</source>
        <translation>Va a por las cinco bazas</translation>
    </message>
    <message>
        <source>A euchre needs every trick that is left</source>
        <translation>Para hacer euchre necesita todas las bazas que quedan</translation>
    </message>
    <message>
        <source>the player on your right</source>
        <translation>quien está a su derecha</translation>
    </message>
    <message>
        <source>less than one time in 20</source>
        <translation>menos de una vez de cada 20</translation>
    </message>
    <message>
        <source>about one time in {times}</source>
        <translation>más o menos una vez de cada {times}</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>más o menos la mitad de las veces</translation>
    </message>
    <message>
        <source>about {times} times in 10</source>
        <translation>unas {times} veces de cada 10</translation>
    </message>
    <message>
        <source>almost every time</source>
        <translation>casi siempre</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so save the {worse}.</source>
        <translation>{ally} ya tiene ganada esta baza, así que guarde {worse}.</translation>
    </message>
    <message>
        <source>{ally} already has this trick won, so this wastes the {worse}.</source>
        <translation>{ally} ya tiene ganada esta baza, así que malgasta {worse}.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}, so trust it and save the {worse}.</source>
        <translation>{ally} va ganando con {top}: confíe y guarde {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} may win anyway with the {top}.</source>
        <translation>Así gasta {worse} en una baza que {ally} quizá gane igual con {top}.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten, and the {better} is harder to beat.</source>
        <translation>{ally} va ganando, pero {top} aún puede perder, y {better} es más difícil de superar.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} is harder to beat.</source>
        <translation>Así confía en {top}, que aún puede perder; {better} es más difícil de superar.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} is too low to trust, so trump with the {better}.</source>
        <translation>{ally} va ganando, pero {top} es poca cosa, así que mate con {better}.</translation>
    </message>
    <message>
        <source>The {top} is too low to trust with an opponent still to play, and you could trump with the {better}.</source>
        <translation>Falta un rival por jugar y {top} es poca cosa, cuando podía matar con {better}.</translation>
    </message>
    <message>
        <source>{ally} is winning, but the {top} could still be beaten: the {better} makes sure of the trick.</source>
        <translation>{ally} va ganando, pero {top} aún puede perder: {better} asegura la baza.</translation>
    </message>
    <message>
        <source>This leaves the trick to the {top}, which could still be beaten; the {better} would make sure of it.</source>
        <translation>Así confía en {top}, que aún puede perder; {better} aseguraría la baza.</translation>
    </message>
    <message>
        <source>Overtake with the {better}, so that the next lead is yours.</source>
        <translation>Gane usted con {better}, para tener la próxima salida.</translation>
    </message>
    <message>
        <source>This leaves the next lead to the wrong hand: overtaking with the {better} would make it yours.</source>
        <translation>La próxima salida queda en la mano equivocada: ganando con {better} sería suya.</translation>
    </message>
    <message>
        <source>One trick stops the loner, and the {better} takes it.</source>
        <translation>Una baza frena a quien va a solas, y {better} la gana.</translation>
    </message>
    <message>
        <source>This passes up a sure trick with the {better}, which would stop the loner.</source>
        <translation>Deja pasar una baza segura con {better}, que frenaría a quien va a solas.</translation>
    </message>
    <message>
        <source>The {better} is sure to win, and that is the third trick that you need.</source>
        <translation>{better} gana seguro, y es la tercera baza que necesita.</translation>
    </message>
    <message>
        <source>This passes up your third trick, which the {better} was sure to win.</source>
        <translation>Deja pasar su tercera baza, que {better} ganaba seguro.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, so beat the {top} while you can.</source>
        <translation>Al otro bando solo le falta una baza, así que supere {top} mientras pueda.</translation>
    </message>
    <message>
        <source>The other side needs only one more trick, and this does not beat the {top}, as the {better} would.</source>
        <translation>Al otro bando solo le falta una baza, y esto no supera {top}, como haría {better}.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump in: the {better} is sure to take the trick.</source>
        <translation>No tiene {suit}, así que mate con triunfo: {better} gana la baza seguro.</translation>
    </message>
    <message>
        <source>This passes up a sure trick: you have no {suit}, and could trump with the {better}.</source>
        <translation>Deja pasar una baza segura: no tiene {suit}, y podía matar con {better}.</translation>
    </message>
    <message>
        <source>You have no {suit}, so trump with the {better} rather than leave the {top} winning.</source>
        <translation>No tiene {suit}, así que mate con {better} y no deje que gane {top}.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could trump it with the {better}.</source>
        <translation>Deja que gane {top}, cuando podía matar con {better}.</translation>
    </message>
    <message>
        <source>Overtrump with the {better} rather than leave the {top} winning.</source>
        <translation>Suba el triunfo con {better} y no deje que gane {top}.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when you could overtrump with the {better}.</source>
        <translation>Deja que gane {top}, cuando podía subir el triunfo con {better}.</translation>
    </message>
    <message>
        <source>Take the trick while you can: the {better} is sure to win it.</source>
        <translation>Tome la baza mientras pueda: {better} gana seguro.</translation>
    </message>
    <message>
        <source>This passes up a trick that the {better} was sure to win.</source>
        <translation>Deja pasar una baza que {better} ganaba seguro.</translation>
    </message>
    <message>
        <source>Beat the {top} with the {better}: that wins the trick, or costs the other side a higher card.</source>
        <translation>Supere {top} con {better}: o gana la baza, o le cuesta al otro bando una carta más alta.</translation>
    </message>
    <message>
        <source>This leaves the {top} winning, when the {better} would beat it.</source>
        <translation>Así deja ganando {top}, cuando {better} podía ganarle.</translation>
    </message>
    <message>
        <source>Play the {better} now: it wins unless it is trumped.</source>
        <translation>Juegue ahora {better}: gana si nadie juega triunfo.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick unless it was trumped.</source>
        <translation>Así retiene {better}, que ganaría la baza si nadie juega triunfo.</translation>
    </message>
    <message>
        <source>A euchre would give the other defender the game, so let the maker have this trick.</source>
        <translation>Un euchre daría la partida al otro defensor: deje esta baza a quien cantó.</translation>
    </message>
    <message>
        <source>This works towards a euchre, which would give the other defender the game.</source>
        <translation>Así busca un euchre, que daría la partida al otro defensor.</translation>
    </message>
    <message>
        <source>Second hand low: {ally} is still to play and may win this trick, so save the {worse}.</source>
        <translation>El segundo juega bajo: {ally} aún no jugó y puede ganar esta baza, así que guarde {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse} too soon: you are second to play, and {ally} may win the trick without it.</source>
        <translation>Gasta {worse} demasiado pronto: juega en segundo lugar, y {ally} quizá gane la baza sin esa carta.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, so save it for a later trick.</source>
        <translation>Alguien después de usted podría superar {worse}, así que guarde esa carta para más tarde.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, and then it is gone for nothing.</source>
        <translation>Alguien después de usted podría superar {worse}, y la carta se perdería para nada.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, so let the {better} go and keep your trumps.</source>
        <translation>Alguien después de usted no tiene {suit} y puede subir el triunfo, así que suelte {better} y guarde los suyos.</translation>
    </message>
    <message>
        <source>A player after you has no {suit} and may overtrump, and then the {worse} is gone for nothing.</source>
        <translation>Alguien después de usted no tiene {suit} y puede subir el triunfo, y perdería {worse} para nada.</translation>
    </message>
    <message>
        <source>Let this trick go: that gets rid of the {better}, and keeps the {worse} for a later one.</source>
        <translation>Deje ir esta baza: así suelta {better} y guarda {worse} para otra.</translation>
    </message>
    <message>
        <source>This wins now, but spends the {worse} and leaves you with the {better}.</source>
        <translation>Gana ahora, pero gasta {worse} y se queda con {better}.</translation>
    </message>
    <message>
        <source>Let this trick go and throw the {better}: you then hold only trumps, and the other side must lead to them.</source>
        <translation>Deje ir esta baza y suelte {better}: así solo le quedan triunfos, y el otro bando tiene que salir.</translation>
    </message>
    <message>
        <source>This wins now, but then you must lead; throwing the {better} would make the other side lead to your trumps.</source>
        <translation>Así gana ahora, pero luego debe salir; soltar {better} obligaría al otro bando a salir hacia sus triunfos.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, so keep it to capture a trump, and let the {better} go.</source>
        <translation>{worse} es baza segura en cualquier momento: suelte {better} y espere a capturar un triunfo.</translation>
    </message>
    <message>
        <source>The {worse} is a sure trick at any time, and could capture a trump later while the {better} goes now.</source>
        <translation>{worse} es baza segura en cualquier momento, y podría capturar un triunfo después si ahora suelta {better}.</translation>
    </message>
    <message>
        <source>The {better} is enough to win the trick, so save the {worse}.</source>
        <translation>{better} basta para ganar la baza, así que guarde {worse}.</translation>
    </message>
    <message>
        <source>This wastes the {worse}: the {better} is enough to win the trick.</source>
        <translation>Así malgasta {worse}: {better} basta para ganar la baza.</translation>
    </message>
    <message>
        <source>The {better} is enough to beat the {top}, and keeps the {worse} for another trick.</source>
        <translation>{better} basta para superar {top}, y le queda {worse} para otra baza.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which you will want later, when the {better} also beats the {top}.</source>
        <translation>Así gasta {worse}, que le hará falta, cuando {better} también supera {top}.</translation>
    </message>
    <message>
        <source>Go high: the {better} is sure to win, while the {worse} could be beaten.</source>
        <translation>Juegue alto: {better} gana seguro, y {worse} podría perder.</translation>
    </message>
    <message>
        <source>The {worse} could be beaten by a player after you, while the {better} is sure to win.</source>
        <translation>Alguien después de usted podría superar {worse}, mientras que {better} gana seguro.</translation>
    </message>
    <message>
        <source>Go high: a player after you is less likely to beat the {better} than the {worse}.</source>
        <translation>Juegue alto: es más difícil que alguien supere después {better} que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier than the {better} for a player after you to beat.</source>
        <translation>Es más fácil que alguien supere después {worse} que {better}.</translation>
    </message>
    <message>
        <source>Win with the {better}, and keep the {worse} as a low card to give up the lead with.</source>
        <translation>Gane con {better}, y guarde {worse} como carta baja para ceder la salida.</translation>
    </message>
    <message>
        <source>This spends your low card, which you could have used later to give up the lead.</source>
        <translation>Así gasta su carta baja, que le habría servido para ceder la salida.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your left bower against the one higher trump.</source>
        <translation>Guarde {worse} para proteger su jota menor del único triunfo más alto.</translation>
    </message>
    <message>
        <source>This leaves your left bower unguarded, to fall to the one higher trump.</source>
        <translation>Su jota menor queda sin protección, y puede caer ante el único triunfo más alto.</translation>
    </message>
    <message>
        <source>This is what the guard is for: play the {better} under the {top}, and save the left bower.</source>
        <translation>Para eso está la protección: juegue {better} bajo {top}, y salve la jota menor.</translation>
    </message>
    <message>
        <source>This drops the left bower under the {top}, when the {better} could go instead.</source>
        <translation>La jota menor cae bajo {top}, cuando podía soltar {better}.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep your trump for a trick that it can win.</source>
        <translation>Suelte {better}, y guarde su triunfo para una baza que pueda ganar.</translation>
    </message>
    <message>
        <source>This throws away a trump, when the {better} could go instead.</source>
        <translation>Así tira un triunfo, cuando podía soltar {better}.</translation>
    </message>
    <message>
        <source>Keep every trump, and let the {better} go.</source>
        <translation>Guarde todos los triunfos y suelte {better}.</translation>
    </message>
    <message>
        <source>This gives up a trump, the {worse}, which is worth more than the {better}.</source>
        <translation>Así renuncia a un triunfo, {worse}, que vale más que {better}.</translation>
    </message>
    <message>
        <source>One trick stops the loner, so hold on to the {worse}, which the maker cannot beat in {suit}.</source>
        <translation>Una baza frena a quien va a solas: guarde {worse}, que no puede superar en {suit}.</translation>
    </message>
    <message>
        <source>This throws away the {worse}, which could stop the loner if the maker leads {suit}.</source>
        <translation>Así tira {worse}, que podría frenar a quien va a solas si sale de {suit}.</translation>
    </message>
    <message>
        <source>Let the {better} go and keep the {worse}: the other side has nothing higher in that suit.</source>
        <translation>Suelte {better} y guarde {worse}: el otro bando no tiene nada más alto en ese palo.</translation>
    </message>
    <message>
        <source>This throws away a likely trick: the other side has nothing higher than the {worse} in that suit.</source>
        <translation>Así tira una posible baza: el otro bando no tiene nada más alto que {worse} en ese palo.</translation>
    </message>
    <message>
        <source>Let the {better} go, and keep the {worse}, which may take a trick.</source>
        <translation>Suelte {better} y guarde {worse}, que puede ganar una baza.</translation>
    </message>
    <message>
        <source>This throws away an ace that might take a trick, when the {better} could go instead.</source>
        <translation>Así tira un as que podría ganar una baza, cuando podía soltar {better}.</translation>
    </message>
    <message>
        <source>Part with the lower card, the {better}, and keep the {worse} for a later trick.</source>
        <translation>Suelte la más baja, {better}, y guarde {worse} para otra baza.</translation>
    </message>
    <message>
        <source>This wastes the {worse}, which might win later, when the {better} could go instead.</source>
        <translation>Así malgasta {worse}, que podría ganar después, cuando podía soltar {better}.</translation>
    </message>
    <message>
        <source>Both are low cards, but the {worse} has a slightly better chance of a trick, so let the {better} go.</source>
        <translation>Las dos son bajas, pero {worse} tiene alguna opción más de baza, así que suelte {better}.</translation>
    </message>
    <message>
        <source>The {worse} is only a long shot, but a better one than the {better} that you keep.</source>
        <translation>{worse} tiene pocas opciones, pero más que {better}, que usted guarda.</translation>
    </message>
    <message>
        <source>Play low, and keep the {worse}: the other side has no higher trump left.</source>
        <translation>Juegue bajo y guarde {worse}: al otro bando no le queda un triunfo más alto.</translation>
    </message>
    <message>
        <source>This throws away a sure trick: the other side has no trump left above the {worse}.</source>
        <translation>Así tira una baza segura: al otro bando no le queda un triunfo más alto que {worse}.</translation>
    </message>
    <message>
        <source>Letting the {better} go leaves you no {suit}, so you can trump that suit.</source>
        <translation>Sin {better} se queda sin {suit}, y puede matar ese palo.</translation>
    </message>
    <message>
        <source>Keep the {worse} as a guard: if a higher card of that suit is led, it can go instead of your {guarded}.</source>
        <translation>Guarde {worse} como protección: si salen con una carta más alta de ese palo, podrá conservar {guarded}.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} without a guard, so it must fall if a higher card of its suit is led.</source>
        <translation>{guarded} queda sin protección, y caerá si salen con una carta más alta de su palo.</translation>
    </message>
    <message>
        <source>Whoever wins this trick has no {suit} to lead to the last, so the {better} can never win: keep the {worse}.</source>
        <translation>Quien gane esta baza no tiene {suit} para salir en la última, así que {better} ya no puede ganar: guarde {worse}.</translation>
    </message>
    <message>
        <source>This keeps the {better}, which can never win: whoever takes this trick has no {suit} to lead to the last.</source>
        <translation>Así guarda {better}, que ya no puede ganar: quien gane esta baza no tiene {suit} para salir en la última.</translation>
    </message>
    <message>
        <source>Discarding the {card} leaves you no {suit}, so you can trump that suit.</source>
        <translation>Si descarta {card}, se queda sin {suit} y puede matar ese palo.</translation>
    </message>
    <message>
        <source>You have no lone low card to make a void with, so keep your best cards and let the {card} go.</source>
        <translation>No tiene una carta baja sola con la que quedarse sin un palo, así que guarde las mejores y suelte {card}.</translation>
    </message>
    <message>
        <source>This leaves you the lone {better}: with that gone instead, you could trump {suit}.</source>
        <translation>Le queda {better}: sin esa carta podría matar el palo de {suit}.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void in {suit}, the likelier suit to be led, since more of it is out.</source>
        <translation>Sin {better} se queda sin {suit}, el palo más probable de salida, porque quedan más cartas.</translation>
    </message>
    <message>
        <source>This makes a void too, but more {suit} are out, so a void there would give more chances to trump.</source>
        <translation>También se queda sin un palo, pero quedan más {suit}, y ahí tendría más ocasiones de matar.</translation>
    </message>
    <message>
        <source>Letting the {better} go makes a void, so you can trump {suit}; the {worse} would make one too, and is only slightly worse.</source>
        <translation>Sin {better} puede matar {suit}; soltar {worse} también le quita un palo, y es solo un poco peor.</translation>
    </message>
    <message>
        <source>This makes a void too, but being able to trump {suit} works out slightly better here.</source>
        <translation>También se queda sin un palo, pero aquí es algo mejor poder matar {suit}.</translation>
    </message>
    <message>
        <source>Keep the {worse} to guard your {guarded}, and let the {better} go.</source>
        <translation>Guarde {worse} para proteger {guarded}, y suelte {better}.</translation>
    </message>
    <message>
        <source>This leaves your {guarded} unguarded, to fall to the one higher card.</source>
        <translation>{guarded} queda sin protección, y puede caer ante la única carta más alta.</translation>
    </message>
    <message>
        <source>Your {cover} is enough in that suit, so keep the {worse} in case {suit} are led.</source>
        <translation>En ese palo basta {cover}, así que guarde {worse} por si salen de {suit}.</translation>
    </message>
    <message>
        <source>This leaves you nothing in {suit}, while the {better} is spare beside your {cover}.</source>
        <translation>Se queda sin {suit}, cuando {better} sobra porque tiene {cover}.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so guard that suit with the {worse}, and let the {better} go.</source>
        <translation>{ally} ha tirado una carta de {suit}, así que cubra ese palo con {worse} y suelte {better}.</translation>
    </message>
    <message>
        <source>{ally} has thrown away a card in {suit}, so this may leave nobody to guard that suit.</source>
        <translation>{ally} ha tirado {suit}, así que quizá ya nadie cubra ese palo.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, so keep the {worse} and let the {better} go.</source>
        <translation>Quien cantó ya salió con {suit} y puede tener más, así que guarde {worse} y suelte {better}.</translation>
    </message>
    <message>
        <source>The maker has led {suit} and may have another, which the {worse} would beat.</source>
        <translation>Quien cantó ya salió con {suit} y puede tener otra carta, que {worse} superaría.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {worse} is the more useful card to keep.</source>
        <translation>El otro bando no tiene {suit} para salir, así que es más útil guardar {worse}.</translation>
    </message>
    <message>
        <source>This keeps the {better}, though the other side has no {suit} to lead.</source>
        <translation>Así guarda {better}, aunque el otro bando no tiene {suit} para salir.</translation>
    </message>
    <message>
        <source>Keep the {worse} rather than the {better}: fewer cards can beat it in its suit.</source>
        <translation>Guarde {worse} y no {better}: tiene menos cartas por encima en su palo.</translation>
    </message>
    <message>
        <source>The {worse} had a better chance of a trick than the {better}: fewer cards can beat it in its suit.</source>
        <translation>{worse} tenía más opciones de baza que {better}: tiene menos cartas por encima en su palo.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {worse} is likelier to get its turn than the {better}.</source>
        <translation>Quedan más {suit} en juego, así que es más fácil que sirva {worse} que {better}.</translation>
    </message>
    <message>
        <source>This keeps the wrong suit: more {suit} are still out, so the {worse} was likelier to get its turn.</source>
        <translation>Así guarda el palo equivocado: quedan más {suit} en juego, y era más fácil que sirviera {worse}.</translation>
    </message>
    <message>
        <source>Keep your {suit} together: once the {cover} has won, the {worse} may win too.</source>
        <translation>No rompa su palo de {suit}: cuando gane {cover}, puede ganar también {worse}.</translation>
    </message>
    <message>
        <source>This breaks up your {suit}, where the {worse} might have won after the {cover}.</source>
        <translation>Así rompe su palo de {suit}, donde {worse} podía ganar tras {cover}.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better} first, so that your {winner} is less likely to be trumped.</source>
        <translation>Saque primero los triunfos con {better}, para que sea más difícil que le maten {winner}.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, to catch your {winner}: draw them first with the {better}.</source>
        <translation>Así les deja triunfos para matar {winner}: sáquelos primero con {better}.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side cannot beat it, and it draws their trumps.</source>
        <translation>Salga con {better}: el otro bando no tiene nada más alto, y le saca los triunfos.</translation>
    </message>
    <message>
        <source>This lets the other side use their small trumps, which the {better} would draw while winning the trick.</source>
        <translation>El otro bando puede usar sus triunfos bajos, que {better} le sacaría ganando la baza.</translation>
    </message>
    <message>
        <source>Your partner made trump, so lead one to help draw the other side&apos;s.</source>
        <translation>Su compañero cantó, así que salga de triunfo para sacar los del otro bando.</translation>
    </message>
    <message>
        <source>Your partner made trump and wants it led: this leaves the other side theirs to trump with.</source>
        <translation>Su compañero cantó y quiere que salga de triunfo: así el otro bando conserva los suyos para matar.</translation>
    </message>
    <message>
        <source>Lead the {better} to pull trumps: even if it loses, the other side has fewer left to trump with.</source>
        <translation>Salga con {better} para sacar triunfos: aunque pierda, al otro bando le quedarán menos para matar.</translation>
    </message>
    <message>
        <source>This leaves the other side&apos;s trumps where they are, while leading the {better} would pull them.</source>
        <translation>El otro bando conserva sus triunfos, que le sacaría saliendo con {better}.</translation>
    </message>
    <message>
        <source>Take your sure trick with the {better} first: the other side may throw the card that beats your {worse}.</source>
        <translation>Gane primero su baza segura con {better}: quizá el otro bando tire la carta que supera {worse}.</translation>
    </message>
    <message>
        <source>This leads the {worse} too soon: on the {better}, the other side might throw the card that beats it.</source>
        <translation>Sale con {worse} demasiado pronto: sobre {better}, el otro bando quizá tiraría su carta más alta.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so lead the {better}: a trump would only draw any that {ally} has.</source>
        <translation>El otro bando no tiene triunfos, así que salga con {better}: un triunfo solo sacaría los que tenga {ally}.</translation>
    </message>
    <message>
        <source>The other side is out of trumps, so the {worse} would only draw any that {ally} has.</source>
        <translation>El otro bando no tiene triunfos, así que {worse} solo sacaría los que tenga {ally}.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, so lead the {better} and keep the {worse} to win the lead back.</source>
        <translation>El otro bando no tiene triunfos, así que salga con {better} y guarde {worse} para recuperar la salida.</translation>
    </message>
    <message>
        <source>The other side has no trumps to draw, and this spends one that could win the lead back.</source>
        <translation>El otro bando no tiene triunfos, y usted gasta uno que podría recuperar la salida.</translation>
    </message>
    <message>
        <source>Leading trump would do the maker&apos;s work, so lead the {better} and save yours.</source>
        <translation>Salir de triunfo le haría el trabajo a quien cantó: salga con {better} y guarde el suyo.</translation>
    </message>
    <message>
        <source>Leading trump does the maker&apos;s work, and spends one that might have taken a trick later.</source>
        <translation>Salir de triunfo le hace el trabajo a quien cantó, y gasta uno que podía ganar una baza después.</translation>
    </message>
    <message>
        <source>The other side must spend a trump to beat the {better}, so lead it and keep the {worse} back.</source>
        <translation>El otro bando debe gastar un triunfo para superar {better}, así que salga con esa carta y guarde {worse}.</translation>
    </message>
    <message>
        <source>This spends the {worse}, when the other side would have had to use a trump to beat the {better}.</source>
        <translation>Así gasta {worse}, cuando el otro bando habría necesitado un triunfo para superar {better}.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better}: then your trump and any that {ally} has can score separately.</source>
        <translation>{need}, así que salga con {better}: su triunfo y los que tenga {ally} podrán ganar por separado.</translation>
    </message>
    <message>
        <source>{need}, and this could spend your trump on the same one as any that {ally} has.</source>
        <translation>{need}, y su triunfo puede caer en la misma que el que tenga {ally}.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep your only trump for trumping in.</source>
        <translation>Salga con {better}, y guarde su único triunfo para matar.</translation>
    </message>
    <message>
        <source>This spends your only trump, so you could not trump in later.</source>
        <translation>Así gasta su único triunfo, y ya no podrá matar después.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep your trumps to win the lead back.</source>
        <translation>Salga ahora con {better}, y guarde sus triunfos para recuperar la salida.</translation>
    </message>
    <message>
        <source>This spends a trump that could win the lead back later, and you still have the {better} to lose.</source>
        <translation>Así gasta un triunfo que podría recuperar la salida, y aún le queda {better} por perder.</translation>
    </message>
    <message>
        <source>Cash the {better} while the other side is likely to follow suit, and keep the {worse} for trumping in.</source>
        <translation>Cobre {better} mientras el otro bando aún suele seguir el palo, y guarde {worse} para matar.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: only one card can beat it.</source>
        <translation>Saque triunfos con {better}: solo tiene una carta por encima.</translation>
    </message>
    <message>
        <source>This leaves their trumps out, when the {better} would draw them and only one card can beat it.</source>
        <translation>Así les deja sus triunfos, cuando {better} los sacaría y solo tiene una carta por encima.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: if the one higher card takes it, the other side has nothing left above your {twin}.</source>
        <translation>Saque triunfos con {better}: si cae la única carta más alta, al otro bando no le queda nada que supere {twin}.</translation>
    </message>
    <message>
        <source>This holds back the {better}, which would win the trick or force out the one trump above your {twin}.</source>
        <translation>Así retiene {better}, que ganaría la baza o haría caer el único triunfo que supera {twin}.</translation>
    </message>
    <message>
        <source>{need}, so lead the {better} first: a trump that it does not draw could trump your {worse}.</source>
        <translation>{need}, así que salga primero con {better}: un triunfo que no saque podría matar {worse}.</translation>
    </message>
    <message>
        <source>{need}, and the {worse} may fall to a small trump that the {better} would have drawn.</source>
        <translation>{need}, y un triunfo bajo que {better} habría sacado puede matar {worse}.</translation>
    </message>
    <message>
        <source>This spends a trump that could have trumped in later, when the {better} was ready to cash.</source>
        <translation>Así gasta un triunfo que podía matar después, cuando podía cobrar {better}.</translation>
    </message>
    <message>
        <source>A higher trump may be out, so lead the {better}: the {worse} has a better chance by trumping in.</source>
        <translation>Puede quedar un triunfo más alto, así que salga con {better}: {worse} tiene más opciones matando.</translation>
    </message>
    <message>
        <source>If a higher trump is out, this leads straight into it; the {worse} has a better chance by trumping in.</source>
        <translation>Si queda un triunfo más alto, sale justo contra él; {worse} tiene más opciones matando.</translation>
    </message>
    <message>
        <source>Draw trumps from the top: the other side cannot beat the {better}, but might beat the {worse}.</source>
        <translation>Saque los triunfos desde arriba: el otro bando no puede superar {better}, pero quizá sí {worse}.</translation>
    </message>
    <message>
        <source>The {worse} could lose to a higher trump, while the other side cannot beat the {better}.</source>
        <translation>{worse} podría perder ante un triunfo más alto, y el otro bando no puede superar {better}.</translation>
    </message>
    <message>
        <source>Draw trumps with the {better}: fewer can beat it than the {worse}.</source>
        <translation>Saque triunfos con {better}: tiene menos por encima que {worse}.</translation>
    </message>
    <message>
        <source>More trumps can beat the {worse} than the {better}, so it may lose a trick that you could win.</source>
        <translation>{worse} tiene más triunfos por encima que {better}, y puede perder una baza que podía ganar.</translation>
    </message>
    <message>
        <source>Lead the higher card: the {better} is harder to beat than the {worse}.</source>
        <translation>Salga con la más alta: {better} es más difícil de superar que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is easier to beat than the {better}, so it may lose the trick cheaply.</source>
        <translation>{worse} es más fácil de superar que {better}, y puede regalar la baza.</translation>
    </message>
    <message>
        <source>Lead low, and keep the {worse} for when the higher cards have gone.</source>
        <translation>Salga bajo, y guarde {worse} para cuando hayan caído las más altas.</translation>
    </message>
    <message>
        <source>The {worse} may fall to a higher card: lead the {better} to draw that out first.</source>
        <translation>{worse} puede caer ante una carta más alta: sáquela primero saliendo con {better}.</translation>
    </message>
    <message>
        <source>Lead low: {ally} may win this trick, and you keep the {worse} for another.</source>
        <translation>Salga bajo: {ally} puede ganar esta baza, y usted guarda {worse} para otra.</translation>
    </message>
    <message>
        <source>This spends the {worse} on a trick that {ally} might win over the {better}.</source>
        <translation>Así gasta {worse} en una baza que {ally} podría ganar sobre {better}.</translation>
    </message>
    <message>
        <source>Lead the {better} first, and keep the {worse} for a later trick.</source>
        <translation>Salga primero con {better}, y guarde {worse} para otra baza.</translation>
    </message>
    <message>
        <source>This spends the {worse} now, and leaves you the weaker {better} for later.</source>
        <translation>Así gasta ahora {worse}, y le queda {better}, más débil.</translation>
    </message>
    <message>
        <source>Lead the {better} and avoid {suit}: an opponent has none, and may trump them.</source>
        <translation>Salga con {better} y evite {suit}: un rival no tiene, y podría matar con triunfo.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, and may trump the {worse}.</source>
        <translation>Un rival no tiene {suit}, y podría matar {worse}.</translation>
    </message>
    <message>
        <source>{ally} has no {suit}, and may be able to trump the {better}.</source>
        <translation>{ally} no tiene {suit}, y quizá pueda matar {better}.</translation>
    </message>
    <message>
        <source>This misses a chance: {ally} has no {suit}, and might trump the {better}.</source>
        <translation>Pierde una ocasión: {ally} no tiene {suit}, y podría matar {better}.</translation>
    </message>
    <message>
        <source>Lead the {better}: the other side has nothing higher in {suit}, so only a trump can beat it.</source>
        <translation>Salga con {better}: el otro bando no tiene nada más alto en {suit}, y solo gana con un triunfo.</translation>
    </message>
    <message>
        <source>The {worse} can be beaten in its own suit, while only a trump can beat the {better}.</source>
        <translation>{worse} puede perder en su propio palo, mientras que solo un triunfo supera {better}.</translation>
    </message>
    <message>
        <source>The other side cannot beat the {better}, so take that trick now.</source>
        <translation>El otro bando no puede superar {better}, así que gane ya esa baza.</translation>
    </message>
    <message>
        <source>The {worse} could lose the lead, while the other side cannot beat the {better}.</source>
        <translation>{worse} podría perder la salida, y el otro bando no puede superar {better}.</translation>
    </message>
    <message>
        <source>Against a loner, keep the {worse} back: it may take the last trick, when the maker&apos;s trumps are gone.</source>
        <translation>Contra quien va a solas, retenga {worse}: puede ganar la última baza, cuando ya no tenga triunfos.</translation>
    </message>
    <message>
        <source>Led now, the {worse} may be trumped; kept back, it might stop the loner at the end.</source>
        <translation>Ahora pueden matarle {worse}; al final, esa carta podría frenar a quien va a solas.</translation>
    </message>
    <message>
        <source>An opponent has no {suit}, so the {better} may cost them a trump.</source>
        <translation>Un rival no tiene {suit}, así que {better} puede costarle un triunfo.</translation>
    </message>
    <message>
        <source>Leading the {better} instead could cost an opponent a trump, since they have no {suit}.</source>
        <translation>Salir con {better} podría costarle un triunfo a un rival, que no tiene {suit}.</translation>
    </message>
    <message>
        <source>Lead the {better}, and keep the {worse} until fewer trumps are out.</source>
        <translation>Salga con {better}, y guarde {worse} hasta que queden menos triunfos.</translation>
    </message>
    <message>
        <source>The {worse} may be trumped now, and has a better chance once fewer trumps are out.</source>
        <translation>Ahora pueden matarle {worse}, que tendrá más opciones cuando queden menos triunfos.</translation>
    </message>
    <message>
        <source>Leading the {better} leaves you no {suit}, so you can trump them later.</source>
        <translation>Si sale con {better}, se queda sin {suit} y luego podrá matar ese palo.</translation>
    </message>
    <message>
        <source>This keeps the lone {better}: leading that would let you trump {suit} later.</source>
        <translation>Le queda {better}: saliendo con esa carta podría matar luego el palo de {suit}.</translation>
    </message>
    <message>
        <source>Lead the {better}: your {guarded} has a guard, so it can wait for someone else to lead {suit}.</source>
        <translation>Salga con {better}: {guarded} tiene protección, y puede esperar a que otro salga de {suit}.</translation>
    </message>
    <message>
        <source>This opens up {suit}, where your {guarded} has a guard and could wait for someone else to lead.</source>
        <translation>Así abre el palo de {suit}, donde {guarded} tiene protección y podía esperar a que saliera otro.</translation>
    </message>
    <message>
        <source>More {suit} are still out, so the {better} is less likely to be trumped than the {worse}.</source>
        <translation>Quedan más {suit} en juego, así que {better} corre menos riesgo ante un triunfo que {worse}.</translation>
    </message>
    <message>
        <source>The {worse} is likelier to be trumped than the {better}, since fewer of its suit are still out.</source>
        <translation>{worse} corre más riesgo ante un triunfo que {better}, porque quedan menos cartas de su palo.</translation>
    </message>
    <message>
        <source>Lead the {better}: even if it is trumped, you still have the best card in {suit}.</source>
        <translation>Salga con {better}: aunque maten con triunfo, le queda la carta más alta de {suit}.</translation>
    </message>
    <message>
        <source>If the {worse} is trumped, that suit is lost; behind the {better} you have another top card.</source>
        <translation>Si le matan {worse}, pierde ese palo; tras {better} tiene otra carta ganadora.</translation>
    </message>
    <message>
        <source>Few {suit} are still out, so {ally} has a better chance to trump this lead.</source>
        <translation>Quedan pocas cartas de {suit}, así que {ally} tiene más opciones de matar con triunfo.</translation>
    </message>
    <message>
        <source>Fewer {suit} are still out, so {ally} would have a better chance to trump the {better}.</source>
        <translation>Quedan menos {suit}, así que {ally} tendría más opciones de matar {better}.</translation>
    </message>
    <message>
        <source>The {better} has the better chance of winning: fewer cards can beat it than the {worse}.</source>
        <translation>{better} tiene más opciones de ganar que {worse}: tiene menos cartas por encima.</translation>
    </message>
    <message>
        <source>More cards can beat the {worse} than the {better}, so it is likelier to lose the lead.</source>
        <translation>{worse} tiene más cartas por encima que {better}, así que es más fácil perder la salida.</translation>
    </message>
    <message>
        <source>Lead the {better} now, and keep the {worse}, which has more chance of a later trick.</source>
        <translation>Salga ahora con {better}, y guarde {worse}, con más opciones de ganar después.</translation>
    </message>
    <message>
        <source>This spends the {worse}, which has more chance of a later trick than the {better} that you keep.</source>
        <translation>Así gasta {worse}, con más opciones de ganar después que {better}.</translation>
    </message>
    <message>
        <source>That lowers the risk of being euchred.</source>
        <translation>Así baja el riesgo de euchre.</translation>
    </message>
    <message>
        <source>The risk of being euchred rises {change}.</source>
        <translation>El riesgo de euchre sube {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of all five tricks.</source>
        <translation>Así mejora su opción de ganar las cinco bazas.</translation>
    </message>
    <message>
        <source>Your chance of all five tricks falls {change}.</source>
        <translation>Su opción de ganar las cinco bazas baja {change}.</translation>
    </message>
    <message>
        <source>That improves your chance of a euchre.</source>
        <translation>Así mejora su opción de hacer euchre.</translation>
    </message>
    <message>
        <source>Your chance of a euchre falls {change}.</source>
        <translation>Su opción de hacer euchre baja {change}.</translation>
    </message>
    <message>
        <source>That helps to stop them taking all five tricks.</source>
        <translation>Así es más difícil que ganen las cinco bazas.</translation>
    </message>
    <message>
        <source>Their chance of all five tricks rises {change}.</source>
        <translation>La opción de que ganen las cinco bazas sube {change}.</translation>
    </message>
    <message>
        <source>a little</source>
        <translation>un poco</translation>
    </message>
    <message>
        <source>from about {before}% to {after}%</source>
        <translation>de cerca del {before}% al {after}%</translation>
    </message>
    <message>
        <source>This hand is too weak: in {suit} you have only {holding}.</source>
        <translation>La mano es demasiado floja: si canta {suit}, solo tiene {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have {holding}, but it pays to pass.</source>
        <translation>Si cantara {suit}, tendría {holding}, pero conviene pasar.</translation>
    </message>
    <message>
        <source>In {suit} you have {holding}, but passing is still better.</source>
        <translation>Si canta {suit}, tiene {holding}, pero aun así es mejor pasar.</translation>
    </message>
    <message>
        <source>In {suit} you would have only {holding}.</source>
        <translation>Si cantara {suit}, solo tendría {holding}.</translation>
    </message>
    <message>
        <source>In {suit} you would have no trumps at all.</source>
        <translation>En {suit} no tendría ningún triunfo.</translation>
    </message>
    <message>
        <source>In {suit} you have no trumps at all.</source>
        <translation>En {suit} no tiene ningún triunfo.</translation>
    </message>
    <message>
        <source>No trump would need aces, and you have none.</source>
        <translation>Sin triunfo harían falta ases, y no tiene ninguno.</translation>
    </message>
    <message>
        <source>Third seat needs a strong hand: your partner has passed, and the dealer gets the {card}.</source>
        <translation>El tercero necesita una mano fuerte: su compañero pasó, y quien reparte recibe {card}.</translation>
    </message>
    <message>
        <source>Third seat is the worst place to order: your partner has passed, and the dealer gets the {card}.</source>
        <translation>El tercer puesto es el peor para aceptar: su compañero pasó, y quien reparte recibe {card}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in {other}.</source>
        <translation>Si la rechazan, usted habla primero, con buena mano en {other}.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in {other}.</source>
        <translation>Si pasara, hablaría primero en la segunda vuelta, con buena mano en {other}.</translation>
    </message>
    <message>
        <source>If it is turned down you speak first, with a good hand in next, {other}.</source>
        <translation>Si la rechazan, usted habla primero, con buena mano en {other}, el palo hermano.</translation>
    </message>
    <message>
        <source>By passing, you would speak first in the second round, with a good hand in next, {other}.</source>
        <translation>Si pasara, hablaría primero en la segunda vuelta, con buena mano en {other}, el palo hermano.</translation>
    </message>
    <message>
        <source>You could go alone there, with a better chance of all five tricks.</source>
        <translation>Ahí podría jugar a solas, con más opciones de ganar las cinco bazas.</translation>
    </message>
    <message>
        <source>There you could have gone alone, with a better chance of all five tricks.</source>
        <translation>Ahí habría podido jugar a solas, con más opciones de ganar las cinco bazas.</translation>
    </message>
    <message>
        <source>Your hand is better in {other}, which you may yet get to call.</source>
        <translation>Su mano es mejor en {other}, que quizá aún pueda cantar.</translation>
    </message>
    <message>
        <source>This gives up the chance of calling {other}, where your hand is better.</source>
        <translation>Así renuncia a cantar {other}, donde su mano es mejor.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner would mean going alone.</source>
        <translation>Con estas reglas, hacer tomar la carta a su compañero le obligaría a jugar a solas.</translation>
    </message>
    <message>
        <source>Under these rules, ordering up your partner means going alone.</source>
        <translation>Con estas reglas, hacer tomar la carta a su compañero le obliga a jugar a solas.</translation>
    </message>
    <message>
        <source>Your partner can still pick up the {card} with a good hand, and may go alone.</source>
        <translation>Con buena mano, su compañero aún puede tomar {card}, y quizá jugar a solas.</translation>
    </message>
    <message>
        <source>This takes the choice from your partner, who could pick up the {card} and perhaps go alone.</source>
        <translation>Así le quita la decisión a su compañero, que podría tomar {card} y quizá jugar a solas.</translation>
    </message>
    <message>
        <source>Calling {suit} would cross the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>Cantar {suit} sería cruzar de color: quien reparte rechazó {turned}, y es más fácil que tenga este color.</translation>
    </message>
    <message>
        <source>This crosses the suit: the dealer turned down {turned}, and is likelier to hold this colour.</source>
        <translation>Así cruza de color: quien reparte rechazó {turned}, y es más fácil que tenga este color.</translation>
    </message>
    <message>
        <source>Your partner turned down {turned}, and is unlikely to help in {suit}, of the same colour.</source>
        <translation>Su compañero rechazó {turned}, y difícilmente ayudará en {suit}, del mismo color.</translation>
    </message>
    <message>
        <source>Next suits the other side: your partner turned down {turned}, and is unlikely to help in this colour.</source>
        <translation>El palo hermano conviene al otro bando: su compañero rechazó {turned}, y difícilmente ayudará en este color.</translation>
    </message>
    <message>
        <source>The dealer is stuck after you, and may have to call with a poor hand.</source>
        <translation>Después de usted, quien reparte tiene que cantar, quizá con mala mano.</translation>
    </message>
    <message>
        <source>You would be euchred {often}, giving away two points.</source>
        <translation>Sufriría un euchre {often}, y regalaría dos puntos.</translation>
    </message>
    <message>
        <source>Your hand defends well: after a pass, you euchre them {often}.</source>
        <translation>Su mano defiende bien: si pasa, les hace un euchre {often}.</translation>
    </message>
    <message>
        <source>This wastes a good defence: after a pass, you would euchre them {often}.</source>
        <translation>Así desperdicia una buena defensa: si pasara, les haría un euchre {often}.</translation>
    </message>
    <message>
        <source>Even if you pass, your side ends up making trump {often}.</source>
        <translation>Aunque pase, su bando acaba cantando el triunfo {often}.</translation>
    </message>
    <message>
        <source>There is no hurry: after a pass, your side would still make trump {often}.</source>
        <translation>No hay prisa: si pasara, su bando aún cantaría el triunfo {often}.</translation>
    </message>
    <message>
        <source>This lets off the dealer, who might have been stuck with a poor hand.</source>
        <translation>Así libra a quien reparte, que quizá habría tenido que cantar con mala mano.</translation>
    </message>
    <message>
        <source>No trump needs aces, and you have none.</source>
        <translation>Sin triunfo hacen falta ases, y no tiene ninguno.</translation>
    </message>
    <message>
        <source>Ordering up would give the dealer an extra trump, the {card}.</source>
        <translation>Aceptar le daría a quien reparte un triunfo más, {card}.</translation>
    </message>
    <message>
        <source>Ordering up gives the dealer an extra trump, the {card}.</source>
        <translation>Aceptar le da a quien reparte un triunfo más, {card}.</translation>
    </message>
    <message>
        <source>At this score, a euchre would lose you the game.</source>
        <translation>Con este marcador, un euchre le costaría la partida.</translation>
    </message>
    <message>
        <source>At this score, a euchre loses you the game.</source>
        <translation>Con este marcador, un euchre le cuesta la partida.</translation>
    </message>
    <message>
        <source>This is the last hand, and one point would not save the round.</source>
        <translation>Es la última mano, y un punto no bastaría.</translation>
    </message>
    <message>
        <source>On this last hand, the one point for making it still loses the round.</source>
        <translation>En esta última mano, anotar un punto no evita la derrota.</translation>
    </message>
    <message>
        <source>You speak last, so a pass throws the hand in and costs no points.</source>
        <translation>Habla en último lugar: si pasa, la mano se anula y no cuesta puntos.</translation>
    </message>
    <message>
        <source>You speak last, and could throw the hand in without losing a point.</source>
        <translation>Habla en último lugar, y podría anular la mano sin perder un punto.</translation>
    </message>
    <message>
        <source>Bidding would get you euchred {often}.</source>
        <translation>Si cantara, sufriría un euchre {often}.</translation>
    </message>
    <message>
        <source>The game is already decided, so any card will do.</source>
        <translation>La partida ya está decidida, así que vale cualquier carta.</translation>
    </message>
    <message>
        <source>The points for this hand are already settled, so any card will do.</source>
        <translation>Los puntos de esta mano ya están decididos, así que vale cualquier carta.</translation>
    </message>
    <message>
        <source>This trick settles the points, so it does not matter which card you keep.</source>
        <translation>Esta baza decide los puntos, así que da igual qué carta guarde.</translation>
    </message>
    <message>
        <source>The {card} and the {other} are equals: no other player can hold a card between them.</source>
        <translation>{card} y {other} son equivalentes: nadie más puede tener una carta intermedia.</translation>
    </message>
    <message>
        <source>The other side can beat neither the {card} nor the {other}, so the order does not matter.</source>
        <translation>El otro bando no puede superar ni {card} ni {other}, así que el orden da igual.</translation>
    </message>
    <message>
        <source>Neither the {card} nor the {other} is likely to win a trick, so it hardly matters which goes.</source>
        <translation>Ni {card} ni {other} tienen muchas opciones de baza, así que casi da igual cuál suelte.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so the {card} is unlikely to score and it hardly matters which goes.</source>
        <translation>El otro bando no tiene {suit} para salir, así que {card} difícilmente ganará y casi da igual cuál suelte.</translation>
    </message>
    <message>
        <source>The other side may hold a higher card than either the {card} or the {other}, so there is little to choose.</source>
        <translation>El otro bando puede tener algo más alto que {card} y que {other}, así que da casi igual.</translation>
    </message>
    <message>
        <source>The other side has nothing above the {card} or the {other} in their suits, so there is little to choose.</source>
        <translation>El otro bando no puede superar {card} ni {other} en su palo, así que da casi igual.</translation>
    </message>
    <message>
        <source>The {card} or the {other} can win later only if its suit is led and not trumped, so there is little to choose.</source>
        <translation>Para que {card} o {other} gane luego, tiene que salir su palo sin que lo maten, así que da casi igual.</translation>
    </message>
    <message>
        <source>{need}, so the order hardly matters.</source>
        <translation>{need}, así que el orden apenas importa.</translation>
    </message>
    <message>
        <source>The game is very hard to win from here, so this choice hardly matters.</source>
        <translation>Ya es muy difícil ganar la partida, así que esta elección apenas influye.</translation>
    </message>
    <message>
        <source>The game is very hard to lose from here, so this choice hardly matters.</source>
        <translation>Ya es muy difícil perder la partida, así que esta elección apenas influye.</translation>
    </message>
    <message>
        <source>Letting the {card} go costs little: you keep the {twin}, and no other player has a card between them.</source>
        <translation>Soltar {card} cuesta poco: conserva {twin}, y nadie más tiene una carta intermedia.</translation>
    </message>
    <message>
        <source>Your top trumps are sure to take the tricks that you need, so either card will do.</source>
        <translation>Sus triunfos altos ganarán seguro las bazas que necesita, así que vale cualquiera de las dos.</translation>
    </message>
    <message>
        <source>Your {sure} is sure to take the trick that you need, now or later, so either card will do.</source>
        <translation>{sure} ganará seguro la baza que necesita, antes o después, así que vale cualquiera de las dos.</translation>
    </message>
    <message>
        <source>The other side has no {suit} to lead, so it hardly matters which of them you keep.</source>
        <translation>El otro bando no tiene {suit} para salir, así que casi da igual cuál guarde.</translation>
    </message>
    <message>
        <source>You are on course for the point that wins the game, so one card is as good as another.</source>
        <translation>Todo apunta a que anotará el punto de la victoria, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>The other side is on course for the winning point, so one card is as good as another.</source>
        <translation>Todo apunta a que el otro bando anotará el punto de la victoria, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>The maker is likely to be euchred, which gives the other defender the game, so any card will do.</source>
        <translation>Todo apunta a un euchre, que da la partida al otro defensor, así que vale cualquier carta.</translation>
    </message>
    <message>
        <source>You are on course to take all five tricks, so one card is as good as another.</source>
        <translation>Todo apunta a que ganará las cinco bazas, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>You are on course for your one point and no more, so one card is as good as another.</source>
        <translation>Todo apunta a que anotará un punto y no más, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>You are likely to be euchred, so one card is as good as another.</source>
        <translation>Todo apunta a que sufrirá un euchre, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>The other side is on course for all five tricks, so one card is as good as another.</source>
        <translation>Todo apunta a que el otro bando ganará las cinco bazas, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>You are on course to euchre the other side, so one card is as good as another.</source>
        <translation>Todo apunta a que les hará un euchre, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>The other side very likely has the cards for one point but not for all five tricks, so one card is as good as another.</source>
        <translation>El otro bando tendrá cartas para un punto, pero no para las cinco bazas, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>Your side has stopped them taking all five tricks, and a euchre is very unlikely, so one card is as good as another.</source>
        <translation>Su bando ya les impidió ganar las cinco bazas, y un euchre es muy improbable, así que tanto vale una carta como otra.</translation>
    </message>
    <message>
        <source>You cannot beat the {top}.</source>
        <translation>No puede superar {top}.</translation>
    </message>
    <message>
        <source>{ally} is winning with the {top}.</source>
        <translation>{ally} va ganando con {top}.</translation>
    </message>
    <message>
        <source>Either card takes this trick.</source>
        <translation>Cualquiera de las dos gana esta baza.</translation>
    </message>
    <message>
        <source>You hold these cards in an unfinished game. Use Hint there.</source>
        <translation>Tiene estas cartas en una partida sin terminar. Pida allí una pista.</translation>
    </message>
    <message>
        <source>Euchre Game Notation holds at most 100 deals.</source>
        <translation>Euchre Game Notation admite como máximo 100 manos.</translation>
    </message>
    <message>
        <source>{text} is not a card of this game&apos;s deck.</source>
        <translation>{text} no es una carta de la baraja de esta partida.</translation>
    </message>
    <message>
        <source>The card {text} is named only by how it stands to trump. Give its real suit.</source>
        <translation>La carta {text} solo se nombra por su relación con el triunfo. Indique su palo real.</translation>
    </message>
    <message>
        <source>The {card} cannot have been everywhere that the file puts it.</source>
        <translation>Una carta no pudo estar en todos los sitios donde la pone el archivo: {card}.</translation>
    </message>
    <message>
        <source>No deal fits both the cards named and the play.</source>
        <translation>Ningún reparto encaja a la vez con las cartas nombradas y con el juego.</translation>
    </message>
    <message>
        <source>A card that everyone saw is not named: {text}. Card Table guesses only at hidden cards.</source>
        <translation>No se nombra una carta que todos vieron: {text}. Card Table solo supone las cartas ocultas.</translation>
    </message>
    <message>
        <source>The suit that was called is not named.</source>
        <translation>No se nombra el palo que se cantó.</translation>
    </message>
    <message>
        <source>Bid {number}, {text}, cannot be made at that point.</source>
        <translation>La declaración {number}, {text}, no es posible en ese momento.</translation>
    </message>
    <message>
        <source>The joker is turned up, and Euchre Game Notation has no rule for that.</source>
        <translation>Sale el comodín, y Euchre Game Notation no tiene regla para ese caso.</translation>
    </message>
    <message>
        <source>Cards are played, but nobody has made trump.</source>
        <translation>Se juegan cartas, pero nadie ha elegido triunfo.</translation>
    </message>
    <message>
        <source>Someone defends alone who may not.</source>
        <translation>Alguien defiende a solas sin poder hacerlo.</translation>
    </message>
    <message>
        <source>Cards change hands in a way that is neither going under nor partner&apos;s best.</source>
        <translation>Hay cartas que cambian de mano sin ser un cambio con el mazo ni la mejor carta del compañero.</translation>
    </message>
    <message>
        <source>The number of cards in trick {number} must be {size}, not {found}.</source>
        <translation>El número de cartas de la baza {number} debe ser {size}, no {found}.</translation>
    </message>
    <message>
        <source>There are more than five tricks.</source>
        <translation>Hay más de cinco bazas.</translation>
    </message>
    <message>
        <source>{name} did not follow {suit}, but held the {card}. Card Table allows no renege.</source>
        <translation>{name} no siguió el palo de {suit}, pero tenía {card}. Card Table no admite renuncios.</translation>
    </message>
    <message>
        <source>The file has a rule that Card Table cannot follow: {rule} ({key}).</source>
        <translation>El archivo tiene una regla que Card Table no puede seguir: {rule} ({key}).</translation>
    </message>
    <message>
        <source>Euchre Game Notation has no way to record {what}.</source>
        <translation>Euchre Game Notation no permite anotar {what}.</translation>
    </message>
    <message>
        <source>one that it does not know</source>
        <translation>una que no conoce</translation>
    </message>
    <message>
        <source>both a winning score and a number of hands</source>
        <translation>a la vez una meta de puntos y un número de manos</translation>
    </message>
    <message>
        <source>a game to {value}</source>
        <translation>una partida a {value}</translation>
    </message>
    <message>
        <source>a round of {value} hands</source>
        <translation>una ronda de {value} manos</translation>
    </message>
    <message>
        <source>a game for {value} players</source>
        <translation>una partida de {value} jugadores</translation>
    </message>
    <message>
        <source>a deck whose lowest card is the {value}</source>
        <translation>una baraja cuya carta más baja es el {value}</translation>
    </message>
    <message>
        <source>the lead {value} against a loner</source>
        <translation>la salida {value} contra quien va a solas</translation>
    </message>
    <message>
        <source>a score of {value} for a loner&apos;s march</source>
        <translation>una puntuación de {value} por un capote a solas</translation>
    </message>
    <message>
        <source>a score of {value} for euchring a loner</source>
        <translation>una puntuación de {value} por un euchre a quien va a solas</translation>
    </message>
    <message>
        <source>fast break</source>
        <translation>la regla «fast break»</translation>
    </message>
    <message>
        <source>four-trick tokens</source>
        <translation>las fichas por cuatro bazas</translation>
    </message>
    <message>
        <source>the super euchre rule</source>
        <translation>la regla del supereuchre</translation>
    </message>
    <message>
        <source>The file is in the binary form of Euchre Game Notation (.egnb). Card Table reads only the text form (.egn). Save the game as .egn in the program that made it, or ask whoever sent it for an .egn file.</source>
        <translation>El archivo está en la forma binaria de Euchre Game Notation (.egnb). Card Table solo lee la forma de texto (.egn). Guarde la partida como .egn en el programa que la creó, o pida un archivo .egn a quien se la envió.</translation>
    </message>
    <message>
        <source>The file is a whole match, in Euchre Match Notation (.emn). Card Table opens one game at a time (.egn).</source>
        <translation>El archivo es una serie entera, en Euchre Match Notation (.emn). Card Table abre las partidas de una en una (.egn).</translation>
    </message>
    <message>
        <source>The file is in version {version} of Euchre Game Notation. Card Table reads 1.0 to 1.4.</source>
        <translation>El archivo está en la versión {version} de Euchre Game Notation. Card Table lee de la 1.0 a la 1.4.</translation>
    </message>
    <message>
        <source>The file has no deal in it.</source>
        <translation>El archivo no contiene ninguna mano.</translation>
    </message>
    <message>
        <source>The game cannot begin from a score of {score}.</source>
        <translation>La partida no puede empezar con {score}.</translation>
    </message>
    <message>
        <source>The file gives the final score as {given}, but its hands come to {score}.</source>
        <translation>El archivo da {given} como resultado final, pero sus manos suman {score}.</translation>
    </message>
    <message>
        <source>Deal {number}: {reason}</source>
        <translation>Mano {number}: {reason}</translation>
    </message>
    <message>
        <source>It is in the notation&apos;s condensed form, which Card Table does not read.</source>
        <translation>Está en la forma condensada de la notación, que Card Table no lee.</translation>
    </message>
    <message>
        <source>{name} deals out of turn.</source>
        <translation>{name} reparte fuera de turno.</translation>
    </message>
    <message>
        <source>It is not played to its end, yet another deal follows.</source>
        <translation>No se juega hasta el final, y sin embargo le sigue otra mano.</translation>
    </message>
    <message>
        <source>The game was already over, at {score}.</source>
        <translation>La partida ya había terminado, con {score}.</translation>
    </message>
    <message>
        <source>{name} breaks the rules. {reason}</source>
        <translation>{name} incumple las reglas. {reason}</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>No hand has been played to its end yet.</source>
        <translation>Aún no se ha jugado ninguna mano hasta el final.</translation>
    </message>
    <message>
        <source>the redeal that was asked for in deal {number}</source>
        <translation>el nuevo reparto que se pidió en la mano {number}</translation>
    </message>
    <message>
        <source>the joker that was turned up in deal {number}</source>
        <translation>el comodín que salió en la mano {number}</translation>
    </message>
    <message>
        <source>deal {number}, which was passed out and so did not count in the round</source>
        <translation>la mano {number}, en la que todos pasaron y que por eso no contó en la ronda</translation>
    </message>
    <message>
        <source>It is a close call, though.</source>
        <translation>Aunque por muy poco.</translation>
    </message>
    <message>
        <source>Going alone is worse still.</source>
        <translation>A solas es aún peor.</translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message>
        <source>R&amp;ecent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>No hay partidas recientes</translation>
    </message>
    <message>
        <source>Older Unfinished Games…</source>
        <translation>Otras partidas sin terminar…</translation>
    </message>
    <message>
        <source>{game}, score {score}, put aside {when}</source>
        <translation>{game}, marcador {score}, guardada el {when}</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Apuesta: %n ficha</numerusform>
            <numerusform>Apuesta: %n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>All rules for {number} players</source>
        <translation>Todas las reglas para {number} jugadores</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>With a head start</source>
        <translation>Con ventaja</translation>
    </message>
    <message>
        <source>Average grade</source>
        <translation>Nota media</translation>
    </message>
    <message>
        <source>The average of your last {number} games</source>
        <translation>La media de sus últimas {number} partidas</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Su última partida</translation>
    </message>
    <message>
        <source>What mistakes cost, in points a move</source>
        <translation>Lo que cuestan los errores, en puntos por jugada</translation>
    </message>
    <message>
        <source>What mistakes cost, per move</source>
        <translation>Lo que cuestan los errores, por jugada</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Series jugadas</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Series ganadas</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Parte ganada</translation>
    </message>
    <message>
        <source>Games tied</source>
        <translation>Partidas empatadas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>A mistake costs part of your chance of winning the game.</source>
        <translation>Un error le cuesta parte de su probabilidad de ganar.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The more games you play, the nearer these come to chance.</source>
        <translation>Cuanto más juegue, más se acercarán estas cifras al azar.</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Racha actual de victorias</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Mejor racha de victorias</translation>
    </message>
    <message numerus="yes">
        <source>Each dot is about %n game(s).</source>
        <translation>
            <numerusform>Cada punto es más o menos %n partida.</numerusform>
            <numerusform>Cada punto son unas %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each dot is %n game(s).</source>
        <translation>
            <numerusform>Cada punto es %n partida.</numerusform>
            <numerusform>Cada punto son %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Una visita</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>They won</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>As partners</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>Played {games}, won {won}</source>
        <translation>Jugadas: {games}, ganadas: {won}</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>&amp;First Move</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>&amp;Last Move</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>&amp;Previous Deal</source>
        <translation>Mano anterior</translation>
    </message>
    <message>
        <source>Next &amp;Deal</source>
        <translation>Mano siguiente</translation>
    </message>
    <message>
        <source>Tr&amp;y From Here</source>
        <translation>Probar desde aquí</translation>
    </message>
    <message>
        <source>Tur&amp;n the Table</source>
        <translation>Girar la mesa</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>Dejar de ver</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Re&amp;start This Deal…</source>
        <translation>Reiniciar este reparto…</translation>
    </message>
    <message>
        <source>&amp;Open Cards</source>
        <translation>Cartas a la vista</translation>
    </message>
    <message>
        <source>&amp;Copy Deal Number</source>
        <translation>Copiar el número de reparto</translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Ver esta partida</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Partidas terminadas…</translation>
    </message>
    <message>
        <source>Take back your last move?</source>
        <translation>¿Deshacer su última jugada?</translation>
    </message>
    <message>
        <source>Play the same cards again? Redo can bring your moves back.</source>
        <translation>¿Volver a jugar con las mismas cartas? Con Rehacer puede recuperar sus jugadas.</translation>
    </message>
    <message>
        <source>From the &amp;Start</source>
        <translation>Desde el principio</translation>
    </message>
    <message>
        <source>This &amp;Hand Only</source>
        <translation>Solo esta mano</translation>
    </message>
    <message>
        <source>Show every hidden card? The computer still sees only its own.</source>
        <translation>¿Mostrar todas las cartas ocultas? La máquina seguirá viendo solo las propias.</translation>
    </message>
    <message>
        <source>Deal number copied</source>
        <translation>Número de reparto copiado</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards to everyone?</source>
        <translation>¿Mostrar a todos las cartas de todos?</translation>
    </message>
    <message>
        <source>&amp;Show the Cards</source>
        <translation>Mostrar las cartas</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Red dots are mistakes.</source>
        <translation>Punto rojo: un error</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Mano {number} de {deals}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>&amp;Watch the Expert</source>
        <translation>Ver al experto</translation>
    </message>
    <message>
        <source>Let the &amp;Expert Try</source>
        <translation>Que juegue el experto</translation>
    </message>
    <message>
        <source>Par, the expert&apos;s score with these cards, is {score}.</source>
        <translation>El ideal, lo que logra el experto con estas cartas, es {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert won {score}.</source>
        <translation>Con las mismas cartas, el experto ganó {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert tied {score}.</source>
        <translation>Con las mismas cartas, el experto empató {score}.</translation>
    </message>
    <message>
        <source>With the same cards, the expert lost {score}.</source>
        <translation>Con las mismas cartas, el experto perdió {score}.</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>Jugador cuyo juego se repasa</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>The expert is playing…</source>
        <translation>El experto está jugando…</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>{name} chose</source>
        <translation>{name} eligió</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Usted eligió</translation>
    </message>
    <message>
        <source>Perhaps a little better</source>
        <translation>Quizá algo mejor</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>The coach would have said: “{reason}”</source>
        <translation>El entrenador habría dicho: «{reason}»</translation>
    </message>
    <message>
        <source>Your score, against par (dashed)</source>
        <translation>Sus puntos y el ideal (a trazos)</translation>
    </message>
    <message>
        <source>chance of winning</source>
        <translation>probabilidad de ganar</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Su probabilidad de ganar</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in this deal could have been better.</source>
        <translation>
            <numerusform>%n jugada de esta mano pudo ser mejor.</numerusform>
            <numerusform>%n jugadas de esta mano pudieron ser mejores.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was well played.</source>
        <translation>Esta mano se jugó bien.</translation>
    </message>
    <message>
        <source>There was nothing to decide in this deal.</source>
        <translation>En esta mano no hubo nada que decidir.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards had to be guessed, so the coach leaves %n decision(s) ungraded.</source>
        <translation>
            <numerusform>Hubo que suponer algunas cartas, así que el entrenador deja %n decisión sin calificar.</numerusform>
            <numerusform>Hubo que suponer algunas cartas, así que el entrenador deja %n decisiones sin calificar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The costliest mistake was in deal {number}.</source>
        <translation>El error más caro fue en la mano {number}.</translation>
    </message>
    <message>
        <source>Worth practising: {idea}.</source>
        <translation>Conviene practicar: {idea}.</translation>
    </message>
    <message numerus="yes">
        <source>The game was as good as over during %n decision(s).</source>
        <translation>
            <numerusform>La partida estaba casi resuelta en %n decisión.</numerusform>
            <numerusform>La partida estaba casi resuelta en %n decisiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>Al contar, {name} se equivocó por %n punto en total.</numerusform>
            <numerusform>Al contar, {name} se equivocó por %n puntos en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You miscounted by %n point(s) in all.</source>
        <translation>
            <numerusform>Al contar, se equivocó por %n punto en total.</numerusform>
            <numerusform>Al contar, se equivocó por %n puntos en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach agreed with every decision.</source>
        <translation>El entrenador está de acuerdo con todas las decisiones.</translation>
    </message>
    <message>
        <source>The file does not name the discard, so the {cards} is a guess. The player knew the real card, and that can change the best move.</source>
        <translation>El archivo no indica el descarte, así que es una suposición ({cards}). El jugador conocía la carta real, y eso puede cambiar la mejor jugada.</translation>
    </message>
    <message>
        <source>Guessed in this hand: {cards}.</source>
        <translation>Cartas supuestas en esta mano: {cards}.</translation>
    </message>
    <message>
        <source>Only for the decisions that could be judged.</source>
        <translation>Solo por las decisiones que se pudieron juzgar.</translation>
    </message>
    <message>
        <source>The coach agreed with every decision that it could judge.</source>
        <translation>El entrenador está de acuerdo con todas las decisiones que pudo juzgar.</translation>
    </message>
    <message>
        <source>In those deals, the file does not name the discard.</source>
        <translation>En esas manos, el archivo no indica el descarte.</translation>
    </message>
    <message>
        <source>At every decision, the coach found a better move.</source>
        <translation>En cada decisión, el entrenador encontró una jugada mejor.</translation>
    </message>
    <message numerus="yes">
        <source>{name} chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>{name} eligió la mejor jugada, o una equivalente, en {right} de %n decisión.</numerusform>
            <numerusform>{name} eligió la mejor jugada, o una equivalente, en {right} de %n decisiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose the best move, or one as good, in {right} of %n decision(s).</source>
        <translation>
            <numerusform>Eligió la mejor jugada, o una equivalente, en {right} de %n decisión.</numerusform>
            <numerusform>Eligió la mejor jugada, o una equivalente, en {right} de %n decisiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The misses include %n close call(s).</source>
        <translation>
            <numerusform>De los fallos, %n fue por muy poco.</numerusform>
            <numerusform>De los fallos, %n fueron por muy poco.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won, and gave almost nothing away.</source>
        <translation>Ganó, y casi no regaló nada.</translation>
    </message>
    <message>
        <source>You won, but made it harder than it need have been.</source>
        <translation>Ganó, pero se lo puso más difícil de lo necesario.</translation>
    </message>
    <message>
        <source>You lost, but better play would hardly have helped.</source>
        <translation>Perdió, pero jugar mejor apenas habría servido.</translation>
    </message>
    <message>
        <source>Better play would have given you a real chance.</source>
        <translation>Con mejor juego habría tenido una oportunidad real.</translation>
    </message>
    <message numerus="yes">
        <source>In all, mistakes cost you about %n point(s).</source>
        <translation>
            <numerusform>En total, los errores le costaron cerca de %n punto.</numerusform>
            <numerusform>En total, los errores le costaron unos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards were about average.</source>
        <translation>Las cartas fueron normales.</translation>
    </message>
    <message>
        <source>The cards were kinder than usual.</source>
        <translation>Las cartas fueron mejores de lo habitual.</translation>
    </message>
    <message>
        <source>The cards were poorer than usual.</source>
        <translation>Las cartas fueron peores de lo habitual.</translation>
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
        <translation>Dar nombre a estas reglas</translation>
    </message>
    <message>
        <source>Grandma&apos;s rules</source>
        <translation>Las reglas de la abuela</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>They will be in the list of rules from now on.</source>
        <translation>Desde ahora estarán en la lista de reglas.</translation>
    </message>
    <message>
        <source>Other rules have that name already.</source>
        <translation>Ya hay otras reglas con ese nombre.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Hand {number} of {hands}</source>
        <translation>Mano {number} de {hands}</translation>
    </message>
    <message>
        <source>League round</source>
        <translation>Ronda de liga</translation>
    </message>
    <message>
        <source>Tied: play on</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>To {points}. {match}</source>
        <translation>A {points}. {match}</translation>
    </message>
    <message>
        <source>Game to {points}</source>
        <translation>Partida a {points}</translation>
    </message>
    <message>
        <source>Euchre, to {points} points</source>
        <translation>Euchre, a {points} puntos</translation>
    </message>
    <message>
        <source>A league round of {hands} hands</source>
        <translation>Una ronda de liga de {hands} manos</translation>
    </message>
    <message>
        <source>{one} against {other}. First deal: {dealer}.</source>
        <translation>{one} contra {other}. Reparte primero: {dealer}.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves. First deal: {dealer}.</source>
        <translation>Cada uno juega para sí. Reparte primero: {dealer}.</translation>
    </message>
    <message>
        <source>{one} play against {other}. First deal: {dealer}.</source>
        <translation>{one} juegan contra {other}. Reparte primero: {dealer}.</translation>
    </message>
    <message>
        <source>Your partner is {partner}. First deal: {dealer}.</source>
        <translation>Usted juega con {partner}. Reparte primero: {dealer}.</translation>
    </message>
    <message>
        <source>Head start ({scores}).</source>
        <translation>Ventaja ({scores}).</translation>
    </message>
    <message>
        <source>{team} win, {won} to {lost}!</source>
        <translation>¡{team} ganan, {won} a {lost}!</translation>
    </message>
    <message>
        <source>Made trump</source>
        <translation>Cantó triunfo</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Capotes</translation>
    </message>
    <message>
        <source>Loners tried</source>
        <translation>Manos a solas</translation>
    </message>
    <message>
        <source>Euchred the others</source>
        <translation>Euchres al rival</translation>
    </message>
    <message>
        <source>Euchres scored</source>
        <translation>Euchres logrados</translation>
    </message>
    <message>
        <source>Us: {us}. Them: {them}. Game to {points}.</source>
        <translation>Nosotros: {us}. Ellos: {them}. Partida a {points}.</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nosotros</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Ellos</translation>
    </message>
    <message>
        <source>Each hand is written here when it ends.</source>
        <translation>Cada mano se anota aquí cuando termina.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Cantó</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Triunfo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>{name}, alone</source>
        <translation>{name}, a solas</translation>
    </message>
    <message numerus="yes">
        <source>Made, %n trick(s)</source>
        <translation>
            <numerusform>Conseguido, %n baza</numerusform>
            <numerusform>Conseguido, %n bazas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Euchred, %n trick(s)</source>
        <translation>
            <numerusform>Euchre, %n baza</numerusform>
            <numerusform>Euchre, %n bazas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>{seat}: name</source>
        <translation>{seat}: nombre</translation>
    </message>
    <message>
        <source>Computer player. {style}</source>
        <translation>Máquina. {style}</translation>
    </message>
    <message>
        <source>Called {name} at the table.</source>
        <translation>En la mesa se llama {name}.</translation>
    </message>
    <message>
        <source>Someone who plays on their own phone, tablet or computer.</source>
        <translation>Alguien que juega en su propio teléfono, tableta o equipo.</translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>Allo&amp;w hints, Open Cards and undo</source>
        <translation>Permitir pistas, Cartas a la vista y Deshacer</translation>
    </message>
    <message>
        <source>A visitor</source>
        <translation>Una visita</translation>
    </message>
    <message>
        <source>On another device</source>
        <translation>En otro dispositivo</translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name} ({level})</translation>
    </message>
    <message>
        <source>At least one seat needs a person.</source>
        <translation>Hace falta al menos una persona en la mesa.</translation>
    </message>
    <message>
        <source>To play alone as someone else, first switch to them in File &gt; People.</source>
        <translation>Para que otra persona juegue sola, cambie primero a ella en Archivo &gt; Personas.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Each hand is hidden until its owner is ready.</source>
        <translation>Se turnan ante esta pantalla. Cada mano queda oculta hasta que su jugador esté listo.</translation>
    </message>
    <message>
        <source>Your cards will be on this screen. To make it the table that everyone looks at, put your own seat on another device too.</source>
        <translation>Sus cartas estarán en esta pantalla. Para que sea la mesa que todos miran, ponga también su lugar en otro dispositivo.</translation>
    </message>
    <message>
        <source>This screen will be the table, and will show only what everyone may see.</source>
        <translation>Esta pantalla será la mesa, y solo mostrará lo que todos pueden ver.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Dos jugadores tienen el mismo nombre. Cambie uno, por favor.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Play It Here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Free the Seat</source>
        <translation>Liberar el lugar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Con conexión</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Juega la máquina</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Lugar libre</translation>
    </message>
    <message>
        <source>Waiting for someone to join</source>
        <translation>Esperando a alguien</translation>
    </message>
    <message>
        <source>Wait for Them</source>
        <translation>Esperar a que vuelva</translation>
    </message>
    <message>
        <source>Let the Computer Play</source>
        <translation>Que juegue la máquina</translation>
    </message>
    <message>
        <source>Let {name} play at this computer? Whenever it is their turn, the others look away.</source>
        <translation>¿Quiere que {name} juegue en este equipo? Cuando le toque, los demás no deben mirar.</translation>
    </message>
    <message>
        <source>The rest of this game will be played without phones.</source>
        <translation>El resto de la partida se jugará sin teléfonos.</translation>
    </message>
    <message>
        <source>Take {name} out of the game? It will wait until the seat is filled.</source>
        <translation>¿Sacar a {name} de la partida? Esta esperará hasta que se ocupe el lugar.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Lan&amp;guage:</source>
        <translation>Idioma:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>&amp;Animation and pace:</source>
        <translation>Animación y ritmo:</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>Activar sonidos</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Volumen:</translation>
    </message>
    <message>
        <source>Let the computer players make re&amp;marks</source>
        <translation>Permitir comentarios de la máquina</translation>
    </message>
    <message>
        <source>Any mistake</source>
        <translation>Cualquier error</translation>
    </message>
    <message>
        <source>Only blunders</source>
        <translation>Solo errores graves</translation>
    </message>
    <message>
        <source>The &amp;tutor stops at:</source>
        <translation>El tutor avisa de:</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>&amp;Show each count, and what I missed</source>
        <translation>Mostrar cada recuento y lo que no conté</translation>
    </message>
    <message>
        <source>&amp;Count my cards for me</source>
        <translation>Contar mis cartas por mí</translation>
    </message>
    <message>
        <source>Count slowly, and wait for me</source>
        <translation>Contar despacio y esperarme</translation>
    </message>
    <message>
        <source>Take the &amp;rest when they are surely mine</source>
        <translation>Llevarme las bazas restantes si son seguras</translation>
    </message>
    <message>
        <source>Show the score with a si&amp;x and a four</source>
        <translation>Marcar los puntos con un seis y un cuatro</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>&amp;You:</source>
        <translation>Usted:</translation>
    </message>
    <message>
        <source>&amp;West:</source>
        <translation>Oeste:</translation>
    </message>
    <message>
        <source>&amp;North:</source>
        <translation>Norte:</translation>
    </message>
    <message>
        <source>&amp;East:</source>
        <translation>Este:</translation>
    </message>
    <message>
        <source>The computer player&apos;s own name</source>
        <translation>El nombre del personaje</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Texto y cartas…</translation>
    </message>
    <message>
        <source>Euchre</source>
        <translation>Euchre</translation>
    </message>
    <message>
        <source>Every Game</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>El de este equipo</translation>
    </message>
    <message>
        <source>All but the tiniest mistakes</source>
        <translation>Todo salvo errores mínimos</translation>
    </message>
    <message>
        <source>Bigger mistakes</source>
        <translation>Errores importantes</translation>
    </message>
    <message>
        <source>Play my &amp;last card for me</source>
        <translation>Jugar mi última carta por mí</translation>
    </message>
    <message>
        <source>S&amp;kip ahead while I sit out</source>
        <translation>Saltar la mano cuando no juego</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy &amp;Deal as Text</source>
        <translation>Copiar la mano como texto</translation>
    </message>
    <message>
        <source>Copy Deal as &amp;Picture</source>
        <translation>Copiar la mano como imagen</translation>
    </message>
    <message>
        <source>Copy &amp;Count as Text</source>
        <translation>Copiar el recuento como texto</translation>
    </message>
    <message>
        <source>Copy Count as P&amp;icture</source>
        <translation>Copiar el recuento como imagen</translation>
    </message>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Copiar el reto</translation>
    </message>
    <message>
        <source>P&amp;lay a Challenge…</source>
        <translation>Jugar un reto…</translation>
    </message>
    <message>
        <source>No cards to copy</source>
        <translation>No hay cartas que copiar</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>{cards}, with the starter {card}</source>
        <translation>{cards}, con la muestra {card}</translation>
    </message>
    <message>
        <source>{cards} in the crib, with the starter {card}</source>
        <translation>{cards} en la cuna, con la muestra {card}</translation>
    </message>
    <message>
        <source>{cards}, with no starter</source>
        <translation>{cards}, sin muestra</translation>
    </message>
    <message>
        <source>To the crib: {cards}</source>
        <translation>Para la cuna: {cards}</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>My crib</source>
        <translation>Mi cuna</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <translation>Total: {points}</translation>
    </message>
    <message>
        <source>Five-card cribbage</source>
        <translation>Cribbage de cinco cartas</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Tres jugadores</translation>
    </message>
    <message>
        <source>Four players, as partners</source>
        <translation>Cuatro jugadores, por parejas</translation>
    </message>
    <message>
        <source>Dealer: my opponent</source>
        <translation>Reparte: mi rival</translation>
    </message>
    <message>
        <source>Score: {ours} for me and {theirs} against, playing to {target} points</source>
        <translation>Marcador: {ours} para mí y {theirs} en contra, partida a {target} puntos</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Descubierta</translation>
    </message>
    <message>
        <source>Dealer: on my left</source>
        <translation>Reparte: a mi izquierda</translation>
    </message>
    <message>
        <source>Dealer: my partner</source>
        <translation>Reparte: mi pareja</translation>
    </message>
    <message>
        <source>Dealer: on my right</source>
        <translation>Reparte: a mi derecha</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, playing to {target} points</source>
        <translation>Marcador: {ours} para nosotros y {theirs} para ellos, partida a {target} puntos</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Reglas: {rules}</translation>
    </message>
    <message>
        <source>Score: {ours} for me, {theirs} on my left and {third} on my right, playing to {target} points</source>
        <translation>Marcador: {ours} para mí, {theirs} a mi izquierda y {third} a mi derecha, partida a {target} puntos</translation>
    </message>
    <message>
        <source>Score: {ours} for us and {theirs} for them, in hand {number} of {hands}</source>
        <translation>Marcador: {ours} para nosotros y {theirs} para ellos, en la mano {number} de {hands}</translation>
    </message>
    <message>
        <source>I went under with {cards}, and drew {drawn}</source>
        <translation>Cambié {cards} por {drawn}</translation>
    </message>
    <message>
        <source>Another player went under with {cards}</source>
        <translation>Otro jugador cambió {cards}</translation>
    </message>
    <message>
        <source>Turned up: {card}</source>
        <translation>Carta descubierta: {card}</translation>
    </message>
    <message>
        <source>Everyone passed in the first round.</source>
        <translation>Todos pasaron en la primera vuelta.</translation>
    </message>
    <message>
        <source>Card Table: {game}</source>
        <translation>Card Table: {game}</translation>
    </message>
    <message>
        <source>I was dealt: {cards}</source>
        <translation>Recibí: {cards}</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Mi mano</translation>
    </message>
    <message>
        <source>Dealer: me</source>
        <translation>Reparto yo</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Round {number} of {deals}. Score so far: {points}</source>
        <translation>Ronda {number} de {deals}. Puntos hasta ahora: {points}</translation>
    </message>
</context>
<context>
    <name>ShowRecords</name>
    <message>
        <source>Average hand</source>
        <translation>Valor medio de la mano</translation>
    </message>
    <message>
        <source>Average crib</source>
        <translation>Valor medio de la cuna</translation>
    </message>
    <message>
        <source>Right counts, of all tries</source>
        <translation>Cuentas correctas, de todos los intentos</translation>
    </message>
    <message>
        <source>Points missed in a count</source>
        <translation>Puntos sin contar por recuento</translation>
    </message>
    <message>
        <source>Times you counted too many</source>
        <translation>Veces que contó de más</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Fives among the cards dealt</source>
        <translation>Cincos entre las cartas recibidas</translation>
    </message>
    <message>
        <source>Jacks cut as the dealer</source>
        <translation>Jotas de muestra al repartir</translation>
    </message>
    <message>
        <source>A crib of {points}</source>
        <translation>Una cuna de {points}</translation>
    </message>
    <message>
        <source>A hand of {points}</source>
        <translation>Una mano de {points}</translation>
    </message>
    <message>
        <source>Hands counted</source>
        <translation>Manos contadas</translation>
    </message>
    <message>
        <source>Points in hands</source>
        <translation>Puntos de las manos</translation>
    </message>
    <message>
        <source>Cribs counted</source>
        <translation>Cunas contadas</translation>
    </message>
    <message>
        <source>Points in cribs</source>
        <translation>Puntos de las cunas</translation>
    </message>
    <message>
        <source>Right counts</source>
        <translation>Recuentos correctos</translation>
    </message>
    <message>
        <source>Points missed</source>
        <translation>Puntos olvidados</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Cartas recibidas</translation>
    </message>
    <message>
        <source>Fives dealt</source>
        <translation>Cincos recibidos</translation>
    </message>
    <message>
        <source>Starters cut</source>
        <translation>Muestras cortadas</translation>
    </message>
</context>
<context>
    <name>SolitairePresenter</name>
    <message>
        <source>&amp;Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Solitaire cribbage table</source>
        <translation>Mesa de cribbage solitario</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Su mano</translation>
    </message>
    <message>
        <source>Crib</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Goal: {target}</source>
        <translation>Meta: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {last}</source>
        <translation>Ronda {round} de {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Queda %n carta</numerusform>
            <numerusform>Quedan %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>Last hand</source>
        <translation>Última mano</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>The last four cards stand alone, with no starter or crib.</source>
        <translation>Las últimas cuatro cartas cuentan solas, sin muestra ni cuna.</translation>
    </message>
    <message>
        <source>You scored {score}</source>
        <translation>Usted anotó {score}</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>La mano ha terminado</translation>
    </message>
    <message>
        <source>Peg 81 in one trip through the deck for a medal, or 121 to win.</source>
        <translation>Anote 81 en una pasada del mazo para lograr medalla, o 121 para ganar.</translation>
    </message>
    <message>
        <source>The crib scores for you too.</source>
        <translation>La cuna también cuenta a su favor.</translation>
    </message>
    <message>
        <source>Click two cards, or press 1 to 6.</source>
        <translation>Haga clic en dos cartas o pulse de 1 a 6.</translation>
    </message>
    <message>
        <source>His heels: {points}.</source>
        <translation>Por la jota: {points}.</translation>
    </message>
    <message>
        <source>That is what an expert scores with these cards. One who could see them all would score {most}.</source>
        <translation>Es lo que anota un experto con estas cartas. Si pudiera verlas todas, anotaría {most}.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida terminó</translation>
    </message>
    <message>
        <source>Welcome to solitaire cribbage</source>
        <translation>¡Juguemos al cribbage solitario!</translation>
    </message>
    <message>
        <source>One hand to go</source>
        <translation>Queda una mano</translation>
    </message>
    <message>
        <source>Ready for the next round</source>
        <translation>A la siguiente ronda</translation>
    </message>
    <message>
        <source>Deal the cards (Enter).</source>
        <translation>Reparta las cartas (Enter).</translation>
    </message>
    <message>
        <source>Choose two cards for the crib</source>
        <translation>Elija dos cartas para la cuna</translation>
    </message>
    <message>
        <source>Choose one more card</source>
        <translation>Elija una carta más</translation>
    </message>
    <message>
        <source>Click a card, or press 1 to 6.</source>
        <translation>Haga clic en una carta o pulse de 1 a 6.</translation>
    </message>
    <message>
        <source>Ready to cut</source>
        <translation>Ya puede cortar</translation>
    </message>
    <message>
        <source>Cut puts these two in the crib and turns up the starter.</source>
        <translation>Al cortar, estas dos van a la cuna y se descubre la muestra.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>{medal} medal!</source>
        <translation>¡Medalla de {medal}!</translation>
    </message>
    <message>
        <source>You scored {score}, which is {short} short of a win.</source>
        <translation>Anotó {score} y quedó a {short} de ganar.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Usted ganó!</translation>
    </message>
    <message>
        <source>You reached {score} in {counts} counts.</source>
        <translation>Llegó a {score} en {counts} recuentos.</translation>
    </message>
    <message>
        <source>Hands: {hands}. Cribs: {cribs}.</source>
        <translation>Manos: {hands}. Cunas: {cribs}.</translation>
    </message>
    <message>
        <source>An assisted game does not enter the hall of fame.</source>
        <translation>Una partida con ayuda no entra en el salón de la fama.</translation>
    </message>
    <message>
        <source>Par: {score}</source>
        <translation>Ideal: {score}</translation>
    </message>
</context>
<context>
    <name>StakeChoice</name>
    <message>
        <source>No chips</source>
        <translation>Sin fichas</translation>
    </message>
    <message>
        <source>Start A&amp;gain</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%n chip(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>You can start again with {chips}.</source>
        <translation>Puede empezar de nuevo con {chips}.</translation>
    </message>
    <message>
        <source>That is too few to play this game for chips.</source>
        <translation>No alcanza para apostar en esta partida.</translation>
    </message>
    <message>
        <source>They are play money, and just for fun.</source>
        <translation>No son dinero real: son solo para divertirse.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n chip(s).</source>
        <translation>
            <numerusform>Tiene %n ficha.</numerusform>
            <numerusform>Tiene %n fichas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Assisted games only</source>
        <translation>Solo partidas con ayuda</translation>
    </message>
    <message>
        <source>Games played with a hint, undo or other help are kept apart.</source>
        <translation>Las partidas con pistas, deshacer u otra ayuda se cuentan aparte.</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Juego:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>Rivales:</translation>
    </message>
    <message>
        <source>&amp;Finished Games…</source>
        <translation>Partidas terminadas…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>Poner a cero…</translation>
    </message>
    <message>
        <source>The highest come first. No game gives more than one hand and one crib.</source>
        <translation>Primero las más altas. De cada partida, como mucho una mano y una cuna.</translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation>Exportar las estadísticas</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Statistics for {name}</source>
        <translation>Estadísticas de {name}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Best Hands</source>
        <translation>Mejores manos</translation>
    </message>
    <message>
        <source>None of your games fits the choices above.</source>
        <translation>Ninguna de sus partidas coincide con lo elegido arriba.</translation>
    </message>
    <message>
        <source>You have not finished a game of this kind yet.</source>
        <translation>Aún no ha terminado ninguna partida de este tipo.</translation>
    </message>
    <message>
        <source>Games shown: {shown} of {all}. For the others, change the choices above.</source>
        <translation>Partidas mostradas: {shown} de {all}. Para ver las demás, cambie lo elegido arriba.</translation>
    </message>
    <message>
        <source>Older games are still being added to some of these figures.</source>
        <translation>Aún se están sumando partidas antiguas a algunas de estas cifras.</translation>
    </message>
    <message>
        <source>There is nothing to show here yet.</source>
        <translation>Aquí aún no hay nada que mostrar.</translation>
    </message>
    <message>
        <source>Your opponents&apos; figures are their average.</source>
        <translation>Las cifras de sus rivales son su promedio.</translation>
    </message>
    <message>
        <source>The coach is still grading your games.</source>
        <translation>El entrenador aún está calificando sus partidas.</translation>
    </message>
    <message>
        <source>“{file}” could not be written. {cause}</source>
        <translation>No se pudo escribir «{file}». {cause}</translation>
    </message>
    <message>
        <source>Your statistics are now in “{file}”.</source>
        <translation>Sus estadísticas ya están en «{file}».</translation>
    </message>
    <message>
        <source>Start the statistics of every game again from nothing? This cannot be undone. Your finished games, hall of fame and chips are kept.</source>
        <translation>¿Poner a cero las estadísticas de todos los juegos? No se puede deshacer. Se conservan sus partidas terminadas, el salón de la fama y sus fichas.</translation>
    </message>
    <message>
        <source>Nobody else&apos;s statistics change.</source>
        <translation>Las estadísticas de los demás no cambian.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Poner a cero</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Click to copy. With this number a friend can play the same cards.</source>
        <translation>Haga clic para copiar. Con este número, un amigo puede jugar las mismas cartas.</translation>
    </message>
    <message>
        <source>Deal no. {number}</source>
        <translation>Reparto n.º {number}</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>No se está guardando</translation>
    </message>
    <message>
        <source>Cards marked ? are guesses</source>
        <translation>Las cartas con ? son supuestas</translation>
    </message>
    <message numerus="yes">
        <source>Stake: %n chip(s)</source>
        <translation>
            <numerusform>Apuesta: %n ficha</numerusform>
            <numerusform>Apuesta: %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge, assisted</source>
        <translation>Reto, con ayuda</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Assisted game</source>
        <translation>Partida con ayuda</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Your choice</source>
        <translation>Su elección</translation>
    </message>
    <message>
        <source>&amp;Leave This Game (It Is Kept)</source>
        <translation>Dejar esta partida (se guarda)</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>{number} face down</source>
        <translation>{number} boca abajo</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>sin cartas</translation>
    </message>
    <message>
        <source>{pile}: {cards}.</source>
        <translation>{pile}: {cards}.</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carta boca abajo</translation>
    </message>
    <message>
        <source>{number} of {cards}</source>
        <translation>{number} de {cards}</translation>
    </message>
    <message>
        <source>{words} (a guess)</source>
        <translation>{words} (suposición)</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>carta sugerida</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>se puede jugar</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>no se puede jugar</translation>
    </message>
    <message>
        <source>Deck: {number} face down.</source>
        <translation>Mazo: {number} boca abajo.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Everyone but {name}, please look away.</source>
        <translation>Todos menos {name}: no miren, por favor.</translation>
    </message>
    <message>
        <source>{name}, choose Show My Cards (Enter) when nobody else is looking.</source>
        <translation>{name}, elija Ver mis cartas (Enter) cuando nadie más mire.</translation>
    </message>
    <message>
        <source>&amp;Hide My Cards</source>
        <translation>Ocultar mis cartas</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>Repartir otra vez</translation>
    </message>
    <message>
        <source>Show My Cards</source>
        <translation>Ver mis cartas</translation>
    </message>
    <message>
        <source>Click the two starred cards, or press their numbers.</source>
        <translation>Haga clic en las dos cartas con estrella o pulse sus números.</translation>
    </message>
    <message>
        <source>Click the starred card, or press its number from the left.</source>
        <translation>Haga clic en la carta con estrella o pulse su número.</translation>
    </message>
    <message>
        <source>Click a card, or press its number from the left.</source>
        <translation>Haga clic en una carta o pulse su número desde la izquierda.</translation>
    </message>
    <message>
        <source>{name}, a computer player</source>
        <translation>{name}, personaje de la máquina</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>&amp;Match Card</source>
        <translation>Hoja de la serie</translation>
    </message>
    <message>
        <source>Choose {button}, or press Enter.</source>
        <translation>Elija {button} o pulse Enter.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El principio</translation>
    </message>
    <message>
        <source>Choose Forward to step through.</source>
        <translation>Elija Adelante para ir paso a paso.</translation>
    </message>
    <message>
        <source>Play a Real Game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>For this lesson: {move}.</source>
        <translation>En esta lección: {move}.</translation>
    </message>
</context>
<context>
    <name>ThemesDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Dificultad:</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variada</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un poco de todo</translation>
    </message>
    <message>
        <source>{solved} of {total}</source>
        <translation>{solved} de {total}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Title screen</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>Learn to Play…</source>
        <translation>Aprender a jugar…</translation>
    </message>
    <message>
        <source>Practice and Puzzles</source>
        <translation>Práctica y problemas</translation>
    </message>
    <message>
        <source>Play with Phones…</source>
        <translation>Jugar con teléfonos…</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personas…</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Larger Text…</source>
        <translation>Texto más grande…</translation>
    </message>
    <message>
        <source>Text and Cards…</source>
        <translation>Texto y cartas…</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>Juega {name}</translation>
    </message>
    <message>
        <source>Switch to {name}</source>
        <translation>Cambiar a {name}</translation>
    </message>
    <message>
        <source>Your game is waiting. The score is {score}.</source>
        <translation>Su partida le espera. Marcador: {score}.</translation>
    </message>
    <message>
        <source>Your match is waiting for its next game.</source>
        <translation>Su serie espera la siguiente partida.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Choose a game: click its button, or use the arrow keys and Enter.</source>
        <translation>Elija un juego: haga clic en su botón, o use las flechas y Enter.</translation>
    </message>
    <message>
        <source>{name} is playing. Choose a game, or choose your own picture.</source>
        <translation>Juega {name}. Elija un juego, o su propia imagen.</translation>
    </message>
    <message>
        <source>Sound: On</source>
        <translation>Sonido: sí</translation>
    </message>
    <message>
        <source>Sound: Off</source>
        <translation>Sonido: no</translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Card Tracker</source>
        <translation>Cartas por ver</translation>
    </message>
    <message numerus="yes">
        <source>You have yet to see %n card(s).</source>
        <translation>
            <numerusform>Le queda %n carta por ver.</numerusform>
            <numerusform>Le quedan %n cartas por ver.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out of {suits}.</source>
        <translation>{name} ya no tiene {suits}.</translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message>
        <source>Your earlier settings have been brought back.</source>
        <translation>Se recuperaron sus ajustes anteriores.</translation>
    </message>
    <message>
        <source>Your earlier results, hall of fame and chips have been brought back.</source>
        <translation>Se recuperaron sus resultados, su salón de la fama y sus fichas anteriores.</translation>
    </message>
    <message>
        <source>An unfinished game has been brought back.</source>
        <translation>Se recuperó una partida sin terminar.</translation>
    </message>
    <message>
        <source>The file that held your results has been deleted or emptied, so your statistics, hall of fame and chips start again. Your unfinished games are safe.</source>
        <translation>El archivo de sus resultados se borró o se vació, así que sus estadísticas, su salón de la fama y sus fichas empiezan de nuevo. Sus partidas sin terminar están a salvo.</translation>
    </message>
    <message>
        <source>Some of your results could not be read. All the rest have been kept.</source>
        <translation>No se pudieron leer algunos de sus resultados. Todos los demás se conservaron.</translation>
    </message>
    <message>
        <source>A setting could not be read. All the others have been kept.</source>
        <translation>No se pudo leer un ajuste. Todos los demás se conservaron.</translation>
    </message>
    <message>
        <source>A copy of the damaged file has been kept as {file}</source>
        <translation>Se conservó una copia del archivo dañado como {file}</translation>
    </message>
    <message>
        <source>Your settings could not be read, so the usual ones are used.</source>
        <translation>No se pudieron leer sus ajustes, así que se usan los habituales.</translation>
    </message>
    <message>
        <source>Your results could not be read, so the hall of fame starts empty.</source>
        <translation>No se pudieron leer sus resultados, así que el salón de la fama empieza vacío.</translation>
    </message>
    <message>
        <source>An unfinished game could not be read.</source>
        <translation>No se pudo leer una partida sin terminar.</translation>
    </message>
    <message>
        <source>The note of who is playing could not be read. Nobody&apos;s games are lost.</source>
        <translation>No se pudo leer quién estaba jugando. No se ha perdido ninguna partida.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
    <message>
        <source>It has been kept as {file}</source>
        <translation>Se conservó como {file}</translation>
    </message>
    <message>
        <source>It has been left as {file}</source>
        <translation>Se dejó como {file}</translation>
    </message>
    <message>
        <source>Card Table could not write to its folder, {folder}

{cause}

What was stored before is unharmed. You can play on, and Card Table will keep trying.</source>
        <translation>Card Table no pudo escribir en su carpeta, {folder}

{cause}

Lo que ya estaba guardado sigue intacto. Puede seguir jugando; Card Table seguirá intentándolo.</translation>
    </message>
    <message>
        <source>That change could not be stored.</source>
        <translation>No se pudo guardar ese cambio.</translation>
    </message>
    <message>
        <source>Your results and chips cannot be read just now.</source>
        <translation>Ahora no se pueden leer sus resultados ni sus fichas.</translation>
    </message>
    <message>
        <source>Your latest answers in Practice could not be stored, and will be lost if you exit.</source>
        <translation>Sus últimas respuestas de práctica no se pudieron guardar, y se perderán si sale.</translation>
    </message>
    <message>
        <source>A finished game could not be stored, and will be lost if you exit.</source>
        <translation>No se pudo guardar una partida terminada, y se perderá si sale.</translation>
    </message>
    <message>
        <source>Your latest moves could not be stored, and will be lost if you exit.</source>
        <translation>No se pudieron guardar sus últimas jugadas, y se perderán si sale.</translation>
    </message>
    <message>
        <source>Cancel, and put that right or use Save As to keep the game somewhere else.</source>
        <translation>Cancele y resuélvalo, o use «Guardar como» para conservar la partida en otro lugar.</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>The tutor is switched on. Keep it for this game?</source>
        <translation>El tutor está activado. ¿Mantenerlo en esta partida?</translation>
    </message>
    <message>
        <source>&amp;Keep the Tutor</source>
        <translation>Mantener el tutor</translation>
    </message>
    <message>
        <source>&amp;Switch It Off</source>
        <translation>Desactivarlo</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <translation>Usted eligió: {move}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Hay una jugada mejor</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mejor: {move}</translation>
    </message>
</context>
<context>
    <name>TutorNote</name>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>&amp;Think Again</source>
        <translation>Pensarlo mejor</translation>
    </message>
    <message>
        <source>&amp;Show Me</source>
        <translation>Ver la mejor</translation>
    </message>
    <message>
        <source>&amp;Play Anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>hand hold holding held have had dealt kept keep</source>
        <translation>mano tengo tenía tuve guardé</translation>
    </message>
    <message>
        <source>starter cut turned turn up upcard down turnup flipped kitty</source>
        <translation>muestra descubierta corte rechazada</translation>
    </message>
    <message>
        <source>played plays play led leads lead</source>
        <translation>jugada jugadas jugó jugué juega sale salió salida</translation>
    </message>
    <message>
        <source>I I&apos;ve my he she they we it dealer got was were is with in on then so far card cards</source>
        <translation>yo mi mis él ella ellos era fue es con en luego carta cartas</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Cards, Table and Text…</source>
        <translation>Cartas, mesa y texto…</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Read My &amp;Hand</source>
        <translation>Leer mi mano</translation>
    </message>
    <message>
        <source>Read the Cards in &amp;Play</source>
        <translation>Leer las cartas en juego</translation>
    </message>
    <message>
        <source>Read &amp;Trump or the Starter</source>
        <translation>Leer el triunfo o la muestra</translation>
    </message>
    <message>
        <source>Read the &amp;Score</source>
        <translation>Leer el marcador</translation>
    </message>
    <message>
        <source>Read the &amp;Last Moves</source>
        <translation>Leer las últimas jugadas</translation>
    </message>
    <message>
        <source>{first} to {last} read the table aloud.</source>
        <translation>Las teclas {first} a {last} leen la mesa en voz alta.</translation>
    </message>
</context>
<context>
    <name>WhoIsWhoDialog</name>
    <message>
        <source>Bring In a Backup</source>
        <translation>Importar una copia de seguridad</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>This backup was made on {date}. Its games are added to those already here. Nothing is lost, and no game counts twice.</source>
        <translation>Esta copia se hizo el {date}. Sus partidas se suman a las que ya hay aquí. No se pierde nada, y ninguna partida cuenta dos veces.</translation>
    </message>
    <message>
        <source>Please check who each person in it is.</source>
        <translation>Compruebe quién es cada persona.</translation>
    </message>
    <message>
        <source>&amp;Bring It In</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Add as a new person</source>
        <translation>Añadir como persona nueva</translation>
    </message>
    <message>
        <source>This is me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>The same person as {name}</source>
        <translation>La misma persona que {name}</translation>
    </message>
    <message>
        <source>Two of them cannot be the same person.</source>
        <translation>Dos de ellas no pueden ser la misma persona.</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>&amp;Back to the Review</source>
        <translation>Volver al repaso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Step forward to any move, and the coach will explain it here.</source>
        <translation>Avance hasta cualquier jugada y el entrenador la explicará aquí.</translation>
    </message>
    <message>
        <source>Some of the cards behind this move had to be guessed, so the coach does not judge it.</source>
        <translation>Hubo que suponer algunas de las cartas de esta jugada, así que el entrenador no la juzga.</translation>
    </message>
    <message>
        <source>There was no choice: the rules allowed nothing else.</source>
        <translation>No había elección: las reglas no permitían otra cosa.</translation>
    </message>
    <message>
        <source>Suppose that you are {name}, and see only that hand.</source>
        <translation>Imagine que usted es {name} y solo ve esas cartas.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your game of {game} now counts as assisted.</source>
        <translation>Su partida de {game} cuenta ahora como partida con ayuda.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Your guests are waiting</source>
        <translation>Sus invitados esperan</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>E&amp;xit Anyway</source>
        <translation>Salir igualmente</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>no trump</source>
        <translation>sin triunfo</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>el comodín</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Jugador de club</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (máquina)</translation>
    </message>
    <message>
        <source>{name}: {move}</source>
        <translation>{name}: {move}</translation>
    </message>
    <message>
        <source>You keep your chips.</source>
        <translation>Conserva sus fichas.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n chip(s).</source>
        <translation>
            <numerusform>Pierde %n ficha.</numerusform>
            <numerusform>Pierde %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win %n chip(s).</source>
        <translation>
            <numerusform>Gana %n ficha.</numerusform>
            <numerusform>Gana %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie, {ours} to {theirs}</source>
        <translation>Empate, {ours} a {theirs}</translation>
    </message>
    <message>
        <source>{name} won, {ours} to {theirs}!</source>
        <translation>¡{name} ganó, {ours} a {theirs}!</translation>
    </message>
    <message>
        <source>You won, {ours} to {theirs}!</source>
        <translation>¡Usted ganó, {ours} a {theirs}!</translation>
    </message>
    <message>
        <source>You lost, {ours} to {theirs}</source>
        <translation>Usted perdió, {ours} a {theirs}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission for it.</source>
        <translation>El archivo o su carpeta es de solo lectura, o usted no tiene permiso para usarlo.</translation>
    </message>
    <message>
        <source>The file or its folder is not there.</source>
        <translation>No se encuentra el archivo o su carpeta.</translation>
    </message>
    <message>
        <source>Another program, such as antivirus or a backup, is using the file.</source>
        <translation>Otro programa, como un antivirus o una copia de seguridad, está usando el archivo.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Eso es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The system says: {cause}.</source>
        <translation>El sistema indica: {cause}.</translation>
    </message>
</context>
<context>
    <name>_Preview</name>
    <message>
        <source>Your turn</source>
        <translation>Su turno</translation>
    </message>
</context>
</TS>
