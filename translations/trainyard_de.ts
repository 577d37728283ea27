<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>DataPreview</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>A file…</source>
        <translation>Eine Datei…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ein Ordner…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Graphs and triples</source>
        <translation>Graphen und Tripel</translation>
    </message>
    <message>
        <source>Arrays and vectors</source>
        <translation>Arrays und Vektoren</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>FormWords</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Früh gestoppt</translation>
    </message>
    <message>
        <source>Queued, %1</source>
        <translation>Wartet, Platz %1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Villages</source>
        <translation>Dörfer</translation>
    </message>
    <message>
        <source>600 villages in 6 valleys, and the paths between them. Trains in seconds.</source>
        <translation>600 Dörfer in 6 Tälern und die Wege dazwischen. In Sekunden trainiert.</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>50,000 towns in 25 regions, with half a million roads. Worth a GPU.</source>
        <translation>50.000 Städte in 25 Regionen, eine halbe Million Straßen. Eine GPU lohnt sich.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>SshDialog</name>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>The answer goes to ssh, and is not kept.</source>
        <translation>Die Antwort geht an ssh und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1</translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>0 validates only at the end.</source>
        <translation>Bei 0 wird nur am Ende validiert.</translation>
    </message>
    <message>
        <source>2 for a flat map, or 3.</source>
        <translation>2 für eine flache Karte, sonst 3.</translation>
    </message>
    <message>
        <source>A .caffemodel or .safetensors file to fine-tune. A last layer of another size starts afresh.</source>
        <translation>Eine .caffemodel- oder .safetensors-Datei zum Feinabstimmen. Eine letzte Schicht anderer Größe beginnt von vorn.</translation>
    </message>
    <message>
        <source>A .solverstate file. The run goes on from its step, weights and history.</source>
        <translation>Eine .solverstate-Datei. Der Lauf setzt bei deren Schritt, Gewichten und Verlauf fort.</translation>
    </message>
    <message>
        <source>A Caffe prototxt. The run keeps a copy of its text.</source>
        <translation>Eine Caffe-prototxt-Datei. Der Lauf behält eine Kopie ihres Textes.</translation>
    </message>
    <message>
        <source>A GraphVite file needs the key {0}, and this one has none. Add it.</source>
        <translation>Eine GraphVite-Datei braucht den Schlüssel {0}, der hier fehlt. Fügen Sie ihn hinzu.</translation>
    </message>
    <message>
        <source>A Matrix Market file starts with a line such as &quot;%%MatrixMarket matrix coordinate real general&quot;. Add it, or set the format option.</source>
        <translation>Eine Matrix-Market-Datei beginnt mit einer Zeile wie „%%MatrixMarket matrix coordinate real general“. Fügen Sie sie hinzu oder setzen Sie die Option format.</translation>
    </message>
    <message>
        <source>A batch of {0} cannot be shared among {1} ranks. Raise batch_size, or pick fewer devices.</source>
        <translation>Ein Batch von {0} lässt sich nicht auf {1} Ränge verteilen. Erhöhen Sie batch_size oder wählen Sie weniger Geräte.</translation>
    </message>
    <message>
        <source>A batch of {0} repeats the {1} training samples. A smaller one would learn as much, sooner.</source>
        <translation>Ein Batch von {0} wiederholt die {1} Trainingsbeispiele. Ein kleinerer würde ebenso viel lernen, und das schneller.</translation>
    </message>
    <message>
        <source>A classifier is fitted to this share of the labelled nodes and scored on the rest.</source>
        <translation>Ein Klassifikator wird an diesen Anteil der Knoten mit Label angepasst und am Rest bewertet.</translation>
    </message>
    <message>
        <source>A column of numbers is cut into this many. Above 256, each value takes two bytes.</source>
        <translation>Eine Zahlenspalte wird in so viele Bereiche geteilt. Über 256 belegt jeder Wert zwei Bytes.</translation>
    </message>
    <message>
        <source>A dataset&apos;s stored profile is damaged, or from a newer Trainyard. Import the dataset again.</source>
        <translation>Das gespeicherte Profil eines Datensatzes ist beschädigt oder stammt aus einem neueren Trainyard. Importieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>A file of edges to score link prediction on when the run ends, in place of held-out ones.</source>
        <translation>Eine Datei mit Kanten, an denen am Ende des Laufs die Linkvorhersage bewertet wird, anstelle zurückgehaltener Kanten.</translation>
    </message>
    <message>
        <source>A file of entities and their labels, which colour the map.</source>
        <translation>Eine Datei mit Entitäten und ihren Labels, die die Karte färben.</translation>
    </message>
    <message>
        <source>A file of names and their labels, in place of any in the data. They colour and score the map, and do not shape it.</source>
        <translation>Eine Datei mit Namen und ihren Labels, anstelle der Labels in den Daten. Sie färben und bewerten die Karte, formen sie aber nicht.</translation>
    </message>
    <message>
        <source>A file of nodes and their labels. The run ends by scoring how well the vectors predict them.</source>
        <translation>Eine Datei mit Knoten und ihren Labels. Am Ende des Laufs wird bewertet, wie gut die Vektoren sie vorhersagen.</translation>
    </message>
    <message>
        <source>A file of triples to score the finished run on. It replaces any test split of the source.</source>
        <translation>Eine Datei mit Tripeln, an denen der fertige Lauf bewertet wird. Sie ersetzt einen etwaigen Testteil der Quelle.</translation>
    </message>
    <message>
        <source>A flat map.</source>
        <translation>Eine flache Karte.</translation>
    </message>
    <message>
        <source>A graph can have at most {0} nodes. Split this one.</source>
        <translation>Ein Graph kann höchstens {0} Knoten haben. Teilen Sie diesen auf.</translation>
    </message>
    <message>
        <source>A grid cannot cover the range of &quot;{0}&quot;. List its values, or give a number of random trials.</source>
        <translation>Ein Raster kann den Bereich von „{0}“ nicht abdecken. Zählen Sie die Werte auf oder geben Sie eine Anzahl zufälliger Versuche an.</translation>
    </message>
    <message>
        <source>A hyperedge joins more than two nodes, and cannot be read. Replace it with edges.</source>
        <translation>Eine Hyperkante verbindet mehr als zwei Knoten und kann nicht gelesen werden. Ersetzen Sie sie durch Kanten.</translation>
    </message>
    <message>
        <source>A knowledge graph has at most {0} triples. Train on a part of it.</source>
        <translation>Ein Wissensgraph hat höchstens {0} Tripel. Trainieren Sie auf einem Teil davon.</translation>
    </message>
    <message>
        <source>A layer&apos;s activations and the names</source>
        <translation>Aktivierungen einer Schicht und die Namen</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, as a table</source>
        <translation>Aktivierungen einer Schicht, als Tabelle</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, for the TensorBoard projector</source>
        <translation>Aktivierungen einer Schicht, für den TensorBoard-Projektor</translation>
    </message>
    <message>
        <source>A layer&apos;s activations, with the names beside them</source>
        <translation>Aktivierungen einer Schicht, Namen separat</translation>
    </message>
    <message>
        <source>A map from more neighbours, with looser clusters.</source>
        <translation>Eine Karte aus mehr Nachbarn, mit lockereren Clustern.</translation>
    </message>
    <message>
        <source>A map needs at least two vectors, and the data has one. Give more.</source>
        <translation>Eine Karte braucht mindestens zwei Vektoren, die Daten haben nur einen. Geben Sie mehr an.</translation>
    </message>
    <message>
        <source>A map on which like things lie together. A good first choice.</source>
        <translation>Eine Karte, auf der Ähnliches beieinanderliegt. Eine gute erste Wahl.</translation>
    </message>
    <message>
        <source>A map to turn.</source>
        <translation>Eine drehbare Karte.</translation>
    </message>
    <message>
        <source>A matrix of the kind &quot;{0} {1} {2}&quot; is not read as a graph. Save it as coordinate; real, integer or pattern; general or symmetric.</source>
        <translation>Eine Matrix der Art „{0} {1} {2}“ wird nicht als Graph gelesen. Speichern Sie sie als coordinate; real, integer oder pattern; general oder symmetric.</translation>
    </message>
    <message>
        <source>A module cannot be loaded: {0}. Install what it lacks, or build Trainyard again.</source>
        <translation>Ein Modul kann nicht geladen werden: {0}. Installieren Sie, was ihm fehlt, oder kompilieren Sie Trainyard neu.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A name cannot hold a line break, a tab or another control character.</source>
        <translation>Ein Name darf keinen Zeilenumbruch, Tabulator oder andere Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A net has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation>Ein Netz hat kein Feld „{0}“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>A net may have at most {0} layers.</source>
        <translation>Ein Netz darf höchstens {0} Schichten haben.</translation>
    </message>
    <message>
        <source>A number for each class, between commas, or the word balanced.</source>
        <translation>Eine Zahl je Klasse, durch Kommas getrennt, oder das Wort balanced.</translation>
    </message>
    <message>
        <source>A ranking needs to know which rows answer the same query. Name that column in the setting group.</source>
        <translation>Ein Ranking muss wissen, welche Zeilen dieselbe Anfrage beantworten. Nennen Sie diese Spalte in der Einstellung group.</translation>
    </message>
    <message>
        <source>A ranking&apos;s label is a relevance, a whole number from 0 to 31, and the column &quot;{0}&quot; holds other values. Choose another label or objective.</source>
        <translation>Das Label eines Rankings ist eine Relevanz, eine ganze Zahl von 0 bis 31, doch die Spalte „{0}“ enthält andere Werte. Wählen Sie ein anderes Label oder Lernziel.</translation>
    </message>
    <message>
        <source>A relation is a step from the head to the tail. It cannot learn symmetric ones.</source>
        <translation>Eine Relation ist ein Schritt vom Subjekt zum Objekt. Symmetrische Relationen lernt es nicht.</translation>
    </message>
    <message>
        <source>A relation turns the head in four dimensions.</source>
        <translation>Eine Relation dreht das Subjekt in vier Dimensionen.</translation>
    </message>
    <message>
        <source>A relation turns the head into the tail. It can learn chains of relations.</source>
        <translation>Eine Relation dreht das Subjekt auf das Objekt. Es kann Ketten von Relationen lernen.</translation>
    </message>
    <message>
        <source>A row of this array has more than {0} values. Use smaller samples.</source>
        <translation>Eine Zeile dieses Arrays hat mehr als {0} Werte. Verwenden Sie kleinere Beispiele.</translation>
    </message>
    <message>
        <source>A row of this table makes {0} inputs, but the net takes {1}. Change the net&apos;s input.</source>
        <translation>Eine Zeile dieser Tabelle ergibt {0} Eingaben, das Netz erwartet aber {1}. Ändern Sie die Eingabe des Netzes.</translation>
    </message>
    <message>
        <source>A row of {0} numbers is not a class name. Change the option &quot;labels_are&quot;.</source>
        <translation>Eine Zeile mit {0} Zahlen ist kein Klassenname. Ändern Sie die Option „labels_are“.</translation>
    </message>
    <message>
        <source>A run cannot change &quot;{0}&quot; once it is created: start a new run for that. It can change: {1}.</source>
        <translation>Nach dem Anlegen kann ein Lauf „{0}“ nicht mehr ändern: Starten Sie dafür einen neuen Lauf. Änderbar sind: {1}.</translation>
    </message>
    <message>
        <source>A run file has at most 64 MiB. If this file is data, name a model before it.</source>
        <translation>Eine Laufdatei hat höchstens 64 MiB. Falls diese Datei Daten enthält, nennen Sie davor ein Modell.</translation>
    </message>
    <message>
        <source>A run file has one &quot;key = value&quot; on each line. If this file is data, name a model before it.</source>
        <translation>Eine Laufdatei hat in jeder Zeile ein „Schlüssel = Wert“. Falls diese Datei Daten enthält, nennen Sie davor ein Modell.</translation>
    </message>
    <message>
        <source>A run file needs a line &quot;{0} = ...&quot;, and this one has none.</source>
        <translation>Eine Laufdatei braucht eine Zeile „{0} = ...“, die hier fehlt.</translation>
    </message>
    <message>
        <source>A run has at most {0} tags. Leave some out.</source>
        <translation>Ein Lauf hat höchstens {0} Tags. Lassen Sie einige weg.</translation>
    </message>
    <message>
        <source>A run starts from one file of weights. Name only one.</source>
        <translation>Ein Lauf beginnt mit einer einzigen Gewichtsdatei. Nennen Sie nur eine.</translation>
    </message>
    <message>
        <source>A run validates on a table or on rows held out. Leave out validation or holdout.</source>
        <translation>Ein Lauf validiert an einer Tabelle oder an zurückgehaltenen Zeilen. Lassen Sie validation oder holdout weg.</translation>
    </message>
    <message>
        <source>A run whose vectors are joined to the rows as further features.</source>
        <translation>Ein Lauf, dessen Vektoren den Zeilen als weitere Merkmale angefügt werden.</translation>
    </message>
    <message>
        <source>A score is not a number, so there is no AUC. Train again with a lower learning rate.</source>
        <translation>Eine Bewertung ist keine Zahl, daher gibt es keine AUC. Trainieren Sie erneut mit niedrigerer Lernrate.</translation>
    </message>
    <message>
        <source>A second graph starts here. Save each in a file of its own.</source>
        <translation>Hier beginnt ein zweiter Graph. Speichern Sie jeden in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>A second source, to validate on. It replaces any validation split of the first.</source>
        <translation>Eine zweite Quelle, zum Validieren. Sie ersetzt einen etwaigen Validierungsteil der ersten.</translation>
    </message>
    <message>
        <source>A second table to validate on, in place of rows held out.</source>
        <translation>Eine zweite Tabelle zum Validieren, anstelle zurückgehaltener Zeilen.</translation>
    </message>
    <message>
        <source>A second vector is named &quot;{0}&quot;. Rename it or, in a table, set name_column to none.</source>
        <translation>Ein zweiter Vektor heißt „{0}“. Benennen Sie ihn um oder setzen Sie bei einer Tabelle name_column auf none.</translation>
    </message>
    <message>
        <source>A snapshot needs {0}, and {1} is free here. Make room, or use another folder.</source>
        <translation>Ein Snapshot braucht {0}, hier sind {1} frei. Schaffen Sie Platz oder verwenden Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A snapshot of this step is here already. Remove it, or choose another folder.</source>
        <translation>Hier liegt bereits ein Snapshot dieses Schritts. Entfernen Sie ihn oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A solver has no field &quot;{0}&quot;. Check its spelling.</source>
        <translation>Ein Solver hat kein Feld „{0}“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>A solver may have at most {0} test nets.</source>
        <translation>Ein Solver darf höchstens {0} Testnetze haben.</translation>
    </message>
    <message>
        <source>A solver needs exactly one of net, train_net, net_param and train_net_param.</source>
        <translation>Ein Solver braucht genau eines von net, train_net, net_param und train_net_param.</translation>
    </message>
    <message>
        <source>A split that lowers the loss by less is not made.</source>
        <translation>Eine Teilung, die den Verlust um weniger senkt, unterbleibt.</translation>
    </message>
    <message>
        <source>A state up to this size is copied to main memory and written behind training. A larger one is written in chunks, while training waits.</source>
        <translation>Ein Zustand bis zu dieser Größe wird in den Arbeitsspeicher kopiert und im Hintergrund geschrieben. Ein größerer wird stückweise geschrieben, während das Training wartet.</translation>
    </message>
    <message>
        <source>A sweep has at most {0} runs. Give fewer values, or fewer random trials.</source>
        <translation>Ein Suchlauf hat höchstens {0} Läufe. Geben Sie weniger Werte oder weniger zufällige Versuche an.</translation>
    </message>
    <message>
        <source>A sweep needs a setting to vary, as in dim=32,64,128.</source>
        <translation>Ein Suchlauf braucht eine Einstellung zum Variieren, etwa dim=32,64,128.</translation>
    </message>
    <message>
        <source>A table with over twice as many is sampled, which is much quicker. 0 takes every row, as XGBoost does.</source>
        <translation>Aus einer Tabelle mit mehr als doppelt so vielen wird eine Stichprobe gezogen, was viel schneller ist. 0 nimmt jede Zeile, wie XGBoost.</translation>
    </message>
    <message>
        <source>A triple has a head, a relation and a tail, and these rows have {0} columns. Check the separator, or train a graph model on edges.</source>
        <translation>Ein Tripel hat Subjekt, Relation und Objekt, diese Zeilen haben aber {0} Spalten. Prüfen Sie das Trennzeichen oder trainieren Sie ein Graphmodell auf Kanten.</translation>
    </message>
    <message>
        <source>A triple weighs less the more others share its relation and its head or tail.</source>
        <translation>Ein Tripel wiegt umso weniger, je mehr andere seine Relation und sein Subjekt oder Objekt teilen.</translation>
    </message>
    <message>
        <source>A triple&apos;s score is this less its distance.</source>
        <translation>Die Bewertung eines Tripels ist dieser Wert minus seinem Abstand.</translation>
    </message>
    <message>
        <source>A value that opens with a quote must end with one, and nothing may follow it.</source>
        <translation>Ein Wert, der mit einem Anführungszeichen beginnt, muss mit einem enden, und danach darf nichts folgen.</translation>
    </message>
    <message>
        <source>A vector has from 1 to {0} numbers, and these have {1}. Check the separator.</source>
        <translation>Ein Vektor hat 1 bis {0} Zahlen, diese haben {1}. Prüfen Sie das Trennzeichen.</translation>
    </message>
    <message>
        <source>A vector has no neighbour in the cells that were searched. Give it in a file of at most 1,000.</source>
        <translation>Ein Vektor hat in den durchsuchten Zellen keinen Nachbarn. Übergeben Sie ihn in einer Datei mit höchstens 1.000 Vektoren.</translation>
    </message>
    <message>
        <source>About how many of the neighbours weigh much.</source>
        <translation>Wie viele der Nachbarn ungefähr stark ins Gewicht fallen.</translation>
    </message>
    <message>
        <source>Above 1, a device stands in for several. That is no faster, and is for trying out a larger set-up.</source>
        <translation>Über 1 steht ein Gerät für mehrere. Das ist nicht schneller und dient dazu, einen größeren Aufbau zu erproben.</translation>
    </message>
    <message>
        <source>Above 1, a walk avoids stepping straight back.</source>
        <translation>Über 1 vermeidet ein Walk, direkt zurückzugehen.</translation>
    </message>
    <message>
        <source>Accurate on small pictures, in seconds on a GPU.</source>
        <translation>Genau bei kleinen Bildern, auf einer GPU in Sekunden.</translation>
    </message>
    <message>
        <source>Adversarial sharpness</source>
        <translation>Adversariale Schärfe</translation>
    </message>
    <message>
        <source>After the path there should be numbers, or one class name. Here there is &quot;{0}&quot;.</source>
        <translation>Auf den Pfad sollten Zahlen oder ein Klassenname folgen. Hier steht „{0}“.</translation>
    </message>
    <message>
        <source>Also Adam&apos;s first decay and AdaDelta&apos;s only one.</source>
        <translation>Zugleich die erste Abklingrate von Adam und die einzige von AdaDelta.</translation>
    </message>
    <message>
        <source>Also trains this many models, each without a part of the rows, and scores them on those. 0 turns it off.</source>
        <translation>Trainiert zusätzlich so viele Modelle, jedes ohne einen Teil der Zeilen, und bewertet sie an diesem. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>An AUC needs at least one linked and one unlinked pair.</source>
        <translation>Eine AUC braucht mindestens ein verbundenes und ein unverbundenes Paar.</translation>
    </message>
    <message>
        <source>An earlier fault has left this process unable to use a GPU.</source>
        <translation>Nach einer früheren Störung kann dieser Prozess keine GPU mehr nutzen.</translation>
    </message>
    <message>
        <source>An edge needs a source and a target, but this row has only &quot;{0}&quot;. Check the separator and the format.</source>
        <translation>Eine Kante braucht Quelle und Ziel, diese Zeile hat aber nur „{0}“. Prüfen Sie das Trennzeichen und das Format.</translation>
    </message>
    <message>
        <source>An edge stands inside another edge. Close the first one.</source>
        <translation>Eine Kante steht in einer anderen Kante. Schließen Sie die erste.</translation>
    </message>
    <message>
        <source>An epoch asks for the head and the tail of each triple once.</source>
        <translation>Eine Epoche fragt einmal nach Subjekt und Objekt jedes Tripels.</translation>
    </message>
    <message>
        <source>An epoch trains one pair of nodes for each edge of the input.</source>
        <translation>Eine Epoche trainiert ein Knotenpaar je Kante der Eingabe.</translation>
    </message>
    <message>
        <source>Another layer reads the loss &quot;{0}&quot;, which cannot be trained through. Use loss_weight instead.</source>
        <translation>Eine andere Schicht liest den Verlust „{0}“, durch den hindurch nicht trainiert werden kann. Verwenden Sie stattdessen loss_weight.</translation>
    </message>
    <message>
        <source>Another run&apos;s GPU fault ends this pause.</source>
        <translation>Die GPU-Störung eines anderen Laufs beendet diese Pause.</translation>
    </message>
    <message>
        <source>Any layers, written as a prototxt.</source>
        <translation>Beliebige Schichten, als prototxt geschrieben.</translation>
    </message>
    <message>
        <source>Array layout</source>
        <translation>Array-Anordnung</translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table is paged from the disk.</source>
        <translation>Wie external_memory verlangt, wird die quantisierte Tabelle seitenweise vom Datenträger geladen.</translation>
    </message>
    <message>
        <source>As external_memory asks, the quantised table stays in main memory and is paged to the GPU.</source>
        <translation>Wie external_memory verlangt, bleibt die quantisierte Tabelle im Arbeitsspeicher und wird seitenweise auf die GPU geladen.</translation>
    </message>
    <message>
        <source>As in GraphVite</source>
        <translation>Wie in GraphVite</translation>
    </message>
    <message>
        <source>As in the run&apos;s data, the head, the relation and the tail are taken from columns {0}, {1} and {2}.</source>
        <translation>Wie in den Daten des Laufs werden Subjekt, Relation und Objekt den Spalten {0}, {1} und {2} entnommen.</translation>
    </message>
    <message>
        <source>Bad rows left out: {0}. The first is in {1}, line {2}.</source>
        <translation>Ausgelassene Fehlerzeilen: {0}. Die erste steht in {1}, Zeile {2}.</translation>
    </message>
    <message>
        <source>Bad rows of {0} are left out: {1}.</source>
        <translation>Fehlerzeilen von {0} werden ausgelassen: {1}.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Batches in a step</source>
        <translation>Batches je Schritt</translation>
    </message>
    <message>
        <source>Below 1, a walk strays from where it came from; above 1 it stays close.</source>
        <translation>Unter 1 entfernt sich ein Walk von seiner Herkunft, über 1 bleibt er in der Nähe.</translation>
    </message>
    <message>
        <source>Below 1, it fights overfitting.</source>
        <translation>Unter 1 wirkt es der Überanpassung entgegen.</translation>
    </message>
    <message>
        <source>Between commas.</source>
        <translation>Durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Boosting-Bäume</translation>
    </message>
    <message>
        <source>Boosting rounds</source>
        <translation>Boosting-Runden</translation>
    </message>
    <message>
        <source>Both start_run and start_file are set. Keep one of the two.</source>
        <translation>Sowohl start_run als auch start_file ist gesetzt. Behalten Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Both {0} and {1} could be the samples. Keep one, or give its own path.</source>
        <translation>Sowohl {0} als auch {1} könnten die Beispiele sein. Behalten Sie eines oder geben Sie dessen eigenen Pfad an.</translation>
    </message>
    <message>
        <source>By distance, or by angle. Angle suits embeddings, and is taken for a run&apos;s.</source>
        <translation>Nach Abstand oder nach Winkel. Der Winkel eignet sich für Einbettungen und wird für die eines Laufs verwendet.</translation>
    </message>
    <message>
        <source>By its values, column {0} of {1} was taken for the relation. If that is wrong, set the option relation.</source>
        <translation>Anhand ihrer Werte wurde Spalte {0} von {1} als Relation gedeutet. Falls das falsch ist, setzen Sie die Option relation.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CUDA could not start: {0}. Check that nvidia-smi works; after a driver update, restart the computer.</source>
        <translation>CUDA konnte nicht starten: {0}. Prüfen Sie, ob nvidia-smi funktioniert; starten Sie den Computer nach einem Treiberupdate neu.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is set to &quot;{0}&quot;, which leaves no GPU visible. Unset it, or name a GPU in it.</source>
        <translation>CUDA_VISIBLE_DEVICES steht auf „{0}“, sodass keine GPU sichtbar ist. Entfernen Sie die Variable oder nennen Sie darin eine GPU.</translation>
    </message>
    <message>
        <source>Caffe counts steps only up to {0}.</source>
        <translation>Caffe zählt Schritte nur bis {0}.</translation>
    </message>
    <message>
        <source>Caffe net</source>
        <translation>Caffe-Netz</translation>
    </message>
    <message>
        <source>Caffe&apos;s solver state, with its weights</source>
        <translation>Solver-Zustand für Caffe, mit Gewichten</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cannot read this file: {0}. Check the path and its permissions.</source>
        <translation>Diese Datei kann nicht gelesen werden: {0}. Prüfen Sie den Pfad und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Cannot read this folder: {0}. Check its permissions.</source>
        <translation>Dieser Ordner kann nicht gelesen werden: {0}. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Cannot write here: {0}. Check that the folder exists, is writable and has room.</source>
        <translation>Hier kann nicht geschrieben werden: {0}. Prüfen Sie, ob der Ordner existiert, beschreibbar ist und Platz hat.</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Sorgfältig</translation>
    </message>
    <message>
        <source>Categories of &quot;{0}&quot; that were not trained on, such as &quot;{1}&quot;, count as missing. Rows: {2}.</source>
        <translation>Kategorien von „{0}“, die im Training nicht vorkamen, etwa „{1}“, gelten als fehlend. Zeilen: {2}.</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>Kategoriespalten</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Cells to search</source>
        <translation>Durchsuchte Zellen</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Kanalreihenfolge</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Checking the snapshot</source>
        <translation>Snapshot wird geprüft</translation>
    </message>
    <message>
        <source>Class numbers, class names, several labels of 0 or 1, or numbers to predict.</source>
        <translation>Klassennummern, Klassennamen, mehrere Labels mit 0 oder 1 oder vorherzusagende Zahlen.</translation>
    </message>
    <message>
        <source>Class weights need data with one class a sample. Leave &quot;class_weights&quot; empty.</source>
        <translation>Klassengewichte brauchen Daten mit einer Klasse je Beispiel. Lassen Sie „class_weights“ leer.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Klassengewichte</translation>
    </message>
    <message>
        <source>Classes with no samples: {0}, such as &quot;{1}&quot;.</source>
        <translation>Klassen ohne Beispiele: {0}, etwa „{1}“.</translation>
    </message>
    <message>
        <source>Classes with validation samples but none to train on: {0}, such as &quot;{1}&quot;.</source>
        <translation>Klassen mit Validierungs-, aber ohne Trainingsbeispiele: {0}, etwa „{1}“.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Classifying nodes</source>
        <translation>Knoten werden klassifiziert</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Wird aufgeräumt</translation>
    </message>
    <message>
        <source>Clip gradients</source>
        <translation>Gradienten kappen</translation>
    </message>
    <message>
        <source>Column 1 was read as the source, but it may only number the rows. If so, set the source and target options.</source>
        <translation>Spalte 1 wurde als Quelle gelesen, nummeriert aber vielleicht nur die Zeilen. Setzen Sie in dem Fall die Optionen source und target.</translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation>Vorhersagespalte</translation>
    </message>
    <message>
        <source>Column {0} holds &quot;{1}&quot;, where the rows above have 1 or 0. Fix it.</source>
        <translation>Spalte {0} enthält „{1}“, wo die Zeilen darüber 1 oder 0 haben. Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>Column {0} is empty, and should name a node. Fill it in, or start the row with # to skip it.</source>
        <translation>Spalte {0} ist leer, sollte aber einen Knoten nennen. Füllen Sie sie aus oder beginnen Sie die Zeile mit #, um sie zu überspringen.</translation>
    </message>
    <message>
        <source>Column {0} was read as weights. If it holds something else, such as times, set the weight option.</source>
        <translation>Spalte {0} wurde als Gewichte gelesen. Falls sie etwas anderes enthält, etwa Zeiten, setzen Sie die Option weight.</translation>
    </message>
    <message>
        <source>Columns that are no part of the vectors are left out: {0}.</source>
        <translation>Spalten, die nicht zu den Vektoren gehören, werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>Columns that are the same in every row are left out: {0}.</source>
        <translation>Spalten, die in jeder Zeile gleich sind, werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>Columns that only identify a row are left out: {0}.</source>
        <translation>Spalten, die eine Zeile nur identifizieren, werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>Columns to ignore</source>
        <translation>Ignorierte Spalten</translation>
    </message>
    <message>
        <source>Columns to read as categories whatever they hold: names or numbers from 1, between commas.</source>
        <translation>Spalten, die unabhängig vom Inhalt als Kategorien gelesen werden: Namen oder Nummern ab 1, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Columns to read as numbers, even if they look like codes or hold words: names or numbers from 1, between commas.</source>
        <translation>Spalten, die als Zahlen gelesen werden, auch wenn sie wie Codes aussehen oder Wörter enthalten: Namen oder Nummern ab 1, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>ComplEx</source>
        <translation>ComplEx</translation>
    </message>
    <message>
        <source>Counting the columns</source>
        <translation>Spalten werden gezählt</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>Wörter werden gezählt</translation>
    </message>
    <message>
        <source>Creating the runs</source>
        <translation>Läufe werden angelegt</translation>
    </message>
    <message>
        <source>Cross-validation folds</source>
        <translation>Kreuzvalidierungs-Folds</translation>
    </message>
    <message>
        <source>Cross-validation needs two folds or more. Set folds to 0 for none.</source>
        <translation>Die Kreuzvalidierung braucht mindestens zwei Folds. Setzen Sie folds auf 0, um sie auszuschalten.</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>Cutout</translation>
    </message>
    <message>
        <source>Data of the kind &quot;{0}&quot; cannot be imported. The kinds are: {1}.</source>
        <translation>Daten der Art „{0}“ können nicht importiert werden. Die Arten sind: {1}.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, so walks end there.</source>
        <translation>Sackgassen: {0}. Von diesen Knoten geht keine Kante aus, daher enden Walks dort.</translation>
    </message>
    <message>
        <source>Dead ends: {0}. No edge leaves these nodes, which matters only if you train the graph as directed.</source>
        <translation>Sackgassen: {0}. Von diesen Knoten geht keine Kante aus, was nur zählt, wenn Sie den Graphen gerichtet trainieren.</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>DeepWalk with walks that can be steered to stay close or to roam.</source>
        <translation>DeepWalk mit steuerbaren Walks, die in der Nähe bleiben oder umherstreifen.</translation>
    </message>
    <message>
        <source>DeepWalk</source>
        <translation>DeepWalk</translation>
    </message>
    <message>
        <source>Deeper and slower, for large sets of photographs.</source>
        <translation>Tiefer und langsamer, für große Fotosammlungen.</translation>
    </message>
    <message>
        <source>Deeper trees learn finer patterns, and overfit sooner.</source>
        <translation>Tiefere Bäume lernen feinere Muster und neigen früher zur Überanpassung.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>Deterministisch</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>DistMult</source>
        <translation>DistMult</translation>
    </message>
    <message>
        <source>Draws a new order of the samples for each epoch.</source>
        <translation>Zieht für jede Epoche eine neue Reihenfolge der Beispiele.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Duplicates: {0}. A repeated edge adds its weight to the first.</source>
        <translation>Duplikate: {0}. Das Gewicht einer wiederholten Kante wird zur ersten addiert.</translation>
    </message>
    <message>
        <source>Each adds a tree, or one for each class. XGBoost calls it n_estimators.</source>
        <translation>Jede fügt einen Baum hinzu, oder einen je Klasse. Bei XGBoost heißt das n_estimators.</translation>
    </message>
    <message>
        <source>Each of several labels is 1 or 0, yes or no, or true or false, but the column &quot;{0}&quot; has &quot;{1}&quot;. Fix it, or choose another objective.</source>
        <translation>Jedes von mehreren Labels ist 1 oder 0, yes oder no bzw. true oder false, doch die Spalte „{0}“ enthält „{1}“. Korrigieren Sie das oder wählen Sie ein anderes Lernziel.</translation>
    </message>
    <message>
        <source>Each of {0} columns was read as one label, which a node has where it holds 1.</source>
        <translation>Jede von {0} Spalten wurde als ein Label gelesen, das ein Knoten hat, wo sie 1 enthält.</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and scores its share of each step.</source>
        <translation>Jeder von {0} Rängen hält alle Vektoren und bewertet seinen Anteil jedes Schritts.</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds all the vectors, and they merge them {1} times.</source>
        <translation>Jeder von {0} Rängen hält alle Vektoren, und sie führen sie {1}-mal zusammen.</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds its share of the rows, and they add up their histograms.</source>
        <translation>Jeder von {0} Rängen hält seinen Anteil der Zeilen, und sie addieren ihre Histogramme.</translation>
    </message>
    <message>
        <source>Each of {0} ranks holds the whole net, and takes up to {1} of a batch&apos;s {2} samples.</source>
        <translation>Jeder von {0} Rängen hält das ganze Netz und übernimmt bis zu {1} der {2} Beispiele eines Batches.</translation>
    </message>
    <message>
        <source>Each relation gets a second vector, named with ^-1, which finds heads.</source>
        <translation>Jede Relation erhält einen zweiten, mit ^-1 benannten Vektor, der Subjekte findet.</translation>
    </message>
    <message>
        <source>Each round samples rows and columns from a seed of its own, so the trees differ from those of XGBoost with the same seed.</source>
        <translation>Jede Runde zieht Zeilen und Spalten mit einem eigenen Seed, daher unterscheiden sich die Bäume von denen, die XGBoost mit demselben Seed erzeugt.</translation>
    </message>
    <message>
        <source>Each updates only the vectors that a step has used.</source>
        <translation>Jeder aktualisiert nur die Vektoren, die ein Schritt verwendet hat.</translation>
    </message>
    <message>
        <source>Early stopping needs rows to validate on. Set holdout, validation or folds, or set patience to 0.</source>
        <translation>Frühes Stoppen braucht Zeilen zum Validieren. Setzen Sie holdout, validation oder folds, oder setzen Sie patience auf 0.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Frühes Stoppen</translation>
    </message>
    <message>
        <source>Edges that training did not see, or nodes with their labels.</source>
        <translation>Kanten, die das Training nicht gesehen hat, oder Knoten mit ihren Labels.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Elements are nested more than {0} deep here. Export the graph without groups.</source>
        <translation>Elemente sind hier mehr als {0} Ebenen tief verschachtelt. Exportieren Sie den Graphen ohne Gruppen.</translation>
    </message>
    <message>
        <source>Embeddings from the run</source>
        <translation>Einbettungen aus Lauf</translation>
    </message>
    <message>
        <source>Ends the run, with its best weights, after this many validations without a lower loss. 0 turns it off.</source>
        <translation>Beendet den Lauf mit seinen besten Gewichten nach so vielen Validierungen ohne niedrigeren Verlust. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>Ends the run, with the trees up to its best round, after this many rounds without a lower validation loss. 0 turns it off.</source>
        <translation>Beendet den Lauf mit den Bäumen bis zur besten Runde nach so vielen Runden ohne niedrigeren Validierungsverlust. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Entity labels</source>
        <translation>Entitätslabels</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Wird ausgewertet</translation>
    </message>
    <message>
        <source>Every node has the label &quot;{0}&quot;. Classification needs at least two different labels.</source>
        <translation>Jeder Knoten hat das Label „{0}“. Eine Klassifikation braucht mindestens zwei verschiedene Labels.</translation>
    </message>
    <message>
        <source>Every pair is marked as no edge. Add some that are marked 1.</source>
        <translation>Jedes Paar ist als Nicht-Kante markiert. Fügen Sie einige hinzu, die mit 1 markiert sind.</translation>
    </message>
    <message>
        <source>Every row is bad, from this one on. Turn skip_bad_rows off to see why.</source>
        <translation>Ab dieser Zeile ist jede fehlerhaft. Schalten Sie skip_bad_rows aus, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Every row with a weight above 0 was held out. Give more rows a weight, or set holdout to 0.</source>
        <translation>Jede Zeile mit einem Gewicht über 0 wurde zurückgehalten. Geben Sie mehr Zeilen ein Gewicht oder setzen Sie holdout auf 0.</translation>
    </message>
    <message>
        <source>Every snapshot of this run is damaged. To train it from the start, move this folder away. The newest: {0}</source>
        <translation>Jeder Snapshot dieses Laufs ist beschädigt. Verschieben Sie diesen Ordner, um von vorn zu trainieren. Der neueste: {0}</translation>
    </message>
    <message>
        <source>Exported {0}.</source>
        <translation>{0} exportiert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <source>External memory</source>
        <translation>Externer Speicher</translation>
    </message>
    <message>
        <source>FB15k-237</source>
        <translation>FB15k-237</translation>
    </message>
    <message>
        <source>Favour rare triples</source>
        <translation>Seltene Tripel bevorzugen</translation>
    </message>
    <message>
        <source>Fewest occurrences</source>
        <translation>Mindesthäufigkeit</translation>
    </message>
    <message>
        <source>File with the right answers</source>
        <translation>Datei mit den richtigen Antworten</translation>
    </message>
    <message>
        <source>Files that are not named train, valid or test are left out: {0}.</source>
        <translation>Dateien, die nicht train, valid oder test heißen, werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>Finished after {0} of training.</source>
        <translation>Fertig nach {0} Training.</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>For a table. Several, between commas, are several labels or numbers.</source>
        <translation>Für eine Tabelle. Mehrere, durch Kommas getrennt, sind mehrere Labels oder Zahlen.</translation>
    </message>
    <message>
        <source>For photographs. It can start from timm&apos;s weights.</source>
        <translation>Für Fotos. Kann mit den Gewichten von timm beginnen.</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>Zum Training</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>Zur Validierung</translation>
    </message>
    <message>
        <source>For validation, where the data has no split of its own.</source>
        <translation>Zur Validierung, wenn die Daten keine eigene Aufteilung haben.</translation>
    </message>
    <message>
        <source>For validation. It is the same share of each class, and whole groups in a ranking.</source>
        <translation>Zur Validierung. Von jeder Klasse derselbe Anteil, bei einem Ranking ganze Gruppen.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Freeze the old vectors</source>
        <translation>Alte Vektoren einfrieren</translation>
    </message>
    <message>
        <source>From now on, snapshots go to {0}.</source>
        <translation>Snapshots werden ab jetzt in {0} gespeichert.</translation>
    </message>
    <message>
        <source>Frozen layers</source>
        <translation>Eingefrorene Schichten</translation>
    </message>
    <message>
        <source>Further spellings of a missing value, between commas, such as -999 or unknown.</source>
        <translation>Weitere Schreibweisen eines fehlenden Werts, durch Kommas getrennt, etwa -999 oder unbekannt.</translation>
    </message>
    <message>
        <source>GPU {0} ({1}) differs from GPU {2} ({3}). The slower one sets the pace.</source>
        <translation>GPU {0} ({1}) unterscheidet sich von GPU {2} ({3}). Die langsamere bestimmt das Tempo.</translation>
    </message>
    <message>
        <source>GPU {0} cannot be used: {1}. Check with nvidia-smi whether another program holds it.</source>
        <translation>GPU {0} kann nicht verwendet werden: {1}. Prüfen Sie mit nvidia-smi, ob ein anderes Programm sie belegt.</translation>
    </message>
    <message>
        <source>GPU {0} is busy, at {1}% load. A run on it will be slower.</source>
        <translation>GPU {0} ist zu {1} % ausgelastet. Ein Lauf darauf wird langsamer sein.</translation>
    </message>
    <message>
        <source>GPU {0} is named twice in &quot;{1}&quot;. Name each GPU once.</source>
        <translation>GPU {0} wird in „{1}“ zweimal genannt. Nennen Sie jede GPU nur einmal.</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Generating the sample</source>
        <translation>Beispiel wird erzeugt</translation>
    </message>
    <message>
        <source>Give each input either an input_shape or four lines of input_dim.</source>
        <translation>Geben Sie jeder Eingabe entweder ein input_shape oder vier Zeilen input_dim.</translation>
    </message>
    <message>
        <source>Give each net a {0} of its own, and not a place in a list.</source>
        <translation>Geben Sie jedem Netz ein eigenes {0} statt eines Platzes in einer Liste.</translation>
    </message>
    <message>
        <source>Give either the machines&apos; names or a number of Slurm nodes.</source>
        <translation>Geben Sie entweder die Namen der Rechner oder eine Anzahl von Slurm-Knoten an.</translation>
    </message>
    <message>
        <source>Give the head or the tail, and leave the other open.</source>
        <translation>Geben Sie das Subjekt oder das Objekt an und lassen Sie das andere offen.</translation>
    </message>
    <message>
        <source>Gives each channel a mean of 0 and a deviation of 1, in place of the net&apos;s own mean and scale.</source>
        <translation>Bringt jeden Kanal auf Mittelwert 0 und Abweichung 1, anstelle von Mittelwert und Skalierung des Netzes.</translation>
    </message>
    <message>
        <source>Gives each entity one vector as a head and one as a tail.</source>
        <translation>Gibt jeder Entität einen Vektor als Subjekt und einen als Objekt.</translation>
    </message>
    <message>
        <source>Group column</source>
        <translation>Gruppenspalte</translation>
    </message>
    <message>
        <source>Grow shallower trees</source>
        <translation>Flachere Bäume bilden</translation>
    </message>
    <message>
        <source>Head column</source>
        <translation>Subjektspalte</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Held-out edges</source>
        <translation>Zurückgehaltene Kanten</translation>
    </message>
    <message>
        <source>Held-out triples</source>
        <translation>Zurückgehaltene Tripel</translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of each GPU, which has room for {1}. So it stays in main memory and is paged to the GPU, which is slower. More GPUs would share it.</source>
        <translation>Die quantisierte Tabelle würde auf jeder GPU {0} belegen, Platz ist für {1}. Sie bleibt daher im Arbeitsspeicher und wird seitenweise auf die GPU geladen, was langsamer ist. Mehr GPUs würden sie unter sich aufteilen.</translation>
    </message>
    <message>
        <source>Holding the quantised table would take {0} of memory, and {1} is free. So it is paged from the disk, which is slower.</source>
        <translation>Die quantisierte Tabelle würde {0} Speicher belegen, frei sind {1}. Sie wird daher seitenweise vom Datenträger geladen, was langsamer ist.</translation>
    </message>
    <message>
        <source>How close the points of a cluster are packed.</source>
        <translation>Wie dicht die Punkte eines Clusters liegen.</translation>
    </message>
    <message>
        <source>How hard each of them pushes.</source>
        <translation>Wie stark jedes davon abstößt.</translation>
    </message>
    <message>
        <source>How many nearest vectors each one is tied to. More show the whole better, and fewer the details.</source>
        <translation>Mit wie vielen nächsten Vektoren jeder verbunden ist. Mehr zeigen das Ganze besser, weniger die Details.</translation>
    </message>
    <message>
        <source>How many random pairs are pushed apart for each pair that is pulled together.</source>
        <translation>Wie viele zufällige Paare je zusammengezogenem Paar auseinandergeschoben werden.</translation>
    </message>
    <message>
        <source>How much each row counts.</source>
        <translation>Wie viel jede Zeile zählt.</translation>
    </message>
    <message>
        <source>How much of each tree&apos;s correction is kept. A lower one needs more rounds.</source>
        <translation>Wie viel von der Korrektur jedes Baums übernommen wird. Ein niedrigerer Wert braucht mehr Runden.</translation>
    </message>
    <message>
        <source>How often a run whose loss blows up goes back to its last snapshot with a quarter of the learning rate.</source>
        <translation>Wie oft ein Lauf, dessen Verlust explodiert, mit einem Viertel der Lernrate zu seinem letzten Snapshot zurückkehrt.</translation>
    </message>
    <message>
        <source>How the file lists its edges. In a corpus of text, words that stand close together are linked.</source>
        <translation>Wie die Datei ihre Kanten auflistet. In einem Textkorpus werden nahe beieinanderstehende Wörter verbunden.</translation>
    </message>
    <message>
        <source>How the learning rate changes over the run.</source>
        <translation>Wie sich die Lernrate im Lauf ändert.</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>ID-Spalte</translation>
    </message>
    <message>
        <source>In a corpus, keeps the capitals of words and the punctuation around them.</source>
        <translation>Behält in einem Korpus die Großschreibung der Wörter und die Satzzeichen um sie herum bei.</translation>
    </message>
    <message>
        <source>In a corpus, rarer words are left out.</source>
        <translation>In einem Korpus werden seltenere Wörter ausgelassen.</translation>
    </message>
    <message>
        <source>In a corpus, words of a line that are up to this far apart are linked.</source>
        <translation>In einem Korpus werden Wörter einer Zeile bis zu diesem Abstand verbunden.</translation>
    </message>
    <message>
        <source>In a ranking, the query that each row answers. Otherwise the one called qid.</source>
        <translation>Bei einem Ranking die Anfrage, die jede Zeile beantwortet. Sonst die Spalte namens qid.</translation>
    </message>
    <message>
        <source>In a regression without weights, its rows.</source>
        <translation>Bei einer Regression ohne Gewichte die Zahl seiner Zeilen.</translation>
    </message>
    <message>
        <source>In an epoch each point is pulled by some of its neighbours, and pushed by random points.</source>
        <translation>In einer Epoche wird jeder Punkt von einigen seiner Nachbarn angezogen und von zufälligen Punkten abgestoßen.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, group is {1}. It must divide the {2} channels and the {3} outputs.</source>
        <translation>In der Schicht „{0}“ ist group {1}. Der Wert muss die {2} Kanäle und die {3} Ausgaben teilen.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, local_size is {1}. Make it odd.</source>
        <translation>In der Schicht „{0}“ ist local_size {1}. Wählen Sie einen ungeraden Wert.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, scale, mean_file, crop_size and mirror count only inside transform_param, as in Caffe.</source>
        <translation>In der Schicht „{0}“ gelten scale, mean_file, crop_size und mirror nur innerhalb von transform_param, wie in Caffe.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bilinear filler suits only the weights of a square kernel.</source>
        <translation>In der Schicht „{0}“ eignet sich der Filler bilinear nur für die Gewichte eines quadratischen Kernels.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the bottom &quot;{1}&quot; is {2}. To go with the other bottoms it must be {3}.</source>
        <translation>In der Schicht „{0}“ ist das Bottom „{1}“ {2}. Um zu den anderen Bottoms zu passen, muss es {3} sein.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the filler &quot;{1}&quot; does not suit a single number.</source>
        <translation>In der Schicht „{0}“ eignet sich der Filler „{1}“ nicht für eine einzelne Zahl.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, the scores &quot;{1}&quot; ({2}) need {3} labels, and &quot;{4}&quot; has {5}. For one label a sample, end the net with an InnerProduct or global pooling.</source>
        <translation>In der Schicht „{0}“ brauchen die Bewertungen „{1}“ ({2}) {3} Labels, „{4}“ hat aber {5}. Für ein Label je Beispiel beenden Sie das Netz mit InnerProduct oder globalem Pooling.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is not a finite number.</source>
        <translation>In der Schicht „{0}“ ist {1} keine endliche Zahl.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at least {3}.</source>
        <translation>In der Schicht „{0}“ ist {1} gleich {2}. Wählen Sie mindestens {3}.</translation>
    </message>
    <message>
        <source>In the layer &quot;{0}&quot;, {1} is {2}. Make it at most {3}.</source>
        <translation>In der Schicht „{0}“ ist {1} gleich {2}. Wählen Sie höchstens {3}.</translation>
    </message>
    <message>
        <source>In which the net gets the colours of JPEG and PNG pictures. Caffe&apos;s is BGR.</source>
        <translation>In dieser Reihenfolge erhält das Netz die Farben von JPEG- und PNG-Bildern. Bei Caffe ist es BGR.</translation>
    </message>
    <message>
        <source>In {0}: {1}</source>
        <translation>In {0}: {1}</translation>
    </message>
    <message>
        <source>In-out (q)</source>
        <translation>Innen-außen (q)</translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation>Eingabeabweichung</translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation>Eingabemittelwert</translation>
    </message>
    <message>
        <source>Isolated nodes</source>
        <translation>Isolierte Knoten</translation>
    </message>
    <message>
        <source>Isolated nodes: {0}. They have no edges, so their vectors learn nothing.</source>
        <translation>Isolierte Knoten: {0}. Sie haben keine Kanten, daher lernen ihre Vektoren nichts.</translation>
    </message>
    <message>
        <source>It cannot be read: {0}.</source>
        <translation>Es kann nicht gelesen werden: {0}.</translation>
    </message>
    <message>
        <source>It has {0} x {1} pixels, and the limit is {2} million. Scale it down.</source>
        <translation>Es hat {0} x {1} Pixel, die Grenze liegt bei {2} Millionen. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>It holds the names of that run&apos;s nodes. There may be several, between commas.</source>
        <translation>Sie enthält die Namen der Knoten jenes Laufs. Mehrere sind möglich, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Es ist leer.</translation>
    </message>
    <message>
        <source>It is larger than {0}. Scale it down.</source>
        <translation>Es ist größer als {0}. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>It is not clear which of the arrays ({0}) are the samples. Name them x and y, or x_train, y_train, x_test and y_test.</source>
        <translation>Es ist unklar, welche der Arrays ({0}) die Beispiele sind. Nennen Sie sie x und y oder x_train, y_train, x_test und y_test.</translation>
    </message>
    <message>
        <source>It is not learned from, and is copied into predictions. Otherwise the one that looks like an id.</source>
        <translation>Aus ihr wird nicht gelernt; sie wird in die Vorhersagen kopiert. Sonst die Spalte, die wie eine ID aussieht.</translation>
    </message>
    <message>
        <source>It is unclear whether the second column holds nodes or labels. Set task to links or to labels.</source>
        <translation>Es ist unklar, ob die zweite Spalte Knoten oder Labels enthält. Setzen Sie task auf links oder labels.</translation>
    </message>
    <message>
        <source>It is unclear which of these columns holds the labels: {0}. Call it &quot;label&quot;, or set the target option.</source>
        <translation>Es ist unklar, welche dieser Spalten die Labels enthält: {0}. Nennen Sie sie „label“ oder setzen Sie die Option target.</translation>
    </message>
    <message>
        <source>Its data has changed since. The new run trains on {0} as it is now.</source>
        <translation>Seine Daten haben sich seither geändert. Der neue Lauf trainiert auf dem jetzigen Stand von {0}.</translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Otherwise the one called label, class, target or y.</source>
        <translation>Ihr Name oder ihre Nummer ab 1. Sonst die Spalte namens label, class, target oder y.</translation>
    </message>
    <message>
        <source>Joined by the column</source>
        <translation>Verknüpft über Spalte</translation>
    </message>
    <message>
        <source>Keep data up to (MiB)</source>
        <translation>Daten halten bis (MiB)</translation>
    </message>
    <message>
        <source>Keeps the adaptive solvers from dividing by zero.</source>
        <translation>Bewahrt die adaptiven Solver vor einer Division durch null.</translation>
    </message>
    <message>
        <source>Keeps the quantised table on the disk or, for a GPU, in main memory. That is slower.</source>
        <translation>Hält die quantisierte Tabelle auf dem Datenträger oder, bei einer GPU, im Arbeitsspeicher. Das ist langsamer.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1-Strafterm</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2-Strafterm</translation>
    </message>
    <message>
        <source>L2 regularisation</source>
        <translation>L2-Regularisierung</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>LINE</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Labelspalte</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Labelglättung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Labels are</source>
        <translation>Labels sind</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>LargeVis</source>
        <translation>LargeVis</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>Größter Grad</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Karte wird angeordnet</translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation>LeNet</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Mindestabstand</translation>
    </message>
    <message>
        <source>Least gain of a split</source>
        <translation>Mindestgewinn je Teilung</translation>
    </message>
    <message>
        <source>Least weight of a leaf</source>
        <translation>Mindestgewicht je Blatt</translation>
    </message>
    <message>
        <source>Leave it empty to use what the run held out.</source>
        <translation>Leer lassen, um zu verwenden, was der Lauf zurückgehalten hat.</translation>
    </message>
    <message>
        <source>Leaves out and counts rows with too few or too many columns, or with text among numbers or dates.</source>
        <translation>Überspringt und zählt Zeilen mit zu wenigen oder zu vielen Spalten oder mit Text zwischen Zahlen oder Datumswerten.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was read as a header. If it is data, set the header option to false.</source>
        <translation>Zeile {0} („{1}“) wurde als Kopfzeile gelesen. Falls sie Daten enthält, setzen Sie die Option header auf false.</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was skipped as a row of totals. If it is data, move it up.</source>
        <translation>Zeile {0} („{1}“) wurde als Summenzeile übersprungen. Falls sie Daten enthält, verschieben Sie sie nach oben.</translation>
    </message>
    <message>
        <source>Line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>Long vectors for a dense graph of many relations. It wants a GPU.</source>
        <translation>Lange Vektoren für einen dichten Graphen mit vielen Relationen. Eine GPU ist ratsam.</translation>
    </message>
    <message>
        <source>Long vectors for a sparse graph of few relations. It wants a GPU.</source>
        <translation>Lange Vektoren für einen dünnen Graphen mit wenigen Relationen. Eine GPU ist ratsam.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Wird gemessen</translation>
    </message>
    <message>
        <source>Metrics as a table</source>
        <translation>Metriken als Tabelle</translation>
    </message>
    <message>
        <source>Metrics for TensorBoard</source>
        <translation>Metriken für TensorBoard</translation>
    </message>
    <message>
        <source>Mirrors half of the training pictures.</source>
        <translation>Spiegelt die Hälfte der Trainingsbilder.</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>Fehlende Werte</translation>
    </message>
    <message>
        <source>Mixup</source>
        <translation>Mixup</translation>
    </message>
    <message>
        <source>MobileNet</source>
        <translation>MobileNet</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>Most triples</source>
        <translation>Höchstzahl an Tripeln</translation>
    </message>
    <message>
        <source>Moves each training picture by up to this many pixels.</source>
        <translation>Verschiebt jedes Trainingsbild um bis zu so viele Pixel.</translation>
    </message>
    <message>
        <source>Multiplies complex numbers. It suits most graphs, and is a good first choice.</source>
        <translation>Multipliziert komplexe Zahlen. Passt zu den meisten Graphen und ist eine gute erste Wahl.</translation>
    </message>
    <message>
        <source>Multiplies real numbers. It is the simplest.</source>
        <translation>Multipliziert reelle Zahlen. Das einfachste Modell.</translation>
    </message>
    <message>
        <source>N3 regularisation</source>
        <translation>N3-Regularisierung</translation>
    </message>
    <message>
        <source>NCCL failed in {0}: {1}. {2} Give each process a GPU of its own, and try trainyard-cli devices --test. NCCL_DEBUG=WARN shows more.</source>
        <translation>NCCL ist in {0} fehlgeschlagen: {1}. {2} Geben Sie jedem Prozess eine eigene GPU und versuchen Sie trainyard-cli devices --test. NCCL_DEBUG=WARN zeigt mehr.</translation>
    </message>
    <message>
        <source>Name column</source>
        <translation>Namensspalte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names of layers that keep their weights, between commas; * stands for any letters. The word body is all but the last.</source>
        <translation>Namen der Schichten, die ihre Gewichte behalten, durch Kommas getrennt; * steht für beliebige Zeichen. Das Wort body meint alle außer der letzten.</translation>
    </message>
    <message>
        <source>Names that a spreadsheet would run as formulas now start with an apostrophe ({0} in all). Turn formula escaping off to keep them as they are.</source>
        <translation>Namen, die eine Tabellenkalkulation als Formeln ausführen würde, beginnen jetzt mit einem Apostroph (insgesamt {0}). Schalten Sie das Maskieren von Formeln aus, um sie unverändert zu lassen.</translation>
    </message>
    <message>
        <source>Nearly all nodes are numbers, but one is &quot;{0}&quot;. If that is a heading, a total or a missing value, remove its rows.</source>
        <translation>Fast alle Knoten sind Zahlen, einer ist aber „{0}“. Falls das eine Überschrift, eine Summe oder ein fehlender Wert ist, entfernen Sie seine Zeilen.</translation>
    </message>
    <message>
        <source>Nearness</source>
        <translation>Nähemaß</translation>
    </message>
    <message>
        <source>Negative exponent</source>
        <translation>Negativ-Exponent</translation>
    </message>
    <message>
        <source>Negative weight</source>
        <translation>Negativ-Gewicht</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negative</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Net file</source>
        <translation>Netzdatei</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>New head</source>
        <translation>Neuer Kopf</translation>
    </message>
    <message>
        <source>No column holds numbers. A vector is a row of them, perhaps after its name.</source>
        <translation>Keine Spalte enthält Zahlen. Ein Vektor ist eine Zeile von Zahlen, eventuell nach seinem Namen.</translation>
    </message>
    <message>
        <source>No column is left to learn from: each is the label, ignored, an id, free text or constant. Add a column of numbers or categories.</source>
        <translation>Es bleibt keine Spalte zum Lernen: Jede ist das Label, ignoriert, eine ID, Freitext oder konstant. Fügen Sie eine Spalte mit Zahlen oder Kategorien hinzu.</translation>
    </message>
    <message>
        <source>No data file has this name or matches it. Check the path.</source>
        <translation>Keine Datendatei hat diesen Namen oder passt dazu. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>No line has two different words that each occur {0} times. Lower min_count, or give more text.</source>
        <translation>Keine Zeile hat zwei verschiedene Wörter, die je {0}-mal vorkommen. Senken Sie min_count oder geben Sie mehr Text an.</translation>
    </message>
    <message>
        <source>No model here trains on vectors.</source>
        <translation>Kein Modell hier trainiert auf Vektoren.</translation>
    </message>
    <message>
        <source>No name in this file is in the data. Its first column must hold the names.</source>
        <translation>Kein Name dieser Datei kommt in den Daten vor. Ihre erste Spalte muss die Namen enthalten.</translation>
    </message>
    <message>
        <source>No one file of labels lies beside {0}, so nodes are not classified. Name it with the setting label.</source>
        <translation>Neben {0} liegt keine eindeutige Labeldatei, daher werden keine Knoten klassifiziert. Nennen Sie sie in der Einstellung label.</translation>
    </message>
    <message>
        <source>No other triple has a name of the first: {0}, {1}, {2}. If that is a header, set header to true.</source>
        <translation>Kein anderes Tripel enthält einen Namen des ersten: {0}, {1}, {2}. Falls das eine Kopfzeile ist, setzen Sie header auf true.</translation>
    </message>
    <message>
        <source>No pair in this file has both its nodes in the trained graph. Give two node names a line.</source>
        <translation>Bei keinem Paar dieser Datei liegen beide Knoten im trainierten Graphen. Geben Sie zwei Knotennamen je Zeile an.</translation>
    </message>
    <message>
        <source>No row has a label in the column &quot;{0}&quot; and a weight above 0. Fill some in.</source>
        <translation>Keine Zeile hat ein Label in der Spalte „{0}“ und ein Gewicht über 0. Tragen Sie einige ein.</translation>
    </message>
    <message>
        <source>No run with {0}: {1}</source>
        <translation>Kein Lauf mit {0}: {1}</translation>
    </message>
    <message>
        <source>No settings can be given here.</source>
        <translation>Hier können keine Einstellungen angegeben werden.</translation>
    </message>
    <message>
        <source>No triple in this file has three names that the run knows. Give a head, a relation and a tail a line.</source>
        <translation>Kein Tripel dieser Datei hat drei Namen, die der Lauf kennt. Geben Sie je Zeile Subjekt, Relation und Objekt an.</translation>
    </message>
    <message>
        <source>No two rows have the same &quot;{0}&quot;, so there is nothing to rank. Choose another group column or objective.</source>
        <translation>Keine zwei Zeilen haben denselben Wert in „{0}“, daher gibt es nichts zu ordnen. Wählen Sie eine andere Gruppenspalte oder ein anderes Lernziel.</translation>
    </message>
    <message>
        <source>No value of the column &quot;{0}&quot; names a node of the run &quot;{1}&quot;. Choose another column or run.</source>
        <translation>Kein Wert der Spalte „{0}“ nennt einen Knoten des Laufs „{1}“. Wählen Sie eine andere Spalte oder einen anderen Lauf.</translation>
    </message>
    <message>
        <source>Node labels</source>
        <translation>Knotenlabels</translation>
    </message>
    <message>
        <source>Nodes that random walks visit together end up close. A good first choice.</source>
        <translation>Knoten, die Random Walks gemeinsam besuchen, rücken zusammen. Eine gute erste Wahl.</translation>
    </message>
    <message>
        <source>Nodes up to this many steps apart on a walk form a pair.</source>
        <translation>Knoten, die auf einem Walk bis zu so viele Schritte auseinanderliegen, bilden ein Paar.</translation>
    </message>
    <message>
        <source>Nodes with the same neighbours end up close. It suits dense graphs.</source>
        <translation>Knoten mit denselben Nachbarn rücken zusammen. Geeignet für dichte Graphen.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>None of these nodes is in the graph; the first is &quot;{0}&quot;. Use the graph&apos;s own node names in the first column.</source>
        <translation>Keiner dieser Knoten kommt im Graphen vor; der erste ist „{0}“. Verwenden Sie in der ersten Spalte die Knotennamen des Graphen.</translation>
    </message>
    <message>
        <source>None of these runs has the metric &quot;{0}&quot;. They have: {1}.</source>
        <translation>Keiner dieser Läufe hat die Metrik „{0}“. Vorhanden sind: {1}.</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>NumPy archive of vectors and names</source>
        <translation>NumPy-Archiv mit Vektoren und Namen</translation>
    </message>
    <message>
        <source>NumPy array, with the names beside it</source>
        <translation>NumPy-Array, Namen separat</translation>
    </message>
    <message>
        <source>Number columns</source>
        <translation>Zahlenspalten</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Numbering nodes</source>
        <translation>Knoten werden nummeriert</translation>
    </message>
    <message>
        <source>ONNX model, from pixels to probabilities</source>
        <translation>ONNX-Modell, von den Pixeln bis zur Vorhersage</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Lernziel</translation>
    </message>
    <message>
        <source>Of activations on a GPU. Weights are always kept in fp32, and the CPU uses nothing else.</source>
        <translation>Gilt für Aktivierungen auf einer GPU. Gewichte bleiben immer in fp32, und die CPU verwendet nichts anderes.</translation>
    </message>
    <message>
        <source>Of the machines {0} and {1}, only one has a GPU. Leave the other out, or train on the CPUs with --devices cpu.</source>
        <translation>Von den Rechnern {0} und {1} hat nur einer eine GPU. Lassen Sie den anderen weg oder trainieren Sie mit --devices cpu auf den CPUs.</translation>
    </message>
    <message>
        <source>Older snapshots could not be removed. {0}</source>
        <translation>Ältere Snapshots konnten nicht entfernt werden. {0}</translation>
    </message>
    <message>
        <source>On a GPU, only whole tables train deterministically. Set blocks to 0.</source>
        <translation>Auf einer GPU trainieren nur ganze Tabellen deterministisch. Setzen Sie blocks auf 0.</translation>
    </message>
    <message>
        <source>On {0} such GPUs it fits.</source>
        <translation>Auf {0} solchen GPUs passt es.</translation>
    </message>
    <message>
        <source>Only a ranking has groups. Set the objective to ranking, or leave the setting group empty.</source>
        <translation>Nur ein Ranking hat Gruppen. Setzen Sie das Lernziel auf ranking oder lassen Sie die Einstellung group leer.</translation>
    </message>
    <message>
        <source>Only the vectors of new names are trained.</source>
        <translation>Nur die Vektoren neuer Namen werden trainiert.</translation>
    </message>
    <message>
        <source>Only this data&apos;s validation split was scored.</source>
        <translation>Nur der Validierungsteil dieser Daten wurde bewertet.</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Or a file of named vectors. Relations come from X.relations.npy beside X.npy, and so on.</source>
        <translation>Oder eine Datei mit benannten Vektoren. Relationen kommen aus X.relations.npy neben X.npy und so weiter.</translation>
    </message>
    <message>
        <source>Page the table</source>
        <translation>Tabelle auslagern</translation>
    </message>
    <message>
        <source>Pairing words</source>
        <translation>Wortpaare werden gebildet</translation>
    </message>
    <message>
        <source>Pairs a step</source>
        <translation>Paare je Schritt</translation>
    </message>
    <message>
        <source>Passes over the training samples.</source>
        <translation>Durchgänge durch die Trainingsbeispiele.</translation>
    </message>
    <message>
        <source>Paused at step {0}.</source>
        <translation>Bei Schritt {0} pausiert.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>Picture folder</source>
        <translation>Bilderordner</translation>
    </message>
    <message>
        <source>Picture of the map</source>
        <translation>Bild der Karte</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Pictures outside the class folders are left out: {0}, such as {1}.</source>
        <translation>Bilder außerhalb der Klassenordner werden ausgelassen: {0}, etwa {1}.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersage läuft</translation>
    </message>
    <message>
        <source>Preparing the graph</source>
        <translation>Graph wird vorbereitet</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Wird vorbereitet</translation>
    </message>
    <message>
        <source>Pulls the leaves&apos; values to zero.</source>
        <translation>Zieht die Werte der Blätter auf null.</translation>
    </message>
    <message>
        <source>Pulls the vectors of each trained pair toward zero.</source>
        <translation>Zieht die Vektoren jedes trainierten Paars in Richtung null.</translation>
    </message>
    <message>
        <source>Pulls the weights toward zero.</source>
        <translation>Zieht die Gewichte in Richtung null.</translation>
    </message>
    <message>
        <source>Python&apos;s XGBoost 3.2 cannot match a category such as &quot;{0}&quot; by its spelling. Number each column&apos;s categories as the model&apos;s attribute &quot;categories&quot; lists them.</source>
        <translation>XGBoost 3.2 für Python kann eine Kategorie wie „{0}“ nicht anhand ihrer Schreibweise zuordnen. Nummerieren Sie die Kategorien jeder Spalte so, wie das Modellattribut „categories“ sie auflistet.</translation>
    </message>
    <message>
        <source>QuatE</source>
        <translation>QuatE</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>Kurzer Blick</translation>
    </message>
    <message>
        <source>RMSProp decay</source>
        <translation>RMSProp-Abklingrate</translation>
    </message>
    <message>
        <source>Rank {0} ({1}) has failed. {2}</source>
        <translation>Rang {0} ({1}) ist ausgefallen. {2}</translation>
    </message>
    <message>
        <source>Rank {0} ({1}): {2}</source>
        <translation>Rang {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>Rank {0} has died or does not answer. Check that machine, then resume the run from its snapshot.</source>
        <translation>Rang {0} ist abgestürzt oder antwortet nicht. Prüfen Sie diesen Rechner und setzen Sie den Lauf dann von seinem Snapshot fort.</translation>
    </message>
    <message>
        <source>Rank {0} has kept the others waiting for {1}. Check that machine or raise rank_timeout_seconds, then resume the run from its snapshot.</source>
        <translation>Rang {0} hat die anderen {1} warten lassen. Prüfen Sie diesen Rechner oder erhöhen Sie rank_timeout_seconds und setzen Sie den Lauf dann von seinem Snapshot fort.</translation>
    </message>
    <message>
        <source>Ranking triples</source>
        <translation>Tripel werden eingestuft</translation>
    </message>
    <message>
        <source>Ranks an even sample of this many, which is quicker. 0 ranks all.</source>
        <translation>Stuft eine gleichmäßige Stichprobe dieser Größe ein, was schneller ist. 0 stuft alle ein.</translation>
    </message>
    <message>
        <source>Ranks and nodes are counted from 1 to {0}, and {1} is outside that.</source>
        <translation>Ränge und Knoten werden von 1 bis {0} gezählt; {1} liegt außerhalb.</translation>
    </message>
    <message>
        <source>Ranks on each device</source>
        <translation>Ränge je Gerät</translation>
    </message>
    <message>
        <source>Rate policy</source>
        <translation>Lernratenstrategie</translation>
    </message>
    <message>
        <source>Reading edges</source>
        <translation>Kanten werden gelesen</translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation>Beispiele werden gelesen</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <translation>Beispiele werden gelesen</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>Reading the tensors</source>
        <translation>Tensoren werden gelesen</translation>
    </message>
    <message>
        <source>Reading the validation samples</source>
        <translation>Validierungsbeispiele werden gelesen</translation>
    </message>
    <message>
        <source>Reading the vectors</source>
        <translation>Vektoren werden gelesen</translation>
    </message>
    <message>
        <source>Reading triples</source>
        <translation>Tripel werden gelesen</translation>
    </message>
    <message>
        <source>Reading vectors</source>
        <translation>Vektoren werden gelesen</translation>
    </message>
    <message>
        <source>Reads the weight 1,250 as one and a quarter, and 1.250 as over a thousand.</source>
        <translation>Liest das Gewicht 1,250 als eineinviertel und 1.250 als über tausend.</translation>
    </message>
    <message>
        <source>Reciprocal relations</source>
        <translation>Umkehrrelationen</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>Regularisierung</translation>
    </message>
    <message>
        <source>Relation column</source>
        <translation>Relationsspalte</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Repeats of that</source>
        <translation>Wiederholungen davon</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Report as one page</source>
        <translation>Bericht als eine Seite</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>ResNet-50</source>
        <translation>ResNet-50</translation>
    </message>
    <message>
        <source>ResNet-9</source>
        <translation>ResNet-9</translation>
    </message>
    <message>
        <source>Resume from Caffe</source>
        <translation>Von Caffe fortsetzen</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Fortgesetzt.</translation>
    </message>
    <message>
        <source>Retries after divergence</source>
        <translation>Versuche nach Divergenz</translation>
    </message>
    <message>
        <source>Return (p)</source>
        <translation>Rückkehr (p)</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Rolled back, rate {0}</source>
        <translation>Zurückgesetzt, Rate {0}</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>Wird zurückgesetzt</translation>
    </message>
    <message>
        <source>RotatE</source>
        <translation>RotatE</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Row {0} has an empty or negative weight in the column &quot;{1}&quot;. Give it one of 0 or more.</source>
        <translation>Zeile {0} hat in der Spalte „{1}“ ein leeres oder negatives Gewicht. Geben Sie ihr eines von mindestens 0.</translation>
    </message>
    <message>
        <source>Row {0} has another weight than the rest of its group. In a ranking, give each group one weight.</source>
        <translation>Zeile {0} hat ein anderes Gewicht als der Rest ihrer Gruppe. Geben Sie bei einem Ranking jeder Gruppe ein einziges Gewicht.</translation>
    </message>
    <message>
        <source>Row {0} has no group in the column &quot;{1}&quot;. Fill it in, or remove the row.</source>
        <translation>Zeile {0} hat in der Spalte „{1}“ keine Gruppe. Tragen Sie eine ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Row {0} has the relevance {1}. A ranking&apos;s labels are whole numbers from 0 to 31.</source>
        <translation>Zeile {0} hat die Relevanz {1}. Die Labels eines Rankings sind ganze Zahlen von 0 bis 31.</translation>
    </message>
    <message>
        <source>Rows that start with {0}, such as line {1} of {2}, were skipped as comments. If they are data, put their first name in quotes.</source>
        <translation>Zeilen, die mit {0} beginnen, etwa Zeile {1} von {2}, wurden als Kommentare übersprungen. Falls es Daten sind, setzen Sie ihren ersten Namen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Rows to find the bins from</source>
        <translation>Zeilen zur Bin-Bestimmung</translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; has no embedding, such as &quot;{1}&quot;, have those features missing: {2} of {3}.</source>
        <translation>Zeilen, deren „{0}“ keine Einbettung hat, etwa „{1}“, fehlen diese Merkmale: {2} von {3}.</translation>
    </message>
    <message>
        <source>Rows whose &quot;{0}&quot; was rare or unseen in training, such as &quot;{1}&quot;, count as having none of its categories. Rows: {2}.</source>
        <translation>Zeilen, deren „{0}“ im Training selten oder nie vorkam, etwa „{1}“, zählen zu keiner seiner Kategorien. Zeilen: {2}.</translation>
    </message>
    <message>
        <source>Rows with an empty label are left out: {0} of {1}.</source>
        <translation>Zeilen mit leerem Label werden ausgelassen: {0} von {1}.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Running the net</source>
        <translation>Netz wird ausgeführt</translation>
    </message>
    <message>
        <source>Same result after a resume</source>
        <translation>Gleiches Ergebnis nach Fortsetzen</translation>
    </message>
    <message>
        <source>Sample the negatives</source>
        <translation>Negative als Stichprobe</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Samples are numbers in 2 to 4 dimensions, and this array has text or the shape {0}. If it holds labels, give the file of samples.</source>
        <translation>Beispiele sind Zahlen in 2 bis 4 Dimensionen, dieses Array enthält aber Text oder hat die Form {0}. Falls es Labels enthält, geben Sie die Datei mit den Beispielen an.</translation>
    </message>
    <message>
        <source>Samples that go through the net at once.</source>
        <translation>Beispiele, die das Netz gleichzeitig durchlaufen.</translation>
    </message>
    <message>
        <source>Samples that take more than this are read as they are needed, instead of staying on the device.</source>
        <translation>Beispiele, die mehr Platz brauchen, werden bei Bedarf gelesen, statt auf dem Gerät zu bleiben.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Saved a snapshot at step {0}.</source>
        <translation>Snapshot bei Schritt {0} gespeichert.</translation>
    </message>
    <message>
        <source>Saving a snapshot</source>
        <translation>Snapshot wird gespeichert</translation>
    </message>
    <message>
        <source>Saving and evaluating</source>
        <translation>Speichern und Auswerten</translation>
    </message>
    <message>
        <source>Say which column to predict, with the setting label. The columns are: {0}.</source>
        <translation>Geben Sie mit der Einstellung label an, welche Spalte vorhergesagt werden soll. Die Spalten sind: {0}.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>Scoring pairs</source>
        <translation>Paare werden bewertet</translation>
    </message>
    <message>
        <source>Second momentum</source>
        <translation>Zweites Momentum</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Self-loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Self-loops: {0}. These edges lead from a node to itself, and are kept.</source>
        <translation>Schleifen: {0}. Diese Kanten führen von einem Knoten zu ihm selbst und bleiben erhalten.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Settings that follow from the data&apos;s size and shape.</source>
        <translation>Einstellungen, die sich aus Größe und Form der Daten ergeben.</translation>
    </message>
    <message>
        <source>Settings that follow from the graph&apos;s size and degrees.</source>
        <translation>Einstellungen, die sich aus Größe und Graden des Graphen ergeben.</translation>
    </message>
    <message>
        <source>Settings that follow from the number of triples and entities.</source>
        <translation>Einstellungen, die sich aus der Zahl der Tripel und Entitäten ergeben.</translation>
    </message>
    <message>
        <source>Several GPUs need NCCL. Install it, or pick one GPU. {0}</source>
        <translation>Mehrere GPUs brauchen NCCL. Installieren Sie es oder wählen Sie eine einzige GPU. {0}</translation>
    </message>
    <message>
        <source>Several columns are called &quot;{0}&quot;. Column {1} is now &quot;{2}&quot;.</source>
        <translation>Mehrere Spalten heißen „{0}“. Spalte {1} heißt jetzt „{2}“.</translation>
    </message>
    <message>
        <source>Several of the columns to predict have empty cells: {0}. Fill them in, or remove those rows.</source>
        <translation>Mehrere der vorherzusagenden Spalten haben leere Zellen: {0}. Füllen Sie sie aus oder entfernen Sie diese Zeilen.</translation>
    </message>
    <message>
        <source>Several processes need Open MPI. {0}</source>
        <translation>Mehrere Prozesse brauchen Open MPI. {0}</translation>
    </message>
    <message>
        <source>Several run folders have the name &quot;{0}&quot;. Give the folder&apos;s name instead: {1}.</source>
        <translation>Mehrere Laufordner tragen den Namen „{0}“. Geben Sie stattdessen den Ordnernamen an: {1}.</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Zurückgehaltener Anteil</translation>
    </message>
    <message>
        <source>Share of columns for each tree</source>
        <translation>Spaltenanteil je Baum</translation>
    </message>
    <message>
        <source>Share of labels to learn from</source>
        <translation>Labelanteil zum Lernen</translation>
    </message>
    <message>
        <source>Share of rows for each tree</source>
        <translation>Zeilenanteil je Baum</translation>
    </message>
    <message>
        <source>Shares of labels to learn from</source>
        <translation>Labelanteile zum Lernen</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Short vectors and a short run.</source>
        <translation>Kurze Vektoren und ein kurzer Lauf.</translation>
    </message>
    <message>
        <source>Shrinks the leaves&apos; values.</source>
        <translation>Verkleinert die Werte der Blätter.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>SimplE</source>
        <translation>SimplE</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>Fehlerzeilen auslassen</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Small and cheap to run once it is trained.</source>
        <translation>Klein und nach dem Training sparsam im Betrieb.</translation>
    </message>
    <message>
        <source>Small steps, until the validation loss stops falling.</source>
        <translation>Kleine Schritte, bis der Validierungsverlust nicht mehr sinkt.</translation>
    </message>
    <message>
        <source>Smallest crop</source>
        <translation>Kleinster Ausschnitt</translation>
    </message>
    <message>
        <source>Snapshot every (seconds)</source>
        <translation>Snapshot alle (Sekunden)</translation>
    </message>
    <message>
        <source>Snapshot every (steps)</source>
        <translation>Snapshot alle (Schritte)</translation>
    </message>
    <message>
        <source>Snapshot staging (MiB)</source>
        <translation>Snapshot-Puffer (MiB)</translation>
    </message>
    <message>
        <source>Snapshots go to the run&apos;s folder, and not to {0}. Export the run for a .caffemodel or a .solverstate.</source>
        <translation>Snapshots werden im Ordner des Laufs gespeichert, nicht in {0}. Exportieren Sie den Lauf, um eine .caffemodel- oder .solverstate-Datei zu erhalten.</translation>
    </message>
    <message>
        <source>Snapshots to keep</source>
        <translation>Behaltene Snapshots</translation>
    </message>
    <message>
        <source>Softmax ranks the answer against the negatives. Adversarial judges each alone, and weighs hard negatives more.</source>
        <translation>Softmax stuft die Antwort gegen die Negative ein. Adversarial beurteilt jedes einzeln und gewichtet schwierige Negative stärker.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Some rows of labels do not have a single 1, so they are not classes. Set the option &quot;labels_are&quot; to several.</source>
        <translation>Manche Labelzeilen haben nicht genau eine 1 und sind daher keine Klassen. Setzen Sie die Option „labels_are“ auf several.</translation>
    </message>
    <message>
        <source>Some weights of the layer &quot;{0}&quot; are missing or not finite. Use another file.</source>
        <translation>Einige Gewichte der Schicht „{0}“ fehlen oder sind nicht endlich. Verwenden Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Sorting edges</source>
        <translation>Kanten werden sortiert</translation>
    </message>
    <message>
        <source>Source column</source>
        <translation>Quellspalte</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Stage from main memory</source>
        <translation>Im Arbeitsspeicher halten</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stages</translation>
    </message>
    <message>
        <source>Start from a file</source>
        <translation>Mit Datei beginnen</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>Mit Lauf beginnen</translation>
    </message>
    <message>
        <source>Start from weights</source>
        <translation>Mit Gewichten beginnen</translation>
    </message>
    <message>
        <source>Stay close</source>
        <translation>Nah bleiben</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Schrittintervall</translation>
    </message>
    <message>
        <source>Step values</source>
        <translation>Schrittwerte</translation>
    </message>
    <message>
        <source>Step {0} of {1}, loss {2}.</source>
        <translation>Schritt {0} von {1}, Verlust {2}.</translation>
    </message>
    <message>
        <source>Steps between changes of the step policy, or the middle of the sigmoid.</source>
        <translation>Schritte zwischen den Änderungen der Strategie step oder die Mitte bei sigmoid.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Stopped at step {0} of {1}. The run can be resumed.</source>
        <translation>Bei Schritt {0} von {1} gestoppt. Der Lauf kann fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Früh gestoppt</translation>
    </message>
    <message>
        <source>Stopped. The run can be resumed.</source>
        <translation>Gestoppt. Der Lauf kann fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Storing the data</source>
        <translation>Daten werden gespeichert</translation>
    </message>
    <message>
        <source>Storing the table</source>
        <translation>Tabelle wird gespeichert</translation>
    </message>
    <message>
        <source>Stream the samples</source>
        <translation>Beispiele streamen</translation>
    </message>
    <message>
        <source>Tail column</source>
        <translation>Objektspalte</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Take each batch in {0} parts</source>
        <translation>Jeden Batch in {0} Teile teilen</translation>
    </message>
    <message>
        <source>Takes a snapshot after this many steps. 0 leaves it to the clock.</source>
        <translation>Erstellt nach so vielen Schritten einen Snapshot. Bei 0 entscheidet die Uhr.</translation>
    </message>
    <message>
        <source>Takes a snapshot after this much training time. 0 turns the clock off.</source>
        <translation>Erstellt nach so viel Trainingszeit einen Snapshot. 0 schaltet die Uhr aus.</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>Zielspalte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>TensorBoard projector</source>
        <translation>TensorBoard-Projektor</translation>
    </message>
    <message>
        <source>Test edges</source>
        <translation>Testkanten</translation>
    </message>
    <message>
        <source>Test net</source>
        <translation>Testnetz</translation>
    </message>
    <message>
        <source>Test stages</source>
        <translation>Test-Stages</translation>
    </message>
    <message>
        <source>Test triples</source>
        <translation>Testtripel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The CPU is used, since a fault has left this process unable to use a GPU.</source>
        <translation>Die CPU wird verwendet, da dieser Prozess nach einer Störung keine GPU mehr nutzen kann.</translation>
    </message>
    <message>
        <source>The CPU is used. {0}</source>
        <translation>Die CPU wird verwendet. {0}</translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>GPU-Fehler in {0}: {1}. Prüfen Sie die Grafikkarte mit nvidia-smi und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>The GPU failed in {0}: {1}.</source>
        <translation>GPU-Fehler in {0}: {1}.</translation>
    </message>
    <message>
        <source>The GPU has too little memory for XGBoost. Resume with external_memory=always, a lower max_depth, or more GPUs.</source>
        <translation>Die GPU hat zu wenig Speicher für XGBoost. Setzen Sie mit external_memory=always, kleinerem max_depth oder mehr GPUs fort.</translation>
    </message>
    <message>
        <source>The GPU has {0} free, too little for {1} ({2}). This run holds {3}. Close other programs on this GPU, or train a smaller model.</source>
        <translation>Auf der GPU sind {0} frei, zu wenig für {1} ({2}). Dieser Lauf belegt {3}. Schließen Sie andere Programme auf dieser GPU oder trainieren Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory in {0}.</source>
        <translation>Der GPU ging in {0} der Speicher aus.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is also held by: {0}.</source>
        <translation>Den Speicher der GPU belegen außerdem: {0}.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but finds no GPU. Check that nvidia-smi lists one; a container must be given it.</source>
        <translation>Der NVIDIA-Treiber ist installiert, findet aber keine GPU. Prüfen Sie, ob nvidia-smi eine auflistet; einem Container muss sie zugewiesen werden.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA {0}.{1}, and this build needs CUDA {2}. Update the driver.</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Er unterstützt CUDA {0}.{1}, dieser Build braucht CUDA {2}. Aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>The alpha of the beta distribution by which pairs of samples are blended. 0 turns it off.</source>
        <translation>Das Alpha der Betaverteilung, nach der Paare von Beispielen überblendet werden. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>The array {0} is used neither for training nor for validation.</source>
        <translation>Das Array {0} wird weder zum Training noch zur Validierung verwendet.</translation>
    </message>
    <message>
        <source>The base rate, which the policy then changes.</source>
        <translation>Die Grundrate, die die Strategie dann verändert.</translation>
    </message>
    <message>
        <source>The catalog cannot be used: {0}. Check that the workspace is writable and has room.</source>
        <translation>Der Katalog kann nicht verwendet werden: {0}. Prüfen Sie, ob der Arbeitsbereich beschreibbar ist und Platz hat.</translation>
    </message>
    <message>
        <source>The catalog is damaged: {0}. Start Trainyard again, and it is rebuilt. No run is lost.</source>
        <translation>Der Katalog ist beschädigt: {0}. Starten Sie Trainyard neu, dann wird er neu aufgebaut. Kein Lauf geht verloren.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; calls edges directed. To train along the arrows, turn the setting directed on.</source>
        <translation>Die Spalte „{0}“ weist Kanten als gerichtet aus. Um in Pfeilrichtung zu trainieren, schalten Sie die Einstellung directed ein.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has classes that training did not: {1}. Remove those rows, or use one of: {2}.</source>
        <translation>Die Spalte „{0}“ hat Klassen, die es im Training nicht gab: {1}. Entfernen Sie diese Zeilen oder verwenden Sie eine von: {2}.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has only one value, so there is nothing to learn. Choose another label.</source>
        <translation>Die Spalte „{0}“ hat nur einen Wert, daher gibt es nichts zu lernen. Wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} classes, and trees take at most {2}. Merge the rare ones, or choose another label.</source>
        <translation>Die Spalte „{0}“ hat {1} Klassen, Bäume erlauben höchstens {2}. Fassen Sie die seltenen zusammen oder wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held numbers in training, but row {1} has &quot;{2}&quot;. Fix the cell, or empty it.</source>
        <translation>Die Spalte „{0}“ enthielt im Training Zahlen, in Zeile {1} steht aber „{2}“. Korrigieren oder leeren Sie die Zelle.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds &quot;{1}&quot;, and a vector needs a number there. Fill it in, or remove the row.</source>
        <translation>Die Spalte „{0}“ enthält „{1}“, ein Vektor braucht dort aber eine Zahl. Tragen Sie eine ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates, which cannot be predicted. Choose another label.</source>
        <translation>Die Spalte „{0}“ enthält Datumswerte, die sich nicht vorhersagen lassen. Wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is empty. Choose another label.</source>
        <translation>Die Spalte „{0}“ ist leer. Wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is in both of the options numbers and categories. Take it out of one.</source>
        <translation>Die Spalte „{0}“ steht in beiden Optionen, numbers und categories. Entfernen Sie sie aus einer.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is spelled otherwise than in training: &quot;{1}&quot; was taken for &quot;{2}&quot;.</source>
        <translation>Die Spalte „{0}“ ist anders geschrieben als im Training: „{1}“ wurde als „{2}“ gedeutet.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the id of a row, and is not learned from.</source>
        <translation>Die Spalte „{0}“ ist die ID einer Zeile; aus ihr wird nicht gelernt.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the label, so it cannot also be ignored, a weight, a group, an id or a key.</source>
        <translation>Die Spalte „{0}“ ist das Label und kann daher nicht zugleich ignoriert werden oder Gewicht, Gruppe, ID oder Schlüssel sein.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was never empty in training. An empty cell counts as its mean, or as no category. Rows: {1}.</source>
        <translation>Die Spalte „{0}“ war im Training nie leer. Eine leere Zelle zählt als ihr Mittelwert oder als keine Kategorie. Zeilen: {1}.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as the labels. If another holds them, set the target option.</source>
        <translation>Die Spalte „{0}“ wurde als Labels gelesen. Falls eine andere sie enthält, setzen Sie die Option target.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as weights. If it holds something else, set the weight option.</source>
        <translation>Die Spalte „{0}“ wurde als Gewichte gelesen. Falls sie etwas anderes enthält, setzen Sie die Option weight.</translation>
    </message>
    <message>
        <source>The column of a triple&apos;s subject: its name, or its number from 1.</source>
        <translation>Die Spalte mit dem Subjekt eines Tripels: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>The column of its object.</source>
        <translation>Die Spalte mit seinem Objekt.</translation>
    </message>
    <message>
        <source>The column of its relation.</source>
        <translation>Die Spalte mit seiner Relation.</translation>
    </message>
    <message>
        <source>The column of weights: its name, its number from 1, or none.</source>
        <translation>Die Spalte der Gewichte: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that names each vector: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die jeden Vektor benennt: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column where an edge ends: its name, or its number from 1.</source>
        <translation>Die Spalte, in der eine Kante endet: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>The column where an edge starts: its name, or its number from 1.</source>
        <translation>Die Spalte, in der eine Kante beginnt: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>The columns &quot;{0}&quot; and &quot;{1}&quot; were read as the two nodes. If others hold them, set the source and target options.</source>
        <translation>Die Spalten „{0}“ und „{1}“ wurden als die beiden Knoten gelesen. Falls andere sie enthalten, setzen Sie die Optionen source und target.</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Choose a smaller model, or close other programs.</source>
        <translation>Dem Computer ging der Speicher aus. Wählen Sie ein kleineres Modell oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>The dataset &quot;{0}&quot; was changed or removed. Pick the data again.</source>
        <translation>Der Datensatz „{0}“ wurde geändert oder entfernt. Wählen Sie die Daten erneut.</translation>
    </message>
    <message>
        <source>The dataset has no test split, so 1% of its edges are held out for link prediction.</source>
        <translation>Der Datensatz hat keinen Testteil, daher wird 1 % seiner Kanten für die Linkvorhersage zurückgehalten.</translation>
    </message>
    <message>
        <source>The decay of Adam&apos;s squares.</source>
        <translation>Die Abklingrate der Quadrate bei Adam.</translation>
    </message>
    <message>
        <source>The decay of RMSProp&apos;s squares.</source>
        <translation>Die Abklingrate der Quadrate bei RMSProp.</translation>
    </message>
    <message>
        <source>The decay of a running average of the weights, which is what gets validated and exported. 0 turns it off.</source>
        <translation>Die Abklingrate eines gleitenden Mittels der Gewichte, das dann validiert und exportiert wird. 0 schaltet es aus.</translation>
    </message>
    <message>
        <source>The degrees are left out. {0}</source>
        <translation>Die Grade werden ausgelassen. {0}</translation>
    </message>
    <message>
        <source>The detailed results were not saved. Evaluate the run to see them. {0}</source>
        <translation>Die ausführlichen Ergebnisse wurden nicht gespeichert. Werten Sie den Lauf aus, um sie zu sehen. {0}</translation>
    </message>
    <message>
        <source>The disk gave back other bytes than were written. Use another disk.</source>
        <translation>Der Datenträger lieferte andere Bytes zurück, als geschrieben wurden. Verwenden Sie einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>The edges have no attribute &quot;{0}&quot;. Set the weight option to none, or to one of: {1}.</source>
        <translation>Die Kanten haben kein Attribut „{0}“. Setzen Sie die Option weight auf none oder auf eines von: {1}.</translation>
    </message>
    <message>
        <source>The embedding has {0} values for {1} names of {2} dimensions. Export another snapshot.</source>
        <translation>Die Einbettung hat {0} Werte für {1} Namen mit {2} Dimensionen. Exportieren Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The exponent of the inv and poly policies.</source>
        <translation>Der Exponent der Strategien inv und poly.</translation>
    </message>
    <message>
        <source>The factor of the step, multistep, exp, inv and sigmoid policies.</source>
        <translation>Der Faktor der Strategien step, multistep, exp, inv und sigmoid.</translation>
    </message>
    <message>
        <source>The file announces {0} entries and holds {1}. It may be cut short: copy it again, or fix the count.</source>
        <translation>Die Datei kündigt {0} Einträge an und enthält {1}. Sie ist vielleicht unvollständig: Kopieren Sie sie erneut oder korrigieren Sie die Anzahl.</translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation>Die Datei enthält</translation>
    </message>
    <message>
        <source>The file says that its edges are undirected, so walks take them both ways.</source>
        <translation>Laut der Datei sind ihre Kanten ungerichtet, daher nehmen Walks sie in beide Richtungen.</translation>
    </message>
    <message>
        <source>The file was read as edges. If it holds labels, set task to labels.</source>
        <translation>Die Datei wurde als Kanten gelesen. Falls sie Labels enthält, setzen Sie task auf labels.</translation>
    </message>
    <message>
        <source>The file was read as labels. If it holds edges, set task to links.</source>
        <translation>Die Datei wurde als Labels gelesen. Falls sie Kanten enthält, setzen Sie task auf links.</translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, cannot be read: {2}. Use another snapshot.</source>
        <translation>Die Datei {0} mit dem Tensor „{1}“ kann nicht gelesen werden: {2}. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The file {0}, which holds the tensor &quot;{1}&quot;, has {2} bytes instead of {3}. Use another snapshot.</source>
        <translation>Die Datei {0} mit dem Tensor „{1}“ hat {2} statt {3} Bytes. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The file&apos;s extension picks the format. Use one of: {0}.</source>
        <translation>Die Dateiendung bestimmt das Format. Verwenden Sie eine von: {0}.</translation>
    </message>
    <message>
        <source>The first row names the columns, and is not data.</source>
        <translation>Die erste Zeile benennt die Spalten und enthält keine Daten.</translation>
    </message>
    <message>
        <source>The first row was read as an edge, but &quot;{0}&quot; and &quot;{1}&quot; occur nowhere else. If it is a header, set the header option to true.</source>
        <translation>Die erste Zeile wurde als Kante gelesen, doch „{0}“ und „{1}“ kommen sonst nirgends vor. Falls sie eine Kopfzeile ist, setzen Sie die Option header auf true.</translation>
    </message>
    <message>
        <source>The first step size. It falls evenly to zero over the run.</source>
        <translation>Die anfängliche Schrittweite. Sie sinkt während des Laufs gleichmäßig auf null.</translation>
    </message>
    <message>
        <source>The first step size.</source>
        <translation>Die anfängliche Schrittweite.</translation>
    </message>
    <message>
        <source>The folder {0} does not exist. Create it, or choose another.</source>
        <translation>Der Ordner {0} existiert nicht. Legen Sie ihn an oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The folder {0} holds no pictures, so it is not a class.</source>
        <translation>Der Ordner {0} enthält keine Bilder und ist daher keine Klasse.</translation>
    </message>
    <message>
        <source>The folder {0} is left out, since only one of it and {1} has class folders.</source>
        <translation>Der Ordner {0} wird ausgelassen, da von ihm und {1} nur einer Klassenordner hat.</translation>
    </message>
    <message>
        <source>The folder {0} is used neither for training nor for validation.</source>
        <translation>Der Ordner {0} wird weder zum Training noch zur Validierung verwendet.</translation>
    </message>
    <message>
        <source>The folder&apos;s path is empty or has a line break. Choose another folder.</source>
        <translation>Der Pfad des Ordners ist leer oder enthält einen Zeilenumbruch. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The frozen layers keep their random first weights. To fine-tune, set weights.</source>
        <translation>Die eingefrorenen Schichten behalten ihre zufälligen Anfangsgewichte. Setzen Sie zum Feinabstimmen weights.</translation>
    </message>
    <message>
        <source>The graph has no edge with a weight above 0. Check which column holds the weights.</source>
        <translation>Der Graph hat keine Kante mit einem Gewicht über 0. Prüfen Sie, welche Spalte die Gewichte enthält.</translation>
    </message>
    <message>
        <source>The graph has no edges, so there is nothing to learn from.</source>
        <translation>Der Graph hat keine Kanten, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>The head, the relation and the tail need a column each. Choose three different ones.</source>
        <translation>Subjekt, Relation und Objekt brauchen je eine Spalte. Wählen Sie drei verschiedene.</translation>
    </message>
    <message>
        <source>The index &quot;{0}&quot; is not a whole number from 1 to {1}. Fix it, or the matrix&apos;s size.</source>
        <translation>Der Index „{0}“ ist keine ganze Zahl von 1 bis {1}. Korrigieren Sie ihn oder die Größe der Matrix.</translation>
    </message>
    <message>
        <source>The index {0} is too high: a table has at most {1} columns, with its label. Keep fewer features, and number them from 0.</source>
        <translation>Der Index {0} ist zu hoch: Eine Tabelle hat samt Label höchstens {1} Spalten. Behalten Sie weniger Merkmale und nummerieren Sie sie ab 0.</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; is not a number. Fix it, or change the option &quot;labels_are&quot;.</source>
        <translation>Das Label „{0}“ ist keine Zahl. Korrigieren Sie es oder ändern Sie die Option „labels_are“.</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; may have digits in groups. Write it with a decimal point alone.</source>
        <translation>Das Label „{0}“ enthält vielleicht Zifferngruppen. Schreiben Sie es nur mit einem Dezimalpunkt.</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is neither 0 nor 1. Fix it, or set the option &quot;labels_are&quot; to numbers.</source>
        <translation>Das Label {0} des Beispiels „{1}“ ist weder 0 noch 1. Korrigieren Sie es oder setzen Sie die Option „labels_are“ auf numbers.</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a class number from 0 to {2}. Fix it, or set the option &quot;labels_are&quot; to names or numbers.</source>
        <translation>Das Label {0} des Beispiels „{1}“ ist keine Klassennummer von 0 bis {2}. Korrigieren Sie es oder setzen Sie die Option „labels_are“ auf names oder numbers.</translation>
    </message>
    <message>
        <source>The label {0} of the sample &quot;{1}&quot; is not a finite number. Fix it, or remove the sample.</source>
        <translation>Das Label {0} des Beispiels „{1}“ ist keine endliche Zahl. Korrigieren Sie es oder entfernen Sie das Beispiel.</translation>
    </message>
    <message>
        <source>The labels are left out. {0}</source>
        <translation>Die Labels werden ausgelassen. {0}</translation>
    </message>
    <message>
        <source>The labels are read as numbers to predict and not as classes, since one is {0} ({1}).</source>
        <translation>Die Labels werden als vorherzusagende Zahlen und nicht als Klassen gelesen, da eines {0} ist ({1}).</translation>
    </message>
    <message>
        <source>The labels mix numbers and words, such as {0} and &quot;{1}&quot;. Fix them, or set the option &quot;labels_are&quot; to names.</source>
        <translation>Die Labels mischen Zahlen und Wörter, etwa {0} und „{1}“. Korrigieren Sie sie oder setzen Sie die Option „labels_are“ auf names.</translation>
    </message>
    <message>
        <source>The last window of the layer &quot;{0}&quot; lies outside the map. Add round_mode: FLOOR.</source>
        <translation>Das letzte Fenster der Schicht „{0}“ liegt außerhalb der Merkmalskarte. Fügen Sie round_mode: FLOOR hinzu.</translation>
    </message>
    <message>
        <source>The later snapshots were moved to {0}. Open one from there, or delete the folder.</source>
        <translation>Die späteren Snapshots wurden nach {0} verschoben. Öffnen Sie einen von dort oder löschen Sie den Ordner.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot be written to ONNX: it needs labels, or a batch of one size.</source>
        <translation>Die Schicht „{0}“ lässt sich nicht als ONNX schreiben: Sie braucht Labels oder einen Batch fester Größe.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} into {2} equal parts. Give it slice points.</source>
        <translation>Die Schicht „{0}“ kann {1} nicht in {2} gleiche Teile teilen. Geben Sie ihr Schnittpunkte (slice_point).</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot cut {1} out of {2}. Its first bottom must be the larger.</source>
        <translation>Die Schicht „{0}“ kann {1} nicht aus {2} ausschneiden. Ihr erstes Bottom muss das größere sein.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cannot make {1} out of {2}. Write 0 to keep a size, and one -1 for the rest.</source>
        <translation>Die Schicht „{0}“ kann aus {2} nicht {1} machen. Schreiben Sie 0, um eine Größe zu behalten, und einmal -1 für den Rest.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; compares &quot;{1}&quot; ({2}) with &quot;{3}&quot; ({4}). The first must have {5} values for each sample, as the second has.</source>
        <translation>Die Schicht „{0}“ vergleicht „{1}“ ({2}) mit „{3}“ ({4}). Das erste muss wie das zweite {5} Werte je Beispiel haben.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; cuts &quot;{1}&quot; ({2}) at {3} on axis {4}, which must be longer for that.</source>
        <translation>Die Schicht „{0}“ teilt „{1}“ ({2}) bei {3} auf Achse {4}, die dafür länger sein muss.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; does not fit these samples. Give it the shape {1} x {2} x {3}.</source>
        <translation>Die Schicht „{0}“ passt nicht zu diesen Beispielen. Geben Sie ihr die Form {1} x {2} x {3}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets maps of {1} and needs at least {2}. Use larger samples, a smaller kernel or a pad.</source>
        <translation>Die Schicht „{0}“ erhält Merkmalskarten von {1} und braucht mindestens {2}. Verwenden Sie größere Beispiele, einen kleineren Kernel oder ein pad.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gets {1} scores from &quot;{2}&quot;, and the data has labels up to {3}. Set num_output to {4} there.</source>
        <translation>Die Schicht „{0}“ erhält {1} Bewertungen von „{2}“, die Daten haben aber Labels bis {3}. Setzen Sie dort num_output auf {4}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; gives the shared &quot;{1}&quot; another lr_mult or decay_mult. Make them agree.</source>
        <translation>Die Schicht „{0}“ gibt dem gemeinsamen „{1}“ ein anderes lr_mult oder decay_mult. Gleichen Sie die Werte an.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both include and exclude. Keep one of them.</source>
        <translation>Die Schicht „{0}“ hat sowohl include als auch exclude. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has both {1} and {2}. Keep one of them.</source>
        <translation>Die Schicht „{0}“ hat sowohl {1} als auch {2}. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has no field &quot;{1}&quot; there. Check its spelling and its braces.</source>
        <translation>Die Schicht „{0}“ hat dort kein Feld „{1}“. Prüfen Sie die Schreibweise und die Klammern.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the filler &quot;{1}&quot;. The fillers are: {2}.</source>
        <translation>Die Schicht „{0}“ hat den Filler „{1}“. Die Filler sind: {2}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the top &quot;{1}&quot; for labels, and the data has none.</source>
        <translation>Die Schicht „{0}“ hat das Top „{1}“ für Labels, die Daten haben aber keine.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has the type &quot;{1}&quot;, which is not supported. The types are: {2}.</source>
        <translation>Die Schicht „{0}“ hat den Typ „{1}“, der nicht unterstützt wird. Die Typen sind: {2}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} arrays of weights here, and {2} in the net. Check its bias_term, or rename it to start it afresh.</source>
        <translation>Die Schicht „{0}“ hat hier {1} Gewichts-Arrays, im Netz {2}. Prüfen Sie ihr bias_term oder benennen Sie sie um, damit sie von vorn beginnt.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} mean values. Give one, or {2}: one for each channel.</source>
        <translation>Die Schicht „{0}“ hat {1} Mittelwerte. Geben Sie einen an oder {2}: einen je Kanal.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; has {1} {2} times, and needs it {3} times.</source>
        <translation>Die Schicht „{0}“ hat {1} {2}-mal und braucht es {3}-mal.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; is a second source of data, after &quot;{1}&quot;. A net has one in each phase.</source>
        <translation>Die Schicht „{0}“ ist nach „{1}“ eine zweite Datenquelle. Ein Netz hat eine je Phase.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes &quot;{1}&quot;, which there already is. Give the top another name.</source>
        <translation>Die Schicht „{0}“ erzeugt „{1}“, das es schon gibt. Geben Sie dem Top einen anderen Namen.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1} values, more than a blob can hold. Use a batch of at most {2}.</source>
        <translation>Die Schicht „{0}“ erzeugt {1} Werte, mehr als ein Blob fasst. Verwenden Sie einen Batch von höchstens {2}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; makes {1}, and 4 axes are the most.</source>
        <translation>Die Schicht „{0}“ erzeugt {1}, erlaubt sind aber höchstens 4 Achsen.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a bottom with {1} axes, and &quot;{2}&quot; is {3}.</source>
        <translation>Die Schicht „{0}“ braucht ein Bottom mit {1} Achsen, „{2}“ ist aber {3}.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs a shape with 2 to 4 of dim: the batch, channels, height and width.</source>
        <translation>Die Schicht „{0}“ braucht ein shape mit 2- bis 4-mal dim: Batch, Kanäle, Höhe und Breite.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs classes, and the data&apos;s targets are numbers. Use a EuclideanLoss.</source>
        <translation>Die Schicht „{0}“ braucht Klassen, die Zielwerte der Daten sind aber Zahlen. Verwenden Sie EuclideanLoss.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} for the shared &quot;{2}&quot;, which is {3}. Shared weights have one shape.</source>
        <translation>Die Schicht „{0}“ braucht {1} für das gemeinsame „{2}“, das aber {3} ist. Gemeinsame Gewichte haben dieselbe Form.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; needs {1} values, and a blob holds at most {2}. Make the layer smaller.</source>
        <translation>Die Schicht „{0}“ braucht {1} Werte, ein Blob fasst höchstens {2}. Verkleinern Sie die Schicht.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools globally, so it takes no kernel, stride or pad.</source>
        <translation>Die Schicht „{0}“ poolt global und nimmt daher weder kernel noch stride noch pad.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; pools stochastically, which is not supported. Use MAX or AVE.</source>
        <translation>Die Schicht „{0}“ poolt stochastisch, was nicht unterstützt wird. Verwenden Sie MAX oder AVE.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes &quot;{1}&quot;, which is the top of no layer before it. Check the spelling, and the phase of the layer that makes it.</source>
        <translation>Die Schicht „{0}“ erwartet „{1}“, das von keiner Schicht davor ein Top ist. Prüfen Sie die Schreibweise und die Phase der Schicht, die es erzeugt.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes grey pictures, so its three colours are added up.</source>
        <translation>Die Schicht „{0}“ erhält Graustufenbilder, daher werden ihre drei Farben addiert.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes samples of {1} (channels, height, width), and the data&apos;s are {2}. Give it that shape.</source>
        <translation>Die Schicht „{0}“ erwartet Beispiele von {1} (Kanäle, Höhe, Breite), die der Daten sind {2}. Geben Sie ihr diese Form.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; takes the maximum of more than {1} pixels. Pool in two steps.</source>
        <translation>Die Schicht „{0}“ bildet das Maximum über mehr als {1} Pixel. Poolen Sie in zwei Schritten.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; was given the label or index {1}, which is outside its range. Give it more outputs, or correct the data.</source>
        <translation>Die Schicht „{0}“ erhielt als Label oder Index {1}, was außerhalb ihres Bereichs liegt. Geben Sie ihr mehr Ausgaben oder korrigieren Sie die Daten.</translation>
    </message>
    <message>
        <source>The layer &quot;{0}&quot; works on axis {1}, which &quot;{2}&quot; ({3}) lacks. Axes count from 0.</source>
        <translation>Die Schicht „{0}“ arbeitet auf Achse {1}, die „{2}“ ({3}) nicht hat. Achsen zählen ab 0.</translation>
    </message>
    <message>
        <source>The layers for validation, if they have a text of their own.</source>
        <translation>Die Schichten für die Validierung, falls sie einen eigenen Text haben.</translation>
    </message>
    <message>
        <source>The layers, as a Caffe prototxt.</source>
        <translation>Die Schichten, als Caffe-prototxt.</translation>
    </message>
    <message>
        <source>The length of each node&apos;s vector.</source>
        <translation>Die Länge des Vektors jedes Knotens.</translation>
    </message>
    <message>
        <source>The length of the schedule, as Caffe&apos;s max_iter. It counts where the epochs are automatic.</source>
        <translation>Die Länge des Lernratenplans, wie max_iter bei Caffe. Sie gilt, wenn die Epochen automatisch sind.</translation>
    </message>
    <message>
        <source>The level that the layers&apos; rules are held against.</source>
        <translation>Das Level, an dem die Regeln der Schichten geprüft werden.</translation>
    </message>
    <message>
        <source>The log cannot be opened: {0}</source>
        <translation>Das Protokoll kann nicht geöffnet werden: {0}</translation>
    </message>
    <message>
        <source>The loss has exploded to {0} by step {1}.</source>
        <translation>Der Verlust ist bis Schritt {1} auf {0} explodiert.</translation>
    </message>
    <message>
        <source>The loss is not a finite number by step {0}.</source>
        <translation>Der Verlust ist bei Schritt {0} keine endliche Zahl mehr.</translation>
    </message>
    <message>
        <source>The matrix has {0} rows and {1} columns, but a graph&apos;s is square. Save it as an edge list, with distinct names for rows and columns.</source>
        <translation>Die Matrix hat {0} Zeilen und {1} Spalten, die eines Graphen ist aber quadratisch. Speichern Sie sie als Kantenliste, mit verschiedenen Namen für Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>The model &quot;caffe&quot; needs a net. Set net_file to a prototxt, or open its solver.</source>
        <translation>Das Modell „caffe“ braucht ein Netz. Setzen Sie net_file auf eine prototxt-Datei oder öffnen Sie deren Solver.</translation>
    </message>
    <message>
        <source>The model stays in memory until it can be saved. Make room, or redirect the snapshots to another folder. A stop gives it up.</source>
        <translation>Das Modell bleibt im Speicher, bis es gespeichert werden kann. Schaffen Sie Platz oder leiten Sie die Snapshots in einen anderen Ordner um. Beim Stoppen geht es verloren.</translation>
    </message>
    <message>
        <source>The model was trained, but could not be evaluated. {0}</source>
        <translation>Das Modell wurde trainiert, konnte aber nicht ausgewertet werden. {0}</translation>
    </message>
    <message>
        <source>The module {0} is from another build of Trainyard. Build or install Trainyard again.</source>
        <translation>Das Modul {0} stammt aus einem anderen Build von Trainyard. Kompilieren oder installieren Sie Trainyard neu.</translation>
    </message>
    <message>
        <source>The module {0} is missing. Build or install Trainyard again.</source>
        <translation>Das Modul {0} fehlt. Kompilieren oder installieren Sie Trainyard neu.</translation>
    </message>
    <message>
        <source>The most that the gradient&apos;s norm may be. 0 sets no limit.</source>
        <translation>Der Höchstwert für die Norm des Gradienten. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>The most triples of a step that are compared with the same random entities.</source>
        <translation>Wie viele Tripel eines Schritts höchstens mit denselben zufälligen Entitäten verglichen werden.</translation>
    </message>
    <message>
        <source>The most walks that are trained at the same time. On the CPU, each takes a thread.</source>
        <translation>Wie viele Walks höchstens gleichzeitig trainiert werden. Auf der CPU belegt jeder einen Thread.</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; runs over several lines. Check its quotes.</source>
        <translation>Der Name „{0}“ reicht über mehrere Zeilen. Prüfen Sie seine Anführungszeichen.</translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Export to .npy instead.</source>
        <translation>Der Name in Zeile {0} ist kein UTF-8-Text. Exportieren Sie stattdessen als .npy.</translation>
    </message>
    <message>
        <source>The name in row {0} is not UTF-8 text. Save the vectors as text instead.</source>
        <translation>Der Name in Zeile {0} ist kein UTF-8-Text. Speichern Sie die Vektoren stattdessen als Text.</translation>
    </message>
    <message>
        <source>The name of an earlier run. Whatever it knows by name begins with its vector.</source>
        <translation>Der Name eines früheren Laufs. Alles, was er namentlich kennt, beginnt mit seinem Vektor.</translation>
    </message>
    <message>
        <source>The net has no Data or ImageData layer in the phase {0}, so the solver has no data. Add one, or train the model caffe with this net as its net_file.</source>
        <translation>Das Netz hat in der Phase {0} keine Data- oder ImageData-Schicht, daher hat der Solver keine Daten. Fügen Sie eine hinzu oder trainieren Sie das Modell caffe mit diesem Netz als net_file.</translation>
    </message>
    <message>
        <source>The net has no Data, ImageData or Input layer in the phase {0}. Add one, or choose the stage that has it.</source>
        <translation>Das Netz hat in der Phase {0} keine Data-, ImageData- oder Input-Schicht. Fügen Sie eine hinzu oder wählen Sie die Stage, die sie enthält.</translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot; with a value for each sample. Its layers are: {1}.</source>
        <translation>Das Netz hat keine Schicht „{0}“ mit einem Wert je Beispiel. Seine Schichten sind: {1}.</translation>
    </message>
    <message>
        <source>The net has no layer &quot;{0}&quot;. Its layers are: {1}.</source>
        <translation>Das Netz hat keine Schicht „{0}“. Seine Schichten sind: {1}.</translation>
    </message>
    <message>
        <source>The net has no loss to train on. End it with one, such as SoftmaxWithLoss.</source>
        <translation>Das Netz hat keinen Verlust zum Trainieren. Beenden Sie es mit einem, etwa SoftmaxWithLoss.</translation>
    </message>
    <message>
        <source>The net was trained on bytes, and these samples are floats. Give the same sort.</source>
        <translation>Das Netz wurde auf Bytes trainiert, diese Beispiele sind aber Gleitkommazahlen. Geben Sie dieselbe Art an.</translation>
    </message>
    <message>
        <source>The net was trained on floats, and these samples are bytes. Give the same sort.</source>
        <translation>Das Netz wurde auf Gleitkommazahlen trainiert, diese Beispiele sind aber Bytes. Geben Sie dieselbe Art an.</translation>
    </message>
    <message>
        <source>The net&apos;s output is its labels, so there is nothing to export.</source>
        <translation>Die Ausgabe des Netzes sind seine Labels, daher gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>The net&apos;s text</source>
        <translation>Text des Netzes</translation>
    </message>
    <message>
        <source>The newest stay, with the best and the pinned. Others are removed once a newer one is safely written.</source>
        <translation>Die neuesten bleiben, dazu der beste und die angehefteten. Andere werden entfernt, sobald ein neuerer sicher geschrieben ist.</translation>
    </message>
    <message>
        <source>The nodes of a walk. Of a walk above 32, a random stretch of 32 is trained on.</source>
        <translation>Die Knoten eines Walks. Bei einem Walk über 32 wird auf einem zufälligen Abschnitt von 32 trainiert.</translation>
    </message>
    <message>
        <source>The norm that the weight decay follows.</source>
        <translation>Die Norm, der der Gewichtszerfall folgt.</translation>
    </message>
    <message>
        <source>The number of splits must be at least 1, not {0}.</source>
        <translation>Die Zahl der Aufteilungen muss mindestens 1 sein, nicht {0}.</translation>
    </message>
    <message>
        <source>The numbers in an entity&apos;s vector. A complex number counts as two, and a quaternion as four.</source>
        <translation>Die Zahlen im Vektor einer Entität. Eine komplexe Zahl zählt als zwei, eine Quaternion als vier.</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; are too long to tell apart as categories. Name the column in the import option categories.</source>
        <translation>Die Zahlen in der Spalte „{0}“ sind zu lang, um sie als Kategorien zu unterscheiden. Nennen Sie die Spalte in der Importoption categories.</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were not used. If they are weights, set the weight option.</source>
        <translation>Die Zahlen in der Spalte „{0}“ wurden nicht verwendet. Falls es Gewichte sind, setzen Sie die Option weight.</translation>
    </message>
    <message>
        <source>The objective {0} needs two values, and the column &quot;{1}&quot; has {2}. Choose another label or objective.</source>
        <translation>Das Lernziel {0} braucht zwei Werte, die Spalte „{1}“ hat {2}. Wählen Sie ein anderes Label oder Lernziel.</translation>
    </message>
    <message>
        <source>The objective {0} predicts one column. Name only one, or choose multilabel or regression.</source>
        <translation>Das Lernziel {0} sagt eine Spalte vorher. Nennen Sie nur eine oder wählen Sie multilabel oder regression.</translation>
    </message>
    <message>
        <source>The pad of the layer &quot;{0}&quot; leaves no output. Make it smaller.</source>
        <translation>Das pad der Schicht „{0}“ lässt keine Ausgabe übrig. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>The path of the data is empty. Give a file or a folder.</source>
        <translation>Der Pfad der Daten ist leer. Geben Sie eine Datei oder einen Ordner an.</translation>
    </message>
    <message>
        <source>The picture could not be encoded: {0}</source>
        <translation>Das Bild konnte nicht kodiert werden: {0}</translation>
    </message>
    <message>
        <source>The policy &quot;{0}&quot; needs a {1} above 0. Add it to the solver.</source>
        <translation>Die Strategie „{0}“ braucht für {1} einen Wert über 0. Ergänzen Sie ihn im Solver.</translation>
    </message>
    <message>
        <source>The process that trained this run has died. Resume the run to go on from its snapshot.</source>
        <translation>Der Prozess, der diesen Lauf trainiert hat, ist abgestürzt. Setzen Sie den Lauf fort, um bei seinem Snapshot weiterzumachen.</translation>
    </message>
    <message>
        <source>The prototxt cannot be read here: {0}</source>
        <translation>Die prototxt-Datei kann hier nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>The quote before {0} is not closed at the end of its column. Close or remove it.</source>
        <translation>Das Anführungszeichen vor {0} wird am Ende seiner Spalte nicht geschlossen. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The random entities that each answer is compared with. 0 takes all entities.</source>
        <translation>Die zufälligen Entitäten, mit denen jede Antwort verglichen wird. 0 nimmt alle Entitäten.</translation>
    </message>
    <message>
        <source>The random pairs draw a node by its degree to this power.</source>
        <translation>Die zufälligen Paare ziehen einen Knoten gemäß seinem Grad hoch diesem Wert.</translation>
    </message>
    <message>
        <source>The random points that push for each pull.</source>
        <translation>Die zufälligen Punkte, die je Anziehung abstoßen.</translation>
    </message>
    <message>
        <source>The rate rises evenly from zero over these.</source>
        <translation>Während dieser Schritte steigt die Rate gleichmäßig von null an.</translation>
    </message>
    <message>
        <source>The rate, decay, window and length of GraphVite&apos;s recipes.</source>
        <translation>Rate, Zerfall, Fenster und Länge aus den Rezepten von GraphVite.</translation>
    </message>
    <message>
        <source>The record &quot;{0}&quot; is not a whole Caffe Datum. Write the store again.</source>
        <translation>Der Eintrag „{0}“ ist kein vollständiges Caffe-Datum. Schreiben Sie die Datenbank neu.</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Correct it, and put quotes around a name that holds the separator.</source>
        <translation>Die Zeile „{0}“ hat {1} Spalten, die anderen haben {2}. Korrigieren Sie sie und setzen Sie Namen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} columns where the others have {2}. Put quotes around a value that holds the separator, or set the format option to adjacency_list.</source>
        <translation>Die Zeile „{0}“ hat {1} Spalten, die anderen haben {2}. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen oder setzen Sie die Option format auf adjacency_list.</translation>
    </message>
    <message>
        <source>The row &quot;{0}&quot; has {1} of the {2} columns that the others have. Complete it, or start it with # to skip it.</source>
        <translation>Die Zeile „{0}“ hat {1} der {2} Spalten, die die anderen haben. Vervollständigen Sie sie oder beginnen Sie sie mit #, um sie zu überspringen.</translation>
    </message>
    <message>
        <source>The rule that turns gradients into changes.</source>
        <translation>Die Regel, die aus Gradienten Änderungen macht.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no vector for each name. Choose a run that embeds a graph.</source>
        <translation>Der Lauf „{0}“ hat keinen Vektor je Name. Wählen Sie einen Lauf, der einen Graphen einbettet.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is being trained now. Stop it first.</source>
        <translation>Der Lauf „{0}“ wird gerade trainiert. Stoppen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; is not being trained now.</source>
        <translation>Der Lauf „{0}“ wird gerade nicht trainiert.</translation>
    </message>
    <message>
        <source>The run cannot be judged against the others of its sweep, and goes on. {0}</source>
        <translation>Der Lauf lässt sich nicht an den anderen seines Suchlaufs messen und läuft weiter. {0}</translation>
    </message>
    <message>
        <source>The run cannot be locked: {0}. It needs a writable folder on a file system with locks.</source>
        <translation>Der Lauf kann nicht gesperrt werden: {0}. Er braucht einen beschreibbaren Ordner auf einem Dateisystem mit Sperren.</translation>
    </message>
    <message>
        <source>The run ends with the weights of its lowest validation loss, {0}.</source>
        <translation>Der Lauf endet mit den Gewichten seines niedrigsten Validierungsverlusts, {0}.</translation>
    </message>
    <message>
        <source>The run has no metric &quot;{0}&quot; at step {1}, so it is not judged there.</source>
        <translation>Der Lauf hat bei Schritt {1} keine Metrik „{0}“ und wird dort daher nicht beurteilt.</translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. These come close: {1}.</source>
        <translation>Der Lauf kennt den Namen „{0}“ nicht. Ähnlich sind: {1}.</translation>
    </message>
    <message>
        <source>The run has no name &quot;{0}&quot;. Write it as the data does, as in &quot;{1}&quot;.</source>
        <translation>Der Lauf kennt den Namen „{0}“ nicht. Schreiben Sie ihn wie in den Daten, etwa „{1}“.</translation>
    </message>
    <message>
        <source>The run&apos;s data could not be checked. {0}</source>
        <translation>Die Daten des Laufs konnten nicht geprüft werden. {0}</translation>
    </message>
    <message>
        <source>The run&apos;s data is no longer at {0}.</source>
        <translation>Die Daten des Laufs liegen nicht mehr unter {0}.</translation>
    </message>
    <message>
        <source>The run&apos;s labels are no longer at {0}, so only its held-out edges were scored.</source>
        <translation>Die Labels des Laufs liegen nicht mehr unter {0}, daher wurden nur seine zurückgehaltenen Kanten bewertet.</translation>
    </message>
    <message>
        <source>The run&apos;s labels are scored once for each of these, which commas separate.</source>
        <translation>Die Labels des Laufs werden für jeden dieser durch Kommas getrennten Werte einmal bewertet.</translation>
    </message>
    <message>
        <source>The run&apos;s origin file is damaged. Put it back from a copy, or remove the run.</source>
        <translation>Die Herkunftsdatei des Laufs ist beschädigt. Stellen Sie sie aus einer Kopie wieder her oder entfernen Sie den Lauf.</translation>
    </message>
    <message>
        <source>The run&apos;s progress cannot be recorded. {0}</source>
        <translation>Der Fortschritt des Laufs kann nicht aufgezeichnet werden. {0}</translation>
    </message>
    <message>
        <source>The run&apos;s snapshot folder is gone. Connect its disk, or use another folder.</source>
        <translation>Der Snapshot-Ordner des Laufs ist verschwunden. Schließen Sie seinen Datenträger an oder verwenden Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The same seed and device always give the same map. Turning it off changes nothing.</source>
        <translation>Derselbe Seed und dasselbe Gerät ergeben immer dieselbe Karte. Ausschalten ändert nichts.</translation>
    </message>
    <message>
        <source>The same seed and device give the same vectors, bit for bit. It is slower, and takes one thread on the CPU.</source>
        <translation>Derselbe Seed und dasselbe Gerät ergeben bitgenau dieselben Vektoren. Das ist langsamer und nutzt auf der CPU nur einen Thread.</translation>
    </message>
    <message>
        <source>The same seed and devices always give the same vectors. Turning it off changes nothing.</source>
        <translation>Derselbe Seed und dieselben Geräte ergeben immer dieselben Vektoren. Ausschalten ändert nichts.</translation>
    </message>
    <message>
        <source>The same seed on the same kind of device gives the same bits. It can be slower.</source>
        <translation>Derselbe Seed ergibt auf derselben Art von Gerät dieselben Bits. Das kann langsamer sein.</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has a value that is infinite or not a number. Replace it, or remove the sample.</source>
        <translation>Das Beispiel „{0}“ hat einen Wert, der unendlich oder keine Zahl ist. Ersetzen Sie ihn oder entfernen Sie das Beispiel.</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and cannot take the shape {2} (height x width x channels). Use data and a network that match.</source>
        <translation>Das Beispiel „{0}“ hat die Form {1} und kann die Form {2} (Höhe x Breite x Kanäle) nicht annehmen. Verwenden Sie Daten und ein Netz, die zusammenpassen.</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has the shape {1}, and the first has {2} (height x width x channels). Give them one shape.</source>
        <translation>Das Beispiel „{0}“ hat die Form {1}, das erste hat {2} (Höhe x Breite x Kanäle). Geben Sie allen dieselbe Form.</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has {1} labels, and those before it have {2}. Give each the same number.</source>
        <translation>Das Beispiel „{0}“ hat {1} Labels, die davor haben {2}. Geben Sie jedem gleich viele.</translation>
    </message>
    <message>
        <source>The schedule ends at step {0}, and the run would begin at step {1}. Raise the steps or the epochs.</source>
        <translation>Der Lernratenplan endet bei Schritt {0}, der Lauf würde aber bei Schritt {1} beginnen. Erhöhen Sie die Schritte oder die Epochen.</translation>
    </message>
    <message>
        <source>The scores are the mean over this many random splits.</source>
        <translation>Die Bewertungen sind das Mittel über so viele zufällige Aufteilungen.</translation>
    </message>
    <message>
        <source>The seed &quot;{0}&quot; is not a whole number from 0 to {1}.</source>
        <translation>Der Seed „{0}“ ist keine ganze Zahl von 0 bis {1}.</translation>
    </message>
    <message>
        <source>The setting &quot;class_weights&quot; needs {0} numbers of at least 0, or the word balanced.</source>
        <translation>Die Einstellung „class_weights“ braucht {0} Zahlen von mindestens 0 oder das Wort balanced.</translation>
    </message>
    <message>
        <source>The setting &quot;freeze&quot; names &quot;{0}&quot;, and the net has no such layer. Check the spelling.</source>
        <translation>Die Einstellung „freeze“ nennt „{0}“, doch das Netz hat keine solche Schicht. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>The setting &quot;input_deviation&quot; must be above 0.</source>
        <translation>Die Einstellung „input_deviation“ muss über 0 liegen.</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; belongs to other models than this one. Leave it out.</source>
        <translation>Die Einstellung „{0}“ gehört zu anderen Modellen als diesem. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; has {1} numbers. Give {2}, or the word data.</source>
        <translation>Die Einstellung „{0}“ hat {1} Zahlen. Geben Sie {2} an oder das Wort data.</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; names this file, which does not exist. Set it to another path, or to nothing.</source>
        <translation>Die Einstellung „{0}“ nennt diese Datei, die nicht existiert. Setzen Sie sie auf einen anderen Pfad oder leeren Sie sie.</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; takes numbers between commas, and &quot;{1}&quot; is none.</source>
        <translation>Die Einstellung „{0}“ erwartet durch Kommas getrennte Zahlen, und „{1}“ ist keine.</translation>
    </message>
    <message>
        <source>The setting {0} takes one column, and &quot;{1}&quot; names {2}.</source>
        <translation>Die Einstellung {0} erwartet eine Spalte, „{1}“ nennt aber {2}.</translation>
    </message>
    <message>
        <source>The settings cannot be read at their line {0}: {1}</source>
        <translation>Die Einstellungen können in Zeile {0} nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>The shape {0} may have its channels first or last. Set the option &quot;layout&quot; to nchw or nhwc.</source>
        <translation>Bei der Form {0} können die Kanäle vorn oder hinten stehen. Setzen Sie die Option „layout“ auf nchw oder nhwc.</translation>
    </message>
    <message>
        <source>The share of each target that is spread over all classes.</source>
        <translation>Der Anteil jedes Zielwerts, der auf alle Klassen verteilt wird.</translation>
    </message>
    <message>
        <source>The share of edges kept from training to measure link prediction. 0 trains on all of them.</source>
        <translation>Der Anteil der Kanten, der vom Training zurückgehalten wird, um die Linkvorhersage zu messen. 0 trainiert auf allen.</translation>
    </message>
    <message>
        <source>The share of nodes to train on must lie between 0 and 1, not {0}.</source>
        <translation>Der Anteil der Knoten zum Trainieren muss zwischen 0 und 1 liegen, nicht bei {0}.</translation>
    </message>
    <message>
        <source>The side of a square that is blanked in each training picture.</source>
        <translation>Die Seitenlänge eines Quadrats, das in jedem Trainingsbild ausgeblendet wird.</translation>
    </message>
    <message>
        <source>The side of the square that the net sees. 0 keeps the size of the data.</source>
        <translation>Die Seitenlänge des Quadrats, das das Netz sieht. 0 behält die Größe der Daten.</translation>
    </message>
    <message>
        <source>The size &quot;{0}&quot; is too large. Give a smaller one.</source>
        <translation>Die Größe „{0}“ ist zu groß. Geben Sie eine kleinere an.</translation>
    </message>
    <message>
        <source>The size of the tensor &quot;{0}&quot; does not match its shape.</source>
        <translation>Die Größe des Tensors „{0}“ passt nicht zu seiner Form.</translation>
    </message>
    <message>
        <source>The snapshot at step {0} is damaged and was skipped. {1}</source>
        <translation>Der Snapshot bei Schritt {0} ist beschädigt und wurde übersprungen. {1}</translation>
    </message>
    <message>
        <source>The snapshot at step {0} is pinned. Unpin it first.</source>
        <translation>Der Snapshot bei Schritt {0} ist angeheftet. Lösen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The snapshot at step {0} was not saved, and will be tried again. {1}</source>
        <translation>Der Snapshot bei Schritt {0} wurde nicht gespeichert; es wird erneut versucht. {1}</translation>
    </message>
    <message>
        <source>The snapshot has format {0}, and this release reads up to format {1}. Update Trainyard.</source>
        <translation>Der Snapshot hat das Format {0}, diese Version liest bis Format {1}. Aktualisieren Sie Trainyard.</translation>
    </message>
    <message>
        <source>The snapshot has no tensor &quot;{0}&quot;. Restore another one.</source>
        <translation>Der Snapshot hat keinen Tensor „{0}“. Stellen Sie einen anderen wieder her.</translation>
    </message>
    <message>
        <source>The snapshot&apos;s &quot;{0}&quot; is not {1} by {2}: it belongs to another run.</source>
        <translation>„{0}“ im Snapshot ist nicht {1} mal {2} groß: Er gehört zu einem anderen Lauf.</translation>
    </message>
    <message>
        <source>The snapshot&apos;s file {0} cannot be opened. Check its permissions.</source>
        <translation>Die Datei {0} des Snapshots kann nicht geöffnet werden. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is damaged. Use another snapshot.</source>
        <translation>Das Manifest des Snapshots ist beschädigt. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The snapshot&apos;s manifest is missing. Use another snapshot.</source>
        <translation>Das Manifest des Snapshots fehlt. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The snapshot&apos;s tensors do not fit this run&apos;s settings. Restore another one.</source>
        <translation>Die Tensoren des Snapshots passen nicht zu den Einstellungen dieses Laufs. Stellen Sie einen anderen wieder her.</translation>
    </message>
    <message>
        <source>The solver asks for HDF5 snapshots. Trainyard&apos;s own are used instead; export the run for a .caffemodel or a .solverstate.</source>
        <translation>Der Solver verlangt HDF5-Snapshots. Stattdessen werden die von Trainyard verwendet; exportieren Sie den Lauf, um eine .caffemodel- oder .solverstate-Datei zu erhalten.</translation>
    </message>
    <message>
        <source>The solver has both type and solver_type. Keep one of them.</source>
        <translation>Der Solver hat sowohl type als auch solver_type. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>The solver has {0} test nets. Only the one that reads {1} is run.</source>
        <translation>Der Solver hat {0} Testnetze. Nur das, welches {1} liest, wird ausgeführt.</translation>
    </message>
    <message>
        <source>The solver needs an lr_policy. For a steady rate, write &quot;fixed&quot;.</source>
        <translation>Der Solver braucht eine lr_policy. Schreiben Sie für eine gleichbleibende Rate &quot;fixed&quot;.</translation>
    </message>
    <message>
        <source>The solver needs {0}, above 0. Add it.</source>
        <translation>Der Solver braucht {0} mit einem Wert über 0. Fügen Sie es hinzu.</translation>
    </message>
    <message>
        <source>The source, the target and the weight must be different columns.</source>
        <translation>Quelle, Ziel und Gewicht müssen verschiedene Spalten sein.</translation>
    </message>
    <message>
        <source>The stages of the training net, between commas.</source>
        <translation>Die Stages des Trainingsnetzes, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The stages of the validation net, between commas.</source>
        <translation>Die Stages des Validierungsnetzes, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The state is too large to stage, so training waits while a snapshot is written.</source>
        <translation>Der Zustand ist zu groß zum Puffern, daher wartet das Training, während ein Snapshot geschrieben wird.</translation>
    </message>
    <message>
        <source>The step policy needs a stepsize. Set it to the steps between changes of the rate.</source>
        <translation>Die Strategie step braucht stepsize. Setzen Sie es auf die Schritte zwischen den Änderungen der Rate.</translation>
    </message>
    <message>
        <source>The steps at which the multistep policy changes the rate, between commas.</source>
        <translation>Die Schritte, bei denen die Strategie multistep die Rate ändert, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The stored weights &quot;{0}&quot; do not have the net&apos;s shape.</source>
        <translation>Die gespeicherten Gewichte „{0}“ haben nicht die Form des Netzes.</translation>
    </message>
    <message>
        <source>The sum on device {0} ({1}) is {2} where it should be {3}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault.</source>
        <translation>Die Summe auf Gerät {0} ({1}) ist {2} statt {3}. Trainieren Sie nicht mit dieser Auswahl. Falls NCCL_P2P_DISABLE=1 hilft, liegt es am Peer-Zugriff.</translation>
    </message>
    <message>
        <source>The sweep stopped this run at step {0}: its {1} was {2}, and the others&apos; median {3}.</source>
        <translation>Der Suchlauf hat diesen Lauf bei Schritt {0} gestoppt: Sein Wert für {1} war {2}, der Median der anderen {3}.</translation>
    </message>
    <message>
        <source>The table has no column &quot;{0}&quot;. Its columns are: {1}.</source>
        <translation>Die Tabelle hat keine Spalte „{0}“. Ihre Spalten sind: {1}.</translation>
    </message>
    <message>
        <source>The table lacks columns that the network was trained on: {0}. Add them, or check its header and separator.</source>
        <translation>Der Tabelle fehlen Spalten, auf denen das Netz trainiert wurde: {0}. Fügen Sie sie hinzu oder prüfen Sie Kopfzeile und Trennzeichen.</translation>
    </message>
    <message>
        <source>The table lacks columns that the trees were trained on: {0}. Add them, or check its header and separator.</source>
        <translation>Der Tabelle fehlen Spalten, auf denen die Bäume trainiert wurden: {0}. Fügen Sie sie hinzu oder prüfen Sie Kopfzeile und Trennzeichen.</translation>
    </message>
    <message>
        <source>The table lacks the column &quot;{0}&quot;. Add it, or check the header and the separator.</source>
        <translation>Der Tabelle fehlt die Spalte „{0}“. Fügen Sie sie hinzu oder prüfen Sie Kopfzeile und Trennzeichen.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite. Use another snapshot.</source>
        <translation>Der Tensor „{0}“ enthält eine nicht endliche Zahl. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite.</source>
        <translation>Der Tensor „{0}“ enthält eine nicht endliche Zahl.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds the wrong type of number.</source>
        <translation>Der Tensor „{0}“ enthält den falschen Zahlentyp.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is damaged: {1} fails its checksum from byte {2} on. Use another snapshot.</source>
        <translation>Der Tensor „{0}“ ist beschädigt: Die Prüfsumme von {1} stimmt ab Byte {2} nicht. Verwenden Sie einen anderen Snapshot.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is of the type {1}. Save it as F32, F16 or BF16.</source>
        <translation>Der Tensor „{0}“ hat den Typ {1}. Speichern Sie ihn als F32, F16 oder BF16.</translation>
    </message>
    <message>
        <source>The test net has weights &quot;{0}&quot; that the training net lacks, or has in another shape. Make the two agree.</source>
        <translation>Das Testnetz hat Gewichte „{0}“, die das Trainingsnetz nicht oder in anderer Form hat. Gleichen Sie beide an.</translation>
    </message>
    <message>
        <source>The test net takes samples of another size than the training net. Give both the same.</source>
        <translation>Das Testnetz erwartet Beispiele anderer Größe als das Trainingsnetz. Geben Sie beiden dieselbe.</translation>
    </message>
    <message>
        <source>The text above line {0} was skipped as a title.</source>
        <translation>Der Text über Zeile {0} wurde als Titel übersprungen.</translation>
    </message>
    <message>
        <source>The training could not be moved to the background. {0}</source>
        <translation>Das Training konnte nicht in den Hintergrund verlegt werden. {0}</translation>
    </message>
    <message>
        <source>The training pictures start at {0} and the test pictures at {1}. Give both lists one root_folder, or put each list in its folder.</source>
        <translation>Die Trainingsbilder gehen von {0} aus, die Testbilder von {1}. Geben Sie beiden Listen denselben root_folder oder legen Sie jede Liste in ihren Ordner.</translation>
    </message>
    <message>
        <source>The unit of progress, plots and snapshots. Vectors are updated after every walk, whatever it is.</source>
        <translation>Die Einheit für Fortschritt, Diagramme und Snapshots. Die Vektoren werden unabhängig davon nach jedem Walk aktualisiert.</translation>
    </message>
    <message>
        <source>The validation rows all have the weight 0, so they give no score.</source>
        <translation>Die Validierungszeilen haben alle das Gewicht 0 und ergeben daher keine Bewertung.</translation>
    </message>
    <message>
        <source>The value {0} goes on after its closing quote. Put quotes around all of it and double those inside, or leave such rows out with the import option skip_bad_rows.</source>
        <translation>Der Wert {0} geht nach seinem schließenden Anführungszeichen weiter. Setzen Sie ihn ganz in Anführungszeichen und verdoppeln Sie die inneren, oder lassen Sie solche Zeilen mit der Importoption skip_bad_rows aus.</translation>
    </message>
    <message>
        <source>The value {0} in the column &quot;{1}&quot; is infinite, or beyond 3.4e38. Put a number there, empty the cell to make it missing, or use the import option missing_values or skip_bad_rows.</source>
        <translation>Der Wert {0} in der Spalte „{1}“ ist unendlich oder jenseits von 3.4e38. Tragen Sie eine Zahl ein, leeren Sie die Zelle, damit er als fehlend gilt, oder verwenden Sie die Importoption missing_values oder skip_bad_rows.</translation>
    </message>
    <message>
        <source>The vector of &quot;{0}&quot; holds a value that is not finite. Export an earlier snapshot.</source>
        <translation>Der Vektor von „{0}“ enthält einen nicht endlichen Wert. Exportieren Sie einen früheren Snapshot.</translation>
    </message>
    <message>
        <source>The vectors are cut into {0} blocks, one for each rank.</source>
        <translation>Die Vektoren werden in {0} Blöcke geteilt, einen je Rang.</translation>
    </message>
    <message>
        <source>The vectors are sorted into cells, and each looks for neighbours in this many. 0 compares all pairs.</source>
        <translation>Die Vektoren werden in Zellen sortiert, und jeder sucht in so vielen nach Nachbarn. 0 vergleicht alle Paare.</translation>
    </message>
    <message>
        <source>The vectors are updated once a step.</source>
        <translation>Die Vektoren werden einmal je Schritt aktualisiert.</translation>
    </message>
    <message>
        <source>The vectors of {0} have {1} dimensions, and dim is {2}. Set it to {1}.</source>
        <translation>Die Vektoren von {0} haben {1} Dimensionen, dim ist aber {2}. Setzen Sie es auf {1}.</translation>
    </message>
    <message>
        <source>The vectors stay in main memory, and are trained in {0} blocks.</source>
        <translation>Die Vektoren bleiben im Arbeitsspeicher und werden in {0} Blöcken trainiert.</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; could be {1} or {2}. Set the decimal_comma option to true or false.</source>
        <translation>Das Gewicht „{0}“ könnte {1} oder {2} sein. Setzen Sie die Option decimal_comma auf true oder false.</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is negative. Make it at least 0, or set the weight option to none.</source>
        <translation>Das Gewicht „{0}“ ist negativ. Wählen Sie mindestens 0 oder setzen Sie die Option weight auf none.</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a finite number below 3.4e38. Fix it, or set the weight option to none.</source>
        <translation>Das Gewicht „{0}“ ist keine endliche Zahl unter 3.4e38. Korrigieren Sie es oder setzen Sie die Option weight auf none.</translation>
    </message>
    <message>
        <source>The weight &quot;{0}&quot; is not a number. Fix it, or set the weight option to another column or to none.</source>
        <translation>Das Gewicht „{0}“ ist keine Zahl. Korrigieren Sie es oder setzen Sie die Option weight auf eine andere Spalte oder auf none.</translation>
    </message>
    <message>
        <source>The weight of the cubed sizes of the numbers in each trained triple.</source>
        <translation>Das Gewicht der dritten Potenzen der Zahlenbeträge in jedem trainierten Tripel.</translation>
    </message>
    <message>
        <source>The weight of their squared sizes.</source>
        <translation>Das Gewicht ihrer quadrierten Beträge.</translation>
    </message>
    <message>
        <source>The weights &quot;{0}&quot; do not fit this net. Use the net that they were trained with.</source>
        <translation>Die Gewichte „{0}“ passen nicht zu diesem Netz. Verwenden Sie das Netz, mit dem sie trainiert wurden.</translation>
    </message>
    <message>
        <source>The weights between &quot;{0}&quot; and &quot;{1}&quot; add up to more than 3.4e38. Scale the weights down.</source>
        <translation>Die Gewichte zwischen „{0}“ und „{1}“ ergeben zusammen mehr als 3.4e38. Skalieren Sie die Gewichte herunter.</translation>
    </message>
    <message>
        <source>The weights of the layer &quot;{0}&quot; are {1} here, and {2} in the net. Use the net and the picture size that they were made for, or rename the layer to start it afresh.</source>
        <translation>Die Gewichte der Schicht „{0}“ sind hier {1}, im Netz {2}. Verwenden Sie das Netz und die Bildgröße, für die sie erstellt wurden, oder benennen Sie die Schicht um, damit sie von vorn beginnt.</translation>
    </message>
    <message>
        <source>The weights that go with this state, &quot;{0}&quot;, are missing. Put them beside it.</source>
        <translation>Die zu diesem Zustand gehörenden Gewichte „{0}“ fehlen. Legen Sie sie daneben ab.</translation>
    </message>
    <message>
        <source>The word2vec formats cannot hold a space, so names were renamed ({0} in all), such as {1}. Export to .csv or .npz to keep them.</source>
        <translation>Die word2vec-Formate erlauben keine Leerzeichen, daher wurden Namen geändert (insgesamt {0}), etwa {1}. Exportieren Sie als .csv oder .npz, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The workspace &quot;{0}&quot; is not a folder. Name a folder, which need not exist yet.</source>
        <translation>Der Arbeitsbereich „{0}“ ist kein Ordner. Nennen Sie einen Ordner; er muss noch nicht existieren.</translation>
    </message>
    <message>
        <source>The {0} pairs marked 1 were ranked against the {1} marked as no edge.</source>
        <translation>Die {0} mit 1 markierten Paare wurden gegen die {1} als Nicht-Kante markierten eingestuft.</translation>
    </message>
    <message>
        <source>Their gradients are averaged.</source>
        <translation>Ihre Gradienten werden gemittelt.</translation>
    </message>
    <message>
        <source>There are more than {0} classes. Check the labels.</source>
        <translation>Es gibt mehr als {0} Klassen. Prüfen Sie die Labels.</translation>
    </message>
    <message>
        <source>There are no readable samples here. Choose other data.</source>
        <translation>Hier gibt es keine lesbaren Beispiele. Wählen Sie andere Daten.</translation>
    </message>
    <message>
        <source>There are no test triples, so the validation triples were ranked.</source>
        <translation>Es gibt keine Testtripel, daher wurden die Validierungstripel eingestuft.</translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} labels. Give one label for each.</source>
        <translation>Es gibt {0} Vektoren und {1} Labels. Geben Sie für jeden ein Label an.</translation>
    </message>
    <message>
        <source>There are {0} vectors and {1} names. Give one name for each.</source>
        <translation>Es gibt {0} Vektoren und {1} Namen. Geben Sie für jeden einen Namen an.</translation>
    </message>
    <message>
        <source>There is already a dataset named &quot;{0}&quot;. Choose another name, or remove that dataset.</source>
        <translation>Es gibt bereits einen Datensatz namens „{0}“. Wählen Sie einen anderen Namen oder entfernen Sie jenen Datensatz.</translation>
    </message>
    <message>
        <source>There is already a run named &quot;{0}&quot;. Choose another name, or remove that run.</source>
        <translation>Es gibt bereits einen Lauf namens „{0}“. Wählen Sie einen anderen Namen oder entfernen Sie jenen Lauf.</translation>
    </message>
    <message>
        <source>There is already a sweep named &quot;{0}&quot;. Choose another name.</source>
        <translation>Es gibt bereits einen Suchlauf namens „{0}“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no GPU {0}. Choose from: {1}.</source>
        <translation>Es gibt keine GPU {0}. Wählen Sie aus: {1}.</translation>
    </message>
    <message>
        <source>There is no &quot;{0}&quot; in the working folder, beside this file or in a folder above it. Correct the path, or make the file.</source>
        <translation>„{0}“ gibt es weder im aktuellen Ordner noch neben dieser Datei noch in einem Ordner darüber. Korrigieren Sie den Pfad oder erstellen Sie die Datei.</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or one of: {2}.</source>
        <translation>Es gibt keine Spalte „{0}“. Geben Sie eine Nummer von 1 bis {1} an oder eine von: {2}.</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;. Give a number from 1 to {1}, or turn the header option on.</source>
        <translation>Es gibt keine Spalte „{0}“. Geben Sie eine Nummer von 1 bis {1} an oder schalten Sie die Option header ein.</translation>
    </message>
    <message>
        <source>There is no dataset named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>Im Arbeitsbereich {1} gibt es keinen Datensatz namens „{0}“.</translation>
    </message>
    <message>
        <source>There is no home folder to keep the workspace in. Set TRAINYARD_WORKSPACE.</source>
        <translation>Es gibt keinen persönlichen Ordner für den Arbeitsbereich. Setzen Sie TRAINYARD_WORKSPACE.</translation>
    </message>
    <message>
        <source>There is no model &quot;{0}&quot;. The models are: {1}.</source>
        <translation>Es gibt kein Modell „{0}“. Die Modelle sind: {1}.</translation>
    </message>
    <message>
        <source>There is no objective &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>Es gibt kein Lernziel „{0}“. Wählen Sie eines von: {1}.</translation>
    </message>
    <message>
        <source>There is no preset net &quot;{0}&quot;.</source>
        <translation>Es gibt keine Netzvorlage „{0}“.</translation>
    </message>
    <message>
        <source>There is no run named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>Im Arbeitsbereich {1} gibt es keinen Lauf namens „{0}“.</translation>
    </message>
    <message>
        <source>There is no setting &quot;{0}&quot; here. The nearest is &quot;{1}&quot;. The settings are: {2}.</source>
        <translation>Hier gibt es keine Einstellung „{0}“. Am ähnlichsten ist „{1}“. Die Einstellungen sind: {2}.</translation>
    </message>
    <message>
        <source>There is no snapshot in {0}, so the run starts from the beginning.</source>
        <translation>In {0} gibt es keinen Snapshot, daher beginnt der Lauf von vorn.</translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the path.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>There is no sweep named &quot;{0}&quot; in the workspace {1}.</source>
        <translation>Im Arbeitsbereich {1} gibt es keinen Suchlauf namens „{0}“.</translation>
    </message>
    <message>
        <source>There is nothing to learn from: the net has no loss, or the data no labels. Add one of them.</source>
        <translation>Es gibt nichts zu lernen: Das Netz hat keinen Verlust oder die Daten haben keine Labels. Fügen Sie eines davon hinzu.</translation>
    </message>
    <message>
        <source>These are the settings of &quot;{0}&quot;. Change what you like, and start.</source>
        <translation>Dies sind die Einstellungen von „{0}“. Ändern Sie, was Sie möchten, und starten Sie.</translation>
    </message>
    <message>
        <source>These edges leave no unlinked pair to rank them against. Give more edges.</source>
        <translation>Diese Kanten lassen kein unverbundenes Paar übrig, gegen das sie eingestuft werden könnten. Geben Sie mehr Kanten an.</translation>
    </message>
    <message>
        <source>These labels have the shape {0}, and {1} has {2} samples. Give one label, or one row of numbers, for each.</source>
        <translation>Diese Labels haben die Form {0}, und {1} hat {2} Beispiele. Geben Sie für jedes ein Label oder eine Zeile von Zahlen an.</translation>
    </message>
    <message>
        <source>These layers start afresh, since {0} has no weights that fit them: {1}</source>
        <translation>Diese Schichten beginnen von vorn, da {0} keine passenden Gewichte für sie hat: {1}</translation>
    </message>
    <message>
        <source>These rows have {0} columns, and a triple has three. Say which they are with the options head, relation and tail.</source>
        <translation>Diese Zeilen haben {0} Spalten, ein Tripel hat drei. Geben Sie mit den Optionen head, relation und tail an, welche es sind.</translation>
    </message>
    <message>
        <source>These stored vectors are damaged. Make them from their run again.</source>
        <translation>Diese gespeicherten Vektoren sind beschädigt. Erzeugen Sie sie erneut aus ihrem Lauf.</translation>
    </message>
    <message>
        <source>These vectors have {0} numbers, and the map was made from vectors of {1}. Give the same sort.</source>
        <translation>Diese Vektoren haben {0} Zahlen, die Karte wurde aber aus Vektoren mit {1} erstellt. Geben Sie dieselbe Art an.</translation>
    </message>
    <message>
        <source>These weights are for another net: they have none of the layers {0}.</source>
        <translation>Diese Gewichte sind für ein anderes Netz: Sie haben keine der Schichten {0}.</translation>
    </message>
    <message>
        <source>These weights expect each channel less {0}, and then times {1}.</source>
        <translation>Diese Gewichte erwarten jeden Kanal minus {0} und dann mal {1}.</translation>
    </message>
    <message>
        <source>They take colours as red, green, blue.</source>
        <translation>Sie erwarten Farben als Rot, Grün, Blau.</translation>
    </message>
    <message>
        <source>This .npz file is damaged or cut short ({0}). Copy or save it again.</source>
        <translation>Diese .npz-Datei ist beschädigt oder unvollständig ({0}). Kopieren oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>This JPEG is damaged or cut short ({0}).</source>
        <translation>Dieses JPEG ist beschädigt oder unvollständig ({0}).</translation>
    </message>
    <message>
        <source>This LMDB is damaged, cut short or not one of Caffe&apos;s. Copy or write it again.</source>
        <translation>Diese LMDB ist beschädigt, unvollständig oder nicht von Caffe. Kopieren oder schreiben Sie sie erneut.</translation>
    </message>
    <message>
        <source>This LevelDB cannot be read ({0}). Copy or write it again.</source>
        <translation>Diese LevelDB kann nicht gelesen werden ({0}). Kopieren oder schreiben Sie sie erneut.</translation>
    </message>
    <message>
        <source>This MPI was built without threads. Use another build.</source>
        <translation>Dieses MPI wurde ohne Threads kompiliert. Verwenden Sie einen anderen Build.</translation>
    </message>
    <message>
        <source>This PNG is damaged or cut short ({0}).</source>
        <translation>Dieses PNG ist beschädigt oder unvollständig ({0}).</translation>
    </message>
    <message>
        <source>This Parquet file cannot be read ({0}). Copy or export it again.</source>
        <translation>Diese Parquet-Datei kann nicht gelesen werden ({0}). Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This Trainyard was built without CUDA. To use a GPU, install the CUDA Toolkit 12 or 13 and build again.</source>
        <translation>Dieses Trainyard wurde ohne CUDA kompiliert. Um eine GPU zu nutzen, installieren Sie das CUDA Toolkit 12 oder 13 und kompilieren Sie neu.</translation>
    </message>
    <message>
        <source>This XGBoost was built without CUDA. Run packaging/setup.sh on this computer, or train on the CPU.</source>
        <translation>Dieses XGBoost wurde ohne CUDA kompiliert. Führen Sie packaging/setup.sh auf diesem Computer aus oder trainieren Sie auf der CPU.</translation>
    </message>
    <message>
        <source>This XML file holds &lt;{0}&gt;, not &lt;graphml&gt;. Export the graph as GraphML.</source>
        <translation>Diese XML-Datei enthält &lt;{0}&gt;, nicht &lt;graphml&gt;. Exportieren Sie den Graphen als GraphML.</translation>
    </message>
    <message>
        <source>This archive holds no table of numbers. Save one with a row for each vector.</source>
        <translation>Dieses Archiv enthält keine Zahlentabelle. Speichern Sie eine mit einer Zeile je Vektor.</translation>
    </message>
    <message>
        <source>This archive holds several tables of numbers. Save the one to use as a .npy file.</source>
        <translation>Dieses Archiv enthält mehrere Zahlentabellen. Speichern Sie die gewünschte als .npy-Datei.</translation>
    </message>
    <message>
        <source>This array has no rows, or no values in them. Choose another.</source>
        <translation>Dieses Array hat keine Zeilen oder keine Werte darin. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>This array holds objects, records or other values that are not plain numbers or text. Save it with a type such as uint8 or float32.</source>
        <translation>Dieses Array enthält Objekte, Records oder andere Werte, die weder einfache Zahlen noch Text sind. Speichern Sie es mit einem Typ wie uint8 oder float32.</translation>
    </message>
    <message>
        <source>This array is cut short. Copy or download it again.</source>
        <translation>Dieses Array ist unvollständig. Kopieren Sie es erneut oder laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>This array is not a table of numbers. Save one with a row for each vector.</source>
        <translation>Dieses Array ist keine Zahlentabelle. Speichern Sie eine mit einer Zeile je Vektor.</translation>
    </message>
    <message>
        <source>This build has no code for this GPU. Build Trainyard again on this computer.</source>
        <translation>Dieser Build hat keinen Code für diese GPU. Kompilieren Sie Trainyard auf diesem Computer neu.</translation>
    </message>
    <message>
        <source>This cannot be read together with {0}, which is a whole graph. Choose one file.</source>
        <translation>Dies kann nicht zusammen mit {0} gelesen werden, das ein ganzer Graph ist. Wählen Sie eine einzige Datei.</translation>
    </message>
    <message>
        <source>This computer cannot spare {0} of memory. Close other programs, or train a smaller model.</source>
        <translation>Dieser Computer hat keine {0} Speicher übrig. Schließen Sie andere Programme oder trainieren Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>This data lacks the sort of labels that the net was trained on. Add them, or use predict.</source>
        <translation>Diesen Daten fehlt die Art von Labels, auf der das Netz trainiert wurde. Fügen Sie sie hinzu oder verwenden Sie predict.</translation>
    </message>
    <message>
        <source>This edge has no weight. Add one, or set the weight option to none.</source>
        <translation>Diese Kante hat kein Gewicht. Fügen Sie eines hinzu oder setzen Sie die Option weight auf none.</translation>
    </message>
    <message>
        <source>This element needs the attribute &quot;{0}&quot;, with a node&apos;s name on one line.</source>
        <translation>Dieses Element braucht das Attribut „{0}“ mit einem einzeiligen Knotennamen.</translation>
    </message>
    <message>
        <source>This entry has {0} values, but the first line calls for {1}. Fix one of them.</source>
        <translation>Dieser Eintrag hat {0} Werte, die erste Zeile verlangt aber {1}. Korrigieren Sie eines von beiden.</translation>
    </message>
    <message>
        <source>This file has more than {0} different labels, which is the limit. Check that it is a label file, with the node first.</source>
        <translation>Diese Datei überschreitet die Grenze von {0} verschiedenen Labels. Prüfen Sie, ob es eine Labeldatei ist, mit dem Knoten an erster Stelle.</translation>
    </message>
    <message>
        <source>This file has more than {0} tensors. Save only those of the net.</source>
        <translation>Diese Datei hat mehr als {0} Tensoren. Speichern Sie nur die des Netzes.</translation>
    </message>
    <message>
        <source>This file holds more than the {0} rows that its header gives. Save one array to a file.</source>
        <translation>Diese Datei enthält mehr als die {0} Zeilen, die ihr Header angibt. Speichern Sie ein Array je Datei.</translation>
    </message>
    <message>
        <source>This file holds no labels. Each line needs a node, then its labels.</source>
        <translation>Diese Datei enthält keine Labels. Jede Zeile braucht einen Knoten, dann seine Labels.</translation>
    </message>
    <message>
        <source>This file is an input, and the output would replace it. Choose another name.</source>
        <translation>Diese Datei ist eine Eingabe, und die Ausgabe würde sie ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file is in HDF5, which is not read. Have Caffe write it with snapshot_format: BINARYPROTO.</source>
        <translation>Diese Datei ist im Format HDF5, das nicht gelesen wird. Lassen Sie Caffe sie mit snapshot_format: BINARYPROTO schreiben.</translation>
    </message>
    <message>
        <source>This file was cut short during the import. Import the dataset again.</source>
        <translation>Diese Datei wurde während des Imports gekürzt. Importieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>This folder cannot be read: {0}. Check its permissions.</source>
        <translation>Dieser Ordner kann nicht gelesen werden: {0}. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>This folder holds no data files. Choose another.</source>
        <translation>Dieser Ordner enthält keine Datendateien. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>This folder holds several stores. Give one, and another as the option &quot;validation&quot;.</source>
        <translation>Dieser Ordner enthält mehrere Datenbanken. Geben Sie eine an und eine weitere als Option „validation“.</translation>
    </message>
    <message>
        <source>This format holds at most 2 GiB, which the net exceeds. Use .safetensors.</source>
        <translation>Dieses Format fasst höchstens 2 GiB, das Netz ist größer. Verwenden Sie .safetensors.</translation>
    </message>
    <message>
        <source>This gzip file is cut short or damaged. Copy or download it again.</source>
        <translation>Diese gzip-Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>This holds far more than a GraphVite file does. Give one of those.</source>
        <translation>Dies enthält weit mehr als eine GraphVite-Datei. Geben Sie eine solche an.</translation>
    </message>
    <message>
        <source>This holds no edges. Each needs a line with two nodes; lines that start with #, % or // are comments.</source>
        <translation>Dies enthält keine Kanten. Jede braucht eine Zeile mit zwei Knoten; Zeilen, die mit #, % oder // beginnen, sind Kommentare.</translation>
    </message>
    <message>
        <source>This holds no triples to train on. Each needs a line with a head, a relation and a tail.</source>
        <translation>Dies enthält keine Tripel zum Trainieren. Jedes braucht eine Zeile mit Subjekt, Relation und Objekt.</translation>
    </message>
    <message>
        <source>This holds no vectors. Each needs a row of numbers.</source>
        <translation>Dies enthält keine Vektoren. Jeder braucht eine Zeile von Zahlen.</translation>
    </message>
    <message>
        <source>This is CIFAR&apos;s version for Python. Download its binary version.</source>
        <translation>Dies ist die Python-Version von CIFAR. Laden Sie die Binärversion herunter.</translation>
    </message>
    <message>
        <source>This is XGBoost {0}.{1}, and trees need 3.2 or later. Run packaging/setup.sh.</source>
        <translation>Dies ist XGBoost {0}.{1}, Bäume brauchen aber 3.2 oder neuer. Führen Sie packaging/setup.sh aus.</translation>
    </message>
    <message>
        <source>This is a Caffe net, not a solver. Give its solver, or train the model caffe on your data with --set net_file={0}</source>
        <translation>Dies ist ein Caffe-Netz, kein Solver. Geben Sie seinen Solver an oder trainieren Sie das Modell caffe auf Ihren Daten mit --set net_file={0}</translation>
    </message>
    <message>
        <source>This is a folder. Name a file in it.</source>
        <translation>Dies ist ein Ordner. Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>This is not a .caffemodel or .safetensors file, or it is cut short.</source>
        <translation>Dies ist keine .caffemodel- oder .safetensors-Datei, oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not a .safetensors file, or it is cut short.</source>
        <translation>Dies ist keine .safetensors-Datei, oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not a .solverstate file, or it is cut short.</source>
        <translation>Dies ist keine .solverstate-Datei, oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not a Caffe mean file (.binaryproto), or it is cut short.</source>
        <translation>Dies ist keine Caffe-Mittelwertdatei (.binaryproto), oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not a NumPy or IDX array, or its header is damaged. Copy or save it again.</source>
        <translation>Dies ist kein NumPy- oder IDX-Array, oder sein Header ist beschädigt. Kopieren oder speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>This is not a plain file. Give the path of one.</source>
        <translation>Dies ist keine gewöhnliche Datei. Geben Sie den Pfad einer solchen an.</translation>
    </message>
    <message>
        <source>This is not a prototxt, which is plain UTF-8 text of at most 16 MiB.</source>
        <translation>Dies ist keine prototxt-Datei, also kein reiner UTF-8-Text von höchstens 16 MiB.</translation>
    </message>
    <message>
        <source>This is not a run in the workspace&apos;s trash.</source>
        <translation>Dies ist kein Lauf im Papierkorb des Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>This is not a snapshot. Give a folder such as step-000000000400.</source>
        <translation>Dies ist kein Snapshot. Geben Sie einen Ordner wie step-000000000400 an.</translation>
    </message>
    <message>
        <source>This is not a whole CIFAR-10 or CIFAR-100 file. Copy or download it again.</source>
        <translation>Dies ist keine vollständige CIFAR-10- oder CIFAR-100-Datei. Kopieren Sie sie erneut oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>This is not the name of a picture. End it in .png or .jpg.</source>
        <translation>Dies ist kein Name für ein Bild. Lassen Sie ihn auf .png oder .jpg enden.</translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}. Check the indentation and the brackets.</source>
        <translation>Dies ist kein gültiges YAML: {0}. Prüfen Sie die Einrückung und die Klammern.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: {0}. Fix it, or export the graph again.</source>
        <translation>Dies ist kein wohlgeformtes XML: {0}. Korrigieren Sie es oder exportieren Sie den Graphen erneut.</translation>
    </message>
    <message>
        <source>This is the run&apos;s last good snapshot. To be rid of it, remove the run.</source>
        <translation>Dies ist der letzte intakte Snapshot des Laufs. Um ihn zu löschen, entfernen Sie den Lauf.</translation>
    </message>
    <message>
        <source>This line promises {0} vectors, and the file holds {1}. Copy the file again, or correct the count.</source>
        <translation>Diese Zeile kündigt {0} Vektoren an, die Datei enthält {1}. Kopieren Sie die Datei erneut oder korrigieren Sie die Anzahl.</translation>
    </message>
    <message>
        <source>This machine does not see the workspace. Keep it in a folder that all machines share.</source>
        <translation>Dieser Rechner sieht den Arbeitsbereich nicht. Legen Sie ihn in einen Ordner, den alle Rechner gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>This mean is {0}, and the samples are {1}. Use the mean of this data.</source>
        <translation>Dieser Mittelwert ist {0}, die Beispiele sind {1}. Verwenden Sie den Mittelwert dieser Daten.</translation>
    </message>
    <message>
        <source>This model has no relations. Choose a run that was trained on triples.</source>
        <translation>Dieses Modell hat keine Relationen. Wählen Sie einen Lauf, der auf Tripeln trainiert wurde.</translation>
    </message>
    <message>
        <source>This model has no vectors. Choose a run that embeds a graph, triples or pictures.</source>
        <translation>Dieses Modell hat keine Vektoren. Wählen Sie einen Lauf, der einen Graphen, Tripel oder Bilder einbettet.</translation>
    </message>
    <message>
        <source>This name takes {0} bytes. Shorten it to at most {1}.</source>
        <translation>Dieser Name belegt {0} Bytes. Kürzen Sie ihn auf höchstens {1}.</translation>
    </message>
    <message>
        <source>This net has both &quot;layer&quot; and the old &quot;layers&quot;. Use one of the two spellings.</source>
        <translation>Dieses Netz hat sowohl „layer“ als auch das alte „layers“. Verwenden Sie eine der beiden Schreibweisen.</translation>
    </message>
    <message>
        <source>This net has {0} parameters, and the limit is {1}. Make its layers narrower.</source>
        <translation>Dieses Netz hat {0} Parameter, die Grenze liegt bei {1}. Machen Sie seine Schichten schmaler.</translation>
    </message>
    <message>
        <source>This note takes {0} bytes. Shorten it to at most {1}.</source>
        <translation>Diese Notiz belegt {0} Bytes. Kürzen Sie sie auf höchstens {1}.</translation>
    </message>
    <message>
        <source>This part has other columns than {0}. Missing: {1}. Extra: {2}. Fix or move away the parts that differ: {3}.</source>
        <translation>Dieser Teil hat andere Spalten als {0}. Es fehlen: {1}. Zusätzlich: {2}. Korrigieren oder verschieben Sie die abweichenden Teile: {3}.</translation>
    </message>
    <message>
        <source>This part has other columns than {0}: {1} instead of {2}. Fix or move away the parts that differ: {3}.</source>
        <translation>Dieser Teil hat andere Spalten als {0}: {1} statt {2}. Korrigieren oder verschieben Sie die abweichenden Teile: {3}.</translation>
    </message>
    <message>
        <source>This part starts with words ({0}), and {1} has no header. Give a header to every part or to none, or set the header option.</source>
        <translation>Dieser Teil beginnt mit Wörtern ({0}), {1} hat aber keine Kopfzeile. Geben Sie jedem Teil eine Kopfzeile oder keinem, oder setzen Sie die Option header.</translation>
    </message>
    <message>
        <source>This part&apos;s columns ({0}) differ from those of {1}. Make them match, or move it out of the folder.</source>
        <translation>Die Spalten dieses Teils ({0}) weichen von denen in {1} ab. Gleichen Sie sie an oder nehmen Sie ihn aus dem Ordner.</translation>
    </message>
    <message>
        <source>This picture has changed since it was imported. Put it back, or refresh the dataset.</source>
        <translation>Dieses Bild wurde seit dem Import geändert. Stellen Sie es wieder her oder aktualisieren Sie den Datensatz.</translation>
    </message>
    <message>
        <source>This process may open only {0} files, which leaves too few for snapshots. Raise the limit, as with ulimit -n 1024.</source>
        <translation>Dieser Prozess darf nur {0} Dateien öffnen, sodass zu wenige für Snapshots bleiben. Erhöhen Sie die Grenze, etwa mit ulimit -n 1024.</translation>
    </message>
    <message>
        <source>This program cannot be started: {0}. Build or install Trainyard again.</source>
        <translation>Dieses Programm kann nicht gestartet werden: {0}. Kompilieren oder installieren Sie Trainyard neu.</translation>
    </message>
    <message>
        <source>This row has {0} columns, and the table has {1}. Fix it (a value that holds the separator needs quotes), or leave such rows out with the import option skip_bad_rows.</source>
        <translation>Diese Zeile hat {0} Spalten, die Tabelle hat {1}. Korrigieren Sie sie (ein Wert, der das Trennzeichen enthält, braucht Anführungszeichen) oder lassen Sie solche Zeilen mit der Importoption skip_bad_rows aus.</translation>
    </message>
    <message>
        <source>This row is longer than 4 MiB. Check its quotes, or shorten it.</source>
        <translation>Diese Zeile ist länger als 4 MiB. Prüfen Sie ihre Anführungszeichen oder kürzen Sie sie.</translation>
    </message>
    <message>
        <source>This run file has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>Diese Laufdatei hat die Version {0}, dieses Trainyard liest bis {1}. Aktualisieren Sie Trainyard.</translation>
    </message>
    <message>
        <source>This run has both epochs and steps. Set epochs to auto, or steps to 0.</source>
        <translation>Dieser Lauf hat sowohl Epochen als auch Schritte. Setzen Sie epochs auf auto oder steps auf 0.</translation>
    </message>
    <message>
        <source>This run has no held-out edges to score. Evaluate it on a file of edges or labels, or train with holdout above 0.</source>
        <translation>Dieser Lauf hat keine zurückgehaltenen Kanten zum Bewerten. Werten Sie ihn an einer Datei mit Kanten oder Labels aus oder trainieren Sie mit holdout über 0.</translation>
    </message>
    <message>
        <source>This run has no snapshot at step {0}. It has these steps: {1}.</source>
        <translation>Dieser Lauf hat keinen Snapshot bei Schritt {0}. Er hat diese Schritte: {1}.</translation>
    </message>
    <message>
        <source>This run has no snapshot yet. Train it first.</source>
        <translation>Dieser Lauf hat noch keinen Snapshot. Trainieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>This run has no such triples to rank. Evaluate it on a file of triples, or train with holdout above 0.</source>
        <translation>Dieser Lauf hat keine solchen Tripel zum Einstufen. Werten Sie ihn an einer Datei mit Tripeln aus oder trainieren Sie mit holdout über 0.</translation>
    </message>
    <message>
        <source>This run has no trees yet. Train it first.</source>
        <translation>Dieser Lauf hat noch keine Bäume. Trainieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>This run has no validation rows. Evaluate it on another table, or train with holdout above 0.</source>
        <translation>Dieser Lauf hat keine Validierungszeilen. Werten Sie ihn an einer anderen Tabelle aus oder trainieren Sie mit holdout über 0.</translation>
    </message>
    <message>
        <source>This run has no validation samples. Evaluate it on other data, or train with holdout above 0.</source>
        <translation>Dieser Lauf hat keine Validierungsbeispiele. Werten Sie ihn an anderen Daten aus oder trainieren Sie mit holdout über 0.</translation>
    </message>
    <message>
        <source>This run has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>Dieser Lauf hat die Version {0}, dieses Trainyard liest bis {1}. Aktualisieren Sie Trainyard.</translation>
    </message>
    <message>
        <source>This run needs {0} of GPU memory, of which CUDA takes {1}, and {2} is available. Choose a smaller model, free memory or raise the cap, or train on the CPU.</source>
        <translation>Dieser Lauf braucht {0} GPU-Speicher, davon {1} für CUDA; verfügbar sind {2}. Wählen Sie ein kleineres Modell, geben Sie Speicher frei, erhöhen Sie die Obergrenze oder trainieren Sie auf der CPU.</translation>
    </message>
    <message>
        <source>This run needs {0} of disk space, and {1} is free. Keep fewer snapshots, make room, or use a workspace on another disk.</source>
        <translation>Dieser Lauf braucht {0} auf dem Datenträger, frei sind {1}. Behalten Sie weniger Snapshots, schaffen Sie Platz oder verwenden Sie einen Arbeitsbereich auf einem anderen Datenträger.</translation>
    </message>
    <message>
        <source>This run needs {0} of main memory, and {1} is free. Choose a smaller model, or close other programs.</source>
        <translation>Dieser Lauf braucht {0} Arbeitsspeicher, frei sind {1}. Wählen Sie ein kleineres Modell oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>This run&apos;s record of its table&apos;s columns is damaged, or from a later version of Trainyard. Update Trainyard, or train again.</source>
        <translation>Die Aufzeichnung dieses Laufs über die Spalten seiner Tabelle ist beschädigt oder stammt aus einer neueren Version von Trainyard. Aktualisieren Sie Trainyard oder trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>This snapshot&apos;s network is from a later Trainyard. Update Trainyard.</source>
        <translation>Das Netz dieses Snapshots stammt aus einem neueren Trainyard. Aktualisieren Sie Trainyard.</translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} arrays, and the net has {1}.</source>
        <translation>Dieser Zustand gehört zu einem anderen Netz: Er hat {0} Arrays, das Netz hat {1}.</translation>
    </message>
    <message>
        <source>This state is for another net: it has {0} where &quot;{1}&quot; is {2}.</source>
        <translation>Dieser Zustand gehört zu einem anderen Netz: Er hat {0}, wo „{1}“ {2} ist.</translation>
    </message>
    <message>
        <source>This state is of another solver than the run&apos;s. Set solver to the one that wrote it.</source>
        <translation>Dieser Zustand stammt von einem anderen Solver als dem des Laufs. Setzen Sie solver auf den, der ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>This stored dataset is damaged, or from another version. Import the dataset again.</source>
        <translation>Dieser gespeicherte Datensatz ist beschädigt oder stammt aus einer anderen Version. Importieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>This stored table is damaged, or from another version. Import the dataset again.</source>
        <translation>Diese gespeicherte Tabelle ist beschädigt oder stammt aus einer anderen Version. Importieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>This table has a header but no rows. Add some, or set the header option to false.</source>
        <translation>Diese Tabelle hat eine Kopfzeile, aber keine Zeilen. Fügen Sie welche hinzu oder setzen Sie die Option header auf false.</translation>
    </message>
    <message>
        <source>This table has no column &quot;{0}&quot;, so its rows count alike.</source>
        <translation>Diese Tabelle hat keine Spalte „{0}“, daher zählen ihre Zeilen gleich viel.</translation>
    </message>
    <message>
        <source>This table has no rows. Choose another file.</source>
        <translation>Diese Tabelle hat keine Zeilen. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>This table has too few rows or groups that count for {0} folds. Set folds lower.</source>
        <translation>Diese Tabelle hat für {0} Folds zu wenige Zeilen oder Gruppen, die zählen. Senken Sie folds.</translation>
    </message>
    <message>
        <source>This table has too few rows or groups to share among {0} ranks. Pick fewer devices.</source>
        <translation>Diese Tabelle hat zu wenige Zeilen oder Gruppen, um sie auf {0} Ränge zu verteilen. Wählen Sie weniger Geräte.</translation>
    </message>
    <message>
        <source>This table has {0} columns, and the most is {1}. Remove some.</source>
        <translation>Diese Tabelle hat {0} Spalten, erlaubt sind höchstens {1}. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>This vector has no name. Fill it in, or set name_column to none.</source>
        <translation>Dieser Vektor hat keinen Namen. Tragen Sie einen ein oder setzen Sie name_column auf none.</translation>
    </message>
    <message>
        <source>This version of XGBoost stores categories in an unknown way. Export with version 3.2.</source>
        <translation>Diese Version von XGBoost speichert Kategorien auf unbekannte Weise. Exportieren Sie mit Version 3.2.</translation>
    </message>
    <message>
        <source>This workspace has version {0}, and this release reads up to {1}. Update Trainyard.</source>
        <translation>Dieser Arbeitsbereich hat die Version {0}, dieses Trainyard liest bis {1}. Aktualisieren Sie Trainyard.</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>Drei Dimensionen</translation>
    </message>
    <message>
        <source>Three whole numbers should stand here: the rows, the columns and the entries.</source>
        <translation>Hier sollten drei ganze Zahlen stehen: die Zeilen, die Spalten und die Einträge.</translation>
    </message>
    <message>
        <source>To join embeddings, set both embeddings, the run that made them, and embeddings_key, the column with their names.</source>
        <translation>Um Einbettungen anzufügen, setzen Sie sowohl embeddings (den Lauf, der sie erzeugt hat) als auch embeddings_key (die Spalte mit ihren Namen).</translation>
    </message>
    <message>
        <source>Too few of the graph&apos;s nodes have a label: {0}. A share of {1} leaves fewer than two to train on. Label more nodes, or train on a larger share.</source>
        <translation>Zu wenige Knoten des Graphen haben ein Label: {0}. Bei einem Anteil von {1} bleiben weniger als zwei zum Trainieren. Geben Sie mehr Knoten ein Label oder trainieren Sie auf einem größeren Anteil.</translation>
    </message>
    <message>
        <source>Train on {0} such GPUs</source>
        <translation>Auf {0} solchen GPUs trainieren</translation>
    </message>
    <message>
        <source>Training diverged {0} times, with learning rates down to {1}. {2} The snapshots before that are kept. Look for extreme values in the data, or resume with a still lower rate.</source>
        <translation>Das Training ist {0}-mal divergiert, mit Lernraten bis hinab zu {1}. {2} Die Snapshots davor bleiben erhalten. Suchen Sie nach Extremwerten in den Daten oder setzen Sie mit noch niedrigerer Rate fort.</translation>
    </message>
    <message>
        <source>Training diverged. {0} The snapshots before that are kept. Resume with a lower learning rate.</source>
        <translation>Das Training ist divergiert. {0} Die Snapshots davor bleiben erhalten. Setzen Sie mit niedrigerer Lernrate fort.</translation>
    </message>
    <message>
        <source>Training ends early, at step {0} of {1}.</source>
        <translation>Das Training endet früh, bei Schritt {0} von {1}.</translation>
    </message>
    <message>
        <source>Training triples of an entity</source>
        <translation>Trainingstripel je Entität</translation>
    </message>
    <message>
        <source>Training {0} on {1} with {2}, from step {3} to {4}.</source>
        <translation>{0} wird auf {1} mit {2} trainiert, von Schritt {3} bis {4}.</translation>
    </message>
    <message>
        <source>Trains on random parts of at least this share of each picture, resized. 1 turns it off.</source>
        <translation>Trainiert auf zufälligen, skalierten Ausschnitten von mindestens diesem Anteil jedes Bildes. 1 schaltet es aus.</translation>
    </message>
    <message>
        <source>Trains only the last layer, on top of the weights that you give.</source>
        <translation>Trainiert nur die letzte Schicht, aufbauend auf den Gewichten, die Sie angeben.</translation>
    </message>
    <message>
        <source>Trainyard does not honour these keys: {0}.</source>
        <translation>Trainyard berücksichtigt diese Schlüssel nicht: {0}.</translation>
    </message>
    <message>
        <source>TransE</source>
        <translation>TransE</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>Baumtiefe</translation>
    </message>
    <message>
        <source>Trees need libxgboost 3.2 or later, which cannot be loaded: {0}. Run packaging/setup.sh.</source>
        <translation>Bäume brauchen libxgboost 3.2 oder neuer, das nicht geladen werden kann: {0}. Führen Sie packaging/setup.sh aus.</translation>
    </message>
    <message>
        <source>Trees train on at most {0} rows, and this table has {1}. Take a part of it.</source>
        <translation>Bäume trainieren auf höchstens {0} Zeilen, diese Tabelle hat {1}. Nehmen Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>Triples a step</source>
        <translation>Tripel je Schritt</translation>
    </message>
    <message>
        <source>Triples that share negatives</source>
        <translation>Tripel mit gleichen Negativen</translation>
    </message>
    <message>
        <source>Triples to rank</source>
        <translation>Einzustufende Tripel</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Twenty shallow trees.</source>
        <translation>Zwanzig flache Bäume.</translation>
    </message>
    <message>
        <source>Two convolutions, for small pictures. Quick on a CPU.</source>
        <translation>Zwei Faltungen, für kleine Bilder. Schnell auf einer CPU.</translation>
    </message>
    <message>
        <source>Two dense layers, for tables and vectors.</source>
        <translation>Zwei dichte Schichten, für Tabellen und Vektoren.</translation>
    </message>
    <message>
        <source>Two layers with weights are named &quot;{0}&quot;. Weights are stored by name, so rename one.</source>
        <translation>Zwei Schichten mit Gewichten heißen „{0}“. Gewichte werden nach Namen gespeichert, benennen Sie daher eine um.</translation>
    </message>
    <message>
        <source>Two layers&apos; weights would both be &quot;{0}&quot;. Use .caffemodel.</source>
        <translation>Die Gewichte zweier Schichten hießen beide „{0}“. Verwenden Sie .caffemodel.</translation>
    </message>
    <message>
        <source>Two passes over the data.</source>
        <translation>Zwei Durchgänge durch die Daten.</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>Under the adversarial loss, a negative weighs e to the power of this times its score. 0 weighs them alike.</source>
        <translation>Beim adversarialen Verlust wiegt ein Negativ e hoch (dieser Wert mal seine Bewertung). 0 gewichtet alle gleich.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Wird entpackt</translation>
    </message>
    <message>
        <source>Unreadable pictures are left out: {0}, such as {1}</source>
        <translation>Unlesbare Bilder werden ausgelassen: {0}, etwa {1}</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Use 30 neighbours</source>
        <translation>30 Nachbarn verwenden</translation>
    </message>
    <message>
        <source>Use 64 bins</source>
        <translation>64 Bins verwenden</translation>
    </message>
    <message>
        <source>Use half precision</source>
        <translation>Halbe Präzision verwenden</translation>
    </message>
    <message>
        <source>Use {0} dimensions</source>
        <translation>{0} Dimensionen verwenden</translation>
    </message>
    <message>
        <source>Validate every (steps)</source>
        <translation>Validieren alle (Schritte)</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>Validierungsdaten</translation>
    </message>
    <message>
        <source>Validation table</source>
        <translation>Validierungstabelle</translation>
    </message>
    <message>
        <source>Validation triples</source>
        <translation>Validierungstripel</translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s level, and not the test net&apos;s.</source>
        <translation>Die Validierung verwendet das Level des Trainingsnetzes, nicht das des Testnetzes.</translation>
    </message>
    <message>
        <source>Validation uses the training net&apos;s mean and scale, and not the test net&apos;s.</source>
        <translation>Die Validierung verwendet Mittelwert und Skalierung des Trainingsnetzes, nicht die des Testnetzes.</translation>
    </message>
    <message>
        <source>Values such as &quot;{0}&quot; in the column &quot;{1}&quot; were read as text. If they are numbers, name the column in the import option numbers.</source>
        <translation>Werte wie „{0}“ in der Spalte „{1}“ wurden als Text gelesen. Falls es Zahlen sind, nennen Sie die Spalte in der Importoption numbers.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>WN18RR</source>
        <translation>WN18RR</translation>
    </message>
    <message>
        <source>Waiting to save</source>
        <translation>Wartet auf Speichern</translation>
    </message>
    <message>
        <source>Waits for its turn after &quot;{0}&quot;</source>
        <translation>Kommt nach „{0}“ an die Reihe</translation>
    </message>
    <message>
        <source>Waits for memory: needs {0}, and {1} is free</source>
        <translation>Wartet auf Speicher: braucht {0}, frei sind {1}</translation>
    </message>
    <message>
        <source>Waits for {0} of main memory</source>
        <translation>Wartet auf {0} Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Walk length</source>
        <translation>Walk-Länge</translation>
    </message>
    <message>
        <source>Walks at once</source>
        <translation>Gleichzeitige Walks</translation>
    </message>
    <message>
        <source>Walks circle within a neighbourhood.</source>
        <translation>Walks kreisen in einer Nachbarschaft.</translation>
    </message>
    <message>
        <source>Walks follow edges from source to target only. A graph is undirected unless its format says otherwise.</source>
        <translation>Walks folgen Kanten nur von der Quelle zum Ziel. Ein Graph ist ungerichtet, sofern sein Format nichts anderes angibt.</translation>
    </message>
    <message>
        <source>Walks head away from where they were.</source>
        <translation>Walks entfernen sich von dort, wo sie waren.</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>Aufwärmschritte</translation>
    </message>
    <message>
        <source>Weighing the neighbours</source>
        <translation>Nachbarn werden gewichtet</translation>
    </message>
    <message>
        <source>Weight averaging</source>
        <translation>Gewichtsmittelung</translation>
    </message>
    <message>
        <source>Weight column</source>
        <translation>Gewichtsspalte</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtszerfall</translation>
    </message>
    <message>
        <source>Weight of the second class</source>
        <translation>Gewicht der zweiten Klasse</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Weights are numbers, and the column &quot;{0}&quot; holds other values. Choose another.</source>
        <translation>Gewichte sind Zahlen, die Spalte „{0}“ enthält aber andere Werte. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Weights for Caffe</source>
        <translation>Gewichte für Caffe</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>What a table&apos;s column holds.</source>
        <translation>Was eine Tabellenspalte enthält.</translation>
    </message>
    <message>
        <source>What normalising takes from each channel, between commas; data measures it.</source>
        <translation>Was das Normalisieren von jedem Kanal abzieht, durch Kommas getrennt; data misst es.</translation>
    </message>
    <message>
        <source>What normalising then divides each channel by, between commas; data measures it.</source>
        <translation>Wodurch das Normalisieren jeden Kanal dann teilt, durch Kommas getrennt; data misst es.</translation>
    </message>
    <message>
        <source>What stands between the columns. Blank is any run of spaces and tabs.</source>
        <translation>Was zwischen den Spalten steht. Leerraum ist jede Folge von Leerzeichen und Tabulatoren.</translation>
    </message>
    <message>
        <source>What the data is. Images are pictures or arrays for a network.</source>
        <translation>Was die Daten sind. „Bilder“ sind Bilddateien oder Arrays für ein Netz.</translation>
    </message>
    <message>
        <source>When the run finishes, it writes {0}.</source>
        <translation>Wenn der Lauf fertig ist, schreibt er {0}.</translation>
    </message>
    <message>
        <source>Where in the schedule the run begins.</source>
        <translation>Wo im Lernratenplan der Lauf beginnt.</translation>
    </message>
    <message>
        <source>Where the paths in a list of pictures start. Otherwise they start at the list.</source>
        <translation>Wovon die Pfade in einer Bilderliste ausgehen. Sonst gehen sie von der Liste aus.</translation>
    </message>
    <message>
        <source>Whether an array of four dimensions has its channels last (nhwc) or first (nchw).</source>
        <translation>Ob bei einem Array mit vier Dimensionen die Kanäle hinten (nhwc) oder vorn (nchw) stehen.</translation>
    </message>
    <message>
        <source>Whether the learning rate stays, or falls evenly to zero.</source>
        <translation>Ob die Lernrate gleich bleibt oder gleichmäßig auf null sinkt.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>With no file: the run&apos;s test or validation triples.</source>
        <translation>Ohne Datei: die Test- oder Validierungstripel des Laufs.</translation>
    </message>
    <message>
        <source>With these settings the run would end at step {0}, but it is already at step {1}. Make it longer, or restore an earlier snapshot.</source>
        <translation>Mit diesen Einstellungen würde der Lauf bei Schritt {0} enden, er steht aber schon bei Schritt {1}. Verlängern Sie ihn oder stellen Sie einen früheren Snapshot wieder her.</translation>
    </message>
    <message>
        <source>With two classes, above 1 it favours the one that sorts last, such as 1 or yes.</source>
        <translation>Bei zwei Klassen begünstigt ein Wert über 1 die zuletzt einsortierte, etwa 1 oder yes.</translation>
    </message>
    <message>
        <source>With {0} it fits.</source>
        <translation>Mit {0} passt es.</translation>
    </message>
    <message>
        <source>Without validation samples the run cannot stop early. Set holdout above 0.</source>
        <translation>Ohne Validierungsbeispiele kann der Lauf nicht früh stoppen. Setzen Sie holdout über 0.</translation>
    </message>
    <message>
        <source>Word window</source>
        <translation>Wortfenster</translation>
    </message>
    <message>
        <source>Words as written</source>
        <translation>Wörter wie geschrieben</translation>
    </message>
    <message>
        <source>XGBoost failed on the GPU: {0}</source>
        <translation>XGBoost ist auf der GPU fehlgeschlagen: {0}</translation>
    </message>
    <message>
        <source>XGBoost failed: {0}</source>
        <translation>XGBoost ist fehlgeschlagen: {0}</translation>
    </message>
    <message>
        <source>XGBoost model, as text</source>
        <translation>XGBoost-Modell, als Text</translation>
    </message>
    <message>
        <source>XGBoost model, binary</source>
        <translation>XGBoost-Modell, binär</translation>
    </message>
    <message>
        <source>XGBoost takes no column name with [, ] or &lt;, and none twice, so the file&apos;s features have no names. Their order is: {0}.</source>
        <translation>XGBoost erlaubt keine Spaltennamen mit [, ] oder &lt; und keine doppelten, daher haben die Merkmale der Datei keine Namen. Ihre Reihenfolge ist: {0}.</translation>
    </message>
    <message>
        <source>XGBoost takes one rank on each GPU. Set ranks_per_device to 1.</source>
        <translation>XGBoost erlaubt einen Rang je GPU. Setzen Sie ranks_per_device auf 1.</translation>
    </message>
    <message>
        <source>XGBoost&apos;s own defaults.</source>
        <translation>Die Standardwerte von XGBoost.</translation>
    </message>
    <message>
        <source>XGBoost. The usual first choice for a table, of any size.</source>
        <translation>XGBoost. Die übliche erste Wahl für Tabellen jeder Größe.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different labels. If they should be one, spell them the same.</source>
        <translation>„{0}“ und „{1}“ sind verschiedene Labels. Falls sie eines sein sollen, schreiben Sie sie gleich.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; are different nodes. If they should be one, spell them the same.</source>
        <translation>„{0}“ und „{1}“ sind verschiedene Knoten. Falls sie einer sein sollen, schreiben Sie sie gleich.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; count as different names. If they are one, spell them alike.</source>
        <translation>„{0}“ und „{1}“ gelten als verschiedene Namen. Falls sie einer sind, schreiben Sie sie gleich.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; in the column &quot;{2}&quot; are different categories. If they should be one, spell them the same.</source>
        <translation>„{0}“ und „{1}“ in der Spalte „{2}“ sind verschiedene Kategorien. Falls sie eine sein sollen, schreiben Sie sie gleich.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; belongs in a solver, not in a net. Train a solver as it is, with no model.</source>
        <translation>„{0}“ gehört in einen Solver, nicht in ein Netz. Trainieren Sie einen Solver direkt, ohne Modell.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not fit a LibSVM row, which is one label and then each index once, as in 1 3:0.5 7:2. Fix it, or leave such rows out with the import option skip_bad_rows. If this is no LibSVM file, set the option separator.</source>
        <translation>„{0}“ passt nicht in eine LibSVM-Zeile, die aus einem Label und dann jedem Index einmal besteht, etwa 1 3:0.5 7:2. Korrigieren Sie das oder lassen Sie solche Zeilen mit der Importoption skip_bad_rows aus. Falls dies keine LibSVM-Datei ist, setzen Sie die Option separator.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; gives no value. Write a setting as key=value.</source>
        <translation>„{0}“ gibt keinen Wert an. Schreiben Sie eine Einstellung als Schlüssel=Wert.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no values to try. List them, as in dim=32,64,128.</source>
        <translation>„{0}“ hat keine Werte zum Ausprobieren. Zählen Sie sie auf, etwa dim=32,64,128.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has the class &quot;{1}&quot;, which the net was not trained on. Rename or remove it.</source>
        <translation>„{0}“ hat die Klasse „{1}“, auf der das Netz nicht trainiert wurde. Benennen Sie sie um oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has {1} numbers where the others have {2}. Correct or remove it.</source>
        <translation>„{0}“ hat {1} Zahlen, die anderen haben {2}. Korrigieren oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1}, which is not a finite number of a usable size. Correct or remove it.</source>
        <translation>„{0}“ enthält {1}, was keine endliche Zahl brauchbarer Größe ist. Korrigieren oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a date like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation>„{0}“ in der Spalte „{1}“ ist kein Datum wie die anderen Werte. Korrigieren oder leeren Sie die Zelle oder verwenden Sie die Importoption skip_bad_rows, missing_values oder categories.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not a number like the others. Fix or empty the cell, or use the import option skip_bad_rows, missing_values or categories.</source>
        <translation>„{0}“ in der Spalte „{1}“ ist keine Zahl wie die anderen Werte. Korrigieren oder leeren Sie die Zelle oder verwenden Sie die Importoption skip_bad_rows, missing_values oder categories.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; was kept as a category. If it means missing, name it in the import option missing_values.</source>
        <translation>„{0}“ in der Spalte „{1}“ wurde als Kategorie beibehalten. Falls es für einen fehlenden Wert steht, nennen Sie es in der Importoption missing_values.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is already given on line {1}. Keep one of the two.</source>
        <translation>„{0}“ ist bereits in Zeile {1} angegeben. Behalten Sie eines von beiden.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no node, and has no label. Check the row&apos;s separator.</source>
        <translation>„{0}“ ist kein Knoten und hat kein Label. Prüfen Sie das Trennzeichen der Zeile.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a choice of devices. Give auto, all, cpu, or GPU numbers such as 0 or 0,1.</source>
        <translation>„{0}“ ist keine Geräteauswahl. Geben Sie auto, all, cpu oder GPU-Nummern wie 0 oder 0,1 an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a machine&apos;s name. Give names such as node1, node2.</source>
        <translation>„{0}“ ist kein Rechnername. Geben Sie Namen wie node1, node2 an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a range for &quot;{1}&quot;. Write low..high, or low..high:log with both above 0.</source>
        <translation>„{0}“ ist kein Bereich für „{1}“. Schreiben Sie min..max oder, wenn beide über 0 liegen, min..max:log.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size. Write it like 16GiB, 1.5GB or 512MiB.</source>
        <translation>„{0}“ ist keine Größe. Schreiben Sie etwa 16GiB, 1.5GB oder 512MiB.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a statement of N-Triples, which reads &lt;subject&gt; &lt;predicate&gt; &lt;object&gt; and a full stop. Convert Turtle to N-Triples first.</source>
        <translation>„{0}“ ist keine N-Triples-Aussage; eine solche besteht aus &lt;subject&gt; &lt;predicate&gt; &lt;object&gt; und einem Punkt. Wandeln Sie Turtle zuerst in N-Triples um.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a version. Write version = {1}.</source>
        <translation>„{0}“ ist keine Version. Schreiben Sie version = {1}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is varied twice. Give all its values in one list.</source>
        <translation>„{0}“ wird zweimal variiert. Geben Sie alle Werte in einer Liste an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; leaves no GPU memory. Give a size such as 16GiB.</source>
        <translation>„{0}“ lässt keinen GPU-Speicher übrig. Geben Sie eine Größe wie 16GiB an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; seems to hold a node and its neighbour. Use one separator throughout the row.</source>
        <translation>„{0}“ scheint einen Knoten und seinen Nachbarn zu enthalten. Verwenden Sie in der ganzen Zeile dasselbe Trennzeichen.</translation>
    </message>
    <message>
        <source>adadelta</source>
        <translation>adadelta</translation>
    </message>
    <message>
        <source>adagrad</source>
        <translation>adagrad</translation>
    </message>
    <message>
        <source>adam</source>
        <translation>adam</translation>
    </message>
    <message>
        <source>adamw</source>
        <translation>adamw</translation>
    </message>
    <message>
        <source>adjacency list</source>
        <translation>Adjazenzliste</translation>
    </message>
    <message>
        <source>adversarial</source>
        <translation>adversarial</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>bf16</source>
        <translation>bf16</translation>
    </message>
    <message>
        <source>bgr</source>
        <translation>bgr</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Leerraum</translation>
    </message>
    <message>
        <source>build.optimizer.lr is a rate for an update after every sample. Trainyard updates once a step, and picks its own rate unless learning_rate is set.</source>
        <translation>build.optimizer.lr ist eine Rate für eine Aktualisierung nach jedem Beispiel. Trainyard aktualisiert einmal je Schritt und wählt seine eigene Rate, sofern learning_rate nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>cuBLAS ist fehlgeschlagen: {0}. Prüfen Sie die Grafikkarte mit nvidia-smi und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>cuDNN cannot run a convolution of {0} to {1} channels on {2} x {3} pixels. Try the other precision, or a smaller batch.</source>
        <translation>cuDNN kann eine Faltung von {0} auf {1} Kanäle bei {2} x {3} Pixeln nicht ausführen. Versuchen Sie die andere Präzision oder einen kleineren Batch.</translation>
    </message>
    <message>
        <source>cuDNN failed: {0} {1}. Check the card with nvidia-smi, then resume the run.</source>
        <translation>cuDNN ist fehlgeschlagen: {0} {1}. Prüfen Sie die Grafikkarte mit nvidia-smi und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>edge list</source>
        <translation>Kantenliste</translation>
    </message>
    <message>
        <source>euclidean</source>
        <translation>euklidisch</translation>
    </message>
    <message>
        <source>exp</source>
        <translation>exp</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fixed</translation>
    </message>
    <message>
        <source>fp32</source>
        <translation>fp32</translation>
    </message>
    <message>
        <source>freeze_old is set, and there are no old vectors. Set start_run or start_file.</source>
        <translation>freeze_old ist gesetzt, es gibt aber keine alten Vektoren. Setzen Sie start_run oder start_file.</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>graphml</source>
        <translation>graphml</translation>
    </message>
    <message>
        <source>if needed</source>
        <translation>bei Bedarf</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>inv</source>
        <translation>inv</translation>
    </message>
    <message>
        <source>l1</source>
        <translation>l1</translation>
    </message>
    <message>
        <source>l2</source>
        <translation>l2</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>matrix market</source>
        <translation>matrix market</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>momentum</translation>
    </message>
    <message>
        <source>multiclass</source>
        <translation>multiclass</translation>
    </message>
    <message>
        <source>multilabel</source>
        <translation>multilabel</translation>
    </message>
    <message>
        <source>multistep</source>
        <translation>multistep</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>nchw</source>
        <translation>nchw</translation>
    </message>
    <message>
        <source>nesterov</source>
        <translation>nesterov</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>nhwc</source>
        <translation>nhwc</translation>
    </message>
    <message>
        <source>node2vec</source>
        <translation>node2vec</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>oneDNN cannot run a convolution of {0} to {1} channels: {2}. Change that layer, or use a GPU.</source>
        <translation>oneDNN kann eine Faltung von {0} auf {1} Kanäle nicht ausführen: {2}. Ändern Sie diese Schicht oder verwenden Sie eine GPU.</translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices. Check that memory is free, then resume the run.</source>
        <translation>oneDNN konnte zwei Matrizen nicht multiplizieren. Prüfen Sie, ob Speicher frei ist, und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>senkrechter Strich</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>poly</source>
        <translation>poly</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>rgb</source>
        <translation>rgb</translation>
    </message>
    <message>
        <source>rmsprop</source>
        <translation>rmsprop</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>several</source>
        <translation>mehrere</translation>
    </message>
    <message>
        <source>sgd</source>
        <translation>sgd</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>step</source>
        <translation>step</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>triples</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec binär</translation>
    </message>
    <message>
        <source>word2vec text</source>
        <translation>word2vec-Text</translation>
    </message>
    <message>
        <source>{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run.</source>
        <translation>{0} Es schlug auch in neuen Prozessen fehl. Prüfen Sie die Grafikkarte mit nvidia-smi und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>{0} Put the old data back, start a new run, or resume with the data as it was imported.</source>
        <translation>{0} Stellen Sie die alten Daten wieder her, starten Sie einen neuen Lauf oder setzen Sie mit den Daten fort, wie sie importiert wurden.</translation>
    </message>
    <message>
        <source>{0} Put the picture back, or refresh the dataset.</source>
        <translation>{0} Stellen Sie das Bild wieder her oder aktualisieren Sie den Datensatz.</translation>
    </message>
    <message>
        <source>{0} The one before it, at step {1}, is good.</source>
        <translation>{0} Der vorherige, bei Schritt {1}, ist intakt.</translation>
    </message>
    <message>
        <source>{0} The run went back to step {1}, and goes on with a learning rate of {2}.</source>
        <translation>{0} Der Lauf ist zu Schritt {1} zurückgekehrt und läuft mit der Lernrate {2} weiter.</translation>
    </message>
    <message>
        <source>{0} The run went on in a fresh process.</source>
        <translation>{0} Der Lauf wurde in einem neuen Prozess fortgesetzt.</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;, which can be read two ways. Write {2}000 or {2}.</source>
        <translation>{0} kann nicht „{1}“ sein, da sich das auf zwei Arten lesen lässt. Schreiben Sie {2}000 oder {2}.</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Choose one of: {2}.</source>
        <translation>{0} kann nicht „{1}“ sein. Wählen Sie aus: {2}.</translation>
    </message>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Write numbers without commas, like 10000 or 0.5.</source>
        <translation>{0} kann nicht „{1}“ sein. Schreiben Sie Zahlen ohne Kommas, etwa 10000 oder 0.5.</translation>
    </message>
    <message>
        <source>{0} cannot hold the number {1}.</source>
        <translation>{0} kann die Zahl {1} nicht aufnehmen.</translation>
    </message>
    <message>
        <source>{0} could be {1} or {2}. Write the file&apos;s name in its place.</source>
        <translation>{0} könnte {1} oder {2} sein. Schreiben Sie stattdessen den Dateinamen.</translation>
    </message>
    <message>
        <source>{0} devices were picked, and {1} trains on at most {2}. Pick fewer.</source>
        <translation>{0} Geräte wurden gewählt, {1} trainiert aber auf höchstens {2}. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>{0} edges are held out to measure link prediction. Set holdout to 0 to train on all.</source>
        <translation>{0} Kanten werden zurückgehalten, um die Linkvorhersage zu messen. Setzen Sie holdout auf 0, um auf allen zu trainieren.</translation>
    </message>
    <message>
        <source>{0} entities are in no training triple, so nothing can be learned of them.</source>
        <translation>{0} Entitäten kommen in keinem Trainingstripel vor, daher lässt sich nichts über sie lernen.</translation>
    </message>
    <message>
        <source>{0} epochs of {1} edges are too many. Use at most {2}.</source>
        <translation>{0} Epochen mit {1} Kanten sind zu viele. Verwenden Sie höchstens {2}.</translation>
    </message>
    <message>
        <source>{0} files, such as {1} and {2}, are read as one split. Move away any that does not belong.</source>
        <translation>{0} Dateien, etwa {1} und {2}, werden als ein Teil gelesen. Verschieben Sie alle, die nicht dazugehören.</translation>
    </message>
    <message>
        <source>{0} has changed since the run began, and cannot be read now. {1}</source>
        <translation>{0} wurde seit Beginn des Laufs geändert und kann jetzt nicht gelesen werden. {1}</translation>
    </message>
    <message>
        <source>{0} has changed since the run began: it holds other values.</source>
        <translation>{0} wurde seit Beginn des Laufs geändert und enthält andere Werte.</translation>
    </message>
    <message>
        <source>{0} has changed since the run began: its count of {1} was {2}, and is {3}.</source>
        <translation>{0} wurde seit Beginn des Laufs geändert: Die Anzahl ({1}) war {2} und ist jetzt {3}.</translation>
    </message>
    <message>
        <source>{0} has no layers. Export it without naming one.</source>
        <translation>{0} hat keine Schichten. Exportieren Sie, ohne eine zu nennen.</translation>
    </message>
    <message>
        <source>{0} has no preset &quot;{1}&quot;. Its presets are: {2}.</source>
        <translation>{0} hat keine Vorlage „{1}“. Die Vorlagen sind: {2}.</translation>
    </message>
    <message>
        <source>{0} has none of the data&apos;s names. It has &quot;{1}&quot; where the data has &quot;{2}&quot;. Give vectors under the same names.</source>
        <translation>{0} enthält keinen der Namen aus den Daten. Dort steht „{1}“, wo die Daten „{2}“ haben. Geben Sie Vektoren unter denselben Namen an.</translation>
    </message>
    <message>
        <source>{0} holds a list. Give the name of one file.</source>
        <translation>{0} enthält eine Liste. Geben Sie den Namen einer einzigen Datei an.</translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; has another decimal mark than expected. Fix the cell, or set the import option decimal_comma or skip_bad_rows.</source>
        <translation>{0} in der Spalte „{1}“ hat ein anderes Dezimalzeichen als erwartet. Korrigieren Sie die Zelle oder setzen Sie die Importoption decimal_comma oder skip_bad_rows.</translation>
    </message>
    <message>
        <source>{0} in the column &quot;{1}&quot; may have decimals or thousands. Set the option decimal_comma to true or false.</source>
        <translation>{0} in der Spalte „{1}“ kann Nachkommastellen oder Tausender haben. Setzen Sie die Option decimal_comma auf true oder false.</translation>
    </message>
    <message>
        <source>{0} is a pickle, so the run starts from the .npz file of that name.</source>
        <translation>{0} ist eine Pickle-Datei, daher beginnt der Lauf mit der gleichnamigen .npz-Datei.</translation>
    </message>
    <message>
        <source>{0} is a spreadsheet&apos;s error, not a node. Fix the cell, or remove the row.</source>
        <translation>{0} ist ein Fehlerwert einer Tabellenkalkulation, kein Knoten. Korrigieren Sie die Zelle oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>{0} is no model of the application &quot;{1}&quot;. Change one of the two.</source>
        <translation>{0} ist kein Modell der Anwendung „{1}“. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>{0} is not honoured.</source>
        <translation>{0} wird nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>{0} is saved as {1}, since Trainyard does not write that format.</source>
        <translation>{0} wird als {1} gespeichert, da Trainyard jenes Format nicht schreibt.</translation>
    </message>
    <message>
        <source>{0} learns from labels, and this data has none.</source>
        <translation>{0} lernt aus Labels, diese Daten haben aber keine.</translation>
    </message>
    <message>
        <source>{0} must be a number, not &quot;{1}&quot;.</source>
        <translation>{0} muss eine Zahl sein, nicht „{1}“.</translation>
    </message>
    <message>
        <source>{0} must be a whole number, not &quot;{1}&quot;.</source>
        <translation>{0} muss eine ganze Zahl sein, nicht „{1}“.</translation>
    </message>
    <message>
        <source>{0} must be at least {1}, not {2}.</source>
        <translation>{0} muss mindestens {1} sein, nicht {2}.</translation>
    </message>
    <message>
        <source>{0} must be at most {1}, not {2}.</source>
        <translation>{0} darf höchstens {1} sein, nicht {2}.</translation>
    </message>
    <message>
        <source>{0} must be from {1} to {2}, not {3}.</source>
        <translation>{0} muss zwischen {1} und {2} liegen, nicht bei {3}.</translation>
    </message>
    <message>
        <source>{0} must be true or false, not &quot;{1}&quot;.</source>
        <translation>{0} muss true oder false sein, nicht „{1}“.</translation>
    </message>
    <message>
        <source>{0} names hold a tab or a line break, which is written as a space.</source>
        <translation>{0} Namen enthalten einen Tabulator oder Zeilenumbruch, der als Leerzeichen geschrieben wird.</translation>
    </message>
    <message>
        <source>{0} needs a multiple of {1} dimensions, and dim is {2}. Set it to {3}.</source>
        <translation>{0} braucht ein Vielfaches von {1} Dimensionen, dim ist aber {2}. Setzen Sie es auf {3}.</translation>
    </message>
    <message>
        <source>{0} needs pictures of at least {1} x {1}, and these samples are {2} x {3}. Set image_size, or use the model mlp.</source>
        <translation>{0} braucht Bilder von mindestens {1} x {1}, diese Beispiele sind {2} x {3}. Setzen Sie image_size oder verwenden Sie das Modell mlp.</translation>
    </message>
    <message>
        <source>{0} nodes cannot fill {1} blocks. Set blocks to 0.</source>
        <translation>{0} Knoten können keine {1} Blöcke füllen. Setzen Sie blocks auf 0.</translation>
    </message>
    <message>
        <source>{0} of the {1} test triples name an entity that is unseen in training. mrr counts them, and mrr_seen does not.</source>
        <translation>{0} der {1} Testtripel nennen eine Entität, die im Training nicht vorkam. mrr zählt sie mit, mrr_seen nicht.</translation>
    </message>
    <message>
        <source>{0} of {1} names start from their vectors in {2}.</source>
        <translation>{0} von {1} Namen beginnen mit ihren Vektoren aus {2}.</translation>
    </message>
    <message>
        <source>{0} of {1} pairs have no score, as they name a node that is not in the graph. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{0} von {1} Paaren haben keine Bewertung, da sie einen Knoten nennen, der nicht im Graphen vorkommt. Der erste ist „{2}“ in Zeile {3}.</translation>
    </message>
    <message>
        <source>{0} of {1} relations start from their vectors in {2}.</source>
        <translation>{0} von {1} Relationen beginnen mit ihren Vektoren aus {2}.</translation>
    </message>
    <message>
        <source>{0} of {1} triples have no score, as the run does not know one of their names. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{0} von {1} Tripeln haben keine Bewertung, da der Lauf einen ihrer Namen nicht kennt. Der erste ist „{2}“ in Zeile {3}.</translation>
    </message>
    <message>
        <source>{0} of {1} words occur fewer than {2} times, and are left out.</source>
        <translation>{0} von {1} Wörtern kommen seltener als {2}-mal vor und werden ausgelassen.</translation>
    </message>
    <message>
        <source>{0} samples are trained on, and {1} are kept for validation. The net has {2} parameters.</source>
        <translation>Auf {0} Beispielen wird trainiert, {1} bleiben für die Validierung. Das Netz hat {2} Parameter.</translation>
    </message>
    <message>
        <source>{0} stands for a dataset, and the catalog has none named &quot;{1}&quot;. Nothing is downloaded: add the data under that name.</source>
        <translation>{0} steht für einen Datensatz, doch der Katalog hat keinen namens „{1}“. Es wird nichts heruntergeladen: Fügen Sie die Daten unter diesem Namen hinzu.</translation>
    </message>
    <message>
        <source>{0} statements of {1} end in a literal instead of an entity, and are left out.</source>
        <translation>{0} Aussagen von {1} enden mit einem Literal statt einer Entität und werden ausgelassen.</translation>
    </message>
    <message>
        <source>{0} test triples are also training triples, which flatters the scores.</source>
        <translation>{0} Testtripel sind zugleich Trainingstripel, was die Bewertungen schönt.</translation>
    </message>
    <message>
        <source>{0} trains on data of the kind &quot;{1}&quot;, and &quot;{2}&quot; is of the kind &quot;{3}&quot;.</source>
        <translation>{0} trainiert auf Daten der Art „{1}“, „{2}“ ist aber von der Art „{3}“.</translation>
    </message>
    <message>
        <source>{0} triples are held out to score the run on. Set holdout to 0 to train on all.</source>
        <translation>{0} Tripel werden zurückgehalten, um den Lauf zu bewerten. Setzen Sie holdout auf 0, um auf allen zu trainieren.</translation>
    </message>
    <message>
        <source>{0} triples repeat an earlier one, and so weigh more in training.</source>
        <translation>{0} Tripel wiederholen ein früheres und wiegen daher im Training mehr.</translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}, Zeile {1}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Exact blocks</source>
        <translation>Exakte Blöcke</translation>
    </message>
    <message>
        <source>How often in a run several ranks merge their vectors, or blocks take their turns. Fewer move less data.</source>
        <translation>Wie oft in einem Lauf mehrere Ränge ihre Vektoren zusammenführen oder die Blöcke an die Reihe kommen. Weniger bewegt weniger Daten.</translation>
    </message>
    <message>
        <source>The GPU keeps the vectors in half precision.</source>
        <translation>Die GPU hält die Vektoren in halber Präzision.</translation>
    </message>
    <message>
        <source>The vectors stay in main memory. {0} of their {1} blocks are trained at a time.</source>
        <translation>Die Vektoren bleiben im Arbeitsspeicher. Jeweils {0} ihrer {1} Blöcke werden zugleich trainiert.</translation>
    </message>
    <message>
        <source>Vectors that do not fit the GPUs stay in main memory, and go through them in blocks. That is slower.</source>
        <translation>Vektoren, die nicht auf die GPUs passen, bleiben im Arbeitsspeicher und durchlaufen sie blockweise. Das ist langsamer.</translation>
    </message>
    <message>
        <source>XGBoost takes one rank on each GPU. Start no more processes than there are GPUs.</source>
        <translation>XGBoost nimmt einen Rang je GPU. Starten Sie nicht mehr Prozesse, als es GPUs gibt.</translation>
    </message>
    <message>
        <source>fp16</source>
        <translation>fp16</translation>
    </message>
    <message>
        <source>Cuts the vectors into at least this many blocks. With 0 they are cut only if they do not fit, and the plan chooses how many.</source>
        <translation>Teilt die Vektoren in mindestens so viele Blöcke. Bei 0 werden sie nur geteilt, wenn sie nicht passen, und der Plan wählt die Anzahl.</translation>
    </message>
    <message>
        <source>Staged blocks train exactly the pairs that whole tables would, which is several times slower. Otherwise, on one device, walks keep to the blocks that are on it.</source>
        <translation>Blöcke aus dem Arbeitsspeicher trainieren genau die Paare, die ganze Tabellen trainieren würden; das ist um ein Mehrfaches langsamer. Sonst bleiben die Walks auf einem einzelnen Gerät in den Blöcken, die gerade darauf liegen.</translation>
    </message>
    <message>
        <source>A rank still hangs, so its process is ended. The run can be resumed from its last snapshot.</source>
        <translation>Ein Rang hängt noch, daher wird sein Prozess beendet. Der Lauf kann von seinem letzten Snapshot fortgesetzt werden.</translation>
    </message>
    <message>
        <source>All ranks have waited {0} for an exchange.</source>
        <translation>Alle Ränge haben {0} auf einen Austausch gewartet.</translation>
    </message>
    <message>
        <source>An earlier release had misread these Parquet parts, so they were imported again. Runs from before that trained on wrong data: train them again.</source>
        <translation>Eine frühere Version hatte diese Parquet-Teile falsch gelesen, daher wurden sie neu importiert. Frühere Läufe haben mit falschen Daten trainiert: Trainieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>An earlier release imported this run&apos;s Parquet parts, and may have lost rows or swapped columns. Verifying its snapshots tells.</source>
        <translation>Eine frühere Version hat die Parquet-Teile dieses Laufs importiert und dabei womöglich Zeilen verloren oder Spalten vertauscht. Die Prüfung seiner Snapshots klärt das.</translation>
    </message>
    <message>
        <source>An earlier release misread the Parquet parts at {0}, so this run has wrong data. Train a new run on that path.</source>
        <translation>Eine frühere Version hat die Parquet-Teile unter {0} falsch gelesen, daher hat dieser Lauf falsche Daten. Trainieren Sie einen neuen Lauf mit diesem Pfad.</translation>
    </message>
    <message>
        <source>Another program keeps this workspace locked. If it was suspended, let it go on.</source>
        <translation>Ein anderes Programm hält diesen Arbeitsbereich gesperrt. Falls es angehalten wurde, lassen Sie es weiterlaufen.</translation>
    </message>
    <message>
        <source>Let ranks open network ports</source>
        <translation>Ports öffnen</translation>
    </message>
    <message>
        <source>Links to a folder above them, to another class or to another split are left out: {0}, such as {1}.</source>
        <translation>Verknüpfungen zu einem übergeordneten Ordner, einer anderen Klasse oder einem anderen Teil der Daten werden ausgelassen: {0}, etwa {1}.</translation>
    </message>
    <message>
        <source>Of several ranks, one that is silent or keeps the others waiting this long ends the run.</source>
        <translation>Schweigt einer von mehreren Rängen so lange oder lässt er die anderen so lange warten, endet der Lauf.</translation>
    </message>
    <message>
        <source>Rank {0} has kept the others waiting for {1}.</source>
        <translation>Rang {0} hat die anderen {1} warten lassen.</translation>
    </message>
    <message>
        <source>Reading this needs at least {0} of memory, and {1} is free. Use a part of it, close other programs, or raise the memory limit.</source>
        <translation>Das Lesen braucht mindestens {0} Speicher, frei sind {1}. Verwenden Sie einen Teil davon, schließen Sie andere Programme oder erhöhen Sie die Speichergrenze.</translation>
    </message>
    <message>
        <source>Reading this needs more than the {0} of memory that is free. Use a part of it, close other programs, or raise the memory limit.</source>
        <translation>Das Lesen braucht mehr als die freien {0} Speicher. Verwenden Sie einen Teil davon, schließen Sie andere Programme oder erhöhen Sie die Speichergrenze.</translation>
    </message>
    <message>
        <source>Resume the run from its snapshot. If GPUs hang again, set NCCL_P2P_DISABLE=1, which avoids faulty peer access. If a step can take that long, raise rank_timeout_seconds.</source>
        <translation>Setzen Sie den Lauf von seinem Snapshot fort. Hängen die GPUs erneut, setzen Sie NCCL_P2P_DISABLE=1; das umgeht fehlerhaften Peer-Zugriff. Kann ein Schritt so lange dauern, erhöhen Sie rank_timeout_seconds.</translation>
    </message>
    <message>
        <source>Several ranks on one machine need it, since XGBoost cannot keep them to loopback. Without it, one device trains.</source>
        <translation>Mehrere Ränge auf einem Rechner brauchen das, da XGBoost sie nicht auf Loopback beschränken kann. Ohne es trainiert ein Gerät.</translation>
    </message>
    <message>
        <source>The catalog was lost or damaged. It was rebuilt from the runs, which name {0} of its datasets. Add any others again.</source>
        <translation>Der Katalog war verloren oder beschädigt. Er wurde aus den Läufen neu aufgebaut, die {0} seiner Datensätze nennen. Fügen Sie weitere erneut hinzu.</translation>
    </message>
    <message>
        <source>The process that trains this run has not answered for {0}.</source>
        <translation>Der Prozess, der diesen Lauf trainiert, hat {0} lang nicht geantwortet.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has pinned snapshots ({1}), which would be deleted with it.</source>
        <translation>Der Lauf „{0}“ hat angeheftete Snapshots ({1}), die mit ihm gelöscht würden.</translation>
    </message>
    <message>
        <source>The run trains on one device. {0}</source>
        <translation>Der Lauf trainiert auf einem Gerät. {0}</translation>
    </message>
    <message>
        <source>The run&apos;s newest snapshots are in this folder, which is out of reach. Connect its disk, or choose an earlier snapshot by its step.</source>
        <translation>Die neuesten Snapshots des Laufs liegen in diesem Ordner, der nicht erreichbar ist. Schließen Sie seinen Datenträger an oder wählen Sie einen früheren Snapshot nach seinem Schritt.</translation>
    </message>
    <message>
        <source>The snapshot that the run finished with, at step {0}, is gone. Resume the run to train it again, or choose an earlier snapshot by its step.</source>
        <translation>Der Snapshot, mit dem der Lauf bei Schritt {0} endete, ist nicht mehr da. Setzen Sie den Lauf fort, um ihn neu zu trainieren, oder wählen Sie einen früheren Snapshot nach seinem Schritt.</translation>
    </message>
    <message>
        <source>The snapshots in {0} may belong to a copy of this run too, and are left as they are. This run keeps its own in {1}.</source>
        <translation>Die Snapshots in {0} gehören womöglich auch einer Kopie dieses Laufs und bleiben unverändert. Dieser Lauf legt seine eigenen in {1} ab.</translation>
    </message>
    <message>
        <source>The sum did not come back within {0}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault.</source>
        <translation>Die Summe kam nicht innerhalb von {0} zurück. Trainieren Sie nicht mit dieser Auswahl. Hilft NCCL_P2P_DISABLE=1, liegt es am Peer-Zugriff.</translation>
    </message>
    <message>
        <source>The workspace&apos;s index was damaged, and is kept as {0}. It was made again, and nothing is lost.</source>
        <translation>Der Index des Arbeitsbereichs war beschädigt und bleibt als {0} erhalten. Er wurde neu erstellt, und nichts ist verloren.</translation>
    </message>
    <message>
        <source>This file changed while it was being read. Wait until it is complete, and try again.</source>
        <translation>Diese Datei hat sich beim Lesen geändert. Warten Sie, bis sie vollständig ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This file is not Trainyard&apos;s, or is damaged. Move it away, or choose another workspace.</source>
        <translation>Diese Datei stammt nicht von Trainyard oder ist beschädigt. Verschieben Sie sie oder wählen Sie einen anderen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This file is protected against writing. Choose another name.</source>
        <translation>Diese Datei ist schreibgeschützt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file would become a part of the data at {0}. Choose another folder.</source>
        <translation>Diese Datei würde Teil der Daten unter {0}. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This file&apos;s header is larger than 16 MiB. Save only the tensors of the net.</source>
        <translation>Der Kopf dieser Datei ist größer als 16 MiB. Speichern Sie nur die Tensoren des Netzes.</translation>
    </message>
    <message>
        <source>This record of a dataset is damaged. Put it back from a copy, or delete it and add the data again.</source>
        <translation>Dieser Eintrag eines Datensatzes ist beschädigt. Stellen Sie ihn aus einer Kopie wieder her oder löschen Sie ihn und fügen Sie die Daten erneut hinzu.</translation>
    </message>
    <message>
        <source>Trainyard keeps files of a workspace or a snapshot under this name, or in a folder above it. Choose another place.</source>
        <translation>Unter diesem Namen oder in einem Ordner darüber verwahrt Trainyard Dateien eines Arbeitsbereichs oder Snapshots. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Wait for a rank (seconds)</source>
        <translation>Wartezeit (Sekunden)</translation>
    </message>
    <message>
        <source>XGBoost&apos;s ranks listen on every network of this machine, and anyone who reaches them can end the run. Behind a firewall, set open_ports=true to share the run.</source>
        <translation>Die Ränge von XGBoost lauschen in jedem Netz dieses Rechners, und wer sie erreicht, kann den Lauf beenden. Hinter einer Firewall setzen Sie open_ports=true, um den Lauf aufzuteilen.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; was not expected. See {1} --help.</source>
        <translation>„{0}“ wurde nicht erwartet. Siehe {1} --help.</translation>
    </message>
    <message>
        <source>An earlier release imported these Parquet parts, and may have lost rows or swapped columns. Import the dataset again.</source>
        <translation>Eine frühere Version hat diese Parquet-Teile importiert und dabei womöglich Zeilen verloren oder Spalten vertauscht. Importieren Sie den Datensatz neu.</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Top-5 accuracy</source>
        <translation>Top-5-Genauigkeit</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>Mittlerer abs. Fehler</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>NDCG at 10</source>
        <translation>NDCG@10</translation>
    </message>
    <message>
        <source>Best round</source>
        <translation>Beste Runde</translation>
    </message>
    <message>
        <source>Loss across folds</source>
        <translation>Verlust über Folds</translation>
    </message>
    <message>
        <source>Spread across folds</source>
        <translation>Streuung über Folds</translation>
    </message>
    <message>
        <source>Accuracy across folds</source>
        <translation>Genauigkeit über Folds</translation>
    </message>
    <message>
        <source>Link AUC</source>
        <translation>Link-AUC</translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation>Mikro-F1</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Mittlerer Rang</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>MRR, seen entities</source>
        <translation>MRR, bekannte Entitäten</translation>
    </message>
    <message>
        <source>Hits@1</source>
        <translation>Hits@1</translation>
    </message>
    <message>
        <source>Hits@3</source>
        <translation>Hits@3</translation>
    </message>
    <message>
        <source>Hits@10</source>
        <translation>Hits@10</translation>
    </message>
    <message>
        <source>Neighbour accuracy</source>
        <translation>Nachbargenauigkeit</translation>
    </message>
    <message>
        <source>An earlier run of this command exports here. Give each dataset once.</source>
        <translation>Ein früherer Lauf dieses Befehls exportiert hierher. Geben Sie jeden Datensatz nur einmal an.</translation>
    </message>
    <message>
        <source>Another process has the run &quot;{0}&quot;, so --set, --devices and --export cannot apply. Stop the run, then resume it.</source>
        <translation>Ein anderer Prozess hat den Lauf „{0}“, daher können --set, --devices und --export nicht gelten. Stoppen Sie den Lauf und setzen Sie ihn dann fort.</translation>
    </message>
    <message>
        <source>No run has the metric &quot;{0}&quot;, so &quot;{1}&quot; ranks them. They have: {2}.</source>
        <translation>Kein Lauf hat die Metrik „{0}“, daher bestimmt „{1}“ die Rangfolge. Sie haben: {2}.</translation>
    </message>
    <message>
        <source>The data is missing. After &quot;{0}&quot;, give a dataset&apos;s name or a path.</source>
        <translation>Die Daten fehlen. Geben Sie nach „{0}“ den Namen eines Datensatzes oder einen Pfad an.</translation>
    </message>
    <message>
        <source>The dataset &quot;{0}&quot; reads this source with other options. To use those, give its name.</source>
        <translation>Der Datensatz „{0}“ liest diese Quelle mit anderen Optionen. Um diese zu verwenden, geben Sie seinen Namen an.</translation>
    </message>
    <message>
        <source>The newest good snapshot is from step {0} of {1}.</source>
        <translation>Der neueste intakte Snapshot stammt von Schritt {0} von {1}.</translation>
    </message>
    <message>
        <source>The path of the data is empty. Give a file.</source>
        <translation>Der Pfad der Daten ist leer. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no layers to look into. Use trainyard-cli predict.</source>
        <translation>Der Lauf „{0}“ hat keine Schichten, die sich ansehen ließen. Verwenden Sie trainyard-cli predict.</translation>
    </message>
    <message>
        <source>The run has no tag &quot;{0}&quot;. Its tags are: {1}.</source>
        <translation>Der Lauf hat kein Tag „{0}“. Seine Tags sind: {1}.</translation>
    </message>
    <message>
        <source>There is no such file or folder, and no dataset named &quot;{0}&quot;. Check the path, or see trainyard-cli data list.</source>
        <translation>Es gibt weder eine solche Datei oder einen solchen Ordner noch einen Datensatz namens „{0}“. Prüfen Sie den Pfad oder sehen Sie mit trainyard-cli data list nach.</translation>
    </message>
    <message>
        <source>This has changed or moved since it was imported as &quot;{0}&quot;. Give its path, or use trainyard-cli data refresh.</source>
        <translation>Dies wurde seit dem Import als „{0}“ geändert oder verschoben. Geben Sie den Pfad an oder verwenden Sie trainyard-cli data refresh.</translation>
    </message>
    <message>
        <source>This run has no snapshot at step {0}. See trainyard-cli snapshots list.</source>
        <translation>Dieser Lauf hat keinen Snapshot bei Schritt {0}. Siehe trainyard-cli snapshots list.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is taken as the dataset from {1}. For the path, write ./{0}.</source>
        <translation>„{0}“ gilt als der Datensatz aus {1}. Für den Pfad schreiben Sie ./{0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is taken as the path ./{0}, and not as the dataset from {1}.</source>
        <translation>„{0}“ gilt als der Pfad ./{0} und nicht als der Datensatz aus {1}.</translation>
    </message>
    <message>
        <source>{0} has changed or moved since it was imported, and &quot;{1}&quot; holds the data as it was then. To update it, use trainyard-cli data refresh.</source>
        <translation>{0} wurde seit dem Import geändert oder verschoben, und „{1}“ enthält die Daten von damals. Zum Aktualisieren verwenden Sie trainyard-cli data refresh.</translation>
    </message>
    <message>
        <source>{0} holds other data than when the run file was written.</source>
        <translation>{0} enthält andere Daten als beim Schreiben der Laufdatei.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichenkodierung</translation>
    </message>
    <message>
        <source>How to read a column whose dates could all have their day or their month first.</source>
        <translation>Wie eine Spalte gelesen wird, deren Daten alle mit dem Tag oder mit dem Monat beginnen könnten.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Index column</source>
        <translation>Indexspalte</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Keep the labels&apos; case</source>
        <translation>Schreibweise der Labels behalten</translation>
    </message>
    <message>
        <source>Keeps labels such as Oak and oak apart, as two classes.</source>
        <translation>Hält Labels wie Eiche und eiche als zwei Klassen getrennt.</translation>
    </message>
    <message>
        <source>Kinds of node</source>
        <translation>Knotenarten</translation>
    </message>
    <message>
        <source>Order in dates</source>
        <translation>Reihenfolge im Datum</translation>
    </message>
    <message>
        <source>Path column</source>
        <translation>Pfadspalte</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Row weight column</source>
        <translation>Spalte der Zeilengewichte</translation>
    </message>
    <message>
        <source>Several columns are called &quot;{0}&quot;. Rename or remove one, or give the column by its number.</source>
        <translation>Mehrere Spalten heißen „{0}“. Benennen Sie eine um, entfernen Sie sie, oder geben Sie die Spalte mit ihrer Nummer an.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Split column</source>
        <translation>Aufteilungsspalte</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Text column</source>
        <translation>Textspalte</translation>
    </message>
    <message>
        <source>The column of classes or of values to predict: its name, its number from 1, or none.</source>
        <translation>Die Spalte der Klassen oder der vorherzusagenden Werte: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column of free text: its name, its number from 1, or none.</source>
        <translation>Die Spalte mit freiem Text: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that identifies a row, and is not learned from: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die eine Zeile kennzeichnet und aus der nicht gelernt wird: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that only numbers the rows: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die nur die Zeilen nummeriert: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that says how much each row counts: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die angibt, wie viel jede Zeile zählt: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that says when a row was made: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die angibt, wann eine Zeile entstand: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that says where each picture is: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die angibt, wo jedes Bild liegt: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column that says whether a row is for training, validation or the test: its name, its number from 1, or none.</source>
        <translation>Die Spalte, die angibt, ob eine Zeile zum Training, zur Validierung oder zum Test gehört: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The encoding of text that is not UTF-8, such as windows-1252, utf-16 or gb18030.</source>
        <translation>Die Kodierung von Text, der nicht UTF-8 ist, etwa windows-1252, utf-16 oder gb18030.</translation>
    </message>
    <message>
        <source>The sheet of a workbook: its name, or its number from 1.</source>
        <translation>Das Blatt einer Arbeitsmappe: sein Name oder seine Nummer ab 1.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;{0}&quot;. Give one such as windows-1252, utf-16 or gb18030.</source>
        <translation>Es gibt keine Kodierung „{0}“. Geben Sie eine wie windows-1252, utf-16 oder gb18030 an.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it as UTF-8 (&quot;CSV UTF-8&quot; in a spreadsheet), or name its encoding in the option encoding, such as windows-1252.</source>
        <translation>Dies ist kein UTF-8-Text. Speichern Sie ihn als UTF-8 („CSV UTF-8“ in einer Tabellenkalkulation), oder nennen Sie seine Kodierung in der Option encoding, etwa windows-1252.</translation>
    </message>
    <message>
        <source>This text is not in the encoding that was given. Set the option encoding to another.</source>
        <translation>Dieser Text hat nicht die angegebene Kodierung. Setzen Sie die Option encoding auf eine andere.</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>With two, as for users and items, a source and a target of the same name are different nodes.</source>
        <translation>Bei zwei Arten, wie Nutzern und Artikeln, sind eine Quelle und ein Ziel gleichen Namens verschiedene Knoten.</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>double colon</source>
        <translation>doppelter Doppelpunkt</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eine</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>A formula in this row has no saved result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>Eine Formel in dieser Zeile hat kein gespeichertes Ergebnis. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>A graph</source>
        <translation>Ein Graph</translation>
    </message>
    <message>
        <source>A part of this workbook unpacks to {0}, and the most is {1}. Save the sheet as CSV.</source>
        <translation>Ein Teil dieser Arbeitsmappe ist entpackt {0} groß, und höchstens {1} sind möglich. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>A picture may have several labels. If each cell names one class, set the option &quot;labels_are&quot; to names.</source>
        <translation>Ein Bild kann mehrere Labels haben. Wenn jede Zelle eine Klasse nennt, setzen Sie die Option „labels_are“ auf names.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>All of them, as numbers</source>
        <translation>Alle, als Zahlen</translation>
    </message>
    <message>
        <source>All {0} pictures are alike, so nothing can be learned from them. Check how they were saved.</source>
        <translation>Alle {0} Bilder sind gleich, daher lässt sich aus ihnen nichts lernen. Prüfen Sie, wie sie gespeichert wurden.</translation>
    </message>
    <message>
        <source>An array of edges has two axes. Save one with a row for each edge.</source>
        <translation>Ein Array von Kanten hat zwei Achsen. Speichern Sie eines mit einer Zeile je Kante.</translation>
    </message>
    <message>
        <source>An edge index is a row of sources, an equally long row of targets, and perhaps one of weights. Fix the file, or set the format option.</source>
        <translation>Ein Kantenindex ist eine Zeile mit Quellen, eine gleich lange mit Zielen und vielleicht eine mit Gewichten. Korrigieren Sie die Datei oder setzen Sie die Option format.</translation>
    </message>
    <message>
        <source>Both {0} and {1} label these pictures. Give one of them in place of the folder.</source>
        <translation>Sowohl {0} als auch {1} enthält Labels für diese Bilder. Geben Sie eine der Dateien anstelle des Ordners an.</translation>
    </message>
    <message>
        <source>By their names, these files hold negative examples, and are left out: {0}.</source>
        <translation>Ihren Namen nach enthalten diese Dateien negative Beispiele und werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>By their names, these files hold no edges or triples to train on: {0}.</source>
        <translation>Ihren Namen nach enthalten diese Dateien keine Kanten oder Tripel zum Trainieren: {0}.</translation>
    </message>
    <message>
        <source>Column {0} was taken for times, and is not used. If it holds weights, set the weight option.</source>
        <translation>Spalte {0} wurde als Zeiten verstanden und wird nicht verwendet. Wenn sie Gewichte enthält, setzen Sie die Option weight.</translation>
    </message>
    <message>
        <source>Commas mark decimals</source>
        <translation>Komma als Dezimalzeichen</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, did not start. Build or install Trainyard again.</source>
        <translation>DuckDB, das Parquet liest, ist nicht gestartet. Bauen oder installieren Sie Trainyard erneut.</translation>
    </message>
    <message>
        <source>Each column is an edge</source>
        <translation>Jede Spalte ist eine Kante</translation>
    </message>
    <message>
        <source>Each row and column of the matrix needs a name of its own. Change &quot;{0}&quot;.</source>
        <translation>Jede Zeile und Spalte der Matrix braucht einen eigenen Namen. Ändern Sie „{0}“.</translation>
    </message>
    <message>
        <source>Each row is a node</source>
        <translation>Jede Zeile ist ein Knoten</translation>
    </message>
    <message>
        <source>Each row is an edge</source>
        <translation>Jede Zeile ist eine Kante</translation>
    </message>
    <message>
        <source>For the test</source>
        <translation>Zum Test</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>Es ist eine Kante</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, TIFF, BMP or GIF. Export it as PNG or JPEG.</source>
        <translation>Es ist kein JPEG, PNG, WebP, TIFF, BMP oder GIF. Exportieren Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>It is unclear which array of this archive holds the edges. Call it &quot;edges&quot;.</source>
        <translation>Es ist unklar, welches Array dieses Archivs die Kanten enthält. Nennen Sie es „edges“.</translation>
    </message>
    <message>
        <source>Its format is {0}, which cannot be read. Export it as PNG or JPEG.</source>
        <translation>Sein Format ist {0} und kann nicht gelesen werden. Exportieren Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Labels that differ only in letter case or a final full stop, such as &quot;{0}&quot; and &quot;{1}&quot;, are one class. To keep them apart, set the option keep_label_case.</source>
        <translation>Labels, die sich nur in der Groß- und Kleinschreibung oder einem Punkt am Ende unterscheiden, wie „{0}“ und „{1}“, sind eine Klasse. Um sie zu trennen, setzen Sie die Option keep_label_case.</translation>
    </message>
    <message>
        <source>Line {0} (&quot;{1}&quot;) was skipped as a count. If it is data, set the header option to false.</source>
        <translation>Zeile {0} („{1}“) wurde als Anzahl übersprungen. Wenn sie Daten enthält, setzen Sie die Option header auf false.</translation>
    </message>
    <message>
        <source>No column here names pictures that can be found. Set the option &quot;root&quot; to their folder, or path_column to their column.</source>
        <translation>Keine Spalte nennt Bilder, die sich finden lassen. Setzen Sie die Option „root“ auf ihren Ordner oder path_column auf ihre Spalte.</translation>
    </message>
    <message>
        <source>No picture can be read. The first is {0} A list&apos;s paths start at the list, or at the option &quot;root&quot;.</source>
        <translation>Kein Bild kann gelesen werden. Das erste ist {0} Die Pfade einer Liste beginnen bei der Liste oder bei der Option „root“.</translation>
    </message>
    <message>
        <source>No picture can be read. The first is {0}</source>
        <translation>Kein Bild kann gelesen werden. Das erste ist {0}</translation>
    </message>
    <message>
        <source>Numbers to predict</source>
        <translation>Vorherzusagende Zahlen</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Eine Klasse</translation>
    </message>
    <message>
        <source>Only the array &quot;{0}&quot; was read. To use weights, save them in it.</source>
        <translation>Nur das Array „{0}“ wurde gelesen. Um Gewichte zu verwenden, speichern Sie sie darin.</translation>
    </message>
    <message>
        <source>Parquet is read and written by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.</source>
        <translation>Parquet wird von DuckDB gelesen und geschrieben, und dieses Trainyard wurde ohne es gebaut. Führen Sie packaging/run.sh aus, das es holt.</translation>
    </message>
    <message>
        <source>Parquet is read and written by DuckDB, which cannot be loaded: {0}. Build or install Trainyard again.</source>
        <translation>Parquet wird von DuckDB gelesen und geschrieben, das sich nicht laden lässt: {0}. Bauen oder installieren Sie Trainyard erneut.</translation>
    </message>
    <message>
        <source>Parquet table</source>
        <translation>Parquet-Tabelle</translation>
    </message>
    <message>
        <source>Pictures such as &quot;{0}&quot; stand in several rows with different labels. Set the option &quot;labels_are&quot; to several to join them, or to names to keep the rows.</source>
        <translation>Bilder wie „{0}“ stehen in mehreren Zeilen mit verschiedenen Labels. Setzen Sie die Option „labels_are“ auf several, um sie zusammenzufassen, oder auf names, um die Zeilen zu behalten.</translation>
    </message>
    <message>
        <source>Points mark decimals</source>
        <translation>Punkt als Dezimalzeichen</translation>
    </message>
    <message>
        <source>Runs are scored on the edges in {0}, unless the setting test_edges names others.</source>
        <translation>Läufe werden an den Kanten in {0} bewertet, sofern die Einstellung test_edges keine anderen nennt.</translation>
    </message>
    <message>
        <source>Runs are scored on the labels in {0}, unless the setting label names others.</source>
        <translation>Läufe werden an den Labels in {0} bewertet, sofern die Einstellung label keine anderen nennt.</translation>
    </message>
    <message>
        <source>Several columns hold lists of numbers, such as &quot;{0}&quot; and &quot;{1}&quot;. Name the vector&apos;s in the option numbers.</source>
        <translation>Mehrere Spalten enthalten Listen von Zahlen, etwa „{0}“ und „{1}“. Nennen Sie die des Vektors in der Option numbers.</translation>
    </message>
    <message>
        <source>Several columns may hold the label: {0}. Set the option label_column to one, to several columns of numbers between commas, or to none.</source>
        <translation>Mehrere Spalten können das Label enthalten: {0}. Setzen Sie die Option label_column auf eine davon, auf mehrere Zahlenspalten mit Kommas dazwischen oder auf none.</translation>
    </message>
    <message>
        <source>Several labels</source>
        <translation>Mehrere Labels</translation>
    </message>
    <message>
        <source>Skip the counts</source>
        <translation>Anzahlen überspringen</translation>
    </message>
    <message>
        <source>The 16-bit pictures use little of their range, so {0} is black and {1} is white.</source>
        <translation>Die 16-Bit-Bilder nutzen wenig von ihrem Wertebereich, daher ist {0} Schwarz und {1} Weiß.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has years of two digits: {1} was read as {2}. If that is wrong, write them with four.</source>
        <translation>Die Spalte „{0}“ hat zweistellige Jahre: {1} wurde als {2} gelesen. Wenn das falsch ist, schreiben Sie sie vierstellig.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds lists of {1} numbers, and this row does not. Complete the list, or empty the cell.</source>
        <translation>Die Spalte „{0}“ enthält Listen von {1} Zahlen, diese Zeile aber nicht. Vervollständigen Sie die Liste, oder leeren Sie die Zelle.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; sets rows apart for the same split as this file. Move the file away, or choose the training file alone.</source>
        <translation>Die Spalte „{0}“ legt Zeilen für denselben Teil beiseite wie diese Datei. Verschieben Sie die Datei, oder wählen Sie nur die Trainingsdatei.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was given two roles. Take it out of one of the options.</source>
        <translation>Die Spalte „{0}“ hat zwei Rollen erhalten. Nehmen Sie sie aus einer der Optionen.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as text, because {1} may have its day or its month first. Set the option date_order to day_first or month_first.</source>
        <translation>Die Spalte „{0}“ wurde als Text gelesen, weil bei {1} der Tag oder der Monat vorn stehen kann. Setzen Sie die Option date_order auf day_first oder month_first.</translation>
    </message>
    <message>
        <source>The columns &quot;{0}&quot; and &quot;{1}&quot; both hold {2}. Set the option node_kinds to one if that is the same node, or to two if they number different things.</source>
        <translation>Die Spalten „{0}“ und „{1}“ enthalten beide {2}. Setzen Sie die Option node_kinds auf one, wenn das derselbe Knoten ist, oder auf two, wenn sie Verschiedenes nummerieren.</translation>
    </message>
    <message>
        <source>The compression of this TIFF cannot be read. Export it as PNG.</source>
        <translation>Die Kompression dieses TIFFs kann nicht gelesen werden. Exportieren Sie es als PNG.</translation>
    </message>
    <message>
        <source>The file declares the column &quot;{0}&quot; as text, so its digits are categories. If they are numbers, name the column in the import option numbers.</source>
        <translation>Die Datei deklariert die Spalte „{0}“ als Text, daher sind ihre Ziffern Kategorien. Wenn es Zahlen sind, nennen Sie die Spalte in der Importoption numbers.</translation>
    </message>
    <message>
        <source>The first row (&quot;{0}&quot;) was read as an edge. If pandas wrote it as a header, set the header option to true.</source>
        <translation>Die erste Zeile („{0}“) wurde als Kante gelesen. Wenn pandas sie als Kopfzeile geschrieben hat, setzen Sie die Option header auf true.</translation>
    </message>
    <message>
        <source>The folders and {0} give the pictures different labels. Set the option label_column to a column such as {1} for the table, or to none for the folders.</source>
        <translation>Die Ordner und {0} geben den Bildern verschiedene Labels. Setzen Sie die Option label_column für die Tabelle auf eine Spalte wie {1} oder für die Ordner auf none.</translation>
    </message>
    <message>
        <source>The folders</source>
        <translation>Die Ordner</translation>
    </message>
    <message>
        <source>The import option &quot;{0}&quot; does not apply to data of the kind &quot;{1}&quot;, only to: {2}. Leave it out.</source>
        <translation>Die Importoption „{0}“ gilt nicht für Daten der Art „{1}“, sondern nur für: {2}. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; is there twice, and its copy &quot;{1}&quot; would give it away. Remove that column, or name it in the setting ignore.</source>
        <translation>Das Label „{0}“ kommt zweimal vor, und seine Kopie „{1}“ würde es verraten. Entfernen Sie diese Spalte, oder nennen Sie sie in der Einstellung ignore.</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; may be several tags, or the name of one class. Set the option &quot;labels_are&quot; to several or names.</source>
        <translation>Das Label „{0}“ kann aus mehreren Tags bestehen oder der Name einer Klasse sein. Setzen Sie die Option „labels_are“ auf several oder names.</translation>
    </message>
    <message>
        <source>The label &quot;{0}&quot; should be 1 for an edge or 0 for none. Fix it, or set the option label_column to none.</source>
        <translation>Das Label „{0}“ sollte 1 für eine Kante oder 0 für keine sein. Korrigieren Sie es oder setzen Sie die Option label_column auf none.</translation>
    </message>
    <message>
        <source>The labels are {0} codes up to {1}, so each is a class. To make them the numbers of a net&apos;s outputs, set the option &quot;labels_are&quot; to classes.</source>
        <translation>Die Labels sind {0} Codes bis {1}, daher ist jeder eine Klasse. Sollen sie die Nummern der Ausgaben eines Netzes sein, setzen Sie die Option „labels_are“ auf classes.</translation>
    </message>
    <message>
        <source>The labels are {0} different whole numbers in {1} rows, up to {2}. Set the option &quot;labels_are&quot; to numbers to predict them, or to names for a class each.</source>
        <translation>Die Labels sind {0} verschiedene ganze Zahlen in {1} Zeilen, bis {2}. Setzen Sie die Option „labels_are“ auf numbers, um sie vorherzusagen, oder auf names für je eine Klasse.</translation>
    </message>
    <message>
        <source>The lists in column {0} were cut short with &quot;...&quot; when they were printed. Save the table as Parquet.</source>
        <translation>Die Listen in Spalte {0} wurden bei der Ausgabe mit „...“ gekürzt. Speichern Sie die Tabelle als Parquet.</translation>
    </message>
    <message>
        <source>The matrix holds {0}, but a weight is finite and at least 0. Fix it, or set the weight option to none.</source>
        <translation>Die Matrix enthält {0}, ein Gewicht ist aber endlich und mindestens 0. Korrigieren Sie sie oder setzen Sie die Option weight auf none.</translation>
    </message>
    <message>
        <source>The matrix&apos;s {0} rows and {1} columns are two kinds of node, named as in {2} and {3}.</source>
        <translation>Die {0} Zeilen und {1} Spalten der Matrix sind zwei Arten von Knoten, benannt wie {2} und {3}.</translation>
    </message>
    <message>
        <source>The model takes &quot;{0}&quot; less the number that its attribute &quot;origins&quot; holds, since floats are too coarse for the values themselves.</source>
        <translation>Das Modell nimmt „{0}“ abzüglich der Zahl in seinem Attribut „origins“, weil Gleitkommazahlen für die Werte selbst zu grob sind.</translation>
    </message>
    <message>
        <source>The nodes cannot be named by &quot;{0}&quot;, since node {1} has no such name of its own.</source>
        <translation>Die Knoten können nicht nach „{0}“ benannt werden, da Knoten {1} keinen eigenen solchen Namen hat.</translation>
    </message>
    <message>
        <source>The option {0}_column needs a table of labels, and there is none here. Remove the option.</source>
        <translation>Die Option {0}_column braucht eine Tabelle mit Labels, und hier gibt es keine. Entfernen Sie die Option.</translation>
    </message>
    <message>
        <source>The picture &quot;{0}&quot; has no label. Add it, or remove the row.</source>
        <translation>Das Bild „{0}“ hat kein Label. Ergänzen Sie es oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The pictures and their labels are those of {0}.</source>
        <translation>Die Bilder und ihre Labels stammen aus {0}.</translation>
    </message>
    <message>
        <source>The rows that this table sets apart have only some of the labels. Add the others, or choose the training file alone.</source>
        <translation>Die Zeilen, die diese Tabelle beiseitelegt, haben nur einige der Labels. Ergänzen Sie die übrigen, oder wählen Sie nur die Trainingsdatei.</translation>
    </message>
    <message>
        <source>The same node</source>
        <translation>Derselbe Knoten</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; has tags, and those before it do not. Set the option &quot;labels_are&quot;.</source>
        <translation>Das Beispiel „{0}“ hat Tags, die vorherigen aber nicht. Setzen Sie die Option „labels_are“.</translation>
    </message>
    <message>
        <source>The sample &quot;{0}&quot; is stored in another way than the first. Make them all bytes, all floats, or all picture files.</source>
        <translation>Das Beispiel „{0}“ ist anders gespeichert als das erste. Verwenden Sie nur Bytes, nur Gleitkommazahlen oder nur Bilddateien.</translation>
    </message>
    <message>
        <source>The source &quot;{0}&quot; and the target &quot;{0}&quot; are one node. If the columns hold users and items, set the option node_kinds to two.</source>
        <translation>Die Quelle „{0}“ und das Ziel „{0}“ sind ein Knoten. Wenn die Spalten Nutzer und Artikel enthalten, setzen Sie die Option node_kinds auf two.</translation>
    </message>
    <message>
        <source>The split &quot;{0}&quot; is not train, validation or test. Fix it, or set the option split_column to none.</source>
        <translation>Der Teil „{0}“ ist weder train noch validation noch test. Korrigieren Sie ihn oder setzen Sie die Option split_column auf none.</translation>
    </message>
    <message>
        <source>The split in {0} is left out. {1}</source>
        <translation>Der Teil in {0} wird ausgelassen. {1}</translation>
    </message>
    <message>
        <source>The split in {0} is not trained on.</source>
        <translation>Auf dem Teil in {0} wird nicht trainiert.</translation>
    </message>
    <message>
        <source>The test rows are used neither for training nor for validation: {0}.</source>
        <translation>Die Testzeilen dienen weder dem Training noch der Validierung: {0}.</translation>
    </message>
    <message>
        <source>The weights of rows are not learned from, and this run does not use them: {0}.</source>
        <translation>Aus den Gewichten der Zeilen wird nicht gelernt, und dieser Lauf verwendet sie nicht: {0}.</translation>
    </message>
    <message>
        <source>The workspace&apos;s parsed copy of this data is lost, and the source has changed, is gone, or is read differently by this release. Add the original data to the catalog again, or start a new run.</source>
        <translation>Die eingelesene Kopie dieser Daten im Arbeitsbereich ist verloren, und die Quelle wurde geändert, ist verschwunden oder wird von dieser Version anders gelesen. Fügen Sie die Originaldaten erneut zum Katalog hinzu, oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>There are two kinds of node, named as in {0}:{2} and {1}:{2}. If those are the same node, set the option node_kinds to one.</source>
        <translation>Es gibt zwei Arten von Knoten, benannt wie {0}:{2} und {1}:{2}. Wenn das derselbe Knoten ist, setzen Sie die Option node_kinds auf one.</translation>
    </message>
    <message>
        <source>There is no sheet &quot;{0}&quot;. The sheets are: {1}.</source>
        <translation>Es gibt kein Blatt „{0}“. Die Blätter sind: {1}.</translation>
    </message>
    <message>
        <source>These rows of {0} numbers may be a matrix. Set the format option to adjacency_matrix if each row is a node, to edge_index if each column is an edge, or to edge_list.</source>
        <translation>Diese Zeilen mit {0} Zahlen könnten eine Matrix sein. Setzen Sie die Option format auf adjacency_matrix, wenn jede Zeile ein Knoten ist, auf edge_index, wenn jede Spalte eine Kante ist, oder auf edge_list.</translation>
    </message>
    <message>
        <source>These rows stand in brackets, as Python prints tuples and lists. Remove the brackets and any single quotes, or write the rows with csv.writer.</source>
        <translation>Diese Zeilen stehen in Klammern, wie Python Tupel und Listen ausgibt. Entfernen Sie die Klammern und etwaige einfache Anführungszeichen oder schreiben Sie die Zeilen mit csv.writer.</translation>
    </message>
    <message>
        <source>This BMP is damaged or compressed. Export it as PNG.</source>
        <translation>Dieses BMP ist beschädigt oder komprimiert. Exportieren Sie es als PNG.</translation>
    </message>
    <message>
        <source>This TIFF has {0} channels of {1} bits. Export it as grey or RGB in whole numbers of 8 or 16 bits, or save the set as a NumPy array.</source>
        <translation>Dieses TIFF hat {0} Kanäle mit {1} Bit. Exportieren Sie es in Grau oder RGB mit ganzen Zahlen von 8 oder 16 Bit, oder speichern Sie die Bilder als NumPy-Array.</translation>
    </message>
    <message>
        <source>This array holds text. Save edges between named nodes as CSV.</source>
        <translation>Dieses Array enthält Text. Speichern Sie Kanten zwischen benannten Knoten als CSV.</translation>
    </message>
    <message>
        <source>This array holds {0} where a node&apos;s whole number should be. Save the edges.</source>
        <translation>Dieses Array enthält {0}, wo die ganze Zahl eines Knotens stehen sollte. Speichern Sie die Kanten.</translation>
    </message>
    <message>
        <source>This file cannot be written ({0}). Choose another place.</source>
        <translation>Diese Datei lässt sich nicht schreiben ({0}). Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>This file has {0} columns and no header, and {1} has {2}. Give both a header, or the same columns.</source>
        <translation>Diese Datei hat {0} Spalten und keine Kopfzeile, und {1} hat {2}. Geben Sie beiden eine Kopfzeile oder dieselben Spalten.</translation>
    </message>
    <message>
        <source>This folder has files for validation or a test, but none with &quot;train&quot; in its name. Rename the files, or choose one.</source>
        <translation>Dieser Ordner hat Dateien zur Validierung oder zum Test, aber keine mit „train“ im Namen. Benennen Sie die Dateien um, oder wählen Sie eine.</translation>
    </message>
    <message>
        <source>This folder holds no pictures, no IDX, NumPy or CIFAR files, and no LMDB or LevelDB. Choose another.</source>
        <translation>Dieser Ordner enthält keine Bilder, keine IDX-, NumPy- oder CIFAR-Dateien und keine LMDB oder LevelDB. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export arrays as .npy or .npz, and tables as Parquet or CSV.</source>
        <translation>Dies ist eine Datei im Format {0}, das nicht gelesen werden kann. Exportieren Sie Arrays als .npy oder .npz und Tabellen als Parquet oder CSV.</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export it as CSV, Parquet, JSON Lines or .xlsx.</source>
        <translation>Dies ist eine Datei im Format {0}, das nicht gelesen werden kann. Exportieren Sie sie als CSV, Parquet, JSON Lines oder .xlsx.</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export it as N-Triples, or as rows of head, relation and tail.</source>
        <translation>Dies ist eine Datei im Format {0}, das nicht gelesen werden kann. Exportieren Sie sie als N-Triples oder als Zeilen aus Kopf, Relation und Ende.</translation>
    </message>
    <message>
        <source>This is a file of {0}, which cannot be read. Export the graph as an edge list or as GraphML.</source>
        <translation>Dies ist eine Datei im Format {0}, das nicht gelesen werden kann. Exportieren Sie den Graphen als Kantenliste oder als GraphML.</translation>
    </message>
    <message>
        <source>This is a file of {0}, which is not read as this kind of data. Choose another kind, or export it as CSV.</source>
        <translation>Dies ist eine Datei im Format {0}, das nicht als diese Art von Daten gelesen wird. Wählen Sie eine andere Art, oder exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>This is a {0} archive. Unpack it first: only gzip is read as it is.</source>
        <translation>Dies ist ein {0}-Archiv. Entpacken Sie es zuerst: Nur gzip wird direkt gelesen.</translation>
    </message>
    <message>
        <source>This is not a whole sparse matrix in CSR, CSC or COO form. Save it with save_npz(file, matrix.tocsr()).</source>
        <translation>Dies ist keine vollständige dünnbesetzte Matrix in CSR-, CSC- oder COO-Form. Speichern Sie sie mit save_npz(file, matrix.tocsr()).</translation>
    </message>
    <message>
        <source>This line has curly quotes ({0}). Replace them with straight quotes (&quot;).</source>
        <translation>Diese Zeile enthält typografische Anführungszeichen ({0}). Ersetzen Sie sie durch gerade (&quot;).</translation>
    </message>
    <message>
        <source>This line has no-break spaces. Replace them with plain spaces.</source>
        <translation>Diese Zeile enthält geschützte Leerzeichen. Ersetzen Sie sie durch gewöhnliche.</translation>
    </message>
    <message>
        <source>This line is not a name followed by numbers. Correct or remove it.</source>
        <translation>Diese Zeile ist kein Name, auf den Zahlen folgen. Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This line is not one whole JSON object. Fix it, or leave such rows out with the import option skip_bad_rows.</source>
        <translation>Diese Zeile ist kein vollständiges JSON-Objekt. Korrigieren Sie sie, oder lassen Sie solche Zeilen mit der Importoption skip_bad_rows aus.</translation>
    </message>
    <message>
        <source>This may be a table of samples or a graph&apos;s list of edges. Say which, with the option kind: table or graph.</source>
        <translation>Dies kann eine Tabelle von Beispielen oder die Kantenliste eines Graphen sein. Geben Sie es mit der Option kind an: table oder graph.</translation>
    </message>
    <message>
        <source>This row does not have the table&apos;s {0} columns. Fix it: a value that holds the separator needs quotes.</source>
        <translation>Diese Zeile hat nicht die {0} Spalten der Tabelle. Korrigieren Sie sie: Ein Wert, der das Trennzeichen enthält, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>This row of the matrix has {0} cells, where the others have {1}. Fix it.</source>
        <translation>Diese Zeile der Matrix hat {0} Zellen, die anderen haben {1}. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>This run gets the data of &quot;{0}&quot;, as an earlier release read it. To read {1} anew, train on that path.</source>
        <translation>Dieser Lauf erhält die Daten von „{0}“ so, wie eine frühere Version sie gelesen hat. Um {1} neu einzulesen, trainieren Sie mit diesem Pfad.</translation>
    </message>
    <message>
        <source>This workbook has several sheets: {0}. Name one in the option sheet.</source>
        <translation>Diese Arbeitsmappe hat mehrere Blätter: {0}. Nennen Sie eines in der Option sheet.</translation>
    </message>
    <message>
        <source>This workbook is damaged. Open it in a spreadsheet and save it again, or save it as CSV.</source>
        <translation>Diese Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut, oder speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>This {0} is damaged or cut short.</source>
        <translation>Dieses {0} ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Train on all rows</source>
        <translation>Mit allen Zeilen trainieren</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over black: {0}.</source>
        <translation>Transparente Bilder werden auf Schwarz gelegt: {0}.</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over grey: {0}.</source>
        <translation>Transparente Bilder werden auf Grau gelegt: {0}.</translation>
    </message>
    <message>
        <source>Transparent pictures are laid over white: {0}.</source>
        <translation>Transparente Bilder werden auf Weiß gelegt: {0}.</translation>
    </message>
    <message>
        <source>Two kinds of node</source>
        <translation>Zwei Arten von Knoten</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; could be an edge, or the counts of nodes and edges. Set the header option to true to skip it, or to false to keep it.</source>
        <translation>„{0}“ könnte eine Kante sein oder die Anzahl der Knoten und Kanten. Setzen Sie die Option header auf true, um die Zeile zu überspringen, oder auf false, um sie zu behalten.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; could be {1}:{0} or {2}:{0}. Spell it in one of these ways, or in a file give its column the heading {1} or {2}.</source>
        <translation>„{0}“ könnte {1}:{0} oder {2}:{0} sein. Schreiben Sie es auf eine dieser Arten oder geben Sie in einer Datei der Spalte die Überschrift {1} oder {2}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has an escape that stands for no letter. Fix it.</source>
        <translation>„{0}“ hat eine Escape-Sequenz, die für kein Zeichen steht. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1} as an earlier release read it, which may be wrong. This release reads it differently: use trainyard-cli data refresh for that.</source>
        <translation>„{0}“ enthält {1} so, wie eine frühere Version es gelesen hat, was falsch sein kann. Diese Version liest es anders: Verwenden Sie dafür trainyard-cli data refresh.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; holds {1} as this release reads it. &quot;{2}&quot; keeps an earlier release&apos;s reading.</source>
        <translation>„{0}“ enthält {1} so, wie diese Version es liest. „{2}“ behält die Lesart einer früheren Version.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not train, validation or test. Fix the cell, or set the import option split_column to none.</source>
        <translation>„{0}“ in der Spalte „{1}“ ist weder train noch validation oder test. Korrigieren Sie die Zelle, oder setzen Sie die Importoption split_column auf none.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is both a run and a dataset. Write run:{0} for the run&apos;s vectors, or dataset:{0}.</source>
        <translation>„{0}“ ist sowohl ein Lauf als auch ein Datensatz. Schreiben Sie run:{0} für die Vektoren des Laufs, oder dataset:{0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is both a run and a path. Write run:{0} for the run&apos;s vectors, or ./{0}.</source>
        <translation>„{0}“ ist sowohl ein Lauf als auch ein Pfad. Schreiben Sie run:{0} für die Vektoren des Laufs, oder ./{0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; may be {1} or {2}. Set the option &quot;root&quot; to the pictures&apos; folder, or write whole paths.</source>
        <translation>„{0}“ kann {1} oder {2} sein. Setzen Sie die Option „root“ auf den Ordner der Bilder oder schreiben Sie vollständige Pfade.</translation>
    </message>
    <message>
        <source>adjacency matrix</source>
        <translation>Adjazenzmatrix</translation>
    </message>
    <message>
        <source>edge index</source>
        <translation>Kantenindex</translation>
    </message>
    <message>
        <source>numpy</source>
        <translation>NumPy</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>{0} has no name for the number {1}. Add one, or check the order of the columns.</source>
        <translation>{0} hat keinen Namen für die Nummer {1}. Fügen Sie einen hinzu oder prüfen Sie die Reihenfolge der Spalten.</translation>
    </message>
    <message>
        <source>{0} lies beside the training file, and is read as its split.</source>
        <translation>{0} liegt neben der Trainingsdatei und wird als zugehöriger Teil gelesen.</translation>
    </message>
    <message>
        <source>{0} rows are marked as no edge in column {1}, and are left out. To keep them, set the option label_column to none.</source>
        <translation>{0} Zeilen sind in Spalte {1} als Nicht-Kante markiert und werden ausgelassen. Um sie zu behalten, setzen Sie die Option label_column auf none.</translation>
    </message>
    <message>
        <source>{0} triples of {1} are marked as false in column {2}, and are left out. To keep them, set the option label_column to none.</source>
        <translation>{0} Tripel von {1} sind in Spalte {2} als falsch markiert und werden ausgelassen. Um sie zu behalten, setzen Sie die Option label_column auf none.</translation>
    </message>
    <message>
        <source>{0} was copied or replaced since the run began. Either it has changed, or this release reads it differently.</source>
        <translation>{0} wurde seit Beginn des Laufs kopiert oder ersetzt. Entweder wurde es geändert, oder diese Version liest es anders.</translation>
    </message>
    <message>
        <source>This is a folder, where a file was expected. Give this folder itself, or a file in it.</source>
        <translation>Dies ist ein Ordner, wo eine Datei erwartet wurde. Geben Sie diesen Ordner selbst oder eine Datei darin an.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held dates in training, and here it holds numbers or words. Write dates as 2024-12-31. In pandas&apos; to_json, set date_format to iso.</source>
        <translation>Die Spalte „{0}“ enthielt im Training Datumswerte und enthält hier Zahlen oder Wörter. Schreiben Sie Datumswerte als 2024-12-31. Setzen Sie in to_json von pandas date_format auf iso.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds dates here, and held none in training. Write it as it was then.</source>
        <translation>Die Spalte „{0}“ enthält hier Datumswerte, im Training aber keine. Schreiben Sie sie so wie damals.</translation>
    </message>
    <message>
        <source>A column of times. Its latest rows are the ones held out. none turns it off.</source>
        <translation>Eine Spalte mit Zeiten. Ihre spätesten Zeilen werden zurückgehalten. none schaltet es aus.</translation>
    </message>
    <message>
        <source>A column such as a patient&apos;s id. Rows with one value stay on one side of the split. none turns it off.</source>
        <translation>Eine Spalte wie die Kennung eines Patienten. Zeilen mit gleichem Wert bleiben auf einer Seite der Aufteilung. none schaltet es aus.</translation>
    </message>
    <message>
        <source>A count is never negative, and the column &quot;{0}&quot; holds {1}. Choose another objective.</source>
        <translation>Eine Anzahl ist nie negativ, und die Spalte „{0}“ enthält {1}. Wählen Sie ein anderes Ziel.</translation>
    </message>
    <message>
        <source>A factor on its learning rate. In fine-tuning, a new last layer must learn much faster than the rest.</source>
        <translation>Ein Faktor auf ihre Lernrate. Beim Feintuning muss eine neue letzte Schicht viel schneller lernen als der Rest.</translation>
    </message>
    <message>
        <source>A number for each class in their sorted order, between commas, or the word balanced.</source>
        <translation>Eine Zahl je Klasse in deren sortierter Reihenfolge, durch Kommas getrennt, oder das Wort balanced.</translation>
    </message>
    <message>
        <source>A ranking is split by its groups. Leave out split_by_group and split_by_time.</source>
        <translation>Ein Ranking wird nach seinen Gruppen aufgeteilt. Lassen Sie split_by_group und split_by_time weg.</translation>
    </message>
    <message>
        <source>A round is the best so far only if it lowers the loss by this much. For numbers, it is a share of the loss.</source>
        <translation>Eine Runde ist nur dann die bisher beste, wenn sie den Verlust um so viel senkt. Bei Zahlen ist es ein Anteil des Verlusts.</translation>
    </message>
    <message>
        <source>A split by &quot;{0}&quot; would leave one side without a class or without rows, so the rows were held out at random. That may flatter the score.</source>
        <translation>Bei einer Aufteilung nach „{0}“ fehlten einer Seite eine Klasse oder alle Zeilen, daher wurden Zeilen zufällig zurückgehalten. Das kann die Bewertung schönen.</translation>
    </message>
    <message>
        <source>A table is split by one column, and &quot;{0}&quot; names {1}.</source>
        <translation>Eine Tabelle wird nach einer Spalte aufgeteilt, und „{0}“ nennt {1}.</translation>
    </message>
    <message>
        <source>Also learn from the rows held out</source>
        <translation>Zurückgehaltenes mitlernen</translation>
    </message>
    <message>
        <source>Also learns from the hour of each date.</source>
        <translation>Lernt auch aus der Stunde jedes Datums.</translation>
    </message>
    <message>
        <source>Also learns from the month, the weekday and the hour of each date.</source>
        <translation>Lernt auch aus Monat, Wochentag und Stunde jedes Datums.</translation>
    </message>
    <message>
        <source>An exported ONNX model takes pictures of any size, or a table&apos;s named columns. Otherwise it takes the net&apos;s own input.</source>
        <translation>Ein exportiertes ONNX-Modell nimmt Bilder jeder Größe oder die benannten Spalten einer Tabelle. Sonst nimmt es die Eingabe des Netzes selbst.</translation>
    </message>
    <message>
        <source>As in XGBoost</source>
        <translation>Wie in XGBoost</translation>
    </message>
    <message>
        <source>Columns that alone give the label away: {0}. If one is not known before the label is, the score is a leak. Then name it in the setting ignore.</source>
        <translation>Spalten, die allein das Label verraten: {0}. Ist eine davon nicht vor dem Label bekannt, beruht die Bewertung auf einem Leck. Nennen Sie sie dann in der Einstellung ignore.</translation>
    </message>
    <message>
        <source>Do not refit</source>
        <translation>Nicht neu anpassen</translation>
    </message>
    <message>
        <source>Each class gives the same share of the rows held out. Otherwise they are drawn at random, whatever their group or time.</source>
        <translation>Von jeder Klasse wird derselbe Anteil zurückgehalten. Sonst werden die Zeilen zufällig gezogen, ungeachtet ihrer Gruppe oder Zeit.</translation>
    </message>
    <message>
        <source>Ends with the weights of the lowest validation loss, if the last are clearly worse. It is never automatic for a test split.</source>
        <translation>Endet mit den Gewichten des niedrigsten Validierungsverlusts, wenn die letzten deutlich schlechter sind. Bei Testdaten geschieht das nie automatisch.</translation>
    </message>
    <message>
        <source>Grows a second model on all rows, for predictions and exports. The scores stay those of the first.</source>
        <translation>Trainiert ein zweites Modell mit allen Zeilen, für Vorhersagen und Exporte. Die Bewertungen bleiben die des ersten.</translation>
    </message>
    <message>
        <source>Hold out an entity&apos;s last fact</source>
        <translation>Den letzten Fakt einer Entität zurückhalten</translation>
    </message>
    <message>
        <source>Hold out the latest by</source>
        <translation>Die spätesten zurückhalten nach</translation>
    </message>
    <message>
        <source>Keep groups together by</source>
        <translation>Gruppen zusammenhalten nach</translation>
    </message>
    <message>
        <source>Keep the best weights</source>
        <translation>Die besten Gewichte behalten</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>Kleinste Verbesserung</translation>
    </message>
    <message>
        <source>Leaves out mirroring if the pictures of some class face one way.</source>
        <translation>Spiegelt nicht, wenn die Bilder einer Klasse in eine Richtung weisen.</translation>
    </message>
    <message>
        <source>Mirror only where direction does not matter</source>
        <translation>Nur spiegeln, wo die Richtung egal ist</translation>
    </message>
    <message>
        <source>Nothing was learned beyond chance, and the model is no better than {0}: {1}.</source>
        <translation>Über den Zufall hinaus wurde nichts gelernt, und das Modell ist nicht besser als {0}: {1}.</translation>
    </message>
    <message>
        <source>ONNX takes raw input</source>
        <translation>ONNX nimmt Rohdaten</translation>
    </message>
    <message>
        <source>Parts of times</source>
        <translation>Teile von Zeiten</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>Quantilverlust</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantil</translation>
    </message>
    <message>
        <source>Rare classes are being missed, with under a fifth of their samples found: {0}.</source>
        <translation>Seltene Klassen werden übersehen, weniger als ein Fünftel ihrer Beispiele wird gefunden: {0}.</translation>
    </message>
    <message>
        <source>Rate of the last layer</source>
        <translation>Rate der letzten Schicht</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Samples that the run was trained on cannot be told from new ones, and are scored too. {0}</source>
        <translation>Beispiele, mit denen der Lauf trainiert wurde, lassen sich nicht von neuen unterscheiden und werden mitbewertet. {0}</translation>
    </message>
    <message>
        <source>See the whole picture</source>
        <translation>Das ganze Bild sehen</translation>
    </message>
    <message>
        <source>Settings that follow from the table, with early stopping.</source>
        <translation>Einstellungen, die sich aus der Tabelle ergeben, mit frühem Stopp.</translation>
    </message>
    <message>
        <source>Split a table as trees do</source>
        <translation>Eine Tabelle wie bei Bäumen aufteilen</translation>
    </message>
    <message>
        <source>Such an entity or relation is then never trained, and its exported vector is random.</source>
        <translation>Eine solche Entität oder Relation wird dann nie trainiert, und ihr exportierter Vektor ist zufällig.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds neither dates nor numbers, so it cannot order the rows in time. Choose another.</source>
        <translation>Die Spalte „{0}“ enthält weder Datumswerte noch Zahlen und kann die Zeilen nicht zeitlich ordnen. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The latest rows by &quot;{0}&quot; are held out, so the score is that for later ones. If the rows are no series in time, set split_by_time to none.</source>
        <translation>Die nach „{0}“ spätesten Zeilen werden zurückgehalten, die Bewertung gilt also für spätere. Sind die Zeilen keine Zeitreihe, setzen Sie split_by_time auf none.</translation>
    </message>
    <message>
        <source>The model is better than {0}: {1}.</source>
        <translation>Das Modell ist besser als {0}: {1}.</translation>
    </message>
    <message>
        <source>The model overfits: its validation loss was {0} at step {1}, and has risen to {2}. Set patience above 0 to keep the best state.</source>
        <translation>Das Modell ist überangepasst: Sein Validierungsverlust war {0} bei Schritt {1} und ist auf {2} gestiegen. Setzen Sie patience über 0, um den besten Stand zu behalten.</translation>
    </message>
    <message>
        <source>The model was trained on these samples, so the score says nothing about new data: {1}.</source>
        <translation>Das Modell wurde mit diesen Beispielen trainiert, daher sagt die Bewertung nichts über neue Daten: {1}.</translation>
    </message>
    <message>
        <source>The net overfitted, so the run ends with the weights of its lowest validation loss. To keep the last, set keep_best to false.</source>
        <translation>Das Netz war überangepasst, daher endet der Lauf mit den Gewichten seines niedrigsten Validierungsverlusts. Um die letzten zu behalten, setzen Sie keep_best auf false.</translation>
    </message>
    <message>
        <source>The old vectors may have been trained on {0} of the {1} samples held out. Those are not scored.</source>
        <translation>Die alten Vektoren können mit {0} der {1} zurückgehaltenen Beispiele trainiert sein. Diese werden nicht bewertet.</translation>
    </message>
    <message>
        <source>The pictures face one way, so none are mirrored. To mirror them all the same, set flip to true.</source>
        <translation>Die Bilder weisen in eine Richtung, daher wird keines gespiegelt. Um sie dennoch zu spiegeln, setzen Sie flip auf true.</translation>
    </message>
    <message>
        <source>The pictures of &quot;{0}&quot; face one way, so none are mirrored. To mirror them all the same, set flip to true.</source>
        <translation>Die Bilder von „{0}“ weisen in eine Richtung, daher wird keines gespiegelt. Um sie dennoch zu spiegeln, setzen Sie flip auf true.</translation>
    </message>
    <message>
        <source>The setting group makes a ranking, and this label has two classes. To keep groups on one side of the split, use split_by_group. For a ranking, set objective to ranking.</source>
        <translation>Die Einstellung group ergibt ein Ranking, und dieses Label hat zwei Klassen. Um Gruppen auf einer Seite der Aufteilung zu halten, nutzen Sie split_by_group. Für ein Ranking setzen Sie objective auf ranking.</translation>
    </message>
    <message>
        <source>The setting quantile needs the objective quantile. Set that too.</source>
        <translation>Die Einstellung quantile braucht das Ziel quantile. Setzen Sie auch dieses.</translation>
    </message>
    <message>
        <source>There are too few samples or groups to tell whether the model is better than {0}: {1}.</source>
        <translation>Es gibt zu wenige Beispiele oder Gruppen, um zu sagen, ob das Modell besser ist als {0}: {1}.</translation>
    </message>
    <message>
        <source>There is no score, since it takes {0} held-out samples and this run has {1}. Evaluate it on a file, or raise holdout.</source>
        <translation>Es gibt keine Bewertung, denn sie braucht {0} zurückgehaltene Beispiele, und dieser Lauf hat {1}. Werten Sie ihn mit einer Datei aus oder erhöhen Sie holdout.</translation>
    </message>
    <message>
        <source>These runs were scored on different rows, so none is called the best. Evaluate each on one file to compare them.</source>
        <translation>Diese Läufe wurden an verschiedenen Zeilen bewertet, daher gilt keiner als der beste. Werten Sie zum Vergleich jeden mit derselben Datei aus.</translation>
    </message>
    <message>
        <source>These vectors lack columns that the run was trained on: {0}. Add them, or check the header.</source>
        <translation>Diesen Vektoren fehlen Spalten, mit denen der Lauf trainiert wurde: {0}. Ergänzen Sie sie oder prüfen Sie die Kopfzeile.</translation>
    </message>
    <message>
        <source>Validation pictures that are also among those to train on: {0}. They are left out of scores.</source>
        <translation>Validierungsbilder, die auch unter den Trainingsbildern sind: {0}. Sie werden nicht bewertet.</translation>
    </message>
    <message>
        <source>What the label is: a number, one of two classes, one of many, a relevance within a group, a count, or a number of which a quantile is wanted.</source>
        <translation>Was das Label ist: eine Zahl, eine von zwei Klassen, eine von vielen, eine Relevanz in einer Gruppe, eine Anzahl oder eine Zahl, deren Quantil gesucht ist.</translation>
    </message>
    <message>
        <source>With random crops, squeezes a picture into the net&apos;s shape. Otherwise only its middle square is seen.</source>
        <translation>Staucht ein Bild bei zufälligen Ausschnitten in die Form des Netzes. Sonst wird nur sein mittleres Quadrat gesehen.</translation>
    </message>
    <message>
        <source>With the objective quantile, the share of labels that should lie below the prediction.</source>
        <translation>Beim Ziel quantile der Anteil der Labels, der unter der Vorhersage liegen soll.</translation>
    </message>
    <message>
        <source>always guessing the commonest class</source>
        <translation>das Raten der häufigsten Klasse</translation>
    </message>
    <message>
        <source>always guessing the labels&apos; own quantile</source>
        <translation>das Raten des Quantils der Labels</translation>
    </message>
    <message>
        <source>always guessing the mean</source>
        <translation>das Raten des Mittelwerts</translation>
    </message>
    <message>
        <source>poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>quantile</source>
        <translation>Quantil</translation>
    </message>
    <message>
        <source>ranking at random</source>
        <translation>eine zufällige Reihenfolge</translation>
    </message>
    <message>
        <source>ranking by popularity</source>
        <translation>die Reihenfolge nach Beliebtheit</translation>
    </message>
    <message>
        <source>{0} gives no SHAP values. Predict without them, or train trees.</source>
        <translation>{0} liefert keine SHAP-Werte. Sagen Sie ohne sie vorher oder trainieren Sie Bäume.</translation>
    </message>
    <message>
        <source>{0} held-out samples</source>
        <translation>{0} zurückgehaltenen Beispielen</translation>
    </message>
    <message>
        <source>{0} labelled nodes are not in the graph, and are left out.</source>
        <translation>{0} Knoten mit Label sind nicht im Graphen und bleiben weg.</translation>
    </message>
    <message>
        <source>{0} of the {1} samples to score were also trained on, and are left out.</source>
        <translation>{0} der {1} zu bewertenden Beispiele wurden auch trainiert und bleiben weg.</translation>
    </message>
    <message>
        <source>{0} on validation</source>
        <translation>{0} (Validierung)</translation>
    </message>
    <message>
        <source>{0} samples of the file</source>
        <translation>{0} Beispielen der Datei</translation>
    </message>
    <message>
        <source>{0} test samples</source>
        <translation>{0} Testbeispielen</translation>
    </message>
    <message>
        <source>{0} training samples</source>
        <translation>{0} Trainingsbeispielen</translation>
    </message>
    <message>
        <source>{0} validation samples</source>
        <translation>{0} Validierungsbeispielen</translation>
    </message>
    <message>
        <source>{0} {1} (95% interval {2} to {3}) against {4}, on {5}</source>
        <translation>{0} {1} (95-%-Intervall {2} bis {3}) gegenüber {4}, bei {5}</translation>
    </message>
    <message>
        <source>After scoring, trains a little further on all the data, for predictions and exports.</source>
        <translation>Trainiert nach der Bewertung mit allen Daten etwas weiter, für Vorhersagen und Exporte.</translation>
    </message>
    <message>
        <source>Also learn from what is held out</source>
        <translation>Zurückgehaltenes mitlernen</translation>
    </message>
    <message>
        <source>The model could not be refitted on what was held out. {0}</source>
        <translation>Das Modell konnte nicht an das Zurückgehaltene angepasst werden. {0}</translation>
    </message>
    <message>
        <source>The model is too large to hold twice, so it is not refitted on what was held out.</source>
        <translation>Das Modell ist zu groß, um es zweimal zu halten, und wird daher nicht an das Zurückgehaltene angepasst.</translation>
    </message>
    <message>
        <source>What is held out is not learned from. To refit the model on all the data, set refit to true.</source>
        <translation>Aus dem Zurückgehaltenen wird nicht gelernt. Um das Modell an alle Daten anzupassen, setzen Sie refit auf true.</translation>
    </message>
    <message>
        <source>Whole groups of &quot;{0}&quot; are held out, so the score is that for new ones, and other columns are learned from in its place. If new data will have the same ones, set split_by_group to none.</source>
        <translation>Ganze Gruppen von „{0}“ werden zurückgehalten, die Bewertung gilt also für neue, und gelernt wird stattdessen aus anderen Spalten. Haben neue Daten dieselben Gruppen, setzen Sie split_by_group auf none.</translation>
    </message>
    <message>
        <source>A ResNet normalises by the pretrained means and variances, and not by those of each batch.</source>
        <translation>Ein ResNet normalisiert mit den vortrainierten Mittelwerten und Varianzen statt mit denen jedes Batches.</translation>
    </message>
    <message>
        <source>A batch is done in chunks of {0} tokens, with the same result.</source>
        <translation>Ein Batch wird in Teilen von {0} Token berechnet, mit demselben Ergebnis.</translation>
    </message>
    <message>
        <source>A batch with more is done in chunks, with the same result. 0 lets the plan choose what fits the device.</source>
        <translation>Ein Batch mit mehr wird in Teilen berechnet, mit demselben Ergebnis. Bei 0 wählt der Plan, was auf das Gerät passt.</translation>
    </message>
    <message>
        <source>A convolutional net that nearly every runtime can run.</source>
        <translation>Ein Faltungsnetz, das fast jede Laufzeitumgebung ausführen kann.</translation>
    </message>
    <message>
        <source>A head is fitted on one device. To tune all layers on several, set tuning to full.</source>
        <translation>Ein Kopf wird auf einem Gerät angepasst. Um alle Schichten auf mehreren zu trainieren, setzen Sie tuning auf full.</translation>
    </message>
    <message>
        <source>A judgement has three columns: the query&apos;s id, the document&apos;s, and a score.</source>
        <translation>Ein Relevanzurteil hat drei Spalten: die ID der Anfrage, die des Dokuments und einen Wert.</translation>
    </message>
    <message>
        <source>A name on huggingface.co, such as intfloat/e5-small-v2, or a folder.</source>
        <translation>Ein Name auf huggingface.co, etwa intfloat/e5-small-v2, oder ein Ordner.</translation>
    </message>
    <message>
        <source>A name on huggingface.co, such as timm/resnet18.a1_in1k, or a folder.</source>
        <translation>Ein Name auf huggingface.co, etwa timm/resnet18.a1_in1k, oder ein Ordner.</translation>
    </message>
    <message>
        <source>A net&apos;s folds are cut from a table that is split as for trees, and has rows held out. Raise holdout, or set folds to 0.</source>
        <translation>Die Folds eines Netzes stammen aus einer Tabelle, die wie für Bäume aufgeteilt ist und zurückgehaltene Zeilen hat. Erhöhen Sie holdout, oder setzen Sie folds auf 0.</translation>
    </message>
    <message>
        <source>A pair has two texts, and the text columns are: {0}. Name two in the setting text.</source>
        <translation>Ein Paar hat zwei Texte, und die Textspalten sind: {0}. Nennen Sie zwei in der Einstellung text.</translation>
    </message>
    <message>
        <source>A pretrained picture model takes pictures, or arrays of bytes with 1 or 3 channels. For these samples, train another net.</source>
        <translation>Ein vortrainiertes Bildmodell nimmt Bilder oder Arrays aus Bytes mit 1 oder 3 Kanälen. Trainieren Sie für diese Beispiele ein anderes Netz.</translation>
    </message>
    <message>
        <source>A table&apos;s means and deviations leave out the rows that are held out.</source>
        <translation>Mittelwerte und Standardabweichungen einer Tabelle lassen die zurückgehaltenen Zeilen aus.</translation>
    </message>
    <message>
        <source>A text may have {0} tokens, which is more than most_tokens. Raise that, or lower max_length.</source>
        <translation>Ein Text darf {0} Token haben, also mehr als most_tokens. Erhöhen Sie diesen Wert, oder senken Sie max_length.</translation>
    </message>
    <message>
        <source>A text&apos;s vector is the mean of its tokens&apos; vectors, or that of the first token.</source>
        <translation>Der Vektor eines Texts ist das Mittel der Vektoren seiner Token oder der Vektor des ersten Tokens.</translation>
    </message>
    <message>
        <source>About 50 languages, among them German and Chinese.</source>
        <translation>Etwa 50 Sprachen, darunter Deutsch und Chinesisch.</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak rate, in full tuning. It rises during the warm-up, and then falls along a cosine.</source>
        <translation>Die höchste Rate von AdamW, wenn alle Schichten trainiert werden. Sie steigt beim Aufwärmen und fällt dann entlang eines Kosinus.</translation>
    </message>
    <message>
        <source>AdamW&apos;s peak rate. It rises during the warm-up, and then falls evenly to zero.</source>
        <translation>Die höchste Rate von AdamW. Sie steigt beim Aufwärmen und fällt dann gleichmäßig auf null.</translation>
    </message>
    <message>
        <source>All layers of the pretrained model are tuned. To fit only a new last layer, set tuning to head.</source>
        <translation>Alle Schichten des vortrainierten Modells werden trainiert. Um nur eine neue letzte Schicht anzupassen, setzen Sie tuning auf head.</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Alle Schichten</translation>
    </message>
    <message>
        <source>Also learn from the pictures held out</source>
        <translation>Zurückgehaltene Bilder mitlernen</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Between commas. For a class or a number they are joined. After a pair&apos;s two, any others hold hard negatives.</source>
        <translation>Durch Kommas getrennt. Für eine Klasse oder Zahl werden sie verbunden. Nach den beiden eines Paars enthalten weitere schwierige Negative.</translation>
    </message>
    <message>
        <source>Clip gradients at</source>
        <translation>Gradienten kappen bei</translation>
    </message>
    <message>
        <source>Colours of arrays</source>
        <translation>Farben von Arrays</translation>
    </message>
    <message>
        <source>Columns whose numbers are a spreadsheet&apos;s dates, such as 45292: names or numbers from 1 between commas, or none.</source>
        <translation>Spalten, deren Zahlen Datumswerte einer Tabellenkalkulation sind, etwa 45292: Namen oder Nummern ab 1, durch Kommas getrennt, oder none.</translation>
    </message>
    <message>
        <source>Date columns</source>
        <translation>Datumsspalten</translation>
    </message>
    <message>
        <source>Do a batch in chunks</source>
        <translation>Batch in Teilen berechnen</translation>
    </message>
    <message>
        <source>Downloading {0} ({1})</source>
        <translation>{0} wird heruntergeladen ({1})</translation>
    </message>
    <message>
        <source>Downloading {0}.</source>
        <translation>{0} wird heruntergeladen.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Each block&apos;s learning rate is this share of the next one&apos;s.</source>
        <translation>Die Lernrate jedes Blocks ist dieser Anteil der Rate des nächsten.</translation>
    </message>
    <message>
        <source>Each pair gets this many documents that the untouched model finds for its query, and that are not known to be relevant.</source>
        <translation>Jedes Paar erhält so viele Dokumente, die das unveränderte Modell zu seiner Anfrage findet und die nicht als relevant bekannt sind.</translation>
    </message>
    <message>
        <source>Encode {0} pictures at once</source>
        <translation>{0} Bilder auf einmal kodieren</translation>
    </message>
    <message>
        <source>Ends with the weights of the best validation, if the last are worse beyond noise.</source>
        <translation>Endet mit den Gewichten der besten Validierung, wenn die letzten über das Rauschen hinaus schlechter sind.</translation>
    </message>
    <message>
        <source>English. Made for searching passages of up to 512 tokens.</source>
        <translation>Englisch. Für die Suche in Abschnitten mit bis zu 512 Token.</translation>
    </message>
    <message>
        <source>English. More accurate, and best trained on a GPU.</source>
        <translation>Englisch. Genauer, und am besten auf einer GPU zu trainieren.</translation>
    </message>
    <message>
        <source>English. Small, and fast enough to train on a CPU.</source>
        <translation>Englisch. Klein, und schnell genug für das Training auf einer CPU.</translation>
    </message>
    <message>
        <source>Fine-tunes a pretrained transformer, to classify, compare or search texts.</source>
        <translation>Passt einen vortrainierten Transformer an, um Texte zu klassifizieren, zu vergleichen oder zu durchsuchen.</translation>
    </message>
    <message>
        <source>Fits only a new last layer, in one pass.</source>
        <translation>Passt nur eine neue letzte Schicht an, in einem Durchgang.</translation>
    </message>
    <message>
        <source>Fits the head again on all pictures, or repeats the end of full tuning, for predictions and exports. The scores stay those from before.</source>
        <translation>Passt den Kopf erneut an alle Bilder an oder wiederholt das Ende des Trainings aller Schichten, für Vorhersagen und Exporte. Die Bewertungen bleiben die von vorher.</translation>
    </message>
    <message>
        <source>Folder for transformers or timm</source>
        <translation>Ordner für transformers oder timm</translation>
    </message>
    <message>
        <source>Gives the same bits every time on a GPU, and is slower.</source>
        <translation>Liefert auf einer GPU jedes Mal dieselben Bits und ist langsamer.</translation>
    </message>
    <message>
        <source>Gradients with a larger norm are scaled down to this one.</source>
        <translation>Gradienten mit größerer Norm werden auf diese verkleinert.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT must begin with https:// or http://.</source>
        <translation>HF_ENDPOINT muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>In BEIR&apos;s layout each line has the keys _id and text. Add them.</source>
        <translation>Im Format von BEIR hat jede Zeile die Schlüssel _id und text. Ergänzen Sie sie.</translation>
    </message>
    <message>
        <source>In the hidden layers and in attention. Automatic is the model&apos;s own.</source>
        <translation>In den verborgenen Schichten und in der Attention. Automatisch gilt der Wert des Modells.</translation>
    </message>
    <message>
        <source>It is put before each text, but not before the documents of pairs. Automatic is the model&apos;s own.</source>
        <translation>Er steht vor jedem Text, aber nicht vor den Dokumenten von Paaren. Automatisch gilt der des Modells.</translation>
    </message>
    <message>
        <source>It is put before each text. Automatic is the model&apos;s own.</source>
        <translation>Er steht vor jedem Text. Automatisch gilt der des Modells.</translation>
    </message>
    <message>
        <source>It is put before the second text of a pair, and before its negatives.</source>
        <translation>Er steht vor dem zweiten Text eines Paars und vor dessen Negativen.</translation>
    </message>
    <message>
        <source>It names the rows of a prediction.</source>
        <translation>Sie benennt die Zeilen einer Vorhersage.</translation>
    </message>
    <message>
        <source>Judgements of an unknown query or document are left out: {0}. The first is in {1}, line {2}.</source>
        <translation>Urteile zu unbekannten Anfragen oder Dokumenten werden ausgelassen: {0}. Das erste steht in {1}, Zeile {2}.</translation>
    </message>
    <message>
        <source>Keep batch norms&apos; statistics</source>
        <translation>Statistiken der Batch-Normen behalten</translation>
    </message>
    <message>
        <source>Keep copies together</source>
        <translation>Kopien zusammenhalten</translation>
    </message>
    <message>
        <source>Keeps only the first of them, as Matryoshka training allows.</source>
        <translation>Behält nur die ersten, wie es das Matryoshka-Training erlaubt.</translation>
    </message>
    <message>
        <source>Layer-wise decay</source>
        <translation>Abnahme je Schicht</translation>
    </message>
    <message>
        <source>Lengths between commas, such as 64,128. The vectors of pairs then also work when they are cut to these.</source>
        <translation>Längen, durch Kommas getrennt, etwa 64,128. Die Vektoren von Paaren taugen dann auch, wenn man sie darauf kürzt.</translation>
    </message>
    <message>
        <source>Lines {0} to {1} were read as one header.</source>
        <translation>Die Zeilen {0} bis {1} wurden als eine Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>Longer texts are cut short. Automatic is the model&apos;s own limit.</source>
        <translation>Längere Texte werden gekürzt. Automatisch gilt die Grenze des Modells.</translation>
    </message>
    <message>
        <source>Longest text (tokens)</source>
        <translation>Längster Text (Token)</translation>
    </message>
    <message>
        <source>Matryoshka dimensions</source>
        <translation>Matryoshka-Dimensionen</translation>
    </message>
    <message>
        <source>Merge numbers</source>
        <translation>Zahlen zusammenführen</translation>
    </message>
    <message>
        <source>Mined hard negatives</source>
        <translation>Gesuchte schwierige Negative</translation>
    </message>
    <message>
        <source>No column holds free text. Name one in the setting text. The columns are: {0}.</source>
        <translation>Keine Spalte enthält freien Text. Nennen Sie eine in der Einstellung text. Die Spalten sind: {0}.</translation>
    </message>
    <message>
        <source>No judgement names both a query and a document of this folder. Check their ids.</source>
        <translation>Kein Urteil nennt sowohl eine Anfrage als auch ein Dokument dieses Ordners. Prüfen Sie die IDs.</translation>
    </message>
    <message>
        <source>No pretrained model reads data of the kind &quot;{0}&quot;.</source>
        <translation>Kein vortrainiertes Modell liest Daten der Art „{0}“.</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>One epoch, on the first 64 tokens of each text.</source>
        <translation>Eine Epoche, mit den ersten 64 Token jedes Texts.</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Only test on the data&apos;s split</source>
        <translation>Am Teil aus den Daten nur testen</translation>
    </message>
    <message>
        <source>Only the task pairs has documents. Leave out document_prompt.</source>
        <translation>Nur die Aufgabe pairs hat Dokumente. Lassen Sie document_prompt weg.</translation>
    </message>
    <message>
        <source>Only the task pairs has negatives. Leave out mined_negatives.</source>
        <translation>Nur die Aufgabe pairs hat Negative. Lassen Sie mined_negatives weg.</translation>
    </message>
    <message>
        <source>Only the vectors of pairs can be cut short. Leave out matryoshka.</source>
        <translation>Nur die Vektoren von Paaren lassen sich kürzen. Lassen Sie matryoshka weg.</translation>
    </message>
    <message>
        <source>Pairs learn from the others of their batch. Set batch_size to 2 or more.</source>
        <translation>Paare lernen von den anderen ihres Batches. Setzen Sie batch_size auf 2 oder mehr.</translation>
    </message>
    <message>
        <source>Passes over the training pictures, in full tuning.</source>
        <translation>Durchgänge über die Trainingsbilder, wenn alle Schichten trainiert werden.</translation>
    </message>
    <message>
        <source>Penalty on the head</source>
        <translation>Strafterm des Kopfes</translation>
    </message>
    <message>
        <source>Photographs of any kind. Learns from few pictures.</source>
        <translation>Fotos jeder Art. Lernt aus wenigen Bildern.</translation>
    </message>
    <message>
        <source>Photographs of any kind. More accurate, and best trained on a GPU.</source>
        <translation>Fotos jeder Art. Genauer, und am besten auf einer GPU zu trainieren.</translation>
    </message>
    <message>
        <source>Picture model</source>
        <translation>Bildmodell</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Predict a class or a number, give pairs a cosine that follows their score, or let each pair&apos;s first text find its second.</source>
        <translation>Eine Klasse oder Zahl vorhersagen, Paaren einen Kosinus geben, der ihrem Wert folgt, oder zum ersten Text jedes Paars den zweiten finden.</translation>
    </message>
    <message>
        <source>Predict the label</source>
        <translation>Das Label vorhersagen</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Vorverarbeitung</translation>
    </message>
    <message>
        <source>Pretrained model</source>
        <translation>Vortrainiertes Modell</translation>
    </message>
    <message>
        <source>Prompt for documents</source>
        <translation>Prompt für Dokumente</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Read at most 128 tokens of a text</source>
        <translation>Höchstens 128 Token eines Texts lesen</translation>
    </message>
    <message>
        <source>Reads the names 12.0 and 12 as one.</source>
        <translation>Liest die Namen 12.0 und 12 als einen.</translation>
    </message>
    <message>
        <source>Repeats the last epoch on all rows, for predictions and exports. The scores stay those from before.</source>
        <translation>Wiederholt die letzte Epoche mit allen Zeilen, für Vorhersagen und Exporte. Die Bewertungen bleiben die von vorher.</translation>
    </message>
    <message>
        <source>Rows that differ at most in their label stay on one side of the split, and copies of training samples do not validate.</source>
        <translation>Zeilen, die sich höchstens im Label unterscheiden, bleiben auf einer Seite der Aufteilung, und Kopien von Trainingsbeispielen dienen nicht der Validierung.</translation>
    </message>
    <message>
        <source>Say which column to embed, with the option text: one of {0}.</source>
        <translation>Geben Sie mit der Option text an, welche Spalte eingebettet werden soll: eine von {0}.</translation>
    </message>
    <message>
        <source>Say which column to predict, with the setting label: one of {0}, or none for plain pairs.</source>
        <translation>Geben Sie mit der Einstellung label an, welche Spalte vorhergesagt werden soll: eine von {0}, oder none für einfache Paare.</translation>
    </message>
    <message>
        <source>Scale of cosines</source>
        <translation>Faktor der Kosinuswerte</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Settings that follow from the data.</source>
        <translation>Einstellungen, die sich aus den Daten ergeben.</translation>
    </message>
    <message>
        <source>Several columns hold text: {0}. Name those to learn from in the setting text: the query, the document, then any negatives.</source>
        <translation>Mehrere Spalten enthalten Text: {0}. Nennen Sie in der Einstellung text die, aus denen gelernt wird: die Anfrage, das Dokument, dann etwaige Negative.</translation>
    </message>
    <message>
        <source>Several columns hold text: {0}. To predict &quot;{1}&quot; from them, set task to {2}. If they are pairs, set task to {3}. The setting text picks among them.</source>
        <translation>Mehrere Spalten enthalten Text: {0}. Um „{1}“ daraus vorherzusagen, setzen Sie task auf {2}. Sind es Paare, setzen Sie task auf {3}. Die Einstellung text wählt unter ihnen aus.</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Splitting the texts into tokens</source>
        <translation>Texte werden in Token zerlegt</translation>
    </message>
    <message>
        <source>Standardise by the training rows</source>
        <translation>An den Trainingszeilen standardisieren</translation>
    </message>
    <message>
        <source>Starts from a pretrained model, and so learns from a few hundred photographs.</source>
        <translation>Beginnt mit einem vortrainierten Modell und lernt so aus einigen hundert Fotos.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>Textspalten</translation>
    </message>
    <message>
        <source>Text model</source>
        <translation>Textmodell</translation>
    </message>
    <message>
        <source>The L2 penalty of a head that is fitted alone. 0 chooses it by cross-validation on the training pictures.</source>
        <translation>Der L2-Strafterm eines Kopfes, der allein angepasst wird. 0 wählt ihn durch Kreuzvalidierung auf den Trainingsbildern.</translation>
    </message>
    <message>
        <source>The architecture &quot;{0}&quot; is not supported for pictures. Choose a ViT, DINOv2 or ResNet model.</source>
        <translation>Die Architektur „{0}“ wird für Bilder nicht unterstützt. Wählen Sie ein ViT-, DINOv2- oder ResNet-Modell.</translation>
    </message>
    <message>
        <source>The architecture &quot;{0}&quot; is not supported for text. Choose a BERT, DistilBERT, RoBERTa, XLM-R or MPNet model.</source>
        <translation>Die Architektur „{0}“ wird für Text nicht unterstützt. Wählen Sie ein BERT-, DistilBERT-, RoBERTa-, XLM-R- oder MPNet-Modell.</translation>
    </message>
    <message>
        <source>The class, the number or the pair&apos;s score. For pairs it is their relevance, or none.</source>
        <translation>Die Klasse, die Zahl oder der Wert des Paars. Bei Paaren ist es ihre Relevanz oder none.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; cannot be both the text and the label.</source>
        <translation>Die Spalte „{0}“ kann nicht zugleich Text und Label sein.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds no text. Name another in the setting text.</source>
        <translation>Die Spalte „{0}“ enthält keinen Text. Nennen Sie eine andere in der Einstellung text.</translation>
    </message>
    <message>
        <source>The column to embed. Several, between commas, are joined.</source>
        <translation>Die einzubettende Spalte. Mehrere, durch Kommas getrennt, werden verbunden.</translation>
    </message>
    <message>
        <source>The copy in the cache is damaged or was changed. Delete {0}, and try again.</source>
        <translation>Die Kopie im Cache ist beschädigt oder wurde verändert. Löschen Sie {0}, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The download is damaged: its hash is not the one that the hub gave. Try again, and check the proxy or the mirror if it happens again.</source>
        <translation>Der Download ist beschädigt: Sein Hash ist nicht der, den der Hub genannt hat. Versuchen Sie es erneut, und prüfen Sie Proxy oder Spiegelserver, falls es wieder geschieht.</translation>
    </message>
    <message>
        <source>The download was cut off after {0} of {1}. Check the network and try again. It will go on from there.</source>
        <translation>Der Download brach nach {0} von {1} ab. Prüfen Sie das Netzwerk, und versuchen Sie es erneut. Er geht an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>The facts of this training file&apos;s other splits are unknown here, and count as wrong answers, which lowers the score. Put those files beside it.</source>
        <translation>Die Fakten aus den anderen Teilen dieser Trainingsdatei sind hier unbekannt und zählen als falsche Antworten, was das Ergebnis senkt. Legen Sie diese Dateien daneben.</translation>
    </message>
    <message>
        <source>The head was fitted to {0} pictures, with a penalty of {1}.</source>
        <translation>Der Kopf wurde an {0} Bilder angepasst, mit einem Strafterm von {1}.</translation>
    </message>
    <message>
        <source>The hub&apos;s token holds a blank or an odd character. Set HF_TOKEN to the token alone.</source>
        <translation>Das Token für den Hub enthält ein Leerzeichen oder ein ungewöhnliches Zeichen. Setzen Sie HF_TOKEN auf das Token allein.</translation>
    </message>
    <message>
        <source>The id &quot;{0}&quot; is there twice. Give each text its own.</source>
        <translation>Die ID „{0}“ kommt zweimal vor. Geben Sie jedem Text eine eigene.</translation>
    </message>
    <message>
        <source>The loss of pairs multiplies cosines by it. It is one over the temperature.</source>
        <translation>Der Verlust für Paare multipliziert die Kosinuswerte damit. Es ist der Kehrwert der Temperatur.</translation>
    </message>
    <message>
        <source>The model has neither this file nor vocab.txt with tokenizer_config.json. Load its tokenizer with transformers, and write it to the model&apos;s folder with save_pretrained().</source>
        <translation>Das Modell hat weder diese Datei noch vocab.txt mit tokenizer_config.json. Laden Sie seinen Tokenizer mit transformers, und schreiben Sie ihn mit save_pretrained() in den Ordner des Modells.</translation>
    </message>
    <message>
        <source>The model has no such file. Choose one in the layout of huggingface.co.</source>
        <translation>Das Modell hat diese Datei nicht. Wählen Sie eines im Format von huggingface.co.</translation>
    </message>
    <message>
        <source>The model has no such file. Choose one with safetensors weights.</source>
        <translation>Das Modell hat keine solche Datei. Wählen Sie eines mit safetensors-Gewichten.</translation>
    </message>
    <message>
        <source>The model is not clearly better than {0}: {1}.</source>
        <translation>Das Modell ist nicht eindeutig besser als {0}: {1}.</translation>
    </message>
    <message>
        <source>The model is worse than {0}: {1}.</source>
        <translation>Das Modell ist schlechter als {0}: {1}.</translation>
    </message>
    <message>
        <source>The model lacks the tensor &quot;{0}&quot;. Download or save it again, or choose another.</source>
        <translation>Dem Modell fehlt der Tensor „{0}“. Laden oder speichern Sie es erneut, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The model learns the number &quot;{0}&quot; from &quot;{1}&quot;.</source>
        <translation>Das Modell lernt die Zahl „{0}“ aus „{1}“.</translation>
    </message>
    <message>
        <source>The model learns the {0} classes of &quot;{1}&quot; from &quot;{2}&quot;.</source>
        <translation>Das Modell lernt die {0} Klassen von „{1}“ aus „{2}“.</translation>
    </message>
    <message>
        <source>The model learns to find &quot;{1}&quot; for &quot;{0}&quot;, and not &quot;{2}&quot;.</source>
        <translation>Das Modell lernt, zu „{0}“ „{1}“ zu finden und nicht „{2}“.</translation>
    </message>
    <message>
        <source>The model learns to find &quot;{1}&quot; for &quot;{0}&quot;.</source>
        <translation>Das Modell lernt, zu „{0}“ „{1}“ zu finden.</translation>
    </message>
    <message>
        <source>The model learns to give &quot;{0}&quot; and &quot;{1}&quot; a cosine that rises with &quot;{2}&quot;.</source>
        <translation>Das Modell lernt, „{0}“ und „{1}“ einen Kosinus zu geben, der mit „{2}“ steigt.</translation>
    </message>
    <message>
        <source>The model overfitted, so the run ends with the weights of its best validation. To keep the last, set keep_best to false.</source>
        <translation>Das Modell war überangepasst, daher endet der Lauf mit den Gewichten seiner besten Validierung. Um die letzten zu behalten, setzen Sie keep_best auf false.</translation>
    </message>
    <message>
        <source>The model {0} cannot be fetched from {1}: {2}. Check the network and the proxy, or name a folder with the model.</source>
        <translation>Das Modell {0} kann nicht von {1} geholt werden: {2}. Prüfen Sie Netzwerk und Proxy, oder nennen Sie einen Ordner mit dem Modell.</translation>
    </message>
    <message>
        <source>The model {0} has no revision &quot;{1}&quot;. Name a branch, a tag or a commit.</source>
        <translation>Das Modell {0} hat keine Revision „{1}“. Nennen Sie einen Branch, ein Tag oder einen Commit.</translation>
    </message>
    <message>
        <source>The model {0} is gated. Accept its terms on its page at {1}, and set HF_TOKEN to a token of that account.</source>
        <translation>Der Zugang zum Modell {0} ist beschränkt. Stimmen Sie auf seiner Seite bei {1} den Bedingungen zu, und setzen Sie HF_TOKEN auf ein Token dieses Kontos.</translation>
    </message>
    <message>
        <source>The model&apos;s configuration lacks &quot;{0}&quot;. Save it again with transformers.</source>
        <translation>Der Konfiguration des Modells fehlt „{0}“. Speichern Sie es erneut mit transformers.</translation>
    </message>
    <message>
        <source>The model&apos;s output is not a finite number.</source>
        <translation>Die Ausgabe des Modells ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>The module {0} in &quot;{1}&quot; is not supported. Choose a model with only Transformer at its top, Pooling and Normalize.</source>
        <translation>Das Modul {0} in „{1}“ wird nicht unterstützt. Wählen Sie ein Modell, das nur Transformer auf oberster Ebene, Pooling und Normalize hat.</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were read as a spreadsheet&apos;s dates: {1} is {2}. If they are none, set the import option dates to none.</source>
        <translation>Die Zahlen der Spalte „{0}“ wurden als Datumswerte einer Tabellenkalkulation gelesen: {1} ist {2}. Sind es keine, setzen Sie die Importoption dates auf none.</translation>
    </message>
    <message>
        <source>The order of the colours in samples that are no picture files. Caffe&apos;s stores have BGR.</source>
        <translation>Die Reihenfolge der Farben in Beispielen, die keine Bilddateien sind. Die Datenbanken von Caffe haben BGR.</translation>
    </message>
    <message>
        <source>The pooling &quot;{0}&quot; is not supported. Choose a model that pools by mean or cls.</source>
        <translation>Das Pooling „{0}“ wird nicht unterstützt. Wählen Sie ein Modell mit mean oder cls.</translation>
    </message>
    <message>
        <source>The pretrained model stays as it is, and a new last layer is fitted to its features. To train all layers, set tuning to full.</source>
        <translation>Das vortrainierte Modell bleibt, wie es ist, und eine neue letzte Schicht wird an seine Merkmale angepasst. Um alle Schichten zu trainieren, setzen Sie tuning auf full.</translation>
    </message>
    <message>
        <source>The pretrained model&apos;s config.json. The run keeps it, and so resumes without the hub.</source>
        <translation>Die config.json des vortrainierten Modells. Der Lauf behält sie und lässt sich so ohne den Hub fortsetzen.</translation>
    </message>
    <message>
        <source>The pretrained model&apos;s preprocessor_config.json, which the run keeps too.</source>
        <translation>Die preprocessor_config.json des vortrainierten Modells, die der Lauf ebenfalls behält.</translation>
    </message>
    <message>
        <source>The samples of one step, on all ranks together. Pairs are each other&apos;s negatives, so they gain from more.</source>
        <translation>Die Beispiele eines Schritts, auf allen Rängen zusammen. Paare dienen einander als Negative und profitieren daher von mehr.</translation>
    </message>
    <message>
        <source>The setting &quot;{0}&quot; has no effect with tuning={1}. Leave it out, or change tuning.</source>
        <translation>Die Einstellung „{0}“ hat bei tuning={1} keine Wirkung. Lassen Sie sie weg, oder ändern Sie tuning.</translation>
    </message>
    <message>
        <source>The share kept from training to score the run on or, if the data has only test triples, to validate it on.</source>
        <translation>Der Anteil, der dem Training vorenthalten wird, um den Lauf zu bewerten oder, wenn die Daten nur Testtripel haben, zu validieren.</translation>
    </message>
    <message>
        <source>The share of the steps over which the rate rises.</source>
        <translation>Der Anteil der Schritte, in dem die Rate steigt.</translation>
    </message>
    <message>
        <source>The smallest and fastest, and less accurate.</source>
        <translation>Das kleinste und schnellste, und weniger genau.</translation>
    </message>
    <message>
        <source>The sweep has ended, and its winner &quot;{0}&quot; was refitted.</source>
        <translation>Der Suchlauf ist beendet, und sein Sieger „{0}“ wurde neu angepasst.</translation>
    </message>
    <message>
        <source>The sweep&apos;s winner &quot;{0}&quot; is not refitted yet. Resume the sweep.</source>
        <translation>Der Sieger des Suchlaufs, „{0}“, ist noch nicht neu angepasst. Setzen Sie den Suchlauf fort.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; holds a number that is not finite. Fetch or save the model again.</source>
        <translation>Der Tensor „{0}“ enthält eine Zahl, die nicht endlich ist. Holen oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is in two files. Fetch or save the model again.</source>
        <translation>Der Tensor „{0}“ steht in zwei Dateien. Holen oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is {1}, and the model&apos;s configuration needs {2}. Download or save the model again, or choose another.</source>
        <translation>Der Tensor „{0}“ ist {1}, und die Konfiguration des Modells braucht {2}. Laden oder speichern Sie das Modell erneut, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The tokenizer adds {0} special tokens to a text, and this model takes from 1 to {1}.</source>
        <translation>Der Tokenizer fügt einem Text {0} besondere Token hinzu, und dieses Modell nimmt 1 bis {1}.</translation>
    </message>
    <message>
        <source>The tokenizer gave the token {0}, and the model has only {1}. Use the model&apos;s own tokenizer.</source>
        <translation>Der Tokenizer lieferte das Token {0}, und das Modell hat nur {1}. Verwenden Sie den eigenen Tokenizer des Modells.</translation>
    </message>
    <message>
        <source>The tokenizer has {0} tokens, and the model only {1}. Use the model&apos;s own tokenizer.</source>
        <translation>Der Tokenizer hat {0} Token, das Modell nur {1}. Verwenden Sie den Tokenizer des Modells.</translation>
    </message>
    <message>
        <source>The tokenizer makes a text more than 32 times as long. Choose another model.</source>
        <translation>Der Tokenizer macht einen Text mehr als 32-mal so lang. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s &quot;{0}&quot; is missing or damaged. Fetch or save the model again.</source>
        <translation>„{0}“ des Tokenizers fehlt oder ist beschädigt. Holen oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s regular expression takes too long on a text. Choose another model.</source>
        <translation>Der reguläre Ausdruck des Tokenizers braucht für einen Text zu lange. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>There are no judgements for training, so those of {0} are trained on.</source>
        <translation>Es gibt keine Urteile für das Training, daher wird mit denen aus {0} trainiert.</translation>
    </message>
    <message>
        <source>There is no column &quot;{0}&quot;, so the texts are taken from &quot;{1}&quot;.</source>
        <translation>Es gibt keine Spalte „{0}“, daher stammen die Texte aus „{1}“.</translation>
    </message>
    <message>
        <source>There is no home folder for pretrained models. Set HF_HOME.</source>
        <translation>Es gibt keinen Heimatordner für vortrainierte Modelle. Setzen Sie HF_HOME.</translation>
    </message>
    <message>
        <source>There is no run or folder named &quot;{0}&quot;. A pretrained model is named OWNER/NAME.</source>
        <translation>Es gibt keinen Lauf und keinen Ordner namens „{0}“. Ein vortrainiertes Modell heißt OWNER/NAME.</translation>
    </message>
    <message>
        <source>There is nothing to learn about &quot;{0}&quot;. Add a column of labels, or a second column of texts. Vectors without training come from trainyard-cli embed.</source>
        <translation>Über „{0}“ gibt es nichts zu lernen. Fügen Sie eine Spalte mit Labels oder eine zweite mit Texten hinzu. Vektoren ohne Training liefert trainyard-cli embed.</translation>
    </message>
    <message>
        <source>These columns are no part of the vectors, and are kept to colour a map by: {0}.</source>
        <translation>Diese Spalten gehören nicht zu den Vektoren und bleiben zum Einfärben einer Karte erhalten: {0}.</translation>
    </message>
    <message>
        <source>These pictures have no labels to learn. Add some, or use embed to get their vectors.</source>
        <translation>Diese Bilder haben keine Labels zum Lernen. Fügen Sie welche hinzu, oder holen Sie ihre Vektoren mit embed.</translation>
    </message>
    <message>
        <source>These runs have no validation score, and a test split must not choose, so their training loss ranks them. Add a validation split.</source>
        <translation>Diese Läufe haben kein Validierungsergebnis, und Testdaten dürfen nicht auswählen, daher ordnet sie ihr Trainingsverlust. Fügen Sie Validierungsdaten hinzu.</translation>
    </message>
    <message>
        <source>They are pairs</source>
        <translation>Es sind Paare</translation>
    </message>
    <message>
        <source>This JSON is nested more than {0} deep.</source>
        <translation>Dieses JSON ist tiefer als {0} Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This dataset has test and validation triples of its own, so none are held out. Set holdout to 0.</source>
        <translation>Dieser Datensatz hat eigene Test- und Validierungstripel, daher werden keine zurückgehalten. Setzen Sie holdout auf 0.</translation>
    </message>
    <message>
        <source>This file is larger than 64 MiB, which is too large for its kind.</source>
        <translation>Diese Datei ist größer als 64 MiB, was für ihre Art zu groß ist.</translation>
    </message>
    <message>
        <source>This folder holds other files. Choose a new or an empty one.</source>
        <translation>Dieser Ordner enthält andere Dateien. Wählen Sie einen neuen oder leeren.</translation>
    </message>
    <message>
        <source>This is a file, and the model is a folder. Choose another name.</source>
        <translation>Dies ist eine Datei, das Modell aber ein Ordner. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This is a file. Name the model&apos;s folder, which holds config.json.</source>
        <translation>Dies ist eine Datei. Nennen Sie den Ordner des Modells, der config.json enthält.</translation>
    </message>
    <message>
        <source>This is no model&apos;s configuration. Download or save the model again.</source>
        <translation>Dies ist keine Konfiguration eines Modells. Laden oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>This is not JSON, or it is cut short. Fetch or save the model again.</source>
        <translation>Dies ist kein JSON, oder es ist abgeschnitten. Holen oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>This model has &quot;{0}&quot; set to {1}, which Trainyard cannot run. Choose another model.</source>
        <translation>Bei diesem Modell ist „{0}“ auf {1} gesetzt, was Trainyard nicht ausführen kann. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>This model has {0} dimensions. Set dimensions to at most that.</source>
        <translation>Dieses Modell hat {0} Dimensionen. Setzen Sie dimensions höchstens darauf.</translation>
    </message>
    <message>
        <source>This model leaves its prompt out of the pooling, which is not supported. Set the prompts to nothing.</source>
        <translation>Dieses Modell lässt seinen Prompt beim Pooling aus, was nicht unterstützt wird. Setzen Sie die Prompts auf einen leeren Text.</translation>
    </message>
    <message>
        <source>This model reads at most {0} tokens, and max_length is {1}. Set it lower.</source>
        <translation>Dieses Modell liest höchstens {0} Token, und max_length ist {1}. Senken Sie den Wert.</translation>
    </message>
    <message>
        <source>This model&apos;s weights are a pickle, which can run code and is not read. If you trust it, load it with transformers, write it to a folder with save_pretrained(), and name that folder.</source>
        <translation>Die Gewichte dieses Modells sind ein Pickle, das Code ausführen kann und nicht gelesen wird. Wenn Sie ihm vertrauen, laden Sie es mit transformers, schreiben Sie es mit save_pretrained() in einen Ordner, und nennen Sie diesen.</translation>
    </message>
    <message>
        <source>This net takes a table&apos;s rows as Trainyard encodes them. Export its first layer to see them. With raw_onnx=true, an ONNX model takes the columns.</source>
        <translation>Dieses Netz nimmt die Zeilen einer Tabelle so, wie Trainyard sie kodiert. Exportieren Sie seine erste Schicht, um sie zu sehen. Mit raw_onnx=true nimmt ein ONNX-Modell die Spalten.</translation>
    </message>
    <message>
        <source>This part of the weights is missing. Fetch or save the model again.</source>
        <translation>Dieser Teil der Gewichte fehlt. Holen oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>This table has {0} rows, and a text model takes {1}. Take a part of it.</source>
        <translation>Diese Tabelle hat {0} Zeilen, und ein Textmodell nimmt {1}. Verwenden Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>This tokenizer uses {0}, which is not supported. Choose a model with the tokenizer of BERT, MPNet, RoBERTa or XLM-R.</source>
        <translation>Dieser Tokenizer verwendet {0}, was nicht unterstützt wird. Wählen Sie ein Modell mit dem Tokenizer von BERT, MPNet, RoBERTa oder XLM-R.</translation>
    </message>
    <message>
        <source>Tokens at once</source>
        <translation>Token auf einmal</translation>
    </message>
    <message>
        <source>Too few rows have both their texts and a label: {0}. Add some.</source>
        <translation>Zu wenige Zeilen haben sowohl ihre Texte als auch ein Label: {0}. Fügen Sie weitere hinzu.</translation>
    </message>
    <message>
        <source>Trained on ImageNet&apos;s classes. For thousands of pictures and a GPU.</source>
        <translation>Auf den Klassen von ImageNet trainiert. Für Tausende Bilder und eine GPU.</translation>
    </message>
    <message>
        <source>Tunes the whole model. It is best on a GPU.</source>
        <translation>Trainiert das ganze Modell. Am besten auf einer GPU.</translation>
    </message>
    <message>
        <source>Two names</source>
        <translation>Zwei Namen</translation>
    </message>
    <message>
        <source>Validates on samples held out from training, and scores the data&apos;s own split once, at the end.</source>
        <translation>Validiert an Beispielen, die dem Training vorenthalten werden, und bewertet den eigenen Teil der Daten einmal am Ende.</translation>
    </message>
    <message>
        <source>Waiting for another program&apos;s download</source>
        <translation>Warten auf den Download eines anderen Programms</translation>
    </message>
    <message>
        <source>Warm-up share</source>
        <translation>Anteil des Aufwärmens</translation>
    </message>
    <message>
        <source>What is trained</source>
        <translation>Was trainiert wird</translation>
    </message>
    <message>
        <source>&quot;weight_map&quot; must name from 1 to {0} files.</source>
        <translation>„weight_map“ muss 1 bis {0} Dateien nennen.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; may be one number, or two names like &quot;{2}&quot;. Set the option merge_numbers to true or false.</source>
        <translation>„{0}“ und „{1}“ können eine Zahl sein oder zwei Namen wie „{2}“. Setzen Sie die Option merge_numbers auf true oder false.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in matryoshka is no length from 1 to {1}, the width of this model.</source>
        <translation>„{0}“ in matryoshka ist keine Länge von 1 bis {1}, der Breite dieses Modells.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is neither a folder nor a model&apos;s name. Give a folder, OWNER/NAME or OWNER/NAME@REVISION.</source>
        <translation>„{0}“ ist weder ein Ordner noch der Name eines Modells. Geben Sie einen Ordner, OWNER/NAME oder OWNER/NAME@REVISION an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no folder, and {1} has no config.json for it at the revision &quot;{2}&quot;. Check the name, or choose a model for transformers or timm.</source>
        <translation>„{0}“ ist kein Ordner, und {1} hat dafür in der Revision „{2}“ keine config.json. Prüfen Sie den Namen, oder wählen Sie ein Modell für transformers oder timm.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no folder, and {1} shows no such model. Check the name. For a private model, set HF_TOKEN to a valid token.</source>
        <translation>„{0}“ ist kein Ordner, und {1} zeigt kein solches Modell. Prüfen Sie den Namen. Setzen Sie für ein privates Modell HF_TOKEN auf ein gültiges Token.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a .safetensors file within the model&apos;s folder.</source>
        <translation>„{0}“ ist keine .safetensors-Datei im Ordner des Modells.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a JSON file within the model&apos;s folder.</source>
        <translation>„{0}“ ist keine JSON-Datei im Ordner des Modells.</translation>
    </message>
    <message>
        <source>cls</source>
        <translation>Erstes Token (cls)</translation>
    </message>
    <message>
        <source>full</source>
        <translation>alle Schichten</translation>
    </message>
    <message>
        <source>head fits a new last layer, in one pass over the pictures. full trains all layers, for thousands of pictures and a GPU.</source>
        <translation>head passt eine neue letzte Schicht an, in einem Durchgang über die Bilder. full trainiert alle Schichten, für Tausende Bilder und eine GPU.</translation>
    </message>
    <message>
        <source>head</source>
        <translation>nur der Kopf</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>scored pairs</source>
        <translation>Bewertete Paare</translation>
    </message>
    <message>
        <source>sentence-transformers</source>
        <translation>sentence-transformers</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>the untouched model</source>
        <translation>das unveränderte Modell</translation>
    </message>
    <message>
        <source>{0} answered with the HTTP status {1} for the model {2}. Try again later.</source>
        <translation>{0} antwortete für das Modell {2} mit dem HTTP-Status {1}. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>{0} does not answer as a model hub does: its header {1} is missing or wrong. Check HF_ENDPOINT and the proxy.</source>
        <translation>{0} antwortet nicht wie ein Modell-Hub: Der Header {1} fehlt oder ist falsch. Prüfen Sie HF_ENDPOINT und den Proxy.</translation>
    </message>
    <message>
        <source>{0} makes no vectors for new data. Use trainyard-cli export for those that it has.</source>
        <translation>{0} erzeugt keine Vektoren für neue Daten. Die vorhandenen liefert trainyard-cli export.</translation>
    </message>
    <message>
        <source>{0} of the model {1} is not in the cache {2}, and HF_HUB_OFFLINE forbids fetching it. Unset that, or name a folder with the model.</source>
        <translation>{0} des Modells {1} liegt nicht im Cache {2}, und HF_HUB_OFFLINE verbietet das Holen. Entfernen Sie die Variable, oder nennen Sie einen Ordner mit dem Modell.</translation>
    </message>
    <message>
        <source>{0} of the {1} rows repeat an earlier row, apart from the label. Each stays on that row&apos;s side of the split, so none is both trained on and scored.</source>
        <translation>{0} der {1} Zeilen wiederholen bis auf das Label eine frühere Zeile. Jede bleibt auf deren Seite der Aufteilung, sodass keine zugleich trainiert und bewertet wird.</translation>
    </message>
    <message>
        <source>{0} of {1} different texts were cut short, at {2} tokens. The setting max_length says where.</source>
        <translation>{0} von {1} verschiedenen Texten wurden auf {2} Token gekürzt. Die Einstellung max_length bestimmt die Länge.</translation>
    </message>
    <message>
        <source>{0} of {1} rows have an empty text, and are left out.</source>
        <translation>{0} von {1} Zeilen haben einen leeren Text und werden ausgelassen.</translation>
    </message>
    <message>
        <source>{0} of {1} rows have an empty text.</source>
        <translation>{0} von {1} Zeilen haben einen leeren Text.</translation>
    </message>
    <message>
        <source>{0} refuses access to the model {1}. Check the name and HF_TOKEN, or choose another model.</source>
        <translation>{0} verweigert den Zugriff auf das Modell {1}. Prüfen Sie den Namen und HF_TOKEN, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>{0} rows have classes that training did not, and count as mistakes: {1}.</source>
        <translation>{0} Zeilen haben Klassen, die im Training fehlten, und zählen als Fehler: {1}.</translation>
    </message>
    <message>
        <source>{0} sent only a part of the file. Try again.</source>
        <translation>{0} hat nur einen Teil der Datei gesendet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A name on huggingface.co, or a folder. If it is empty, all-MiniLM-L6-v2 is taken.</source>
        <translation>Ein Name auf huggingface.co oder ein Ordner. Bleibt das Feld leer, wird all-MiniLM-L6-v2 genommen.</translation>
    </message>
    <message>
        <source>A query needs a ? for its head or for its tail, and a name for the other.</source>
        <translation>Eine Anfrage braucht ein ? als Subjekt oder Objekt und einen Namen für das andere.</translation>
    </message>
    <message>
        <source>Also counts how many of this many likeliest new edges are real, beside Adamic-Adar. 0 leaves that out.</source>
        <translation>Zählt außerdem, wie viele von so vielen wahrscheinlichsten neuen Kanten echt sind, neben Adamic-Adar. 0 lässt das aus.</translation>
    </message>
    <message>
        <source>Ask about a file or a name, not both.</source>
        <translation>Fragen Sie nach einer Datei oder einem Namen, nicht nach beidem.</translation>
    </message>
    <message>
        <source>Columns of free text between commas, or all. A pretrained model turns each into numbers.</source>
        <translation>Spalten mit Freitext, durch Kommas getrennt, oder all. Ein vortrainiertes Modell macht aus jeder Zahlen.</translation>
    </message>
    <message>
        <source>Each text of {0} is learned from as {1} numbers. An exported model takes those numbers, and not the text.</source>
        <translation>Aus jedem Text von {0} wird in Form von {1} Zahlen gelernt. Ein exportiertes Modell erwartet diese Zahlen, nicht den Text.</translation>
    </message>
    <message>
        <source>Learn from text columns</source>
        <translation>Aus Textspalten lernen</translation>
    </message>
    <message>
        <source>No column holds free text. Name one in embed_text, or leave that out.</source>
        <translation>Keine Spalte enthält Freitext. Nennen Sie eine in embed_text, oder lassen Sie das weg.</translation>
    </message>
    <message>
        <source>No column is left to learn from but free text: {0}. Train a text model on it, or set embed_text to all.</source>
        <translation>Zum Lernen bleibt nur Freitext: {0}. Trainieren Sie damit ein Textmodell, oder setzen Sie embed_text auf all.</translation>
    </message>
    <message>
        <source>No query in this file has two names that the run knows. Give a head, a relation and a ? a line.</source>
        <translation>Keine Anfrage dieser Datei hat zwei Namen, die der Lauf kennt. Geben Sie je Zeile ein Subjekt, eine Relation und ein ? an.</translation>
    </message>
    <message>
        <source>Numbers for each text</source>
        <translation>Zahlen je Text</translation>
    </message>
    <message>
        <source>Only {0} pairs are near enough to each other to be proposed.</source>
        <translation>Nur {0} Paare liegen nah genug beieinander, um vorgeschlagen zu werden.</translation>
    </message>
    <message>
        <source>Pretrained model for the text</source>
        <translation>Vortrainiertes Modell für den Text</translation>
    </message>
    <message>
        <source>Proposals are scored on a file of edges. Give one, or leave proposals out.</source>
        <translation>Vorschläge werden an einer Datei mit Kanten bewertet. Geben Sie eine an, oder lassen Sie proposals weg.</translation>
    </message>
    <message>
        <source>Proposed edges to score</source>
        <translation>Zu bewertende Kantenvorschläge</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; holds no text, or another setting names it. Take it out of embed_text.</source>
        <translation>Die Spalte „{0}“ enthält keinen Text, oder eine andere Einstellung nennt sie. Nehmen Sie sie aus embed_text heraus.</translation>
    </message>
    <message>
        <source>The first principal components of a column&apos;s vectors.</source>
        <translation>Die ersten Hauptkomponenten der Vektoren einer Spalte.</translation>
    </message>
    <message>
        <source>The graph has too few edges to learn from, so pairs are only ranked by their short paths.</source>
        <translation>Der Graph hat zu wenige Kanten zum Lernen, daher werden Paare nur nach ihren kurzen Pfaden geordnet.</translation>
    </message>
    <message>
        <source>The run has no kind of node named &quot;{0}&quot;. Its kinds are: {1}.</source>
        <translation>Der Lauf hat keine Knotenart namens „{0}“. Seine Arten sind: {1}.</translation>
    </message>
    <message>
        <source>The titles are left out. {0}</source>
        <translation>Die Titel werden ausgelassen. {0}</translation>
    </message>
    <message>
        <source>The vectors fall most clearly into {0} clusters. Give a count for another number.</source>
        <translation>Die Vektoren zerfallen am deutlichsten in {0} Cluster. Für eine andere Zahl geben Sie eine Anzahl an.</translation>
    </message>
    <message>
        <source>The {0} nodes that have a label were learned from, so their predictions are too good to judge by.</source>
        <translation>Aus den {0} Knoten mit Label wurde gelernt, daher sind ihre Vorhersagen zu gut, um danach zu urteilen.</translation>
    </message>
    <message>
        <source>This run has no labels to learn from. Give a file of nodes and their labels.</source>
        <translation>Dieser Lauf hat keine Labels zum Lernen. Geben Sie eine Datei mit Knoten und ihren Labels an.</translation>
    </message>
    <message>
        <source>This run&apos;s names are all of one kind, so none can be chosen.</source>
        <translation>Die Namen dieses Laufs sind alle von einer Art, daher lässt sich keine wählen.</translation>
    </message>
    <message>
        <source>This table has no titles. Put the ids in its first column, and a title beside each.</source>
        <translation>Diese Tabelle hat keine Titel. Setzen Sie die IDs in die erste Spalte und neben jede einen Titel.</translation>
    </message>
    <message>
        <source>Turning the texts into numbers with {0}.</source>
        <translation>Die Texte werden mit {0} in Zahlen umgewandelt.</translation>
    </message>
    <message>
        <source>With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by Adamic-Adar, {2}% were.</source>
        <translation>Bei einem verborgenen Zehntel der Kanten gehörten {0} % der {1} wahrscheinlichsten Paare dazu. Nach Adamic-Adar waren es {2} %.</translation>
    </message>
    <message>
        <source>With a tenth of the edges hidden, {0}% of the {1} likeliest pairs were among them. Going by popularity, {2}% were.</source>
        <translation>Bei einem verborgenen Zehntel der Kanten gehörten {0} % der {1} wahrscheinlichsten Paare dazu. Nach Beliebtheit waren es {2} %.</translation>
    </message>
    <message>
        <source>Without the graph, the prediction is only the cosine. {0}</source>
        <translation>Ohne den Graphen ist die Vorhersage nur der Kosinus. {0}</translation>
    </message>
    <message>
        <source>{0} clusters are too many. Ask for at most {1}.</source>
        <translation>{0} Cluster sind zu viele. Verlangen Sie höchstens {1}.</translation>
    </message>
    <message>
        <source>{0} labels no nodes. Choose a run that was trained on a graph.</source>
        <translation>{0} gibt Knoten keine Labels. Wählen Sie einen Lauf, der auf einem Graphen trainiert wurde.</translation>
    </message>
    <message>
        <source>{0} makes no recommendations. Train a recommender.</source>
        <translation>{0} gibt keine Empfehlungen. Trainieren Sie ein Empfehlungsmodell.</translation>
    </message>
    <message>
        <source>{0} of {1} answers have no title. Their ids must be in the first column of {2}.</source>
        <translation>{0} von {1} Antworten haben keinen Titel. Ihre IDs müssen in der ersten Spalte von {2} stehen.</translation>
    </message>
    <message>
        <source>{0} of {1} queries have no answers, as the run does not know one of their names. The first is &quot;{2}&quot; on line {3}.</source>
        <translation>{0} von {1} Anfragen haben keine Antworten, da der Lauf einen ihrer Namen nicht kennt. Der erste ist „{2}“ in Zeile {3}.</translation>
    </message>
    <message>
        <source>{0} proposes no edges. Choose a run that embeds a graph.</source>
        <translation>{0} schlägt keine Kanten vor. Wählen Sie einen Lauf, der einen Graphen einbettet.</translation>
    </message>
    <message>
        <source>{0} texts of &quot;{1}&quot; were cut short, at {2} tokens.</source>
        <translation>{0} Texte von „{1}“ wurden bei {2} Tokens gekürzt.</translation>
    </message>
    <message>
        <source>A file of later interactions to score the finished run on.</source>
        <translation>Eine Datei mit späteren Interaktionen, auf der der fertige Lauf bewertet wird.</translation>
    </message>
    <message>
        <source>A node hears only from the sources of its edges. Otherwise it hears from both directions, which is usually better.</source>
        <translation>Ein Knoten erfährt nur etwas von den Quellen seiner Kanten. Sonst aus beiden Richtungen, was meist besser ist.</translation>
    </message>
    <message>
        <source>A recommender trains on interactions. Import the source again as that kind.</source>
        <translation>Ein Empfehlungsmodell trainiert auf Interaktionen. Importieren Sie die Quelle noch einmal als diese Art.</translation>
    </message>
    <message>
        <source>A step would have more than {0} values in one layer. Sample batches, with a lower batch_size, neighbors or layers.</source>
        <translation>Ein Schritt hätte in einer Schicht mehr als {0} Werte. Ziehen Sie Batches, mit kleinerem batch_size, neighbors oder layers.</translation>
    </message>
    <message>
        <source>A table with the items&apos; ids in its first column, and their titles. Lists then show them.</source>
        <translation>Eine Tabelle mit den IDs der Artikel in der ersten Spalte und ihren Titeln. Listen zeigen sie dann an.</translation>
    </message>
    <message>
        <source>A validation runs the model over the whole graph.</source>
        <translation>Eine Validierung wendet das Modell auf den ganzen Graphen an.</translation>
    </message>
    <message>
        <source>Adam&apos;s rate.</source>
        <translation>Die Rate von Adam.</translation>
    </message>
    <message>
        <source>Alternating least squares, a softmax over all items, or the one that does best on validation.</source>
        <translation>Alternierende kleinste Quadrate, ein Softmax über alle Artikel oder das bei der Validierung bessere.</translation>
    </message>
    <message>
        <source>An item with a lower rating or count is not learned from, is no hit, and is still never recommended to that user.</source>
        <translation>Von einem Artikel mit niedrigerer Bewertung oder Anzahl wird nicht gelernt. Er ist kein Treffer und wird diesem Nutzer dennoch nie empfohlen.</translation>
    </message>
    <message>
        <source>Between commas. Their words are weighted by TF-IDF.</source>
        <translation>Durch Kommas getrennt. Ihre Wörter werden mit TF-IDF gewichtet.</translation>
    </message>
    <message>
        <source>Chooses the model and its strength on validation.</source>
        <translation>Wählt das Modell und seine Stärke anhand der Validierung.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Dropout of features</source>
        <translation>Dropout der Merkmale</translation>
    </message>
    <message>
        <source>Each layer lets a node hear from one step further away.</source>
        <translation>Mit jeder Schicht erfährt ein Knoten etwas aus einem Schritt größerer Entfernung.</translation>
    </message>
    <message>
        <source>Each step takes {0} nodes, and samples up to {1} neighbours of a node for a layer.</source>
        <translation>Jeder Schritt nimmt {0} Knoten und zieht je Schicht bis zu {1} Nachbarn eines Knotens.</translation>
    </message>
    <message>
        <source>For gcn and graphsage: a row for each node, with its name first, then its features, label and split.</source>
        <translation>Für gcn und graphsage: eine Zeile je Knoten, zuerst sein Name, dann seine Merkmale, sein Label und seine Aufteilung.</translation>
    </message>
    <message>
        <source>Gives a node&apos;s own features weights of their own, as GraphSAGE does. It is needed if neighbours often differ in their labels.</source>
        <translation>Gibt den eigenen Merkmalen eines Knotens eigene Gewichte, wie GraphSAGE. Das ist nötig, wenn Nachbarn oft verschiedene Labels haben.</translation>
    </message>
    <message>
        <source>Held-out interactions</source>
        <translation>Zurückgehaltene Interaktionen</translation>
    </message>
    <message>
        <source>How long a model trains that starts afresh. One that goes on from the best so far takes a third of that.</source>
        <translation>Wie lange ein Modell trainiert, das neu beginnt. Eines, das beim bisher besten weitermacht, braucht ein Drittel davon.</translation>
    </message>
    <message>
        <source>How many neighbours of a node a batch draws, for each layer but the first.</source>
        <translation>Wie viele Nachbarn eines Knotens ein Batch zieht, für jede Schicht außer der ersten.</translation>
    </message>
    <message>
        <source>If the texts have more words than this, the rarer ones share inputs.</source>
        <translation>Haben die Texte mehr Wörter, teilen sich die selteneren Eingaben mit anderen.</translation>
    </message>
    <message>
        <source>In the table of nodes. A node with an empty cell there still gives its features to its neighbours.</source>
        <translation>In der Knotentabelle. Ein Knoten mit leerer Zelle gibt seine Merkmale trotzdem an seine Nachbarn weiter.</translation>
    </message>
    <message>
        <source>Inputs for words</source>
        <translation>Eingaben für Wörter</translation>
    </message>
    <message>
        <source>Interactions cannot be read from the format {0}. Give a row for each user and item.</source>
        <translation>Aus dem Format {0} lassen sich keine Interaktionen lesen. Geben Sie eine Zeile je Nutzer und Artikel an.</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interaktionen</translation>
    </message>
    <message>
        <source>Item column</source>
        <translation>Artikelspalte</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Items of a user</source>
        <translation>Artikel eines Nutzers</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Labels of nodes that are in no split are not used: {0}.</source>
        <translation>Labels von Knoten, die zu keiner Aufteilung gehören, werden nicht verwendet: {0}.</translation>
    </message>
    <message>
        <source>Large benchmark</source>
        <translation>Großer Benchmark</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Learns from rows of a user and an item which other items each user would like.</source>
        <translation>Lernt aus Zeilen mit Nutzer und Artikel, welche weiteren Artikel jedem Nutzer gefallen würden.</translation>
    </message>
    <message>
        <source>Long vectors, more epochs, and both methods whatever the size.</source>
        <translation>Lange Vektoren, mehr Epochen und beide Verfahren bei jeder Größe.</translation>
    </message>
    <message>
        <source>Lowest value that counts</source>
        <translation>Niedrigster Wert, der zählt</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>NDCG at 20</source>
        <translation>NDCG@20</translation>
    </message>
    <message>
        <source>Neighbours often differ in their labels, and a plain GCN blurs them. Set self_path to always, or try graphsage.</source>
        <translation>Nachbarn haben oft verschiedene Labels, und ein einfaches GCN verwischt sie. Setzen Sie self_path auf always, oder versuchen Sie graphsage.</translation>
    </message>
    <message>
        <source>Neighbours often differ in their labels, so each node&apos;s own features get weights of their own.</source>
        <translation>Nachbarn haben oft verschiedene Labels, daher erhalten die eigenen Merkmale jedes Knotens eigene Gewichte.</translation>
    </message>
    <message>
        <source>No labelled node was held out, so the run has no score. Evaluate it on a table with more labels.</source>
        <translation>Kein Knoten mit Label wurde zurückgehalten, daher hat der Lauf keine Bewertung. Werten Sie ihn auf einer Tabelle mit mehr Labels aus.</translation>
    </message>
    <message>
        <source>No new interaction here is of a user and an item that the run knows, and has a value that counts. Check the options user_column and item_column.</source>
        <translation>Keine neue Interaktion hier hat einen Nutzer und einen Artikel, die der Lauf kennt, und einen Wert, der zählt. Prüfen Sie die Optionen user_column und item_column.</translation>
    </message>
    <message>
        <source>No node to train on has a label in the column &quot;{0}&quot;. Fill some in, or check their split.</source>
        <translation>Kein Trainingsknoten hat ein Label in der Spalte „{0}“. Tragen Sie welche ein, oder prüfen Sie ihre Aufteilung.</translation>
    </message>
    <message>
        <source>No user and item were found in &quot;{0}&quot;. Give a row for each interaction, and set the options user_column and item_column.</source>
        <translation>In „{0}“ wurden kein Nutzer und kein Artikel gefunden. Geben Sie eine Zeile je Interaktion an, und setzen Sie die Optionen user_column und item_column.</translation>
    </message>
    <message>
        <source>No value is above 0 and at least min_value, so there is nothing to learn from. Lower min_value, or set the option value_column to none.</source>
        <translation>Kein Wert liegt über 0 und erreicht min_value, also gibt es nichts zu lernen. Senken Sie min_value, oder setzen Sie die Option value_column auf none.</translation>
    </message>
    <message>
        <source>Nodes of a class that training did not have count as wrong: {0}.</source>
        <translation>Knoten einer Klasse, die im Training fehlte, zählen als falsch: {0}.</translation>
    </message>
    <message>
        <source>Nodes that no edge leads to go by their own features alone: {0}.</source>
        <translation>Knoten, zu denen keine Kante führt, richten sich allein nach ihren eigenen Merkmalen: {0}.</translation>
    </message>
    <message>
        <source>Nodes that the run trained or validated on are left out: {0} of {1}.</source>
        <translation>Knoten, auf denen der Lauf trainiert oder validiert hat, werden ausgelassen: {0} von {1}.</translation>
    </message>
    <message>
        <source>Nodes without features go by their neighbours alone: {0}.</source>
        <translation>Knoten ohne Merkmale richten sich allein nach ihren Nachbarn: {0}.</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Nothing is held out to choose a model on, so this one is trained: {0}.</source>
        <translation>Es wird nichts zurückgehalten, um ein Modell zu wählen, also wird dieses trainiert: {0}.</translation>
    </message>
    <message>
        <source>Nothing is known of what {0} of {1} users like, such as &quot;{2}&quot;. They get the popular items, scored by the share of users who have them.</source>
        <translation>Bei {0} von {1} Nutzern ist nicht bekannt, was sie mögen, etwa bei „{2}“. Sie erhalten die beliebten Artikel, bewertet mit dem Anteil der Nutzer, die sie haben.</translation>
    </message>
    <message>
        <source>Of ALS, relative to the noise in the data. 0 chooses it on validation, starting from 0.45.</source>
        <translation>Für ALS, relativ zum Rauschen in den Daten. 0 wählt sie anhand der Validierung, ausgehend von 0,45.</translation>
    </message>
    <message>
        <source>Of ALS, where an interaction weighs about 1. 0 chooses it on validation.</source>
        <translation>Für ALS, wobei eine Interaktion etwa 1 wiegt. 0 wählt es anhand der Validierung.</translation>
    </message>
    <message>
        <source>Of several rows for one user and item, the latest rating counts, and counts add up.</source>
        <translation>Bei mehreren Zeilen zu einem Nutzer und Artikel gilt die letzte Bewertung, und Anzahlen werden addiert.</translation>
    </message>
    <message>
        <source>Of the hidden layers: over each node, or over the batch.</source>
        <translation>Der verborgenen Schichten: über jeden Knoten oder über den Batch.</translation>
    </message>
    <message>
        <source>Of the labelled nodes, for the score, where the table has no split of its own.</source>
        <translation>Von den Knoten mit Label, für die Bewertung, wenn die Tabelle keine eigene Aufteilung hat.</translation>
    </message>
    <message>
        <source>Of the softmax model. 0 chooses it on validation, starting from 2.</source>
        <translation>Für das Softmax-Modell. 0 wählt ihn anhand der Validierung, ausgehend von 2.</translation>
    </message>
    <message>
        <source>Of the training nodes, to choose the best weights on, where the table marks none for that.</source>
        <translation>Von den Trainingsknoten, um die besten Gewichte zu wählen, wenn die Tabelle dafür keine markiert.</translation>
    </message>
    <message>
        <source>Path for own features</source>
        <translation>Pfad für eigene Merkmale</translation>
    </message>
    <message>
        <source>Patience (epochs)</source>
        <translation>Geduld (Epochen)</translation>
    </message>
    <message>
        <source>Predicts a node&apos;s label from its features, mixed with those of its neighbours.</source>
        <translation>Sagt das Label eines Knotens aus seinen Merkmalen vorher, gemischt mit denen seiner Nachbarn.</translation>
    </message>
    <message>
        <source>Predicts a node&apos;s label from its own features and, apart from them, those of its neighbours.</source>
        <translation>Sagt das Label eines Knotens aus seinen eigenen Merkmalen vorher und, getrennt davon, aus denen seiner Nachbarn.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Recall at 20</source>
        <translation>Recall@20</translation>
    </message>
    <message>
        <source>Recency</source>
        <translation>Aktualität</translation>
    </message>
    <message>
        <source>Recommender</source>
        <translation>Empfehlungsmodell</translation>
    </message>
    <message>
        <source>Row {0} has no name in the column &quot;{1}&quot;. Name its node, or remove the row.</source>
        <translation>Zeile {0} hat keinen Namen in der Spalte „{1}“. Benennen Sie ihren Knoten, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Rows {0} and {1} both have the node &quot;{2}&quot;. A table of nodes has one row for each, with its name first.</source>
        <translation>Die Zeilen {0} und {1} haben beide den Knoten „{2}“. Eine Knotentabelle hat für jeden Knoten eine Zeile, mit seinem Namen vorn.</translation>
    </message>
    <message>
        <source>Sample the neighbours of {0} nodes at a time</source>
        <translation>Die Nachbarn von jeweils {0} Knoten ziehen</translation>
    </message>
    <message>
        <source>Sampled batches need dense features. Set sparse to false, or batch_size to 0.</source>
        <translation>Gezogene Batches brauchen dichte Merkmale. Setzen Sie sparse auf false oder batch_size auf 0.</translation>
    </message>
    <message>
        <source>Sampled neighbours</source>
        <translation>Gezogene Nachbarn</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>Anteil für die Validierung</translation>
    </message>
    <message>
        <source>Smoothing needs the whole graph. Set smoothing_steps or batch_size to 0.</source>
        <translation>Das Glätten braucht den ganzen Graphen. Setzen Sie smoothing_steps oder batch_size auf 0.</translation>
    </message>
    <message>
        <source>Smoothing steps</source>
        <translation>Glättungsschritte</translation>
    </message>
    <message>
        <source>Sorting interactions</source>
        <translation>Interaktionen werden sortiert</translation>
    </message>
    <message>
        <source>Sparse features</source>
        <translation>Dünn besetzte Merkmale</translation>
    </message>
    <message>
        <source>Spreads the outputs this many steps further along the edges, so that a few labels reach more nodes. It is left out if neighbours often differ in their labels.</source>
        <translation>Verteilt die Ausgaben so viele Schritte weiter entlang der Kanten, damit wenige Labels mehr Knoten erreichen. Das entfällt, wenn Nachbarn oft verschiedene Labels haben.</translation>
    </message>
    <message>
        <source>Stores only the features that are not 0. It needs a batch size of 0.</source>
        <translation>Speichert nur die Merkmale, die nicht 0 sind. Das braucht die Batchgröße 0.</translation>
    </message>
    <message>
        <source>Table of nodes</source>
        <translation>Knotentabelle</translation>
    </message>
    <message>
        <source>Test interactions</source>
        <translation>Testinteraktionen</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; held counts in training, and here it has other values. Fix its cells.</source>
        <translation>Die Spalte „{0}“ enthielt im Training Anzahlen und hat hier andere Werte. Korrigieren Sie ihre Zellen.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; is the label, or holds no text. Take it out of the setting text.</source>
        <translation>Die Spalte „{0}“ ist das Label oder enthält keinen Text. Nehmen Sie sie aus der Einstellung text heraus.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; was read as users, and &quot;{1}&quot; as items. If others hold them, set the options user_column and item_column.</source>
        <translation>Die Spalte „{0}“ wurde als Nutzer gelesen und „{1}“ als Artikel. Stehen sie in anderen, setzen Sie die Optionen user_column und item_column.</translation>
    </message>
    <message>
        <source>The column of items: its name, or its number from 1.</source>
        <translation>Die Spalte der Artikel: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>The column of ratings or counts: its name, its number from 1, or none.</source>
        <translation>Die Spalte der Bewertungen oder Anzahlen: ihr Name, ihre Nummer ab 1 oder none.</translation>
    </message>
    <message>
        <source>The column of users: its name, or its number from 1.</source>
        <translation>Die Spalte der Nutzer: ihr Name oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>The day comes first</source>
        <translation>Der Tag steht vorn</translation>
    </message>
    <message>
        <source>The label must be one column, and not that of the names or the splits: {0}.</source>
        <translation>Das Label muss eine einzelne Spalte sein, und nicht die der Namen oder der Aufteilung: {0}.</translation>
    </message>
    <message>
        <source>The labelled nodes of one step, whose neighbours are then sampled. With 0, each step takes the whole graph.</source>
        <translation>Die Knoten mit Label in einem Schritt, deren Nachbarn dann gezogen werden. Bei 0 nimmt jeder Schritt den ganzen Graphen.</translation>
    </message>
    <message>
        <source>The model has the weights of the best validation, and not the last.</source>
        <translation>Das Modell hat die Gewichte der besten Validierung, nicht die letzten.</translation>
    </message>
    <message>
        <source>The month comes first</source>
        <translation>Der Monat steht vorn</translation>
    </message>
    <message>
        <source>The numbers in a user&apos;s or an item&apos;s vector. It is a multiple of 8.</source>
        <translation>Die Zahlen im Vektor eines Nutzers oder Artikels. Es ist ein Vielfaches von 8.</translation>
    </message>
    <message>
        <source>The numbers in the column &quot;{0}&quot; were not used. If they are ratings or counts, set the option value_column.</source>
        <translation>Die Zahlen in der Spalte „{0}“ wurden nicht verwendet. Sind es Bewertungen oder Anzahlen, setzen Sie die Option value_column.</translation>
    </message>
    <message>
        <source>The recommender&apos;s dim must be a multiple of 8, and {0} is not.</source>
        <translation>Beim Empfehlungsmodell muss dim ein Vielfaches von 8 sein, und {0} ist keines.</translation>
    </message>
    <message>
        <source>The run knows none of this file&apos;s items, such as &quot;{0}&quot;. Give one column of users, or set the options user_column and item_column.</source>
        <translation>Der Lauf kennt keinen Artikel dieser Datei, etwa „{0}“. Geben Sie eine Spalte mit Nutzern an, oder setzen Sie die Optionen user_column und item_column.</translation>
    </message>
    <message>
        <source>The run&apos;s graph has grown by {0} nodes and {1} edges.</source>
        <translation>Der Graph des Laufs ist um {0} Knoten und {1} Kanten gewachsen.</translation>
    </message>
    <message>
        <source>The run&apos;s graph lacks {0} of these nodes, so they have no neighbours. To add edges, give those as the data, and this table with the option nodes.</source>
        <translation>Dem Graphen des Laufs fehlen {0} dieser Knoten, daher haben sie keine Nachbarn. Um Kanten hinzuzufügen, geben Sie diese als Daten an und diese Tabelle mit der Option nodes.</translation>
    </message>
    <message>
        <source>The setting text_width is 0, which leaves no inputs for words. Raise it.</source>
        <translation>Die Einstellung text_width ist 0, sodass keine Eingaben für Wörter bleiben. Erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>The share of a user&apos;s items that is kept from training, the latest if there are times. It applies to 10,000 users at most.</source>
        <translation>Der Anteil der Artikel eines Nutzers, der nicht trainiert wird; mit Zeiten sind es die neuesten. Das gilt für höchstens 10.000 Nutzer.</translation>
    </message>
    <message>
        <source>The share of the features that a step leaves out.</source>
        <translation>Der Anteil der Merkmale, den ein Schritt auslässt.</translation>
    </message>
    <message>
        <source>The share of the hidden values that a step leaves out.</source>
        <translation>Der Anteil der verborgenen Werte, den ein Schritt auslässt.</translation>
    </message>
    <message>
        <source>The softmax model&apos;s first step size.</source>
        <translation>Die erste Schrittweite des Softmax-Modells.</translation>
    </message>
    <message>
        <source>The source of &quot;{0}&quot; is read as interactions, which are the dataset &quot;{1}&quot;.</source>
        <translation>Die Quelle von „{0}“ wird als Interaktionen gelesen; sie bilden den Datensatz „{1}“.</translation>
    </message>
    <message>
        <source>The table has no features, so each node learns a vector from the edges alone. With few labels, deepwalk may do better.</source>
        <translation>Die Tabelle hat keine Merkmale, daher lernt jeder Knoten einen Vektor allein aus den Kanten. Bei wenigen Labels kann deepwalk besser sein.</translation>
    </message>
    <message>
        <source>The user, the item, the value and the time must be different columns, with cells.</source>
        <translation>Nutzer, Artikel, Wert und Zeit müssen verschiedene Spalten sein, die nicht leer sind.</translation>
    </message>
    <message>
        <source>The values are taken as counts, and weigh at most by their logarithm. If they are ratings, set the option values_are.</source>
        <translation>Die Werte gelten als Anzahlen und wiegen höchstens nach ihrem Logarithmus. Sind es Bewertungen, setzen Sie die Option values_are.</translation>
    </message>
    <message>
        <source>The values are taken as ratings, and an item weighs in proportion to its rating.</source>
        <translation>Die Werte gelten als Bewertungen, und ein Artikel wiegt im Verhältnis zu seiner Bewertung.</translation>
    </message>
    <message>
        <source>The values are taken as ratings. A low one weighs less, but still counts as interest and as a hit. To count only high ones, set min_value.</source>
        <translation>Die Werte gelten als Bewertungen. Eine niedrige wiegt weniger, zählt aber dennoch als Interesse und als Treffer. Damit nur hohe zählen, setzen Sie min_value.</translation>
    </message>
    <message>
        <source>The width of the hidden layers, and so of the nodes&apos; vectors.</source>
        <translation>Die Breite der verborgenen Schichten und damit der Knotenvektoren.</translation>
    </message>
    <message>
        <source>There can be at most {0} interactions. Train on a part of them.</source>
        <translation>Es sind höchstens {0} Interaktionen möglich. Trainieren Sie auf einem Teil davon.</translation>
    </message>
    <message>
        <source>There is no score, since nothing was held out. That takes a holdout above 0, and {0} users with two items or more. Evaluate the run on a file.</source>
        <translation>Es gibt kein Ergebnis, da nichts zurückgehalten wurde. Dazu braucht es holdout über 0 und {0} Nutzer mit mindestens zwei Artikeln. Werten Sie den Lauf auf einer Datei aus.</translation>
    </message>
    <message>
        <source>This data has no ratings or counts, so min_value must be 0. To name them, set the option value_column.</source>
        <translation>Diese Daten haben keine Bewertungen oder Anzahlen, also muss min_value 0 sein. Um sie zu benennen, setzen Sie die Option value_column.</translation>
    </message>
    <message>
        <source>This data has no times, so recency must be 0. To name its times, set the option time_column.</source>
        <translation>Diese Daten haben keine Zeiten, also muss recency 0 sein. Um ihre Zeiten zu benennen, setzen Sie die Option time_column.</translation>
    </message>
    <message>
        <source>This file names no user. Give one user a line.</source>
        <translation>Diese Datei nennt keinen Nutzer. Geben Sie einen Nutzer je Zeile an.</translation>
    </message>
    <message>
        <source>This holds no interactions. Each needs a row with a user and an item.</source>
        <translation>Hier stehen keine Interaktionen. Jede braucht eine Zeile mit einem Nutzer und einem Artikel.</translation>
    </message>
    <message>
        <source>This part has other columns than the first. Make them match, or move it away.</source>
        <translation>Dieser Teil hat andere Spalten als der erste. Gleichen Sie sie an, oder verschieben Sie ihn.</translation>
    </message>
    <message>
        <source>This row has more than a user, unlike those before it. Give one user a line.</source>
        <translation>Diese Zeile enthält mehr als einen Nutzer, anders als die vorigen. Geben Sie einen Nutzer je Zeile an.</translation>
    </message>
    <message>
        <source>This table has no labels in a column &quot;{0}&quot;. Add them, or use predict.</source>
        <translation>Diese Tabelle hat keine Labels in einer Spalte „{0}“. Fügen Sie sie hinzu, oder verwenden Sie predict.</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>Three layers of 256 with batch norm, as is usual on the Open Graph Benchmark.</source>
        <translation>Drei Schichten zu 256 mit Batch-Norm, wie beim Open Graph Benchmark üblich.</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Training ends if validation has not improved for this long. 0 never ends it early.</source>
        <translation>Das Training endet, wenn sich die Validierung so lange nicht verbessert hat. Bei 0 endet es nie vorzeitig.</translation>
    </message>
    <message>
        <source>Two narrow layers, which stop soon after their best validation.</source>
        <translation>Zwei schmale Schichten, die bald nach ihrer besten Validierung aufhören.</translation>
    </message>
    <message>
        <source>Use ALS alone</source>
        <translation>Nur ALS verwenden</translation>
    </message>
    <message>
        <source>User column</source>
        <translation>Nutzerspalte</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Validate every (epochs)</source>
        <translation>Validieren alle (Epochen)</translation>
    </message>
    <message>
        <source>Value column</source>
        <translation>Wertespalte</translation>
    </message>
    <message>
        <source>Values are</source>
        <translation>Werte sind</translation>
    </message>
    <message>
        <source>Weight of unobserved pairs</source>
        <translation>Gewicht unbeobachteter Paare</translation>
    </message>
    <message>
        <source>Weight of values</source>
        <translation>Gewicht der Werte</translation>
    </message>
    <message>
        <source>With 1, a higher rating or count weighs more, and with 0 all weigh the same. -1 chooses it on validation.</source>
        <translation>Bei 1 wiegt eine höhere Bewertung oder Anzahl mehr, bei 0 wiegen alle gleich. -1 wählt es anhand der Validierung.</translation>
    </message>
    <message>
        <source>With 1, a user&apos;s latest items weigh ten times as much as old ones, and with 0 no more. -1 chooses it on validation.</source>
        <translation>Bei 1 wiegen die neuesten Artikel eines Nutzers zehnmal so viel wie alte, bei 0 nicht mehr. -1 wählt sie anhand der Validierung.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; in the column &quot;{1}&quot; is not train, validation or test. Fix or empty the cell, or rename the column.</source>
        <translation>„{0}“ in der Spalte „{1}“ ist weder train noch validation noch test. Korrigieren oder leeren Sie die Zelle, oder benennen Sie die Spalte um.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a rating or a count. Fix it, or set the option value_column to another column or to none.</source>
        <translation>„{0}“ ist keine Bewertung und keine Anzahl. Korrigieren Sie den Wert, oder setzen Sie die Option value_column auf eine andere Spalte oder auf none.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time like the others. Fix it, or set the option time_column to another column or to none.</source>
        <translation>„{0}“ ist keine Zeitangabe wie die anderen. Korrigieren Sie sie, oder setzen Sie die Option time_column auf eine andere Spalte oder auf none.</translation>
    </message>
    <message>
        <source>als</source>
        <translation>ALS</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bestes</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>interactions</source>
        <translation>Interaktionen</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>{0} gives an NDCG at {1} of {2} on validation.</source>
        <translation>{0} ergibt bei der Validierung ein NDCG@{1} von {2}.</translation>
    </message>
    <message>
        <source>{0} interactions are held out at random. Half of their users choose the model, and the others score it.</source>
        <translation>{0} Interaktionen werden zufällig zurückgehalten. An der Hälfte ihrer Nutzer wird das Modell gewählt, an den anderen bewertet.</translation>
    </message>
    <message>
        <source>{0} interactions are held out, each user&apos;s latest. Half of those users choose the model, and the others score it.</source>
        <translation>{0} Interaktionen werden zurückgehalten, die neuesten jedes Nutzers. An der Hälfte dieser Nutzer wird das Modell gewählt, an den anderen bewertet.</translation>
    </message>
    <message>
        <source>{0} may have its day or its month first. Set the option date_order to day_first or month_first.</source>
        <translation>Bei {0} kann der Tag oder der Monat vorn stehen. Setzen Sie die Option date_order auf day_first oder month_first.</translation>
    </message>
    <message>
        <source>{0} needs a table with each node&apos;s name, features and label. Give it with the import option nodes.</source>
        <translation>{0} braucht eine Tabelle mit Name, Merkmalen und Label jedes Knotens. Geben Sie sie mit der Importoption nodes an.</translation>
    </message>
    <message>
        <source>{0} of {1} interactions are left out, as the run does not know their item. The first is &quot;{2}&quot;.</source>
        <translation>{0} von {1} Interaktionen werden ausgelassen, da der Lauf ihren Artikel nicht kennt. Der erste ist „{2}“.</translation>
    </message>
    <message>
        <source>{0} of {1} interactions are left out, as the run does not know their user.</source>
        <translation>{0} von {1} Interaktionen werden ausgelassen, da der Lauf ihren Nutzer nicht kennt.</translation>
    </message>
    <message>
        <source>{0} of {1} interactions count as misses, as the run does not know their item.</source>
        <translation>{0} von {1} Interaktionen zählen als verfehlt, da der Lauf ihren Artikel nicht kennt.</translation>
    </message>
    <message>
        <source>{0} of {1} interactions have a value of 0 or less, or below min_value. They are not learned from or scored, and are not recommended again.</source>
        <translation>{0} von {1} Interaktionen haben einen Wert von höchstens 0 oder unter min_value. Sie werden weder gelernt noch bewertet und nicht erneut empfohlen.</translation>
    </message>
    <message>
        <source>{0} of {1} pairs have no score, as the run does not know their user or their item. The first is &quot;{2}&quot;.</source>
        <translation>{0} von {1} Paaren haben keinen Wert, da der Lauf ihren Nutzer oder ihren Artikel nicht kennt. Der erste ist „{2}“.</translation>
    </message>
    <message>
        <source>Columns of free text, where most values occur once, are left out: {0}. To learn from one, name it in embed_text.</source>
        <translation>Freitextspalten, in denen die meisten Werte nur einmal vorkommen, werden ausgelassen: {0}. Um aus einer zu lernen, nennen Sie sie in embed_text.</translation>
    </message>
    <message>
        <source>Of {0} models, this one was chosen on validation: {1}.</source>
        <translation>Von {0} Modellen wurde dieses anhand der Validierung gewählt: {1}.</translation>
    </message>
    <message>
        <source>Rows without a user or an item are left out: {0}.</source>
        <translation>Zeilen ohne Nutzer oder Artikel werden ausgelassen: {0}.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; names no node of the edges: it has &quot;{1}&quot;, and they have &quot;{2}&quot;. Put the nodes&apos; names first, or set the option id_column.</source>
        <translation>Die Spalte „{0}“ nennt keinen Knoten der Kanten: Sie enthält „{1}“, die Kanten aber „{2}“. Stellen Sie die Namen der Knoten an den Anfang, oder setzen Sie die Option id_column.</translation>
    </message>
    <message>
        <source>{0} With the reverses of edges put first, {1}% were.</source>
        <translation>{0} Mit den Gegenkanten zuerst waren es {1} %.</translation>
    </message>
    <message>
        <source>A check needs {0} samples at least, and this run has {1}. Add some.</source>
        <translation>Eine Prüfung braucht mindestens {0} Beispiele, dieser Lauf hat {1}. Fügen Sie welche hinzu.</translation>
    </message>
    <message>
        <source>A table is left out. {0}</source>
        <translation>Eine Tabelle wird ausgelassen. {0}</translation>
    </message>
    <message>
        <source>About {0} of {1} edges are held out at random.</source>
        <translation>Etwa {0} von {1} Kanten werden zufällig zurückgehalten.</translation>
    </message>
    <message>
        <source>About {0} of {1} labelled nodes are held out at random.</source>
        <translation>Etwa {0} von {1} Knoten mit Label werden zufällig zurückgehalten.</translation>
    </message>
    <message>
        <source>About {0} of {1} pictures are held out at random.</source>
        <translation>Etwa {0} von {1} Bildern werden zufällig zurückgehalten.</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out at random.</source>
        <translation>Etwa {0} von {1} Zeilen werden zufällig zurückgehalten.</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out, as whole groups of &quot;{2}&quot;.</source>
        <translation>Etwa {0} von {1} Zeilen werden zurückgehalten, als ganze Gruppen von „{2}“.</translation>
    </message>
    <message>
        <source>About {0} of {1} rows are held out, the latest by &quot;{2}&quot;.</source>
        <translation>Etwa {0} von {1} Zeilen werden zurückgehalten, die neuesten nach „{2}“.</translation>
    </message>
    <message>
        <source>About {0} of {1} triples are held out at random.</source>
        <translation>Etwa {0} von {1} Tripeln werden zufällig zurückgehalten.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Balance the classes…</source>
        <translation>Klassen ausgleichen…</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>Daten prüfen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Comparing the pictures</source>
        <translation>Bilder werden verglichen</translation>
    </message>
    <message>
        <source>Comparing the rows</source>
        <translation>Zeilen werden verglichen</translation>
    </message>
    <message>
        <source>Complete facts</source>
        <translation>Fakten ergänzen</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Kreuzvalidierung läuft</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Draw a map</source>
        <translation>Eine Karte zeichnen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Evaluate…</source>
        <translation>Auswerten…</translation>
    </message>
    <message>
        <source>Find similar nodes</source>
        <translation>Ähnliche Knoten finden</translation>
    </message>
    <message>
        <source>Find similar texts</source>
        <translation>Ähnliche Texte finden</translation>
    </message>
    <message>
        <source>Find the items that each user would like.</source>
        <translation>Die Artikel finden, die jedem Nutzer gefallen würden.</translation>
    </message>
    <message>
        <source>Find the missing head or tail of a triple.</source>
        <translation>Das fehlende Subjekt oder Objekt eines Tripels finden.</translation>
    </message>
    <message>
        <source>From training</source>
        <translation>Aus dem Training</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>How far a prediction is from the truth on average, in the label&apos;s own unit.</source>
        <translation>Wie weit eine Vorhersage im Mittel von der Wahrheit abweicht, in der Einheit des Labels.</translation>
    </message>
    <message>
        <source>How much the loss differs from one fold to another.</source>
        <translation>Wie stark sich der Verlust von einem Fold zum anderen unterscheidet.</translation>
    </message>
    <message>
        <source>How near the top of a list the right items stand. The best order gets 1.</source>
        <translation>Wie weit oben in einer Liste die richtigen Einträge stehen. Die beste Reihenfolge erreicht 1.</translation>
    </message>
    <message>
        <source>How often a positive sample is ranked above a negative one. Chance gets 0.5, and the best is 1.</source>
        <translation>Wie oft ein positives Beispiel vor einem negativen steht. Der Zufall erreicht 0.5, das Beste ist 1.</translation>
    </message>
    <message>
        <source>How often a real edge is ranked above a pair that is none. Chance gets 0.5, and the best is 1.</source>
        <translation>Wie oft eine echte Kante vor einem Paar steht, das keine ist. Der Zufall erreicht 0.5, das Beste ist 1.</translation>
    </message>
    <message>
        <source>How well the labels are found, over all samples together. The best is 1.</source>
        <translation>Wie gut die Labels gefunden werden, über alle Beispiele zusammen. Das Beste ist 1.</translation>
    </message>
    <message>
        <source>How well the labels are found, with rare ones counting as much as common ones. The best is 1.</source>
        <translation>Wie gut die Labels gefunden werden, wobei seltene so viel zählen wie häufige. Das Beste ist 1.</translation>
    </message>
    <message>
        <source>How well the order of the similarities agrees with that of the labels. Chance gets 0, and the best is 1.</source>
        <translation>Wie gut die Reihenfolge der Ähnlichkeiten zu der der Labels passt. Der Zufall erreicht 0, das Beste ist 1.</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Its label</source>
        <translation>Dessen Label</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Dessen Text</translation>
    </message>
    <message>
        <source>Keep the best state…</source>
        <translation>Besten Stand behalten…</translation>
    </message>
    <message>
        <source>Known label</source>
        <translation>Bekanntes Label</translation>
    </message>
    <message>
        <source>Label the nodes</source>
        <translation>Knoten einordnen</translation>
    </message>
    <message>
        <source>Lay the samples out so that like ones lie together.</source>
        <translation>Die Beispiele so anordnen, dass ähnliche beieinanderliegen.</translation>
    </message>
    <message>
        <source>Learn a class or a number from the other columns.</source>
        <translation>Eine Klasse oder Zahl aus den anderen Spalten lernen.</translation>
    </message>
    <message>
        <source>Learn a column from each node and its neighbours.</source>
        <translation>Eine Spalte aus jedem Knoten und seinen Nachbarn lernen.</translation>
    </message>
    <message>
        <source>Learn each text&apos;s label, and map the texts by meaning.</source>
        <translation>Das Label jedes Textes lernen und die Texte nach Bedeutung kartieren.</translation>
    </message>
    <message>
        <source>Learn from pairs which texts belong together.</source>
        <translation>Aus Paaren lernen, welche Texte zusammengehören.</translation>
    </message>
    <message>
        <source>Learn their labels, and give them to new pictures.</source>
        <translation>Ihre Labels lernen und neuen Bildern zuweisen.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Eher</translation>
    </message>
    <message>
        <source>Map the graph, and propose the edges that it lacks.</source>
        <translation>Den Graphen kartieren und fehlende Kanten vorschlagen.</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>No column names the points. Add one with their names, such as &quot;{0}&quot;.</source>
        <translation>Keine Spalte nennt die Punkte. Fügen Sie eine mit ihren Namen hinzu, etwa „{0}“.</translation>
    </message>
    <message>
        <source>No column of {0} names the points, so its rows are taken in their order.</source>
        <translation>Keine Spalte von {0} nennt die Punkte, daher gelten die Zeilen in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Nodes with several labels are not checked: {0}.</source>
        <translation>Knoten mit mehreren Labels werden nicht geprüft: {0}.</translation>
    </message>
    <message>
        <source>Nothing is held out, so the run will have no score on new data.</source>
        <translation>Nichts wird zurückgehalten, daher erhält der Lauf keine Bewertung an neuen Daten.</translation>
    </message>
    <message>
        <source>One over the place of the right answer, on average. It is 1 if that always comes first.</source>
        <translation>Eins durch den Platz der richtigen Antwort, im Mittel. Es ist 1, wenn diese immer zuerst kommt.</translation>
    </message>
    <message>
        <source>Only the predictions are shown. {0}</source>
        <translation>Es werden nur die Vorhersagen gezeigt. {0}</translation>
    </message>
    <message>
        <source>Only the task classes has labels to smooth. Leave out label_smoothing.</source>
        <translation>Nur die Aufgabe classes hat Labels zum Glätten. Lassen Sie label_smoothing weg.</translation>
    </message>
    <message>
        <source>Predict a column</source>
        <translation>Eine Spalte vorhersagen</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>Empfehlen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Rows that differ in little are usual in this table, so only equal ones are listed.</source>
        <translation>Fast gleiche Zeilen sind in dieser Tabelle üblich, daher werden nur gleiche aufgeführt.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Sort pictures</source>
        <translation>Bilder einordnen</translation>
    </message>
    <message>
        <source>Sort texts</source>
        <translation>Texte einordnen</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; of {1} names {2} of the {3} points.</source>
        <translation>Die Spalte „{0}“ von {1} nennt {2} der {3} Punkte.</translation>
    </message>
    <message>
        <source>The columns have so few values that equal rows are bound to occur. None is listed.</source>
        <translation>Die Spalten haben so wenige Werte, dass gleiche Zeilen vorkommen müssen. Keine wird aufgeführt.</translation>
    </message>
    <message>
        <source>The data has changed since it was scored, so only the predictions are shown.</source>
        <translation>Die Daten haben sich seit der Bewertung geändert, daher werden nur die Vorhersagen gezeigt.</translation>
    </message>
    <message>
        <source>The first run, &quot;{0}&quot;, keeps the settings that the others vary.</source>
        <translation>Der erste Lauf, „{0}“, behält die Einstellungen, die die anderen variieren.</translation>
    </message>
    <message>
        <source>The map has only the first {0} columns of the table.</source>
        <translation>Die Karte hat nur die ersten {0} Spalten der Tabelle.</translation>
    </message>
    <message>
        <source>The mean error, with guesses above and below weighted for the quantile. Lower is better.</source>
        <translation>Der mittlere Fehler, wobei zu hohe und zu niedrige Werte nach dem Quantil gewichtet sind. Weniger ist besser.</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; still leads to this run, since a queue or a script may yet train it.</source>
        <translation>Der Name „{0}“ führt weiter zu diesem Lauf, da eine Warteschlange oder ein Skript ihn noch trainieren kann.</translation>
    </message>
    <message>
        <source>The name &quot;{0}&quot; still leads to this run, since other runs read its vectors.</source>
        <translation>Der Name „{0}“ führt weiter zu diesem Lauf, da andere Läufe seine Vektoren lesen.</translation>
    </message>
    <message>
        <source>The place of the right answer among all entities, on average. Lower is better.</source>
        <translation>Der mittlere Platz der richtigen Antwort unter allen Entitäten. Weniger ist besser.</translation>
    </message>
    <message>
        <source>The round after which validation stopped improving. Later trees are not used.</source>
        <translation>Die Runde, nach der die Validierung nicht mehr besser wurde. Spätere Bäume werden nicht verwendet.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has no score on samples that it has not learned from, so a sweep could not tell what is better. Finish a run that holds some out, or that has labels.</source>
        <translation>Der Lauf „{0}“ hat keine Bewertung an Beispielen, aus denen er nicht gelernt hat, daher könnte ein Suchlauf nicht erkennen, was besser ist. Beenden Sie einen Lauf, der einige zurückhält oder Labels hat.</translation>
    </message>
    <message>
        <source>The run is scored on the data&apos;s own split, which it does not train on.</source>
        <translation>Der Lauf wird an der eigenen Aufteilung der Daten bewertet, mit der er nicht trainiert.</translation>
    </message>
    <message>
        <source>The run is scored on {0}.</source>
        <translation>Der Lauf wird an {0} bewertet.</translation>
    </message>
    <message>
        <source>The samples of this evaluation are no longer kept. Evaluate the run again.</source>
        <translation>Die Beispiele dieser Auswertung sind nicht mehr gespeichert. Werten Sie den Lauf erneut aus.</translation>
    </message>
    <message>
        <source>The share of a user&apos;s held-out items that are among the recommended ones.</source>
        <translation>Der Anteil der zurückgehaltenen Artikel eines Nutzers, die unter den empfohlenen sind.</translation>
    </message>
    <message>
        <source>The share of points whose neighbours on the map mostly have their label.</source>
        <translation>Der Anteil der Punkte, deren Nachbarn auf der Karte überwiegend ihr Label haben.</translation>
    </message>
    <message>
        <source>The share of questions whose right answer is among that many first places.</source>
        <translation>Der Anteil der Fragen, deren richtige Antwort unter so vielen ersten Plätzen ist.</translation>
    </message>
    <message>
        <source>The share of samples that got their right class.</source>
        <translation>Der Anteil der Beispiele, die ihre richtige Klasse erhielten.</translation>
    </message>
    <message>
        <source>The share of samples whose right class is among the five likeliest.</source>
        <translation>Der Anteil der Beispiele, deren richtige Klasse unter den fünf wahrscheinlichsten ist.</translation>
    </message>
    <message>
        <source>The share of the labels&apos; variation that the model explains. Guessing the mean gets 0, and the best is 1.</source>
        <translation>Der Anteil der Streuung der Labels, den das Modell erklärt. Der Mittelwert erreicht 0, das Beste ist 1.</translation>
    </message>
    <message>
        <source>The share of the proposed edges that are real.</source>
        <translation>Der Anteil der vorgeschlagenen Kanten, die echt sind.</translation>
    </message>
    <message>
        <source>The training rows are cross-validated in {0} folds.</source>
        <translation>Die Trainingszeilen werden in {0} Folds kreuzvalidiert.</translation>
    </message>
    <message>
        <source>The typical error, in the label&apos;s own unit. Large errors count most, and lower is better.</source>
        <translation>Der typische Fehler, in der Einheit des Labels. Große Fehler zählen am meisten, weniger ist besser.</translation>
    </message>
    <message>
        <source>There is no file, folder or dataset &quot;{0}&quot; to train on.</source>
        <translation>Es gibt keine Datei, keinen Ordner und keinen Datensatz „{0}“ zum Trainieren.</translation>
    </message>
    <message>
        <source>There is no verdict. Evaluate the run on a file with the right answers.</source>
        <translation>Es gibt kein Urteil. Werten Sie den Lauf auf einer Datei mit den richtigen Antworten aus.</translation>
    </message>
    <message>
        <source>These are the run&apos;s own samples, so the model has seen most or all of them.</source>
        <translation>Dies sind die eigenen Beispiele des Laufs; das Modell hat also die meisten oder alle gesehen.</translation>
    </message>
    <message>
        <source>These are the settings of &quot;{0}&quot;, but with {1}. Change what you like, and start.</source>
        <translation>Dies sind die Einstellungen von „{0}“, aber mit {1}. Ändern Sie, was Sie möchten, und starten Sie.</translation>
    </message>
    <message>
        <source>This run has no labels to check. Train it with a file of nodes and their labels.</source>
        <translation>Dieser Lauf hat keine Labels zum Prüfen. Trainieren Sie ihn mit einer Datei von Knoten und ihren Labels.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Train without them…</source>
        <translation>Ohne sie trainieren…</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Istwert</translation>
    </message>
    <message>
        <source>What training tries to lower, on samples that it did not learn from. It compares only runs of one kind.</source>
        <translation>Was das Training senken soll, auf Beispielen, aus denen es nicht gelernt hat. Es vergleicht nur Läufe einer Art.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is an earlier name of the run &quot;{1}&quot;, and still leads to it. Choose another name.</source>
        <translation>„{0}“ ist ein früherer Name des Laufs „{1}“ und führt weiter zu ihm. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>right in training</source>
        <translation>richtig im Training</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>wrong in training</source>
        <translation>falsch im Training</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>{0} This is on the validation samples, by which choices were made.</source>
        <translation>{0} Dies gilt für die Validierungsbeispiele, nach denen gewählt wurde.</translation>
    </message>
    <message>
        <source>{0} This is the mean over the folds.</source>
        <translation>{0} Dies ist das Mittel über die Folds.</translation>
    </message>
    <message>
        <source>{0} has no samples to check. Choose a run that learned from texts, pictures, a table or labelled nodes.</source>
        <translation>{0} hat keine Beispiele zum Prüfen. Wählen Sie einen Lauf, der aus Texten, Bildern, einer Tabelle oder Knoten mit Labels gelernt hat.</translation>
    </message>
    <message>
        <source>{0} takes the place of {1}.</source>
        <translation>{0} tritt an die Stelle von {1}.</translation>
    </message>
    <message>
        <source>{0}% of a user&apos;s items are held out, the latest if there are times.</source>
        <translation>{0} % der Artikel eines Nutzers werden zurückgehalten, bei Zeitangaben die neuesten.</translation>
    </message>
    <message>
        <source>Only {0}% of the labels could be confirmed. The classes overlap, so many suspects are just unusual, and many wrong labels are missed.</source>
        <translation>Nur {0} % der Labels ließen sich bestätigen. Die Klassen überlappen, daher sind viele Verdachtsfälle nur ungewöhnlich, und viele falsche Labels bleiben unentdeckt.</translation>
    </message>
    <message>
        <source>A local socket cannot be made: {0}.</source>
        <translation>Ein lokaler Socket lässt sich nicht anlegen: {0}.</translation>
    </message>
    <message>
        <source>A server needs Linux with glibc on x86-64, and this one is {0}.</source>
        <translation>Ein Server braucht Linux mit glibc auf x86-64, und dieser ist {0}.</translation>
    </message>
    <message>
        <source>Comparing with the server&apos;s copy</source>
        <translation>Abgleich mit der Kopie auf dem Server</translation>
    </message>
    <message>
        <source>Connecting to {0}</source>
        <translation>Verbindung zu {0} wird aufgebaut</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <translation>{0} wird heruntergeladen</translation>
    </message>
    <message>
        <source>Installing Trainyard on the server ({0})</source>
        <translation>Trainyard wird auf dem Server installiert ({0})</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library {0} is missing on the machine with the GPU. There, run &quot;pip install {1}&quot; in any environment in the home folder, or add the library&apos;s folder to LD_LIBRARY_PATH.</source>
        <translation>Auf dem Rechner mit der GPU fehlt NVIDIAs Bibliothek {0}. Führen Sie dort „pip install {1}“ in einer beliebigen Umgebung im Home-Ordner aus, oder nehmen Sie den Ordner der Bibliothek in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Of vectors that one GPU holds whole, unless the run is deterministic. Halves need half the memory and train faster, so large graphs get them unless the learning rate is low. Snapshots and exports are always fp32.</source>
        <translation>Für Vektoren, die eine GPU ganz hält, sofern der Lauf nicht deterministisch ist. Halbe Präzision braucht den halben Speicher und trainiert schneller; große Graphen erhalten sie daher, außer bei niedriger Lernrate. Snapshots und Exporte sind immer fp32.</translation>
    </message>
    <message>
        <source>Packing Trainyard for the server</source>
        <translation>Trainyard wird für den Server gepackt</translation>
    </message>
    <message>
        <source>Ssh cannot reach {0}: {1}</source>
        <translation>Ssh erreicht {0} nicht: {1}</translation>
    </message>
    <message>
        <source>The link to {0} is down, so what was begun there may go on. Look again once it is back.</source>
        <translation>Die Verbindung zu {0} ist unterbrochen; was dort begonnen wurde, läuft womöglich weiter. Sehen Sie nach, sobald sie wieder steht.</translation>
    </message>
    <message>
        <source>The link to {0} is down. Reconnecting</source>
        <translation>Die Verbindung zu {0} ist unterbrochen. Sie wird neu aufgebaut</translation>
    </message>
    <message>
        <source>The program ldd lists no libraries, so no server can be set up.</source>
        <translation>Das Programm ldd nennt keine Bibliotheken, daher lässt sich kein Server einrichten.</translation>
    </message>
    <message>
        <source>The program ssh cannot be started: {0}. Install OpenSSH&apos;s client.</source>
        <translation>Das Programm ssh lässt sich nicht starten: {0}. Installieren Sie den OpenSSH-Client.</translation>
    </message>
    <message>
        <source>The request makes no sense.</source>
        <translation>Die Anfrage ist unverständlich.</translation>
    </message>
    <message>
        <source>The server no longer has this open. Open the page again.</source>
        <translation>Der Server hat dies nicht mehr geöffnet. Öffnen Sie die Seite erneut.</translation>
    </message>
    <message>
        <source>The server&apos;s process does not start. To see why, run {0} serve --daemon there.</source>
        <translation>Der Prozess auf dem Server startet nicht. Den Grund sehen Sie, wenn Sie dort {0} serve --daemon ausführen.</translation>
    </message>
    <message>
        <source>The server&apos;s reply makes no sense.</source>
        <translation>Die Antwort des Servers ist unverständlich.</translation>
    </message>
    <message>
        <source>There is no home folder for the cache. Set XDG_CACHE_HOME.</source>
        <translation>Es gibt keinen Home-Ordner für den Cache. Setzen Sie XDG_CACHE_HOME.</translation>
    </message>
    <message>
        <source>This folder cannot be listed: {0}.</source>
        <translation>Dieser Ordner lässt sich nicht auflisten: {0}.</translation>
    </message>
    <message>
        <source>This keeps changing while it is sent. Try again once it is written.</source>
        <translation>Dies ändert sich beim Senden immer wieder. Versuchen Sie es erneut, sobald es fertig geschrieben ist.</translation>
    </message>
    <message>
        <source>Trainyard cannot be set up on {0}: {1}</source>
        <translation>Trainyard lässt sich auf {0} nicht einrichten: {1}</translation>
    </message>
    <message>
        <source>Trainyard on {0} has been restarted while it worked on this. See how far it came, and try again.</source>
        <translation>Trainyard auf {0} wurde währenddessen neu gestartet. Prüfen Sie, wie weit es kam, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Uploading {0} ({1})</source>
        <translation>{0} wird hochgeladen ({1})</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a server&apos;s address. Write HOST, USER@HOST or ssh://USER@HOST:PORT.</source>
        <translation>„{0}“ ist keine Serveradresse. Schreiben Sie HOST, USER@HOST oder ssh://USER@HOST:PORT.</translation>
    </message>
    <message>
        <source>{0} does not answer. Check the network, and the address.</source>
        <translation>{0} antwortet nicht. Prüfen Sie das Netzwerk und die Adresse.</translation>
    </message>
    <message>
        <source>{0} was not reached, since ssh&apos;s question got no answer.</source>
        <translation>{0} wurde nicht erreicht, weil die Frage von ssh unbeantwortet blieb.</translation>
    </message>
    <message>
        <source>A job has a rank for each of its GPUs. Give either gpus or ranks.</source>
        <translation>Ein Job hat einen Rang für jede seiner GPUs. Geben Sie entweder gpus oder ranks an.</translation>
    </message>
    <message>
        <source>A job has at most {0} ranks. Ask for fewer.</source>
        <translation>Ein Job hat höchstens {0} Ränge. Verlangen Sie weniger.</translation>
    </message>
    <message>
        <source>GPU {0} ({1}) is too old for Trainyard: it has compute capability {2}.{3}, and 7.5 is needed. Use a T4, an RTX card or a later one, or the CPU.</source>
        <translation>GPU {0} ({1}) ist zu alt für Trainyard: Sie hat Compute Capability {2}.{3}, nötig ist 7.5. Verwenden Sie eine T4, eine RTX-Karte oder eine neuere, oder die CPU.</translation>
    </message>
    <message>
        <source>None of its partitions is up.</source>
        <translation>Keine seiner Partitionen ist in Betrieb.</translation>
    </message>
    <message>
        <source>One GPU would be faster: about {0}, against {1} on {2}. Pick one.</source>
        <translation>Eine GPU wäre schneller: etwa {0} statt {1} auf {2}. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>Only a Slurm job goes on by itself. Choose a partition, or wait for the run.</source>
        <translation>Nur ein Slurm-Job läuft von selbst weiter. Wählen Sie eine Partition oder warten Sie auf den Lauf.</translation>
    </message>
    <message>
        <source>Slurm cannot be used. {0} To train on this machine, choose its CPU or its GPUs.</source>
        <translation>Slurm lässt sich nicht nutzen. {0} Um auf diesem Rechner zu trainieren, wählen Sie seine CPU oder seine GPUs.</translation>
    </message>
    <message>
        <source>Slurm does not say how much memory these GPUs have, so the plan takes {0}. If it is less, set the cap on GPU memory.</source>
        <translation>Slurm nennt den Speicher dieser GPUs nicht, daher nimmt der Plan {0} an. Ist es weniger, setzen Sie die Obergrenze für den GPU-Speicher.</translation>
    </message>
    <message>
        <source>Slurm has no such partition, or none with those GPUs on a node. Choose from: {0}.</source>
        <translation>Slurm hat keine solche Partition, oder keine mit diesen GPUs auf einem Knoten. Zur Wahl stehen: {0}.</translation>
    </message>
    <message>
        <source>Slurm has not taken the job. {0} An account and the like go among the devices, as in {1}.</source>
        <translation>Slurm hat den Job nicht angenommen. {0} Ein Konto und Ähnliches stehen bei den Geräten, wie in {1}.</translation>
    </message>
    <message>
        <source>Slurm has restarted job {0} {1} times without a new snapshot. Take snapshots more often, then resume the run.</source>
        <translation>Slurm hat Job {0} {1}-mal ohne neuen Snapshot neu gestartet. Erstellen Sie öfter Snapshots und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
        <source>Slurm job {0} cannot go on. {1}</source>
        <translation>Slurm-Job {0} kann nicht weitermachen. {1}</translation>
    </message>
    <message>
        <source>Slurm job {0} ended as {1}. Resume the run to go on from its snapshot. Any output is in {2}.</source>
        <translation>Slurm-Job {0} endete als {1}. Setzen Sie den Lauf fort, um bei seinem Snapshot weiterzumachen. Etwaige Ausgaben stehen in {2}.</translation>
    </message>
    <message>
        <source>Slurm job {0} failed before Trainyard had started. Its nodes must see the program and the workspace at the same paths. Any output is in {1}.</source>
        <translation>Slurm-Job {0} schlug fehl, bevor Trainyard gestartet war. Seine Knoten müssen das Programm und den Arbeitsbereich unter denselben Pfaden sehen. Etwaige Ausgaben stehen in {1}.</translation>
    </message>
    <message>
        <source>Slurm job {0} goes on by itself. Resume the run to follow it, or stop the run.</source>
        <translation>Slurm-Job {0} läuft von selbst weiter. Setzen Sie den Lauf fort, um ihn zu verfolgen, oder stoppen Sie den Lauf.</translation>
    </message>
    <message>
        <source>Slurm job {0} has completed</source>
        <translation>Slurm-Job {0} ist abgeschlossen</translation>
    </message>
    <message>
        <source>Slurm job {0} has failed</source>
        <translation>Slurm-Job {0} ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Slurm job {0} is pending</source>
        <translation>Slurm-Job {0} wartet</translation>
    </message>
    <message>
        <source>Slurm job {0} is requeued</source>
        <translation>Slurm-Job {0} ist neu eingereiht</translation>
    </message>
    <message>
        <source>Slurm job {0} is running on {1}</source>
        <translation>Slurm-Job {0} läuft auf {1}</translation>
    </message>
    <message>
        <source>Slurm job {0} ran out of memory. Resume the run with a larger memory= among its devices.</source>
        <translation>Slurm-Job {0} ging der Speicher aus. Setzen Sie den Lauf mit größerem memory= bei seinen Geräten fort.</translation>
    </message>
    <message>
        <source>Slurm job {0} reached its time limit.</source>
        <translation>Slurm-Job {0} hat sein Zeitlimit erreicht.</translation>
    </message>
    <message>
        <source>Slurm job {0} was cancelled</source>
        <translation>Slurm-Job {0} wurde abgebrochen</translation>
    </message>
    <message>
        <source>Slurm job {0} was cancelled. Resume the run to go on.</source>
        <translation>Slurm-Job {0} wurde abgebrochen. Setzen Sie den Lauf fort, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Slurm job {0} was ended at its time limit before it could requeue. Resume the run, with a longer time= among its devices.</source>
        <translation>Slurm-Job {0} wurde an seinem Zeitlimit beendet, bevor er sich neu einreihen konnte. Setzen Sie den Lauf mit längerem time= bei seinen Geräten fort.</translation>
    </message>
    <message>
        <source>Slurm no longer knows job {0}. Resume the run to go on from its snapshot.</source>
        <translation>Slurm kennt Job {0} nicht mehr. Setzen Sie den Lauf fort, um bei seinem Snapshot weiterzumachen.</translation>
    </message>
    <message>
        <source>Slurm&apos;s &quot;{0}&quot; takes a whole number from {1} to {2}, and &quot;{3}&quot; is none.</source>
        <translation>Slurms „{0}“ nimmt eine ganze Zahl von {1} bis {2}, und „{3}“ ist keine.</translation>
    </message>
    <message>
        <source>Slurm&apos;s devices serve only for training. Other work takes this machine&apos;s.</source>
        <translation>Slurms Geräte dienen nur dem Training. Andere Arbeit nutzt die dieses Rechners.</translation>
    </message>
    <message>
        <source>Submitted as Slurm job {0}.</source>
        <translation>Als Slurm-Job {0} eingereicht.</translation>
    </message>
    <message>
        <source>The Slurm job asks for {0}. Nodes: {1}; cores on each: {2}; memory on each: {3}; time limit: {4}.</source>
        <translation>Der Slurm-Job verlangt {0}. Knoten: {1}; Kerne je Knoten: {2}; Speicher je Knoten: {3}; Zeitlimit: {4}.</translation>
    </message>
    <message>
        <source>The partition &quot;{0}&quot; allows a job {1}. Ask for less time: the run goes on after the limit.</source>
        <translation>Die Partition „{0}“ erlaubt einem Job {1}. Verlangen Sie weniger Zeit: Der Lauf geht nach dem Limit weiter.</translation>
    </message>
    <message>
        <source>The program {0} cannot be started: {1}.</source>
        <translation>Das Programm {0} lässt sich nicht starten: {1}.</translation>
    </message>
    <message>
        <source>The run &quot;{0}&quot; has the Slurm job {1}. Stop it first.</source>
        <translation>Der Lauf „{0}“ hat den Slurm-Job {1}. Stoppen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The run is stopped, but Slurm job {0} could not be cancelled, and will leave when it begins. {1}</source>
        <translation>Der Lauf ist gestoppt, aber Slurm-Job {0} ließ sich nicht abbrechen und endet, sobald er beginnt. {1}</translation>
    </message>
    <message>
        <source>This is a login node of Slurm, so the devices are {0}. To train here, choose cpu or a GPU&apos;s number.</source>
        <translation>Dies ist ein Login-Knoten von Slurm, daher sind die Geräte {0}. Um hier zu trainieren, wählen Sie cpu oder die Nummer einer GPU.</translation>
    </message>
    <message>
        <source>This machine has no working sbatch. Choose its own devices, or use a login node.</source>
        <translation>Dieser Rechner hat kein funktionierendes sbatch. Wählen Sie seine eigenen Geräte oder nutzen Sie einen Login-Knoten.</translation>
    </message>
    <message>
        <source>This process is part of a Slurm job already. Choose the job&apos;s own devices.</source>
        <translation>Dieser Prozess gehört bereits zu einem Slurm-Job. Wählen Sie die Geräte dieses Jobs.</translation>
    </message>
    <message>
        <source>This run needs NCCL 2.{0} on several GPUs, and the newest here is 2.{1}. Run &quot;pip install --upgrade {2}&quot; in any environment in the home folder, or pick one GPU.</source>
        <translation>Dieser Lauf braucht auf mehreren GPUs NCCL 2.{0}, das neueste hier ist 2.{1}. Führen Sie „pip install --upgrade {2}“ in einer beliebigen Umgebung im Home-Ordner aus oder wählen Sie eine GPU.</translation>
    </message>
    <message>
        <source>This script is for Slurm. Submit it with sbatch.</source>
        <translation>Dieses Skript ist für Slurm. Reichen Sie es mit sbatch ein.</translation>
    </message>
    <message>
        <source>Train on one GPU</source>
        <translation>Auf einer GPU trainieren</translation>
    </message>
    <message>
        <source>Waits for one of {0} Slurm jobs to end</source>
        <translation>Wartet, bis einer von {0} Slurm-Jobs endet</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a choice of Slurm&apos;s devices. Give one such as {1}.</source>
        <translation>„{0}“ ist keine Auswahl von Slurms Geräten. Geben Sie eine wie {1} an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time limit. Give minutes, or a time such as 4:00:00 or 2-12.</source>
        <translation>„{0}“ ist kein Zeitlimit. Geben Sie Minuten an oder eine Zeit wie 4:00:00 oder 2-12.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an amount of memory for a job. Give one such as 64G, or none.</source>
        <translation>„{0}“ ist keine Speichermenge für einen Job. Geben Sie eine wie 64G an, oder none.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an option of a Slurm job. Choose from: {1}.</source>
        <translation>„{0}“ ist keine Option eines Slurm-Jobs. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
        <source>sbatch has printed no job&apos;s id.</source>
        <translation>sbatch hat keine Job-ID ausgegeben.</translation>
    </message>
    <message>
        <source>the site&apos;s default</source>
        <translation>Vorgabe des Clusters</translation>
    </message>
    <message>
        <source>{0} GPUs would be faster: about {1}, against {2} on {3}. Pick fewer.</source>
        <translation>{0} GPUs wären schneller: etwa {1} statt {2} auf {3}. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>{0} It had made no progress, and is not requeued. Resume the run with a longer time= among its devices.</source>
        <translation>{0} Er hatte keinen Fortschritt gemacht und wird nicht neu eingereiht. Setzen Sie den Lauf mit längerem time= bei seinen Geräten fort.</translation>
    </message>
    <message>
        <source>{0} It is requeued, and will go on from the snapshot.</source>
        <translation>{0} Er wird neu eingereiht und macht beim Snapshot weiter.</translation>
    </message>
    <message>
        <source>{0} has failed without a message.</source>
        <translation>{0} ist ohne Meldung fehlgeschlagen.</translation>
    </message>
    <message>
        <source>{0} has not answered within {1}.</source>
        <translation>{0} hat nicht innerhalb von {1} geantwortet.</translation>
    </message>
    <message>
        <source>{0} has the same host name. To use both, give one an alias in ~/.ssh/config.</source>
        <translation>{0} hat denselben Hostnamen. Um beide zu nutzen, geben Sie einem in ~/.ssh/config einen Alias.</translation>
    </message>
    <message>
        <source>{0} is in the list already.</source>
        <translation>{0} steht schon in der Liste.</translation>
    </message>
    <message>
        <source>{0} was moved or deleted, so it cannot be sent. Locate it on the Datasets page.</source>
        <translation>{0} wurde verschoben oder gelöscht und kann nicht gesendet werden. Suchen Sie die Quelle auf der Seite „Datensätze“.</translation>
    </message>
    <message>
        <source>{0}, but Slurm does not answer now</source>
        <translation>{0}, aber Slurm antwortet gerade nicht</translation>
    </message>
    <message>
        <source>&quot;target&quot; names a column of an edge list. The column to predict is the setting &quot;label&quot;.</source>
        <translation>„target“ benennt eine Spalte einer Kantenliste. Die vorherzusagende Spalte ist die Einstellung „label“.</translation>
    </message>
    <message>
        <source>By its name, this file holds the labels of {0}. Put both into one table, with a column for each.</source>
        <translation>Dem Namen nach enthält diese Datei die Labels von {0}. Fügen Sie beide zu einer Tabelle mit je einer Spalte zusammen.</translation>
    </message>
    <message>
        <source>Most values of the column &quot;{0}&quot; occur only once. Choose another label, or set {1} to {2}.</source>
        <translation>Die meisten Werte der Spalte „{0}“ kommen nur einmal vor. Wählen Sie ein anderes Label oder setzen Sie {1} auf {2}.</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found. If there is an NVIDIA GPU, install its driver and start Trainyard again.</source>
        <translation>Es wurde kein NVIDIA-Treiber gefunden. Falls eine NVIDIA-GPU vorhanden ist, installieren Sie ihren Treiber und starten Sie Trainyard neu.</translation>
    </message>
    <message>
        <source>Regression needs numbers, and the column &quot;{0}&quot; holds text. Choose another label, or set {1} to {2}.</source>
        <translation>Eine Regression braucht Zahlen, die Spalte „{0}“ enthält aber Text. Wählen Sie ein anderes Label oder setzen Sie {1} auf {2}.</translation>
    </message>
    <message>
        <source>The column &quot;{0}&quot; has {1} or more different numbers, too many for classes. Set {2} to {3}.</source>
        <translation>Die Spalte „{0}“ hat {1} oder mehr verschiedene Zahlen, zu viele für Klassen. Setzen Sie {2} auf {3}.</translation>
    </message>
    <message>
        <source>The whole numbers of &quot;{0}&quot; are taken as amounts, in a regression. If they are codes of classes, set {1} to {2}.</source>
        <translation>Die ganzen Zahlen in „{0}“ gelten als Mengen, in einer Regression. Sind es Codes von Klassen, setzen Sie {1} auf {2}.</translation>
    </message>
    <message>
        <source>The whole numbers of &quot;{0}&quot; are taken as classes. If they are counts or ratings, set {1} to {2}.</source>
        <translation>Die ganzen Zahlen in „{0}“ gelten als Klassen. Sind es Anzahlen oder Bewertungen, setzen Sie {1} auf {2}.</translation>
    </message>
    <message>
        <source>This is a folder, and no run file. If it is data, name a model before it.</source>
        <translation>Dies ist ein Ordner und keine Laufdatei. Falls er Daten enthält, nennen Sie davor ein Modell.</translation>
    </message>
    <message>
        <source>the untouched model&apos;s nearest neighbours</source>
        <translation>die nächsten Nachbarn im unveränderten Modell</translation>
    </message>
    <message>
        <source>{0} of the {1} rows that are set apart equal a training row in every column. They are left out of scores.</source>
        <translation>{0} der {1} abgetrennten Zeilen gleichen in jeder Spalte einer Trainingszeile. Sie werden nicht bewertet.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The folder that holds the datasets and runs.</source>
        <translation>Der Ordner mit den Datensätzen und Läufen.</translation>
    </message>
    <message>
        <source>A file or a folder to import.</source>
        <translation>Eine Datei oder ein Ordner zum Importieren.</translation>
    </message>
    <message>
        <source>There is no screen for the window. Set DISPLAY, or use trainyard-cli.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. Setzen Sie DISPLAY oder verwenden Sie trainyard-cli.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ActiveRuns</name>
    <message>
        <source>In the queue: %1</source>
        <translation>In der Warteschlange: %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>ty::ui::BasePicker</name>
    <message>
        <source>OWNER/NAME, or a folder</source>
        <translation>OWNER/NAME oder ein Ordner</translation>
    </message>
    <message>
        <source>The model&apos;s name or folder</source>
        <translation>Name oder Ordner des Modells</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Pretrained model</source>
        <translation>Vortrainiertes Modell</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Anderes Modell…</translation>
    </message>
    <message>
        <source>A model on huggingface.co, or a folder in the same layout.</source>
        <translation>Ein Modell auf huggingface.co oder ein Ordner im selben Format.</translation>
    </message>
    <message>
        <source>%1 is not on this computer yet. Download it from the model hub? Its page there gives its size and licence.</source>
        <translation>%1 ist noch nicht auf diesem Computer. Vom Modell-Hub herunterladen? Größe und Lizenz stehen dort auf seiner Seite.</translation>
    </message>
    <message>
        <source>%1 is not on this computer yet. Download it from the model hub? Its size is %2, and its licence %3.</source>
        <translation>%1 ist noch nicht auf diesem Computer. Vom Modell-Hub herunterladen? Größe: %2, Lizenz: %3.</translation>
    </message>
</context>
<context>
    <name>ty::ui::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>ty::ui::CatalogPage</name>
    <message>
        <source>Source missing</source>
        <translation>Quelle fehlt</translation>
    </message>
    <message>
        <source>Source changed</source>
        <translation>Quelle geändert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>No datasets</source>
        <translation>Keine Datensätze</translation>
    </message>
    <message>
        <source>No name or path contains “%1”.</source>
        <translation>Kein Name oder Pfad enthält „%1“.</translation>
    </message>
    <message>
        <source>1 dataset in this workspace</source>
        <translation>1 Datensatz in diesem Arbeitsbereich</translation>
    </message>
    <message numerus="yes">
        <source>%n datasets in this workspace</source>
        <translation>
            <numerusform>%n Datensatz in diesem Arbeitsbereich</numerusform>
            <numerusform>%n Datensätze in diesem Arbeitsbereich</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed “%1” from the catalog. Its source was not touched.</source>
        <translation>„%1“ wurde aus dem Katalog entfernt. Die Quelle blieb unberührt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>May be misread</source>
        <translation>Womöglich falsch gelesen</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>1 dataset</source>
        <translation>1 Datensatz</translation>
    </message>
    <message numerus="yes">
        <source>%n datasets</source>
        <translation>
            <numerusform>%n Datensatz</numerusform>
            <numerusform>%n Datensätze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::CheckView</name>
    <message>
        <source>Wrong labels</source>
        <translation>Falsche Labels</translation>
    </message>
    <message>
        <source>The rest of the data suggests another label for these. Look at each before you change it.</source>
        <translation>Die übrigen Daten legen hier ein anderes Label nahe. Sehen Sie sich jedes an, bevor Sie es ändern.</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>Lecks</translation>
    </message>
    <message>
        <source>These repeat a sample of another split, which can flatter a score. Keep each on one side.</source>
        <translation>Diese wiederholen ein Beispiel eines anderen Teils der Daten, was eine Bewertung schönen kann. Behalten Sie jedes nur auf einer Seite.</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>These repeat a sample of their own split, which then counts twice.</source>
        <translation>Diese wiederholen ein Beispiel desselben Teils der Daten, das dann doppelt zählt.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finds likely wrong labels, leaks between the splits, and near-duplicates.</source>
        <translation>Findet vermutlich falsche Labels, Lecks zwischen den Teilen der Daten und Beinahe-Duplikate.</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>Daten prüfen</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Checking the data…</source>
        <translation>Die Daten werden geprüft…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Save to…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>This data cannot be checked for that.</source>
        <translation>Darauf lassen sich diese Daten nicht prüfen.</translation>
    </message>
    <message>
        <source>Among %1 samples, at step %2</source>
        <translation>Unter %1 Beispielen, bei Schritt %2</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Liste speichern</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>ty::ui::ColumnPicker</name>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Identifies a row</source>
        <translation>Kennung der Zeile</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>Never changes</source>
        <translation>Immer gleich</translation>
    </message>
    <message>
        <source>Groups the rows</source>
        <translation>Bildet Gruppen</translation>
    </message>
    <message>
        <source>Weighs the rows</source>
        <translation>Gewicht der Zeile</translation>
    </message>
    <message>
        <source>Marks the split</source>
        <translation>Gibt die Aufteilung</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>ty::ui::ColumnsTable</name>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distinkt</translation>
    </message>
    <message>
        <source>Rows without a value: %1</source>
        <translation>Zeilen ohne Wert: %1</translation>
    </message>
    <message>
        <source>%1
Rows: %2</source>
        <translation>%1
Zeilen: %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePage</name>
    <message>
        <source>Stop the sweep</source>
        <translation>Suchlauf stoppen</translation>
    </message>
    <message>
        <source>Resume the sweep</source>
        <translation>Suchlauf fortsetzen</translation>
    </message>
    <message>
        <source>Open the best</source>
        <translation>Besten öffnen</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation>Diese Läufe haben dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation>Über Seeds</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>Mean of seeds</source>
        <translation>Seed-Mittel</translation>
    </message>
    <message>
        <source>Runs that differ only in their seeds become one line, in a band of one standard deviation.</source>
        <translation>Läufe, die sich nur im Seed unterscheiden, werden zu einer Linie in einem Band von einer Standardabweichung.</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>The metric that ranks the runs</source>
        <translation>Die Metrik, nach der die Läufe geordnet werden</translation>
    </message>
    <message>
        <source>The setting on the horizontal axis</source>
        <translation>Die Einstellung auf der horizontalen Achse</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message numerus="yes">
        <source>%n runs compared</source>
        <translation>
            <numerusform>%n Lauf verglichen</numerusform>
            <numerusform>%n Läufe verglichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 runs are drawn. Select others to draw those.</source>
        <translation>%1 von %2 Läufen gezeichnet. Wählen Sie andere, um diese zu sehen.</translation>
    </message>
    <message>
        <source>Select runs to draw only those.</source>
        <translation>Wählen Sie Läufe, um nur diese zu zeichnen.</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n stopped early</source>
        <translation>
            <numerusform>%n früh gestoppt</numerusform>
            <numerusform>%n früh gestoppt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: %1, with %2 %3</source>
        <translation>Bester: %1, mit %2 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n seeds</source>
        <translation>
            <numerusform>%1, über %n Seed</numerusform>
            <numerusform>%1, über %n Seeds</numerusform>
        </translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Bester Lauf</translation>
    </message>
    <message>
        <source>Finished seeds</source>
        <translation>Fertige Seeds</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>Daten-Fingerabdruck</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Scored on different rows, so none is the best</source>
        <translation>An verschiedenen Zeilen bewertet, daher ist keiner der beste</translation>
    </message>
    <message>
        <source>First run: %1</source>
        <translation>Erster Lauf: %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::ComparePane</name>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>Umgeformt</translation>
    </message>
    <message>
        <source>In one only</source>
        <translation>Nur in einem</translation>
    </message>
    <message>
        <source>Compare step %1</source>
        <translation>Schritt %1 vergleichen</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Dieser</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderer</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>With run</source>
        <translation>Mit Lauf</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>Bei Schritt</translation>
    </message>
    <message>
        <source>That run has no other snapshot. Choose another run.</source>
        <translation>Jener Lauf hat keinen weiteren Snapshot. Wählen Sie einen anderen Lauf.</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>Trainingszeit</translation>
    </message>
</context>
<context>
    <name>ty::ui::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>%1 of the %2 of “%3” were predicted as “%4”.</source>
        <translation>%1 der %2 von „%3“ wurden als „%4“ vorhergesagt.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ContentsPane</name>
    <message>
        <source>Snapshot at step %1</source>
        <translation>Snapshot bei Schritt %1</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
</context>
<context>
    <name>ty::ui::DataCard</name>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Columns to learn from: %1.</source>
        <translation>Spalten zum Lernen: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
</context>
<context>
    <name>ty::ui::DataSender</name>
    <message>
        <source>The machine that you ticked does not have this dataset yet.</source>
        <translation>Der gewählte Rechner hat diesen Datensatz noch nicht.</translation>
    </message>
    <message>
        <source>Only %1 has the source of this dataset. Tick its devices.</source>
        <translation>Nur %1 hat die Quelle dieses Datensatzes. Wählen Sie dessen Geräte.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Waiting for the data</source>
        <translation>Warten auf die Daten</translation>
    </message>
    <message>
        <source>The data is on another machine</source>
        <translation>Die Daten liegen auf einem anderen Rechner</translation>
    </message>
    <message>
        <source>The source has changed since it was imported. The run trains on it as it is now.</source>
        <translation>Die Quelle wurde seit dem Import geändert. Der Lauf trainiert mit ihrem jetzigen Inhalt.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetDetails</name>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove from the catalog</source>
        <translation>Aus dem Katalog entfernen</translation>
    </message>
    <message>
        <source>Where is the source now?</source>
        <translation>Wo liegt die Quelle jetzt?</translation>
    </message>
    <message>
        <source>The source has changed since it was imported. New runs use the data as it was then.</source>
        <translation>Die Quelle wurde seit dem Import geändert. Neue Läufe verwenden die Daten von damals.</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>Neu importieren</translation>
    </message>
    <message>
        <source>The source was moved or deleted. Pictures may have to be read from it.</source>
        <translation>Die Quelle wurde verschoben oder gelöscht. Bilder müssen eventuell aus ihr gelesen werden.</translation>
    </message>
    <message>
        <source>The source was moved or deleted. The imported copy still works.</source>
        <translation>Die Quelle wurde verschoben oder gelöscht. Die importierte Kopie funktioniert weiterhin.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>No new run can use this data until it has been imported again.</source>
        <translation>Neue Läufe können diese Daten erst nach einem erneuten Import verwenden.</translation>
    </message>
    <message>
        <source>This release reads the source differently. New runs use the earlier reading, which may be wrong.</source>
        <translation>Diese Version liest die Quelle anders. Neue Läufe verwenden die frühere Lesart, die falsch sein kann.</translation>
    </message>
</context>
<context>
    <name>ty::ui::DatasetTicks</name>
    <message>
        <source>Train on more datasets…</source>
        <translation>Weitere Datensätze…</translation>
    </message>
    <message>
        <source>Also train on</source>
        <translation>Auch trainieren auf</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Each gets a run of its own. They train one after another.</source>
        <translation>Jeder erhält einen eigenen Lauf. Sie trainieren nacheinander.</translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceCard</name>
    <message>
        <source>Cores: %1</source>
        <translation>Kerne: %1</translation>
    </message>
    <message>
        <source>Multiprocessors: %1</source>
        <translation>Multiprozessoren: %1</translation>
    </message>
    <message>
        <source>Compute capability %1.%2</source>
        <translation>Compute Capability %1.%2</translation>
    </message>
    <message>
        <source>No other process is using it.</source>
        <translation>Kein anderer Prozess nutzt sie.</translation>
    </message>
    <message>
        <source>Other processes:</source>
        <translation>Andere Prozesse:</translation>
    </message>
    <message>
        <source>PID %1</source>
        <translation>PID %1</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Speicher belegt</translation>
    </message>
    <message>
        <source>Memory free</source>
        <translation>Speicher frei</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMeters</name>
    <message>
        <source>%1 load</source>
        <translation>%1 Last</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DeviceMonitor</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>GPUs werden gesucht…</translation>
    </message>
    <message>
        <source>A login node of Slurm</source>
        <translation>Ein Login-Knoten von Slurm</translation>
    </message>
    <message>
        <source>The CPU, and no GPU</source>
        <translation>Die CPU, keine GPU</translation>
    </message>
    <message>
        <source>One GPU and the CPU</source>
        <translation>Eine GPU und die CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs and the CPU</source>
        <translation>
            <numerusform>%n GPU und die CPU</numerusform>
            <numerusform>%n GPUs und die CPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicePicker</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>GPUs werden gesucht…</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
</context>
<context>
    <name>ty::ui::DevicesPage</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>user@host</source>
        <translation>benutzer@host</translation>
    </message>
    <message>
        <source>A server&apos;s address</source>
        <translation>Adresse eines Servers</translation>
    </message>
    <message>
        <source>Any server that you can reach with ssh. It needs nothing installed.</source>
        <translation>Jeder Server, den Sie mit ssh erreichen. Dort muss nichts installiert sein.</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>Type the server&apos;s address, as you would after ssh.</source>
        <translation>Geben Sie die Adresse des Servers so ein wie nach ssh.</translation>
    </message>
    <message>
        <source>This computer and one server</source>
        <translation>Dieser Computer und ein Server</translation>
    </message>
    <message numerus="yes">
        <source>This computer and %n servers</source>
        <translation>
            <numerusform>Dieser Computer und %n Server</numerusform>
            <numerusform>Dieser Computer und %n Server</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::DiskCard</name>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Curves and logs</source>
        <translation>Kurven und Protokolle</translation>
    </message>
    <message>
        <source>Removed runs</source>
        <translation>Entfernte Läufe</translation>
    </message>
    <message>
        <source>Largest runs</source>
        <translation>Größte Läufe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Also delete spare snapshots</source>
        <translation>Auch entbehrliche Snapshots löschen</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>%1 used, %2 free</source>
        <translation>%1 belegt, %2 frei</translation>
    </message>
    <message>
        <source>That frees %1. A finished run keeps its last, best and pinned ones.</source>
        <translation>Das gibt %1 frei. Ein fertiger Lauf behält den letzten, den besten und die angehefteten.</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Delete removed runs, unused copies of data and spare snapshots? They cannot be brought back.</source>
        <translation>Entfernte Läufe, ungenutzte Datenkopien und entbehrliche Snapshots löschen? Sie lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Delete removed runs and unused copies of data? They cannot be brought back.</source>
        <translation>Entfernte Läufe und ungenutzte Datenkopien löschen? Sie lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
</context>
<context>
    <name>ty::ui::EffectSwarm</name>
    <message>
        <source>SHAP summary</source>
        <translation>SHAP-Übersicht</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>Niedriger Wert</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>Hoher Wert</translation>
    </message>
    <message>
        <source>No feature has an effect.</source>
        <translation>Kein Merkmal hat einen Einfluss.</translation>
    </message>
    <message>
        <source>Other or missing</source>
        <translation>Sonstige oder fehlend</translation>
    </message>
</context>
<context>
    <name>ty::ui::EvaluatePane</name>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Measures how good the model is. The result is kept with the run.</source>
        <translation>Misst, wie gut das Modell ist. Das Ergebnis wird beim Lauf gespeichert.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ExplanationView</name>
    <message>
        <source>False positives</source>
        <translation>Falsch Positive</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>Richtig Positive</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Truth less prediction</source>
        <translation>Istwert minus Vorhersage</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Wichtigkeit</translation>
    </message>
    <message>
        <source>Mean effect</source>
        <translation>Mittl. Einfluss</translation>
    </message>
    <message>
        <source>SHAP summary</source>
        <translation>SHAP-Übersicht</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Effect on each row&apos;s predicted class</source>
        <translation>Einfluss auf die vorhergesagte Klasse je Zeile</translation>
    </message>
    <message>
        <source>Effect on %1</source>
        <translation>Einfluss auf %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::Explorer</name>
    <message>
        <source>No map yet</source>
        <translation>Noch keine Karte</translation>
    </message>
    <message>
        <source>It is drawn from the run&apos;s newest snapshot, and follows as the run takes more.</source>
        <translation>Sie wird aus dem neuesten Snapshot des Laufs gezeichnet und folgt jedem weiteren.</translation>
    </message>
    <message>
        <source>Draw it now</source>
        <translation>Jetzt zeichnen</translation>
    </message>
    <message>
        <source>Drawing the map…</source>
        <translation>Karte wird gezeichnet …</translation>
    </message>
    <message>
        <source>The vectors of the run&apos;s newest snapshot are being laid out.</source>
        <translation>Die Vektoren aus dem neuesten Snapshot des Laufs werden angeordnet.</translation>
    </message>
    <message>
        <source>Attach a table</source>
        <translation>Tabelle anhängen</translation>
    </message>
</context>
<context>
    <name>ty::ui::ExportPane</name>
    <message>
        <source>Escape formulas</source>
        <translation>Formeln maskieren</translation>
    </message>
    <message>
        <source>In a CSV, keeps a spreadsheet from running a name such as =A1.</source>
        <translation>Verhindert bei CSV, dass eine Tabellenkalkulation einen Namen wie =A1 ausführt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export to…</source>
        <translation>Exportieren nach…</translation>
    </message>
    <message>
        <source>Save in “%1”</source>
        <translation>In „%1“ speichern</translation>
    </message>
    <message>
        <source>Input of the last weights</source>
        <translation>Eingabe der letzten Gewichte</translation>
    </message>
    <message>
        <source>Layer whose activations are written</source>
        <translation>Schicht, deren Aktivierungen geschrieben werden</translation>
    </message>
    <message>
        <source>Choose where the model&apos;s folder goes</source>
        <translation>Ort für den Ordner des Modells wählen</translation>
    </message>
    <message>
        <source>Writes what the run has learned.</source>
        <translation>Schreibt, was der Lauf gelernt hat.</translation>
    </message>
</context>
<context>
    <name>ty::ui::FieldEditor</name>
    <message numerus="yes">
        <source>%n lines</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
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
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Mindestens %1.</translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation>Höchstens %1.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Aus einer Liste wählen</translation>
    </message>
</context>
<context>
    <name>ty::ui::FilterRow</name>
    <message>
        <source>Contains</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Diesen Filter entfernen</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
</context>
<context>
    <name>ty::ui::GoalCards</name>
    <message>
        <source>What do you want to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>ty::ui::HelpPage</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>The manual, in English</source>
        <translation>Das Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>No page contains “%1”.</source>
        <translation>Keine Seite enthält „%1“.</translation>
    </message>
</context>
<context>
    <name>ty::ui::HistogramView</name>
    <message>
        <source>Confidence from %1 to %2</source>
        <translation>Konfidenz von %1 bis %2</translation>
    </message>
    <message>
        <source>Errors below %1</source>
        <translation>Fehler unter %1</translation>
    </message>
    <message>
        <source>Errors from %1</source>
        <translation>Fehler ab %1</translation>
    </message>
    <message>
        <source>Errors from %1 to %2</source>
        <translation>Fehler von %1 bis %2</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Truth less prediction</source>
        <translation>Istwert minus Vorhersage</translation>
    </message>
    <message>
        <source>Right class</source>
        <translation>Richtige Klasse</translation>
    </message>
    <message>
        <source>Wrong class</source>
        <translation>Falsche Klasse</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ImportPage</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This file trains on %1.</source>
        <translation>Diese Datei trainiert auf %1.</translation>
    </message>
    <message>
        <source>From the file or its folder</source>
        <translation>Aus der Datei oder ihrem Ordner</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>Wo ist %1 jetzt?</translation>
    </message>
</context>
<context>
    <name>ty::ui::JobPicker</name>
    <message>
        <source>Slurm&apos;s partitions</source>
        <translation>Slurms Partitionen</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm-Job</translation>
    </message>
    <message>
        <source>GPUs on each node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Job options</source>
        <translation>Job-Optionen</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Such as account, qos, time, memory, cores or nodes. What you leave out follows from the plan.</source>
        <translation>Etwa account, qos, time, memory, cores oder nodes. Was Sie weglassen, folgt aus dem Plan.</translation>
    </message>
</context>
<context>
    <name>ty::ui::LaunchPane</name>
    <message>
        <source>Train on other machines</source>
        <translation>Auf anderen Rechnern trainieren</translation>
    </message>
    <message>
        <source>Writes a script for you to start. Every machine must see this workspace and Trainyard at the same paths. The run then shows here as it trains.</source>
        <translation>Schreibt ein Skript, das Sie selbst starten. Jeder Rechner muss diesen Arbeitsbereich und Trainyard unter denselben Pfaden sehen. Der Lauf erscheint dann beim Training hier.</translation>
    </message>
    <message>
        <source>Write the script…</source>
        <translation>Skript schreiben…</translation>
    </message>
    <message>
        <source>mpirun</source>
        <translation>mpirun</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>node1, node2</source>
        <translation>node1, node2</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Number of machines</source>
        <translation>Anzahl der Rechner</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>Start durch</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Trainieren auf</translation>
    </message>
    <message>
        <source>Processes on each, one a GPU</source>
        <translation>Prozesse je Rechner, einer je GPU</translation>
    </message>
    <message>
        <source>Write the script</source>
        <translation>Skript schreiben</translation>
    </message>
</context>
<context>
    <name>ty::ui::LayerGraph</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
</context>
<context>
    <name>ty::ui::LayersView</name>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>From %1 to %2. Blue is above zero, and orange below.</source>
        <translation>Von %1 bis %2. Blau liegt über null, Orange darunter.</translation>
    </message>
</context>
<context>
    <name>ty::ui::LinkBanner</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Waiting for the link to %1. Its runs go on, and this page will catch up.</source>
        <translation>Warten auf die Verbindung zu %1. Die Läufe dort gehen weiter, und diese Seite holt danach auf.</translation>
    </message>
</context>
<context>
    <name>ty::ui::LinksCard</name>
    <message>
        <source>Test the ticked set</source>
        <translation>Auswahl testen</translation>
    </message>
    <message>
        <source>Any set of GPUs can train together. Those without peer access exchange through main memory, which is slower.</source>
        <translation>Beliebige GPUs können gemeinsam trainieren. Ohne Peer-Zugriff tauschen sie Daten über den Arbeitsspeicher aus, was langsamer ist.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Passed: a sum of %1 is right on each ticked device, and takes %2 ms.</source>
        <translation>Bestanden: Eine Summe über %1 stimmt auf jedem gewählten Gerät und dauert %2 ms.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ListQuestion</name>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Drop a file or a folder here, to get a prediction for each of its samples.</source>
        <translation>Legen Sie hier eine Datei oder einen Ordner ab, um für jedes Beispiel darin eine Vorhersage zu erhalten.</translation>
    </message>
    <message>
        <source>Drop a file or a folder, or type its path</source>
        <translation>Datei oder Ordner ablegen oder den Pfad eingeben</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>The best items that a user does not have yet. Name one, or leave it open for all.</source>
        <translation>Die besten Artikel, die ein Nutzer noch nicht hat. Nennen Sie einen, oder lassen Sie das Feld für alle leer.</translation>
    </message>
    <message>
        <source>File of users, or of new users&apos; histories</source>
        <translation>Datei mit Nutzern oder Verläufen neuer Nutzer</translation>
    </message>
    <message>
        <source>New edges</source>
        <translation>Neue Kanten</translation>
    </message>
    <message>
        <source>The likeliest edges that the graph lacks. Name a node, or leave it open for all.</source>
        <translation>Die wahrscheinlichsten Kanten, die dem Graphen fehlen. Nennen Sie einen Knoten, oder lassen Sie das Feld für alle leer.</translation>
    </message>
    <message>
        <source>Predicted labels</source>
        <translation>Vorhergesagte Labels</translation>
    </message>
    <message>
        <source>The label that the model gives a node. Name one, or leave it open for all.</source>
        <translation>Das Label, das das Modell einem Knoten gibt. Nennen Sie einen, oder lassen Sie das Feld für alle leer.</translation>
    </message>
    <message>
        <source>File of nodes and labels, in place of the run&apos;s</source>
        <translation>Datei mit Knoten und Labels, statt der des Laufs</translation>
    </message>
    <message>
        <source>Completed triples</source>
        <translation>Ergänzte Tripel</translation>
    </message>
    <message>
        <source>Give a relation, and its head or its tail. The other end is ranked here.</source>
        <translation>Geben Sie eine Relation und ihr Subjekt oder Objekt an. Das andere Ende wird hier eingestuft.</translation>
    </message>
    <message>
        <source>File of triples with a ? for the head or the tail</source>
        <translation>Datei mit Tripeln mit ? als Subjekt oder Objekt</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Groups of vectors that lie close together. Their number can be left open.</source>
        <translation>Gruppen von Vektoren, die nah beieinander liegen. Ihre Anzahl kann offen bleiben.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>The vectors that are nearest to one. Name it, or leave it open for all.</source>
        <translation>Die Vektoren, die einem am nächsten liegen. Nennen Sie ihn, oder lassen Sie das Feld für alle leer.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Optional: ids, with a title beside each</source>
        <translation>Optional: IDs, jede mit einem Titel daneben</translation>
    </message>
    <message>
        <source>For the name</source>
        <translation>Für den Namen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Table of titles</source>
        <translation>Tabelle mit Titeln</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
</context>
<context>
    <name>ty::ui::Machines</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::MainWindow</name>
    <message>
        <source>Drop to import</source>
        <translation>Zum Importieren ablegen</translation>
    </message>
    <message>
        <source>You will see a preview first.</source>
        <translation>Sie sehen zuerst eine Vorschau.</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Der Arbeitsbereich konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Choose a workspace</source>
        <translation>Arbeitsbereich wählen</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Anderen Ordner wählen…</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Arbeitsbereich wird geöffnet…</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>Snapshot wird erstellt…</translation>
    </message>
    <message>
        <source>The window closes as soon as it is safely on the disk.</source>
        <translation>Das Fenster schließt sich, sobald er sicher auf dem Datenträger liegt.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ManualView</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>ty::ui::MapPanel</name>
    <message>
        <source>Colour by %1</source>
        <translation>Nach %1 einfärben</translation>
    </message>
    <message>
        <source>Colour by label</source>
        <translation>Farbe nach Label</translation>
    </message>
    <message>
        <source>Colour by error</source>
        <translation>Farbe nach Fehler</translation>
    </message>
    <message>
        <source>Colour by prediction</source>
        <translation>Farbe nach Vorhersage</translation>
    </message>
    <message>
        <source>Colour by confidence</source>
        <translation>Farbe nach Konfidenz</translation>
    </message>
    <message>
        <source>Colour by split</source>
        <translation>Farbe nach Aufteilung</translation>
    </message>
    <message>
        <source>Colour by degree</source>
        <translation>Farbe nach Grad</translation>
    </message>
    <message>
        <source>Colour by cluster</source>
        <translation>Farbe nach Cluster</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>UMAP in 3-D</source>
        <translation>UMAP in 3D</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA in 3-D</source>
        <translation>PCA in 3D</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>Filter hinzufügen</translation>
    </message>
    <message>
        <source>Attach a table…</source>
        <translation>Tabelle anhängen…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>New map run…</source>
        <translation>Neuer Kartenlauf…</translation>
    </message>
    <message>
        <source>More for this map</source>
        <translation>Mehr zu dieser Karte</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>%1 points at step %2</source>
        <translation>%1 Punkte bei Schritt %2</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>Sichtbar: %1</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>ty::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>ty::ui::ModelPicker</name>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Choosing a preset replaces the settings below.</source>
        <translation>Die Wahl einer Vorlage ersetzt die Einstellungen unten.</translation>
    </message>
</context>
<context>
    <name>ty::ui::MoreOptions</name>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Export at the end</source>
        <translation>Am Ende exportieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Most memory of each GPU</source>
        <translation>Höchster Speicher je GPU</translation>
    </message>
    <message>
        <source>Memory and export</source>
        <translation>Speicher und Export</translation>
    </message>
    <message>
        <source>Its ending picks the format: %1</source>
        <translation>Die Endung bestimmt das Format: %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::NameField</name>
    <message>
        <source>Type for suggestions</source>
        <translation>Tippen für Vorschläge</translation>
    </message>
</context>
<context>
    <name>ty::ui::NetEditor</name>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n Schicht</numerusform>
            <numerusform>%n Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>Undo all changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Type or paste the layers here.</source>
        <translation>Geben oder fügen Sie die Schichten hier ein.</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>Zu den Einstellungen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>Zur Zeile</translation>
    </message>
</context>
<context>
    <name>ty::ui::NewRunPage</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Starts when the ticked devices are free, and the run fits them.</source>
        <translation>Startet, wenn die gewählten Geräte frei sind und der Lauf auf sie passt.</translation>
    </message>
    <message>
        <source>No plan with these settings</source>
        <translation>Kein Plan mit diesen Einstellungen</translation>
    </message>
    <message>
        <source>No model here trains on this kind of dataset.</source>
        <translation>Kein Modell hier trainiert auf dieser Art von Datensatz.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Correct the marked settings</source>
        <translation>Korrigieren Sie die markierten Einstellungen</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>The run takes %1 steps, with up to %2 of main memory and %3 of disk.</source>
        <translation>Der Lauf braucht %1 Schritte, bis zu %2 Arbeitsspeicher und %3 auf dem Datenträger.</translation>
    </message>
    <message numerus="yes">
        <source>%n more got no run either.</source>
        <translation>
            <numerusform>%n weiterer erhielt ebenfalls keinen Lauf.</numerusform>
            <numerusform>%n weitere erhielten ebenfalls keinen Lauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>No run on “%1”: %2</source>
        <translation>Kein Lauf auf „%1“: %2</translation>
    </message>
    <message numerus="yes">
        <source>Start %n runs</source>
        <translation>
            <numerusform>%n Lauf starten</numerusform>
            <numerusform>%n Läufe starten</numerusform>
        </translation>
    </message>
    <message>
        <source>This release reads the source of “%1” differently. The run would use the earlier reading, which may be wrong.</source>
        <translation>Diese Version liest die Quelle von „%1“ anders. Der Lauf würde die frühere Lesart verwenden, die falsch sein kann.</translation>
    </message>
    <message>
        <source>Show the dataset</source>
        <translation>Datensatz anzeigen</translation>
    </message>
    <message>
        <source>Waiting for the download</source>
        <translation>Warten auf den Download</translation>
    </message>
    <message>
        <source>Name the pretrained model</source>
        <translation>Nennen Sie das vortrainierte Modell</translation>
    </message>
    <message>
        <source>Download the pretrained model first</source>
        <translation>Erst das vortrainierte Modell herunterladen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Choose the column to predict</source>
        <translation>Wählen Sie die Vorhersagespalte</translation>
    </message>
    <message>
        <source>Waiting for the link</source>
        <translation>Warten auf die Verbindung</translation>
    </message>
</context>
<context>
    <name>ty::ui::NotesEditor</name>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>What was this run for?</source>
        <translation>Wozu diente dieser Lauf?</translation>
    </message>
</context>
<context>
    <name>ty::ui::OptionsCard</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sweep over settings</source>
        <translation>Suchlauf über Einstellungen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>Name des Laufs</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Launch script…</source>
        <translation>Startskript…</translation>
    </message>
</context>
<context>
    <name>ty::ui::OverlayPlot</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::PlanBar</name>
    <message>
        <source>%1 on each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Does not fit: needs %1 of %2</source>
        <translation>Passt nicht: braucht %1 von %2</translation>
    </message>
    <message>
        <source>Needs %1 of %2, under a second</source>
        <translation>Braucht %1 von %2, unter einer Sekunde</translation>
    </message>
    <message>
        <source>Needs %1 of %2, about %3</source>
        <translation>Braucht %1 von %2, etwa %3</translation>
    </message>
</context>
<context>
    <name>ty::ui::Plot</name>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Nothing to plot yet</source>
        <translation>Noch nichts darzustellen</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::PointList</name>
    <message>
        <source>No point</source>
        <translation>Kein Punkt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>Am nächsten an %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>Nach Sinn</translation>
    </message>
    <message>
        <source>Click a point to see its nearest neighbours, or an entry of the legend to see its samples. Drag to move the map, scroll to zoom, and drag with Shift to lasso a region.</source>
        <translation>Klicken Sie auf einen Punkt, um seine nächsten Nachbarn zu sehen, oder auf einen Eintrag der Legende für seine Beispiele. Ziehen verschiebt die Karte, Scrollen zoomt, Ziehen mit Umschalt wählt einen Bereich per Lasso.</translation>
    </message>
    <message>
        <source>Export their vectors…</source>
        <translation>Ihre Vektoren exportieren…</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Closest in meaning</source>
        <translation>Dem Sinn nach am nächsten</translation>
    </message>
    <message>
        <source>In the region</source>
        <translation>Im Bereich</translation>
    </message>
    <message>
        <source>Export their vectors</source>
        <translation>Ihre Vektoren exportieren</translation>
    </message>
</context>
<context>
    <name>ty::ui::PredictPage</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose what to predict</source>
        <translation>Wählen, was vorhergesagt wird</translation>
    </message>
    <message>
        <source>Add each row&apos;s SHAP values</source>
        <translation>SHAP-Werte jeder Zeile anfügen</translation>
    </message>
    <message>
        <source>Show the layers</source>
        <translation>Schichten zeigen</translation>
    </message>
    <message>
        <source>Save to…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Vorhersagen speichern</translation>
    </message>
    <message>
        <source>Drop one file, or the folder that holds them all.</source>
        <translation>Legen Sie eine Datei ab, oder den Ordner, der alle enthält.</translation>
    </message>
    <message>
        <source>Save in “%1”</source>
        <translation>In „%1“ speichern</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. Save the list for all.</source>
        <translation>Dies sind die ersten %1 von %2 Zeilen. Speichern Sie die Liste, um alle zu erhalten.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Die Liste ist leer.</translation>
    </message>
    <message>
        <source>Predictions for %1</source>
        <translation>Vorhersagen für %1</translation>
    </message>
    <message>
        <source>Held-out samples, as predicted before the model had seen them</source>
        <translation>Zurückgehaltene Beispiele, vorhergesagt, bevor das Modell sie sah</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::PredictionCard</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Selected sample</source>
        <translation>Gewähltes Beispiel</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>Selbst ausprobieren</translation>
    </message>
    <message>
        <source>%1 sure</source>
        <translation>%1 sicher</translation>
    </message>
    <message>
        <source>For and against</source>
        <translation>Dafür und dagegen</translation>
    </message>
    <message>
        <source>Raises and lowers</source>
        <translation>Erhöht und senkt</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
</context>
<context>
    <name>ty::ui::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnose kopieren</translation>
    </message>
    <message>
        <source>For a bug report: the release, the system, the devices and the latest failures.</source>
        <translation>Für einen Fehlerbericht: Version, System, Geräte und die letzten Fehler.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>German and Chinese are machine-translated, and may have mistakes.</source>
        <translation>Deutsch und Chinesisch sind maschinell übersetzt und können Fehler enthalten.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The language changes when you next open Trainyard.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Trainyard.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Remove the selected runs</source>
        <translation>Gewählte Läufe entfernen</translation>
    </message>
    <message>
        <source>Close the side pane</source>
        <translation>Seitenbereich schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Copied the diagnostics. Read them before you share them.</source>
        <translation>Die Diagnose wurde kopiert. Lesen Sie sie, bevor Sie sie weitergeben.</translation>
    </message>
    <message>
        <source>In a CSV, keeps a spreadsheet from running a name such as =A1.</source>
        <translation>Verhindert bei CSV, dass eine Tabellenkalkulation einen Namen wie =A1 ausführt.</translation>
    </message>
    <message>
        <source>Escape formulas</source>
        <translation>Formeln maskieren</translation>
    </message>
</context>
<context>
    <name>ty::ui::PreviewTable</name>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>ty::ui::ProblemBanner</name>
    <message>
        <source>Which column do you want to predict? Click it below.</source>
        <translation>Welche Spalte möchten Sie vorhersagen? Klicken Sie sie unten an.</translation>
    </message>
    <message>
        <source>Show the field</source>
        <translation>Feld zeigen</translation>
    </message>
</context>
<context>
    <name>ty::ui::ProfileTabs</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>These files were left out.</source>
        <translation>Diese Dateien wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation>Unlesbare Dateien</translation>
    </message>
</context>
<context>
    <name>ty::ui::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>The page holds the run&apos;s curves, results, settings and origin, and needs no other file.</source>
        <translation>Die Seite enthält Kurven, Ergebnisse, Einstellungen und Herkunft des Laufs und braucht keine weitere Datei.</translation>
    </message>
    <message>
        <source>Write to…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Bericht schreiben</translation>
    </message>
</context>
<context>
    <name>ty::ui::RestorePane</name>
    <message>
        <source>Restore step %1</source>
        <translation>Schritt %1 wiederherstellen</translation>
    </message>
    <message>
        <source>The snapshot is verified first.</source>
        <translation>Der Snapshot wird zuerst geprüft.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>In this run</source>
        <translation>In diesem Lauf</translation>
    </message>
    <message>
        <source>As a new run</source>
        <translation>Als neuer Lauf</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>This run stays as it is.</source>
        <translation>Dieser Lauf bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Stop the run first.</source>
        <translation>Stoppen Sie zuerst den Lauf.</translation>
    </message>
    <message>
        <source>Its later snapshots are set aside.</source>
        <translation>Seine späteren Snapshots werden beiseitegelegt.</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>Name des Laufs</translation>
    </message>
    <message>
        <source>The run is back at step %1.</source>
        <translation>Der Lauf steht wieder bei Schritt %1.</translation>
    </message>
    <message>
        <source>This new run stands where “%1” stood at step %2.</source>
        <translation>Dieser neue Lauf steht dort, wo „%1“ bei Schritt %2 stand.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResultDetails</name>
    <message>
        <source>This model</source>
        <translation>Dieses Modell</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichswert</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>“%1”, the mistakes first</source>
        <translation>„%1“, die Fehler zuerst</translation>
    </message>
    <message>
        <source>“%1” predicted as “%2”</source>
        <translation>„%1“ als „%2“ vorhergesagt</translation>
    </message>
    <message>
        <source>Mistakes, the most confident first</source>
        <translation>Fehler, die sichersten zuerst</translation>
    </message>
    <message>
        <source>The largest errors first</source>
        <translation>Die größten Fehler zuerst</translation>
    </message>
    <message>
        <source>Every sample got its right class.</source>
        <translation>Jedes Beispiel erhielt die richtige Klasse.</translation>
    </message>
    <message>
        <source>There is no such sample.</source>
        <translation>Es gibt kein solches Beispiel.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResultsPage</name>
    <message>
        <source>Evaluate…</source>
        <translation>Auswerten…</translation>
    </message>
    <message>
        <source>Check my data</source>
        <translation>Daten prüfen</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Try the model</source>
        <translation>Modell ausprobieren</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichswert</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Scores appear here when the run finishes. Its newest snapshot can be evaluated before that.</source>
        <translation>Bewertungen erscheinen hier, wenn der Lauf fertig ist. Sein neuester Snapshot lässt sich schon vorher auswerten.</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>On the test data</source>
        <translation>Auf den Testdaten</translation>
    </message>
    <message>
        <source>On the validation data</source>
        <translation>Auf den Validierungsdaten</translation>
    </message>
    <message>
        <source>On the held-out data</source>
        <translation>Auf den zurückgehaltenen Daten</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::ResumePane</name>
    <message>
        <source>Train further</source>
        <translation>Weitertrainieren</translation>
    </message>
    <message>
        <source>Goes on from the newest good snapshot. Lengths count from the run&apos;s start, so raise them to train for longer.</source>
        <translation>Setzt beim neuesten intakten Snapshot fort. Längen zählen ab dem Beginn des Laufs; erhöhen Sie sie also, um länger zu trainieren.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
</context>
<context>
    <name>ty::ui::RowEditor</name>
    <message>
        <source>Type a text</source>
        <translation>Text eingeben</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunFigures</name>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Mittleres Tempo</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>Trainingszeit</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>Max. GPU-Speicher</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunMenu</name>
    <message>
        <source>More for this run</source>
        <translation>Mehr zu diesem Lauf</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>Klonen…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Bericht schreiben…</translation>
    </message>
    <message>
        <source>Show its sweep</source>
        <translation>Suchlauf zeigen</translation>
    </message>
    <message>
        <source>Copied the command that trains “%1” again.</source>
        <translation>Der Befehl, der „%1“ erneut trainiert, wurde kopiert.</translation>
    </message>
    <message>
        <source>Improve this</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPage</name>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Train further…</source>
        <translation>Weitertrainieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Reading the curves…</source>
        <translation>Kurven werden gelesen…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Gives up what was trained since the last snapshot.</source>
        <translation>Verwirft, was seit dem letzten Snapshot trainiert wurde.</translation>
    </message>
    <message>
        <source>Takes a snapshot and frees the device. The run can be resumed later.</source>
        <translation>Erstellt einen Snapshot und gibt das Gerät frei. Der Lauf kann später fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Save to another folder…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Change and try again…</source>
        <translation>Ändern und wiederholen…</translation>
    </message>
    <message>
        <source>Discard?</source>
        <translation>Verwerfen?</translation>
    </message>
    <message>
        <source>Give up what was trained since the last snapshot?</source>
        <translation>Verwerfen, was seit dem letzten Snapshot trainiert wurde?</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Choose a folder for the snapshots</source>
        <translation>Ordner für die Snapshots wählen</translation>
    </message>
    <message>
        <source>From now on, snapshots go to %1.</source>
        <translation>Snapshots werden ab jetzt in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Launch script…</source>
        <translation>Startskript…</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunPlots</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Show the whole curve</source>
        <translation>Ganze Kurve zeigen</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log-Skala</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunRemover</name>
    <message>
        <source>Remove anyway</source>
        <translation>Trotzdem entfernen</translation>
    </message>
    <message>
        <source>Removed “%1” with its snapshots.</source>
        <translation>„%1“ wurde samt Snapshots entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n runs with their snapshots.</source>
        <translation>
            <numerusform>%n Lauf wurde samt Snapshots entfernt.</numerusform>
            <numerusform>%n Läufe wurden samt Snapshots entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunTabs</name>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>Daten-Fingerabdruck</translation>
    </message>
    <message>
        <source>Trainyard version</source>
        <translation>Trainyard-Version</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Suchlauf</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunViews</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>ty::ui::RunsPage</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Search names, tags and notes</source>
        <translation>Namen, Tags, Notizen suchen</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>Snapshot öffnen…</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>A run trains one model on one dataset. Its curves, log and snapshots stay here.</source>
        <translation>Ein Lauf trainiert ein Modell auf einem Datensatz. Seine Kurven, sein Protokoll und seine Snapshots bleiben hier.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No run matches “%1”.</source>
        <translation>Kein Lauf passt zu „%1“.</translation>
    </message>
    <message>
        <source>1 run in this workspace</source>
        <translation>1 Lauf in diesem Arbeitsbereich</translation>
    </message>
    <message numerus="yes">
        <source>%n runs in this workspace</source>
        <translation>
            <numerusform>%n Lauf in diesem Arbeitsbereich</numerusform>
            <numerusform>%n Läufe in diesem Arbeitsbereich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shown</source>
        <translation>
            <numerusform>%n angezeigt</numerusform>
            <numerusform>%n angezeigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n läuft</numerusform>
            <numerusform>%n laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n wartet</numerusform>
            <numerusform>%n warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop the run before removing it.</source>
        <translation>Stoppen Sie den Lauf, bevor Sie ihn entfernen.</translation>
    </message>
    <message>
        <source>Select from 2 to %1 runs, with Ctrl or Shift.</source>
        <translation>Wählen Sie mit Strg oder Umschalt 2 bis %1 Läufe.</translation>
    </message>
    <message>
        <source>Open a snapshot&apos;s folder</source>
        <translation>Ordner eines Snapshots öffnen</translation>
    </message>
    <message>
        <source>Sweep %1 (%2)</source>
        <translation>Suchlauf %1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In groups</source>
        <translation>In Gruppen</translation>
    </message>
    <message>
        <source>By dataset and sweep. A double click on a sweep opens its page.</source>
        <translation>Nach Datensatz und Suchlauf. Ein Doppelklick auf einen Suchlauf öffnet seine Seite.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::SampleView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation>Beispiele speichern</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>ty::ui::Server</name>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
</context>
<context>
    <name>ty::ui::ServerBrowser</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Choose this folder</source>
        <translation>Diesen Ordner auswählen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>In diesem Ordner gibt es nichts auszuwählen.</translation>
    </message>
</context>
<context>
    <name>ty::ui::ServerCard</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnose kopieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes it out of this list. Its runs go on, and its files stay.</source>
        <translation>Entfernt ihn aus dieser Liste. Seine Läufe gehen weiter, und seine Dateien bleiben.</translation>
    </message>
    <message>
        <source>The server&apos;s system and devices, and the libraries that it lacks.</source>
        <translation>System und Geräte des Servers sowie die Bibliotheken, die ihm fehlen.</translation>
    </message>
    <message>
        <source>Copied the diagnostics. Read them before you share them.</source>
        <translation>Die Diagnose wurde kopiert. Lesen Sie sie, bevor Sie sie weitergeben.</translation>
    </message>
</context>
<context>
    <name>ty::ui::SettingsForm</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
</context>
<context>
    <name>ty::ui::SidePane</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ty::ui::Sidebar</name>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Zwischen Hell und Dunkel wechseln</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>ty::ui::SnapshotBrowser</name>
    <message>
        <source>Not verified</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Damaged: %1</source>
        <translation>Beschädigt: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Trained for</source>
        <translation>Trainingszeit</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>No snapshot yet. One is taken at intervals, and when the run stops or finishes.</source>
        <translation>Noch kein Snapshot. Einer wird in Abständen erstellt und wenn der Lauf stoppt oder fertig ist.</translation>
    </message>
    <message>
        <source>Take one now</source>
        <translation>Jetzt erstellen</translation>
    </message>
    <message>
        <source>Show tensors</source>
        <translation>Tensoren zeigen</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Export its model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Copy to a folder…</source>
        <translation>In Ordner kopieren…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>The snapshot at step %1 is damaged: %2</source>
        <translation>Der Snapshot bei Schritt %1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>Restore step %1…</source>
        <translation>Schritt %1 wiederherstellen…</translation>
    </message>
    <message>
        <source>Every byte is as it was written, and every number is finite.</source>
        <translation>Jedes Byte ist so, wie es geschrieben wurde, und jede Zahl ist endlich.</translation>
    </message>
    <message>
        <source>The dataset still matches.</source>
        <translation>Der Datensatz stimmt noch überein.</translation>
    </message>
    <message>
        <source>Copy the snapshot to</source>
        <translation>Snapshot kopieren nach</translation>
    </message>
    <message>
        <source>Wrote %1. On any computer, “Open a snapshot…” makes a run of it.</source>
        <translation>%1 geschrieben. „Snapshot öffnen…“ macht daraus auf jedem Computer einen Lauf.</translation>
    </message>
    <message>
        <source>Delete the snapshot at step %1? It cannot be brought back.</source>
        <translation>Den Snapshot bei Schritt %1 löschen? Er lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Finished model</source>
        <translation>Fertiges Modell</translation>
    </message>
</context>
<context>
    <name>ty::ui::SnapshotPicker</name>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>Newest snapshot</source>
        <translation>Neuester Snapshot</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>ty::ui::SweepCard</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Stop weak runs early</source>
        <translation>Schwache Läufe früh stoppen</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>Art der Suche</translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation>Jede Kombination</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>Zufallsauswahl</translation>
    </message>
    <message>
        <source>A run that is behind the median of the others, a quarter or half of the way, is stopped.</source>
        <translation>Ein Lauf, der nach einem Viertel oder der Hälfte hinter dem Median der anderen liegt, wird gestoppt.</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Suchlauf</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Variierte Einstellung</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Zu testende Werte</translation>
    </message>
    <message>
        <source>Leave this setting out</source>
        <translation>Diese Einstellung weglassen</translation>
    </message>
    <message>
        <source>List values with commas between, or give a range: low..high, or low..high:log.</source>
        <translation>Trennen Sie Werte durch Kommas oder geben Sie einen Bereich an: min..max oder min..max:log.</translation>
    </message>
    <message>
        <source>List values with commas between. The other settings are as below.</source>
        <translation>Trennen Sie Werte durch Kommas. Die übrigen Einstellungen gelten wie unten.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Give a setting some values to try.</source>
        <translation>Geben Sie einer Einstellung Werte zum Testen.</translation>
    </message>
    <message>
        <source>This makes one run.</source>
        <translation>Das ergibt einen Lauf.</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n runs, which share the ticked devices.</source>
        <translation>
            <numerusform>Das ergibt %n Lauf, der die gewählten Geräte nutzt.</numerusform>
            <numerusform>Das ergibt %n Läufe, die sich die gewählten Geräte teilen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ty::ui::TaskPane</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
</context>
<context>
    <name>ty::ui::TopologyView</name>
    <message>
        <source>No peer</source>
        <translation>Kein Peer</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 zu %2: %3</translation>
    </message>
</context>
<context>
    <name>ty::ui::WelcomePage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Bring some data, pick a model and a device, and watch it train.</source>
        <translation>Bringen Sie Daten mit, wählen Sie Modell und Gerät und sehen Sie beim Training zu.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>1,600 small pictures of four shapes, for a network to tell apart.</source>
        <translation>1.600 kleine Bilder von vier Formen, die ein Netz unterscheiden soll.</translation>
    </message>
    <message>
        <source>Or try a made-up sample</source>
        <translation>Oder ein erfundenes Beispiel testen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Welcome to Trainyard</source>
        <translation>Willkommen bei Trainyard</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Harvests</source>
        <translation>Ernten</translation>
    </message>
    <message>
        <source>A table of 3,000 fields, for trees to predict each one&apos;s harvest.</source>
        <translation>Eine Tabelle mit 3.000 Feldern, deren Ernte Bäume vorhersagen sollen.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>A knowledge graph of 560 relatives, for a model to complete.</source>
        <translation>Ein Wissensgraph über 560 Verwandte, den ein Modell ergänzen soll.</translation>
    </message>
    <message>
        <source>Drop pictures, texts, a table or a graph here</source>
        <translation>Bilder, Texte, eine Tabelle oder einen Graphen hier ablegen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>400 messages to a shop, for a pretrained model to sort by team.</source>
        <translation>400 Nachrichten an einen Laden, die ein vortrainiertes Modell Teams zuordnen soll.</translation>
    </message>
    <message>
        <source>Films</source>
        <translation>Filme</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Aufsätze</translation>
    </message>
    <message>
        <source>1,200 papers that cite each other, for a graph network to tell their fields.</source>
        <translation>1.200 Aufsätze, die einander zitieren. Ein Graphnetz erkennt ihr Fach.</translation>
    </message>
    <message>
        <source>Ratings by 800 viewers, for a recommender to learn from.</source>
        <translation>Bewertungen von 800 Zuschauern, aus denen ein Empfehlungsmodell lernt.</translation>
    </message>
    <message>
        <source>A folder with a subfolder for each class, a CSV file, ratings, edges, triples or vectors. A run file, a Caffe solver or a GraphVite file opens as it is.</source>
        <translation>Ein Ordner mit einem Unterordner je Klasse, eine CSV-Datei, Bewertungen, Kanten, Tripel oder Vektoren. Laufdateien, Caffe-Solver und GraphVite-Dateien öffnen sich direkt.</translation>
    </message>
    <message>
        <source>Or type a path or a pattern, such as ~/logs/part-*.csv</source>
        <translation>Oder Pfad oder Muster eingeben, etwa ~/logs/part-*.csv</translation>
    </message>
    <message>
        <source>A path or a pattern to import</source>
        <translation>Ein Pfad oder Muster zum Importieren</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>Auf einem Server</translation>
    </message>
    <message>
        <source>Import from %1</source>
        <translation>Von %1 importieren</translation>
    </message>
</context>
<context>
    <name>ty::ui::WindowCloser</name>
    <message>
        <source>The window stays open, since this run exists only in memory. Save it elsewhere, or discard it.</source>
        <translation>Das Fenster bleibt offen, da dieser Lauf nur im Speicher existiert. Speichern Sie ihn woanders oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>Close Trainyard?</source>
        <translation>Trainyard schließen?</translation>
    </message>
    <message>
        <source>A run has not ended yet.</source>
        <translation>Ein Lauf ist noch nicht beendet.</translation>
    </message>
    <message numerus="yes">
        <source>%n runs have not ended yet.</source>
        <translation>
            <numerusform>%n Lauf ist noch nicht beendet.</numerusform>
            <numerusform>%n Läufe sind noch nicht beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the background, training goes on without the window, and shows again when you open it. A stopped run can be resumed later.</source>
        <translation>Im Hintergrund läuft das Training ohne das Fenster weiter und erscheint wieder, wenn Sie es öffnen. Ein gestoppter Lauf kann später fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Keep training in the background</source>
        <translation>Im Hintergrund weitertrainieren</translation>
    </message>
    <message>
        <source>Snapshot and stop</source>
        <translation>Snapshot und Stopp</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Training on %1 goes on without the window, and shows again when you open it.</source>
        <translation>Das Training auf %1 geht ohne das Fenster weiter und erscheint wieder, wenn Sie es öffnen.</translation>
    </message>
    <message>
        <source>But the link is down, so what you have asked since has not arrived.</source>
        <translation>Die Verbindung ist aber unterbrochen, und was Sie seither verlangt haben, ist nicht angekommen.</translation>
    </message>
    <message>
        <source>Stop this computer&apos;s runs</source>
        <translation>Lokale Läufe stoppen</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fenster schließen</translation>
    </message>
</context>
<context>
    <name>ty::ui::WorkspaceView</name>
    <message>
        <source>“%1” has finished</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>The run “%1” cannot save. %2</source>
        <translation>Der Lauf „%1“ kann nicht speichern. %2</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Let this import finish, or cancel it, before starting another.</source>
        <translation>Warten Sie das Ende dieses Imports ab oder brechen Sie ihn ab, bevor Sie einen weiteren starten.</translation>
    </message>
    <message>
        <source>Drop one file at a time. If these are parts of one dataset, drop the folder that holds them.</source>
        <translation>Legen Sie jeweils nur eine Datei ab. Falls es Teile eines Datensatzes sind, legen Sie deren Ordner ab.</translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation>„%1“ ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Resume as imported</source>
        <translation>Wie importiert fortsetzen</translation>
    </message>
    <message>
        <source>The run “%1” failed: %2</source>
        <translation>Der Lauf „%1“ ist fehlgeschlagen: %2</translation>
    </message>
</context>
</TS>
