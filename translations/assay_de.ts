<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Assay</name>
    <message>
        <source>%1 (%2 or more)</source>
        <translation>%1 (%2 oder mehr)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 (above %2)</source>
        <translation>%1 (über %2)</translation>
    </message>
    <message>
        <source>%1 (before review: %2)</source>
        <translation>%1 (vor der Durchsicht: %2)</translation>
    </message>
    <message>
        <source>%1 (below %2)</source>
        <translation>%1 (unter %2)</translation>
    </message>
    <message>
        <source>%1 (up to %2)</source>
        <translation>%1 (bis %2)</translation>
    </message>
    <message>
        <source>%1 and %2 (line %3) demand incompatible outputs where %4</source>
        <translation>%1 und %2 (Zeile %3) verlangen unvereinbare Ausgaben, wenn gilt: %4</translation>
    </message>
    <message>
        <source>%1 box of a fitting class overlaps the thing by %2 or more, with a confidence of %3 or more</source>
        <translation>%1 Rahmen einer passenden Klasse überlappt das Objekt zu mindestens %2, mit einer Konfidenz von mindestens %3</translation>
    </message>
    <message>
        <source>%1 cannot be run: &apos;%2&apos; moves or hides what is to be detected</source>
        <translation>%1 kann nicht ausgeführt werden: &apos;%2&apos; verschiebt oder verdeckt, was erkannt werden soll</translation>
    </message>
    <message>
        <source>%1 cannot be run: no labeler finds each %2 in an image</source>
        <translation>%1 lässt sich nicht ausführen: Kein Labeler findet jedes Objekt der Art „%2“ in einem Bild</translation>
    </message>
    <message>
        <source>%1 gets no adapter, as only %2 training images meet it.</source>
        <translation>%1 erhält keinen Adapter, da nur %2 Trainingsbilder die Vorbedingung erfüllen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 words</source>
        <translation>%1 hat mehr als %2 Wörter</translation>
    </message>
    <message>
        <source>%1 has no &apos;shall&apos;; write &apos;If ..., then the model shall ...&apos;</source>
        <translation>%1 enthält kein „shall“; schreiben Sie „If ..., then the model shall ...“</translation>
    </message>
    <message>
        <source>%1 images cannot be read, and count nowhere: %2%3</source>
        <translation>%1 Bilder sind nicht lesbar und zählen nirgends: %2%3</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>Bilder mit %1</translation>
    </message>
    <message>
        <source>%1 in run %2 (outdated)</source>
        <translation>%1 in Lauf %2 (veraltet)</translation>
    </message>
    <message>
        <source>%1 in run %2</source>
        <translation>%1 in Lauf %2</translation>
    </message>
    <message>
        <source>%1 inputs in %2 tests</source>
        <translation>%1 Eingaben in %2 Tests</translation>
    </message>
    <message>
        <source>%1 inputs; KS distance %2, p = %3</source>
        <translation>%1 Eingaben; KS-Abstand %2, p = %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is a program, and can do all that you can on this machine. Run it only if you trust where it came from.</source>
        <translation>%1 ist ein Programm und kann auf diesem Rechner alles, was Sie können. Führen Sie es nur aus, wenn Sie seiner Herkunft vertrauen.</translation>
    </message>
    <message>
        <source>%1 is above %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is not an edge of a band of &apos;%2&apos;; the edges are %3</source>
        <translation>%1 ist keine Bereichsgrenze von „%2“; die Grenzen sind %3</translation>
    </message>
    <message>
        <source>%1 is still a draft</source>
        <translation>%1 ist noch ein Entwurf</translation>
    </message>
    <message>
        <source>%1 looks %2 s ahead, but the horizon is %3 s; shorten the formula or raise &apos;horizon&apos;</source>
        <translation>%1 blickt %2 s voraus, aber der Horizont beträgt %3 s; kürzen Sie die Formel oder erhöhen Sie „horizon“</translation>
    </message>
    <message>
        <source>%1 must end with a full stop</source>
        <translation>%1 muss mit einem Punkt enden</translation>
    </message>
    <message>
        <source>%1 needs at least %2 independent tests to hold</source>
        <translation>%1 braucht mindestens %2 unabhängige Tests, um zu gelten</translation>
    </message>
    <message>
        <source>%1 needs review: its source in %2 has changed</source>
        <translation>%1 muss durchgesehen werden: Die Quelle in %2 hat sich geändert</translation>
    </message>
    <message>
        <source>%1 needs review: its source is no longer in %2</source>
        <translation>%1 muss durchgesehen werden: Die Quelle steht nicht mehr in %2</translation>
    </message>
    <message>
        <source>%1 new simulations took %2, and the strategy %3.</source>
        <translation>%1 neue Simulationen dauerten %2, die Strategie %3.</translation>
    </message>
    <message>
        <source>%1 of %2 fail where the %3 is at least %4</source>
        <translation>%1 von %2 scheitern, wenn „%3“ mindestens %4 ist</translation>
    </message>
    <message>
        <source>%1 of %2 fail where the %3 is below %4</source>
        <translation>%1 von %2 scheitern, wenn „%3“ unter %4 liegt</translation>
    </message>
    <message>
        <source>%1 of %2 recent traces violate it. The worst:</source>
        <translation>%1 von %2 jüngsten Verläufen verletzen sie. Der schlechteste:</translation>
    </message>
    <message>
        <source>%1 of %2 tests got no answer</source>
        <translation>%1 von %2 Tests blieben ohne Antwort</translation>
    </message>
    <message>
        <source>%1 of %2 tests</source>
        <translation>%1 von %2 Tests</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed</source>
        <translation>%1 von %2 gültigen Tests gescheitert</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed, and review accepted them</source>
        <translation>%1 von %2 gültigen Tests gescheitert und in der Durchsicht geduldet</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed, on data whose role is not &apos;test&apos;</source>
        <translation>%1 von %2 gültigen Tests gescheitert, auf Daten ohne die Rolle „test“</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed, so the pass rate is at least %3</source>
        <translation>%1 von %2 gültigen Tests gescheitert; die Erfolgsquote ist also mindestens %3</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed, so the pass rate is below %3</source>
        <translation>%1 von %2 gültigen Tests gescheitert; die Erfolgsquote liegt also unter %3</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed, which does not put the pass rate below %3</source>
        <translation>%1 von %2 gültigen Tests gescheitert; das belegt keine Erfolgsquote unter %3</translation>
    </message>
    <message>
        <source>%1 of %2 valid tests failed; the pass rate may be on either side of %3</source>
        <translation>%1 von %2 gültigen Tests gescheitert; die Erfolgsquote kann über oder unter %3 liegen</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 or one of %2 more</source>
        <translation>%1 oder eines von %2 weiteren</translation>
    </message>
    <message>
        <source>%1 states by %2</source>
        <translation>%1 Zustände durch %2</translation>
    </message>
    <message>
        <source>%1 tests gave no whole trace, as after a crash, a hang or NaN</source>
        <translation>%1 Tests lieferten keinen vollständigen Verlauf, etwa nach Absturz, Stillstand oder NaN</translation>
    </message>
    <message>
        <source>%1 training images of %2 take more than the limit of %3 bytes; [images] can resize them</source>
        <translation>%1 Trainingsbilder im Format %2 überschreiten die Grenze von %3 Bytes; [images] kann sie verkleinern</translation>
    </message>
    <message>
        <source>%1 would change its meaning under that name</source>
        <translation>%1 würde mit diesem Namen etwas anderes bedeuten</translation>
    </message>
    <message>
        <source>%1 · partial</source>
        <translation>%1 · unvollständig</translation>
    </message>
    <message>
        <source>%1, among other layers that the file&apos;s own runtime runs</source>
        <translation>%1, zwischen anderen Schichten, die die eigene Laufzeit der Datei ausführt</translation>
    </message>
    <message>
        <source>%1, at a distance of %2</source>
        <translation>%1, im Abstand %2</translation>
    </message>
    <message>
        <source>%1, doubted</source>
        <translation>%1, unsicher</translation>
    </message>
    <message>
        <source>%1, margin %2</source>
        <translation>%1, Spielraum %2</translation>
    </message>
    <message>
        <source>%1, rendered</source>
        <translation>%1, gerendert</translation>
    </message>
    <message>
        <source>%1, test %2</source>
        <translation>%1, Test %2</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1, war %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1: %2 in a sample of %3 from %4</source>
        <translation>%1: %2 in einer Stichprobe von %3 aus %4</translation>
    </message>
    <message>
        <source>%1: %2 of %3 fresh tests fail</source>
        <translation>%1: %2 von %3 neuen Tests scheitern</translation>
    </message>
    <message>
        <source>%1: %2 of %3 held-out tests fail</source>
        <translation>%1: %2 von %3 zurückgehaltenen Tests scheitern</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>%1: %2 of the search&apos;s %3 tests here fail</source>
        <translation>%1: Hier schlagen %2 der %3 Tests der Suche fehl</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1; %2 were exported for retraining and count in no rate</source>
        <translation>%1; %2 wurden zum Nachtrainieren exportiert und zählen in keiner Quote</translation>
    </message>
    <message>
        <source>%1; check its scaling, channel order and resizing in assay.toml, or remove &apos;expected_outputs&apos; if it is another model</source>
        <translation>%1; prüfen Sie Skalierung, Kanalreihenfolge und Größenanpassung in assay.toml, oder entfernen Sie &apos;expected_outputs&apos;, wenn es ein anderes Modell ist</translation>
    </message>
    <message>
        <source>%1; in groups, they are worth %2 independent ones</source>
        <translation>%1; in Gruppen sind sie so viel wert wie %2 unabhängige</translation>
    </message>
    <message>
        <source>%1; the data has about %2.</source>
        <translation>%1; die Daten enthalten etwa %2.</translation>
    </message>
    <message>
        <source>%1; the mildest failing change is %2</source>
        <translation>%1; die mildeste fehlschlagende Änderung ist %2</translation>
    </message>
    <message>
        <source>%1; they agree with this under [subject] in assay.toml: %2</source>
        <translation>%1; sie stimmen überein mit dieser Angabe unter [subject] in assay.toml: %2</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes within the series &apos;%2&apos;</source>
        <translation>&apos;%1&apos; ändert sich innerhalb der Reihe &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 columns, and the first series has %3</source>
        <translation>&apos;%1&apos; hat %2 Spalten, die erste Reihe aber %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no default value, so it needs a range, such as --range %1=0:1</source>
        <translation>„%1“ hat keinen Vorgabewert und braucht daher einen Bereich, etwa --range %1=0:1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no group</source>
        <translation>&apos;%1&apos; hat keine Gruppe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value at the time %2</source>
        <translation>„%1“ hat zur Zeit %2 keinen Wert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; is not a finite number</source>
        <translation>„%1“ in der Spalte „%2“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; is not a number</source>
        <translation>&apos;%1&apos; in der Spalte &apos;%2&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; is not yes or no, true or false, 1, 0 or -1</source>
        <translation>„%1“ in der Spalte „%2“ ist keiner der Werte yes, no, true, false, 1, 0 oder -1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 of &apos;%3&apos;: %4</source>
        <translation>„%1“ ist %2 von „%3“: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the first image is %3; [images] in assay.toml can resize them all</source>
        <translation>„%1“ ist %2, das erste Bild aber %3; [images] in assay.toml kann alle auf eine Größe bringen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a parameter, so it must have one value throughout</source>
        <translation>„%1“ ist ein Parameter und muss daher durchweg denselben Wert haben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output, and a precondition speaks of inputs; use &apos;when&apos; or &apos;while&apos;</source>
        <translation>„%1“ ist eine Ausgabe, eine Vorbedingung spricht aber von Eingaben; verwenden Sie „when“ oder „while“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice</source>
        <translation>„%1“ ist doppelt definiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left over</source>
        <translation>„%1“ bleibt übrig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, or is no part of a plain RNN, GRU, LSTM or dense layer; bare weights do not say how it is used, so export the model as ONNX or TorchScript</source>
        <translation>&apos;%1&apos; fehlt oder gehört zu keiner einfachen RNN-, GRU-, LSTM- oder dichten Schicht; bloße Gewichte sagen nicht, wie es verwendet wird, also das Modell als ONNX oder TorchScript exportieren</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no input of the FMU, so it cannot be a signal; list it under &apos;parameters&apos;</source>
        <translation>„%1“ ist keine Eingabe der FMU und kann daher kein Signal sein; führen Sie den Namen unter „parameters“ auf</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range; write NAME=LOW:HIGH, such as mass=1:2.5</source>
        <translation>„%1“ ist kein Bereich; schreiben Sie NAME=UNTEN:OBEN, etwa mass=1:2.5</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a path, such as &apos;ego -isIn-&gt; * &lt;-isIn- vehicle&apos;; arrows need spaces around them</source>
        <translation>&apos;%1&apos; ist kein Pfad wie &apos;ego -isIn-&gt; * &lt;-isIn- vehicle&apos;; Pfeile brauchen Leerzeichen auf beiden Seiten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an ordered feature, so it cannot be compared</source>
        <translation>„%1“ ist kein geordnetes Merkmal und lässt sich nicht vergleichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of: %2</source>
        <translation>„%1“ ist keines von: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a row of totals; remove it</source>
        <translation>„%1“ sieht nach einer Summenzeile aus; entfernen Sie sie</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have %2 names at most</source>
        <translation>„%1“ darf höchstens %2 Namen haben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of tables or of names in quotes</source>
        <translation>„%1“ muss eine Liste von Tabellen oder von Namen in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list of texts in quotes</source>
        <translation>„%1“ muss eine Liste von Texten in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number</source>
        <translation>„%1“ muss eine Zahl sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation>„%1“ muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number</source>
        <translation>„%1“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3, not %4</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one of %2, not &apos;%3&apos;</source>
        <translation>„%1“ muss eines von %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes</source>
        <translation>„%1“ muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false</source>
        <translation>„%1“ muss true oder false sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be two rising numbers from %2 to %3</source>
        <translation>&apos;%1&apos; braucht zwei aufsteigende Zahlen von %2 bis %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must come from one of %2</source>
        <translation>&apos;%1&apos; muss aus genau einem hiervon stammen: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must have from 1 to %2 terms</source>
        <translation>„%1“ muss 1 bis %2 Begriffe haben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names more than one thing</source>
        <translation>„%1“ bezeichnet mehr als eine Sache</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &apos;min&apos; and &apos;max&apos;</source>
        <translation>„%1“ braucht „min“ und „max“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs bands on a number of the system, or the categories of a parameter as terms</source>
        <translation>„%1“ braucht Bänder auf einer Zahl des Systems oder die Kategorien eines Parameters als Begriffe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs one number, or three</source>
        <translation>&apos;%1&apos; braucht eine Zahl oder drei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs {} where each term&apos;s name goes</source>
        <translation>„%1“ braucht {} an der Stelle des Begriffs</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes finite numbers only</source>
        <translation>„%1“ nimmt nur endliche Zahlen an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would have too few terms; remove the feature instead</source>
        <translation>„%1“ hätte zu wenige Begriffe; entfernen Sie stattdessen das Merkmal</translation>
    </message>
    <message>
        <source>&apos;and&apos; and &apos;or&apos; are mixed; add brackets, as in &apos;(A and B) or C&apos; or &apos;A and (B or C)&apos;</source>
        <translation>„and“ und „or“ sind gemischt; setzen Sie Klammern wie in „(A and B) or C“ oder „A and (B or C)“</translation>
    </message>
    <message>
        <source>&apos;and&apos; and &apos;or&apos; are mixed; write &apos;(%1)&apos;, or start a new clause where it should end</source>
        <translation>„and“ und „or“ sind gemischt; schreiben Sie „(%1)“ oder beginnen Sie an seinem Ende einen neuen Teilsatz</translation>
    </message>
    <message>
        <source>&apos;and&apos; and &apos;or&apos; are mixed; write either &apos;%1&apos; or &apos;%2&apos;</source>
        <translation>„and“ und „or“ sind gemischt; schreiben Sie entweder „%1“ oder „%2“</translation>
    </message>
    <message>
        <source>&apos;at most&apos; or &apos;greater than&apos;</source>
        <translation>„at most“ oder „greater than“</translation>
    </message>
    <message>
        <source>&apos;deviation&apos; must be above 0</source>
        <translation>„deviation“ muss größer als 0 sein</translation>
    </message>
    <message>
        <source>&apos;group_pattern&apos; is not a regular expression: %1</source>
        <translation>&apos;group_pattern&apos; ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>&apos;less than&apos; or &apos;at least&apos;</source>
        <translation>„less than“ oder „at least“</translation>
    </message>
    <message>
        <source>&apos;nor&apos; must follow &apos;neither&apos; and share its verb, as in &apos;is neither thin nor thick&apos;</source>
        <translation>„nor“ muss auf „neither“ folgen und dessen Verb teilen, wie in „is neither thin nor thick“</translation>
    </message>
    <message>
        <source>&apos;only_labels&apos;, &apos;rows&apos; and &apos;part&apos; leave nothing of this data</source>
        <translation>&apos;only_labels&apos;, &apos;rows&apos; und &apos;part&apos; lassen nichts von diesen Daten übrig</translation>
    </message>
    <message>
        <source>&apos;prompt&apos; needs {} where the precondition goes</source>
        <translation>&apos;prompt&apos; braucht {} an der Stelle der Vorbedingung</translation>
    </message>
    <message>
        <source>&apos;shall&apos; needs a noun before it, such as &apos;the model&apos;</source>
        <translation>Vor „shall“ muss ein Substantiv stehen, etwa „the model“</translation>
    </message>
    <message>
        <source>&apos;simulate&apos; returned no outputs</source>
        <translation>„simulate“ hat keine Ausgaben zurückgegeben</translation>
    </message>
    <message>
        <source>&apos;url&apos; must start with https:// or http://</source>
        <translation>„url“ muss mit https:// oder http:// beginnen</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>A change to perturb with</source>
        <translation>Eine Änderung zum Stören</translation>
    </message>
    <message>
        <source>A column of the data…</source>
        <translation>Eine Spalte der Daten…</translation>
    </message>
    <message>
        <source>A data file…</source>
        <translation>Eine Datendatei…</translation>
    </message>
    <message>
        <source>A decision tree turns the failures into sentences, and fresh tests confirm each one.</source>
        <translation>Ein Entscheidungsbaum macht aus den Fehlschlägen Sätze, und neue Tests bestätigen jeden davon.</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ein Ordner…</translation>
    </message>
    <message>
        <source>A job is still going.</source>
        <translation>Eine Aufgabe läuft noch.</translation>
    </message>
    <message>
        <source>A model that gets the wrong scaling or class order fails for no fault of its own.</source>
        <translation>Ein Modell mit falscher Skalierung oder Klassenreihenfolge scheitert ohne eigenes Verschulden.</translation>
    </message>
    <message>
        <source>A report needs a run.</source>
        <translation>Ein Bericht braucht einen Lauf.</translation>
    </message>
    <message>
        <source>A simulation lasts (s):</source>
        <translation>Dauer einer Simulation (s):</translation>
    </message>
    <message>
        <source>A simulator in ten lines of Python, to start your own from.</source>
        <translation>Ein Simulator in zehn Zeilen Python, als Vorlage für Ihren eigenen.</translation>
    </message>
    <message>
        <source>A small suite</source>
        <translation>Eine kleine Testmenge</translation>
    </message>
    <message>
        <source>ARCH-COMP: a magnet that a network keeps aloft.</source>
        <translation>ARCH-COMP: ein Magnet, den ein Netz in der Schwebe hält.</translation>
    </message>
    <message>
        <source>ARCH-COMP: a steam condenser.</source>
        <translation>ARCH-COMP: ein Dampfkondensator.</translation>
    </message>
    <message>
        <source>ARCH-COMP: a wind turbine.</source>
        <translation>ARCH-COMP: eine Windturbine.</translation>
    </message>
    <message>
        <source>ARCH-COMP: air-fuel ratio control.</source>
        <translation>ARCH-COMP: Regelung des Luft-Kraftstoff-Verhältnisses.</translation>
    </message>
    <message>
        <source>ARCH-COMP: an automatic transmission.</source>
        <translation>ARCH-COMP: ein Automatikgetriebe.</translation>
    </message>
    <message>
        <source>ARCH-COMP: chasing cars.</source>
        <translation>ARCH-COMP: eine Fahrzeugkolonne.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Dulden</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Geduldet</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>Add a term</source>
        <translation>Begriff hinzufügen</translation>
    </message>
    <message>
        <source>Add as a requirement</source>
        <translation>Als Anforderung übernehmen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Added as SNL: %1. Added as drafts: %2. Unchanged: %3. Marked for review: %4 changed, %5 removed.</source>
        <translation>Als SNL hinzugefügt: %1. Als Entwurf: %2. Unverändert: %3. Zur Durchsicht markiert: %4 geändert, %5 entfernt.</translation>
    </message>
    <message>
        <source>An ONNX or TorchScript file, a recurrent model&apos;s safetensors, a Hugging Face folder, a co-simulation FMU, or a Python file with a function &apos;simulate&apos;. It stays where it is.</source>
        <translation>Eine ONNX- oder TorchScript-Datei, die Safetensors eines rekurrenten Modells, ein Hugging-Face-Ordner, eine Co-Simulations-FMU oder eine Python-Datei mit einer Funktion „simulate“. Sie bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>An input counts if:</source>
        <translation>Eine Eingabe zählt unter dieser Bedingung:</translation>
    </message>
    <message>
        <source>Another job is still going. Wait for it, or cancel it.</source>
        <translation>Eine andere Aufgabe läuft noch. Warten Sie oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Any margin</source>
        <translation>Jeder Spielraum</translation>
    </message>
    <message>
        <source>Any pairs, the rare ones counting more</source>
        <translation>Alle Paare, seltene zählen mehr</translation>
    </message>
    <message>
        <source>Apply the first fix</source>
        <translation>Erste Korrektur anwenden</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>As they ran</source>
        <translation>In Laufreihenfolge</translation>
    </message>
    <message>
        <source>Ask this endpoint for sentences?</source>
        <translation>Diesen Endpunkt um Sätze bitten?</translation>
    </message>
    <message>
        <source>Assay knows WordPiece and byte-level BPE tokenizers, as BERT and RoBERTa have them; run a model with another as a program</source>
        <translation>Assay kennt WordPiece- und bytebasierte BPE-Tokenizer, wie BERT und RoBERTa sie haben; führen Sie ein Modell mit einem anderen als Programm aus</translation>
    </message>
    <message>
        <source>Assay runs bert, distilbert and roberta models, and this is &apos;%1&apos;; export it as ONNX, or run it as a program</source>
        <translation>Assay führt bert-, distilbert- und roberta-Modelle aus, und dies ist &apos;%1&apos;; exportieren Sie es als ONNX oder führen Sie es als Programm aus</translation>
    </message>
    <message>
        <source>Assay runs encoders with absolute positions and gelu or relu; export this one as ONNX</source>
        <translation>Assay führt Encoder mit absoluten Positionen und gelu oder relu aus; exportieren Sie diesen als ONNX</translation>
    </message>
    <message>
        <source>Assay will send up to %1 requests to %2. They name words and the glossary&apos;s emotions, and hold none of your data.</source>
        <translation>Assay sendet bis zu %1 Anfragen an %2. Sie nennen Wörter und die Emotionen des Glossars und enthalten keine Ihrer Daten.</translation>
    </message>
    <message>
        <source>At least %1 of the tests must pass.</source>
        <translation>Mindestens %1 der Tests müssen bestehen.</translation>
    </message>
    <message>
        <source>Bands over the data</source>
        <translation>Bereiche über den Daten</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before, %1 inputs covered %2: %3.</source>
        <translation>Vorher deckten %1 Eingaben %2 ab: %3.</translation>
    </message>
    <message>
        <source>Before: “%1”</source>
        <translation>Vorher: „%1“</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>By output</source>
        <translation>Nach Ausgabe</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>Nach Status</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Checking the wiring</source>
        <translation>Anbindung wird geprüft</translation>
    </message>
    <message>
        <source>Choose an empty folder</source>
        <translation>Leeren Ordner wählen</translation>
    </message>
    <message>
        <source>Choose an input to follow its path.</source>
        <translation>Eine Eingabe wählen, um ihrem Pfad zu folgen.</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Classes:</source>
        <translation>Klassen:</translation>
    </message>
    <message>
        <source>Clear the decision</source>
        <translation>Entscheidung löschen</translation>
    </message>
    <message>
        <source>Click to see the tests up to that margin.</source>
        <translation>Klicken Sie, um die Tests bis zu diesem Spielraum zu sehen.</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Closest calls first</source>
        <translation>Knappste zuerst</translation>
    </message>
    <message>
        <source>Column:</source>
        <translation>Spalte:</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Comparing answers with given labels</source>
        <translation>Antworten werden mit gegebenen Labels verglichen</translation>
    </message>
    <message>
        <source>Comparing sizes</source>
        <translation>Größen werden verglichen</translation>
    </message>
    <message>
        <source>Comparing with the training images</source>
        <translation>Vergleich mit den Trainingsbildern</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Correct the labels</source>
        <translation>Labels korrigieren</translation>
    </message>
    <message>
        <source>Correct the labels…</source>
        <translation>Labels korrigieren…</translation>
    </message>
    <message>
        <source>Corrections outrank the data and all labelers, from the next run on.</source>
        <translation>Korrekturen haben ab dem nächsten Lauf Vorrang vor den Daten und allen Labelern.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Counting states</source>
        <translation>Zustände werden gezählt</translation>
    </message>
    <message>
        <source>Coverage by size</source>
        <translation>Abdeckung nach Umfang</translation>
    </message>
    <message>
        <source>Coverage needs a run, or test data.</source>
        <translation>Die Abdeckung braucht einen Lauf oder Testdaten.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Covered (%)</source>
        <translation>Abgedeckt (%)</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Data:</source>
        <translation>Daten:</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Detector:</source>
        <translation>Detektor:</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Divisor</source>
        <translation>Divisor</translation>
    </message>
    <message>
        <source>Double-click a branch to see its inputs.</source>
        <translation>Ein Doppelklick auf einen Zweig zeigt seine Eingaben.</translation>
    </message>
    <message>
        <source>Double-click a criterion to see the inputs that reach it.</source>
        <translation>Ein Doppelklick auf ein Kriterium zeigt die Eingaben, die es erreichen.</translation>
    </message>
    <message>
        <source>Double-click an input to follow its path.</source>
        <translation>Ein Doppelklick auf eine Eingabe zeigt ihren Pfad.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Download the data</source>
        <translation>Daten herunterladen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>E&amp;xchange</source>
        <translation>&amp;Austausch</translation>
    </message>
    <message>
        <source>Each term has its own</source>
        <translation>Jeder Begriff hat eigene</translation>
    </message>
    <message>
        <source>Emotions in sentences, with gaps to fill and models that vote. Ready to run.</source>
        <translation>Emotionen in Sätzen, mit Lücken zum Füllen und Modellen, die abstimmen. Sofort lauffähig.</translation>
    </message>
    <message>
        <source>Ending in new states</source>
        <translation>In neuen Zuständen enden</translation>
    </message>
    <message>
        <source>Ending in states where no training input ended</source>
        <translation>Enden, wo keine Trainingseingabe endete</translation>
    </message>
    <message>
        <source>Ending in the training data&apos;s final states</source>
        <translation>In den Endzuständen des Trainings enden</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Endet bei</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Every input counts.</source>
        <translation>Jede Eingabe zählt.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Expected outputs</source>
        <translation>Erwartete Ausgaben</translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation>Erwartete Ausgaben:</translation>
    </message>
    <message>
        <source>Explain the failures</source>
        <translation>Fehlschläge erklären</translation>
    </message>
    <message>
        <source>Explaining the failures</source>
        <translation>Fehlschläge werden erklärt</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Export all tests…</source>
        <translation>Alle Tests exportieren…</translation>
    </message>
    <message>
        <source>Export failures for retraining…</source>
        <translation>Fehlschläge zum Nachtrainieren exportieren…</translation>
    </message>
    <message>
        <source>Export requirements</source>
        <translation>Anforderungen exportieren</translation>
    </message>
    <message>
        <source>Export requirements…</source>
        <translation>Anforderungen exportieren…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Extract one to see inside the model, measure what the tests cover, and predict its errors.</source>
        <translation>Ein Automat zeigt das Innere des Modells, misst die Abdeckung der Tests und sagt Fehler voraus.</translation>
    </message>
    <message>
        <source>Extract the state machine</source>
        <translation>Zustandsautomaten extrahieren</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extraktion</translation>
    </message>
    <message>
        <source>Failed before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Failed now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Failing among them</source>
        <translation>Davon gescheitert</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>Fehlerquote</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Features in a cell</source>
        <translation>Merkmale in einer Zelle</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Fill all gaps</source>
        <translation>Alle Lücken füllen</translation>
    </message>
    <message>
        <source>Fill these gaps (%1)</source>
        <translation>Diese Lücken füllen (%1)</translation>
    </message>
    <message>
        <source>Filling gaps</source>
        <translation>Lücken werden gefüllt</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Befehl suchen…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Finding out which criteria matter needs labelled test data, and a new extraction.</source>
        <translation>Welche Kriterien zählen, zeigt sich nur mit gelabelten Testdaten und einer neuen Extraktion.</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>First reading</source>
        <translation>Erste Lesart</translation>
    </message>
    <message>
        <source>First requirements</source>
        <translation>Erste Anforderungen</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test: p = %1</source>
        <translation>Exakter Test nach Fisher: p = %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Folded away: %1 rare states, %2 rare transitions</source>
        <translation>Ausgeblendet: %1 seltene Zustände, %2 seltene Übergänge</translation>
    </message>
    <message>
        <source>Folded away: %1 rare transitions</source>
        <translation>Ausgeblendet: %1 seltene Übergänge</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Following inputs needs the model, which has not been trusted to run.</source>
        <translation>Eingaben zu verfolgen braucht das Modell, dem noch nicht vertraut wurde.</translation>
    </message>
    <message>
        <source>Following inputs through the machine</source>
        <translation>Eingaben laufen durch den Automaten</translation>
    </message>
    <message>
        <source>For the requirements, the glossary and the runs. It is made if need be.</source>
        <translation>Für Anforderungen, Glossar und Läufe. Er wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>From %1: “%2”</source>
        <translation>Aus %1: „%2“</translation>
    </message>
    <message>
        <source>From a yes-or-no column of the data for each term.</source>
        <translation>Aus je einer Ja/Nein-Spalte der Daten für jeden Begriff.</translation>
    </message>
    <message>
        <source>From paths through each scene graph, which glossary.toml lists.</source>
        <translation>Aus Pfaden durch jeden Szenengraphen, die in glossary.toml stehen.</translation>
    </message>
    <message>
        <source>From the attribute “%1” of a box or a node in each scene.</source>
        <translation>Aus dem Attribut „%1“ eines Rahmens oder Knotens jeder Szene.</translation>
    </message>
    <message>
        <source>From the data&apos;s column “%1”.</source>
        <translation>Aus der Datenspalte „%1“.</translation>
    </message>
    <message>
        <source>From the learned generator</source>
        <translation>Vom gelernten Generator</translation>
    </message>
    <message>
        <source>From the renderer</source>
        <translation>Vom Renderer</translation>
    </message>
    <message>
        <source>From the words and patterns that glossary.toml lists.</source>
        <translation>Aus den Wörtern und Mustern, die in glossary.toml stehen.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Generated images</source>
        <translation>Erzeugte Bilder</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Goodness</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>Handwritten digits, with a model and a generator. Ready to run.</source>
        <translation>Handgeschriebene Ziffern, mit Modell und Generator. Sofort lauffähig.</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Held feature</source>
        <translation>Festgehaltenes Merkmal</translation>
    </message>
    <message>
        <source>Held term</source>
        <translation>Festgehaltener Begriff</translation>
    </message>
    <message>
        <source>Held-out inputs</source>
        <translation>Zurückgehaltene Eingaben</translation>
    </message>
    <message>
        <source>Held-out plain inputs: %1, with %2 errors</source>
        <translation>Zurückgehaltene unveränderte Eingaben: %1, mit %2 Fehlern</translation>
    </message>
    <message>
        <source>Held-out transformed inputs: %1, with %2 errors</source>
        <translation>Zurückgehaltene veränderte Eingaben: %1, mit %2 Fehlern</translation>
    </message>
    <message>
        <source>Hiding an orange part moves the model towards passing, and hiding a blue part towards failing.</source>
        <translation>Wird ein oranger Teil verdeckt, rückt das Modell zum Bestehen hin, bei einem blauen zum Scheitern.</translation>
    </message>
    <message>
        <source>Highest margin</source>
        <translation>Größter Spielraum</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>How rare a transition may be and still show</source>
        <translation>Wie selten ein Übergang sein darf, der noch gezeigt wird</translation>
    </message>
    <message>
        <source>I do not know</source>
        <translation>Ich weiß es nicht</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Ids:</source>
        <translation>IDs:</translation>
    </message>
    <message>
        <source>Import requirements</source>
        <translation>Anforderungen importieren</translation>
    </message>
    <message>
        <source>Import requirements…</source>
        <translation>Anforderungen importieren…</translation>
    </message>
    <message>
        <source>Importances: %1</source>
        <translation>Wichtigkeit: %1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>In the data</source>
        <translation>In den Daten</translation>
    </message>
    <message>
        <source>In the order of the model&apos;s outputs, separated by commas</source>
        <translation>In der Reihenfolge der Modellausgaben, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Inputs before filling</source>
        <translation>Eingaben vor dem Füllen</translation>
    </message>
    <message>
        <source>Inputs of %1: %2</source>
        <translation>Eingaben aus %1: %2</translation>
    </message>
    <message>
        <source>Inputs that a cell needs</source>
        <translation>Eingaben, die eine Zelle braucht</translation>
    </message>
    <message>
        <source>Inputs that are in the training data too: %1.</source>
        <translation>Eingaben, die auch in den Trainingsdaten sind: %1.</translation>
    </message>
    <message>
        <source>Inputs to follow</source>
        <translation>Zu verfolgende Eingaben</translation>
    </message>
    <message>
        <source>Inputs to measure</source>
        <translation>Zu messende Eingaben</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Inputs: %1, of which %2 fail</source>
        <translation>Eingaben: %1, davon schlagen %2 fehl</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>It asks for</source>
        <translation>Es verlangt</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Its pairs of final state and label</source>
        <translation>Dessen Paare aus Endzustand und Klasse</translation>
    </message>
    <message>
        <source>JS</source>
        <translation>JS</translation>
    </message>
    <message>
        <source>KID (real)</source>
        <translation>KID (echt)</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meinen Text behalten</translation>
    </message>
    <message>
        <source>Keep what is useful. The editor helps with more.</source>
        <translation>Behalten Sie, was nützt. Der Editor hilft bei weiteren.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Labelled %1, with a risk of %2: %3.</source>
        <translation>Als %1 eingestuft, mit einem Risiko von %2: %3.</translation>
    </message>
    <message>
        <source>Labelled %1.</source>
        <translation>Als %1 eingestuft.</translation>
    </message>
    <message>
        <source>Labelled wrong</source>
        <translation>Falsch eingestuft</translation>
    </message>
    <message>
        <source>Labelling the data</source>
        <translation>Daten werden gelabelt</translation>
    </message>
    <message>
        <source>Labels (L)</source>
        <translation>Labels (L)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Labels:</source>
        <translation>Labels:</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Learning to predict errors</source>
        <translation>Fehlervorhersage wird gelernt</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>Suche nach Duplikaten</translation>
    </message>
    <message>
        <source>Looking through the data</source>
        <translation>Daten werden durchsucht</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Making inputs for %1 gaps</source>
        <translation>Eingaben für %1 Lücken werden erzeugt</translation>
    </message>
    <message>
        <source>Margin ≤</source>
        <translation>Spielraum ≤</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Spielräume</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test on %1 shared inputs: p = %2</source>
        <translation>Exakter McNemar-Test auf %1 gemeinsamen Eingaben: p = %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Measure KID and nearest distances</source>
        <translation>KID und kleinste Abstände messen</translation>
    </message>
    <message>
        <source>Measures by size</source>
        <translation>Maße nach Größe</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Measuring the grid</source>
        <translation>Das Gitter wird vermessen</translation>
    </message>
    <message>
        <source>Measuring them takes a while, and needs the training data.</source>
        <translation>Die Messung dauert eine Weile und braucht die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Missing cells</source>
        <translation>Fehlende Zellen</translation>
    </message>
    <message>
        <source>Missing cells: %1</source>
        <translation>Fehlende Zellen: %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model:</source>
        <translation>Modell:</translation>
    </message>
    <message>
        <source>Models (*.onnx *.pt *.pth *.ts *.safetensors *.fmu *.py)</source>
        <translation>Modelle (*.onnx *.pt *.pth *.ts *.safetensors *.fmu *.py)</translation>
    </message>
    <message>
        <source>Models (*.onnx *.pt *.pth *.ts *.safetensors *.fmu)</source>
        <translation>Modelle (*.onnx *.pt *.pth *.ts *.safetensors *.fmu)</translation>
    </message>
    <message>
        <source>Name for the lower half of the selected band:</source>
        <translation>Name für die untere Hälfte des gewählten Bereichs:</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Nearest (real)</source>
        <translation>Abstand (echt)</translation>
    </message>
    <message>
        <source>Nearest real</source>
        <translation>Nächstes echtes</translation>
    </message>
    <message>
        <source>New name, in the glossary and in all requirements:</source>
        <translation>Neuer Name, im Glossar und in allen Anforderungen:</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Newly broken</source>
        <translation>Neu gescheitert</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Nächstes Problem</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No failures gather in a region of the glossary&apos;s terms. More tests, or more features, may show one.</source>
        <translation>Die Fehlschläge häufen sich in keinem Gebiet aus Begriffen des Glossars. Mehr Tests oder mehr Merkmale können eines zeigen.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No state machine yet</source>
        <translation>Noch kein Zustandsautomat</translation>
    </message>
    <message>
        <source>No test passes these filters.</source>
        <translation>Kein Test passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>No tests yet</source>
        <translation>Noch keine Tests</translation>
    </message>
    <message>
        <source>No training input ends here. These pass through:</source>
        <translation>Keine Trainingseingabe endet hier. Diese laufen hindurch:</translation>
    </message>
    <message>
        <source>No, it has never seen them. Only such data can show that a requirement holds.</source>
        <translation>Nein, es hat sie nie gesehen. Nur solche Daten können zeigen, dass eine Anforderung erfüllt ist.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None, or as the model&apos;s files say</source>
        <translation>Keiner, oder wie in den Dateien des Modells angegeben</translation>
    </message>
    <message>
        <source>Not a valid test</source>
        <translation>Kein gültiger Test</translation>
    </message>
    <message>
        <source>Not corrected (%1 in this run)</source>
        <translation>Nicht korrigiert (%1 in diesem Lauf)</translation>
    </message>
    <message>
        <source>Not falsified</source>
        <translation>Nicht widerlegt</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Not in both runs with one meaning: %1</source>
        <translation>Nicht mit derselben Bedeutung in beiden Läufen: %1</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Note (E), kept with the decision</source>
        <translation>Notiz (E), wird mit der Entscheidung gespeichert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Hinweis: %1.</translation>
    </message>
    <message>
        <source>Nothing to measure yet</source>
        <translation>Noch nichts zu messen</translation>
    </message>
    <message>
        <source>Nothing to report yet</source>
        <translation>Noch nichts zu berichten</translation>
    </message>
    <message>
        <source>Number of states</source>
        <translation>Zahl der Zustände</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot use the GPU; ASSAY_CUDA=1 ./assay installs a build that can: %1</source>
        <translation>ONNX Runtime kann die GPU nicht nutzen; ASSAY_CUDA=1 ./assay installiert eine Fassung, die es kann: %1</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Of the inputs that fill gaps, %1.</source>
        <translation>Von den Eingaben, die Lücken füllen: %1.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos; the vision-language model agrees with %2 of %3 given labels, and leaves %4 unclear.</source>
        <translation>Bei &apos;%1&apos; stimmt das Bild-Sprach-Modell mit %2 von %3 gegebenen Labels überein und lässt %4 unklar.</translation>
    </message>
    <message>
        <source>One failing test violates the requirement.</source>
        <translation>Ein gescheiterter Test verletzt die Anforderung.</translation>
    </message>
    <message>
        <source>One file, as HTML, PDF, JUnit XML, CSV or JSON.</source>
        <translation>Eine Datei, als HTML, PDF, JUnit-XML, CSV oder JSON.</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Optional: a CSV of a few inputs with your own pipeline&apos;s output. It shows a wrong scaling.</source>
        <translation>Optional: eine CSV-Datei mit einigen Eingaben und den Ausgaben Ihrer eigenen Pipeline. Sie deckt eine falsche Skalierung auf.</translation>
    </message>
    <message>
        <source>Optional: what the model was trained on. The generator learns from it.</source>
        <translation>Optional: die Trainingsdaten des Modells. Der Generator lernt aus ihnen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pass rate, 95% interval</source>
        <translation>Erfolgsquote, 95-%-Intervall</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Phrases for all terms</source>
        <translation>Wendungen für alle Begriffe</translation>
    </message>
    <message>
        <source>Phrases, separated by semicolons</source>
        <translation>Wendungen, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>Phrases, with {} for the term:</source>
        <translation>Wendungen, {} für den Begriff:</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Principal axis %1</source>
        <translation>Hauptachse %1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Project folder:</source>
        <translation>Projektordner:</translation>
    </message>
    <message>
        <source>Purity %1 · Richness %2 · Goodness %3 · Scale %4</source>
        <translation>Reinheit %1 · Fülle %2 · Güte %3 · Maßstab %4</translation>
    </message>
    <message>
        <source>Purity</source>
        <translation>Reinheit</translation>
    </message>
    <message>
        <source>Put its inputs to another model to see what that fixes and what it breaks.</source>
        <translation>Legen Sie seine Eingaben einem anderen Modell vor, um zu sehen, was es behebt und was es verschlechtert.</translation>
    </message>
    <message>
        <source>Put the cursor on a term first.</source>
        <translation>Setzen Sie den Cursor zuerst auf einen Begriff.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>R1: If …, then the model shall …</source>
        <translation>R1: If …, then the model shall …</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>Rare generated images</source>
        <translation>Seltene erzeugte Bilder</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Durchsicht</translation>
    </message>
    <message>
        <source>Reading the data and the model</source>
        <translation>Daten und Modell werden gelesen</translation>
    </message>
    <message>
        <source>Reading the suite</source>
        <translation>Die Suite wird gelesen</translation>
    </message>
    <message>
        <source>Real fault</source>
        <translation>Echter Defekt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the term</source>
        <translation>Begriff entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename a term</source>
        <translation>Begriff umbenennen</translation>
    </message>
    <message>
        <source>Rename the term at the cursor…</source>
        <translation>Begriff am Cursor umbenennen…</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Replay on another model</source>
        <translation>Mit anderem Modell wiederholen</translation>
    </message>
    <message>
        <source>Replay on another model…</source>
        <translation>Mit anderem Modell wiederholen…</translation>
    </message>
    <message>
        <source>Replayed input</source>
        <translation>Abgespielte Eingabe</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Requirements (*.csv *.tsv *.reqif *.reqifz)</source>
        <translation>Anforderungen (*.csv *.tsv *.reqif *.reqifz)</translation>
    </message>
    <message>
        <source>Requirements on ImageNet&apos;s animals. Bring a model and data.</source>
        <translation>Anforderungen zu den Tieren in ImageNet. Modell und Daten stellen Sie.</translation>
    </message>
    <message>
        <source>Requirements on eyeglasses. Bring a model and data.</source>
        <translation>Anforderungen zu Brillen. Modell und Daten stellen Sie.</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Resume this run</source>
        <translation>Diesen Lauf fortsetzen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Durchgesehen</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>Fülle</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Riskiest inputs</source>
        <translation>Riskanteste Eingaben</translation>
    </message>
    <message>
        <source>Ruling out cells</source>
        <translation>Unmögliche Zellen werden ausgeschlossen</translation>
    </message>
    <message>
        <source>Run %1 is outdated. Changed since: %2.</source>
        <translation>Lauf %1 ist veraltet. Seitdem geändert: %2.</translation>
    </message>
    <message>
        <source>Run %1 is partial: it did not reach its end.</source>
        <translation>Lauf %1 ist unvollständig: Er kam nicht zum Ende.</translation>
    </message>
    <message>
        <source>Run %1 is partial: its time ran out.</source>
        <translation>Lauf %1 ist unvollständig: Seine Zeit lief ab.</translation>
    </message>
    <message>
        <source>Run %1 left gaps: %2. The tests that were made by then are kept.</source>
        <translation>Lauf %1 ließ Lücken: %2. Die bis dahin erzeugten Tests bleiben erhalten.</translation>
    </message>
    <message>
        <source>Run %1 took %2 s.</source>
        <translation>Lauf %1 dauerte %2 s.</translation>
    </message>
    <message>
        <source>Run %1 was stopped. Its tests are kept, and it can be resumed.</source>
        <translation>Lauf %1 wurde angehalten. Seine Tests bleiben erhalten, und er lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3 · %4</source>
        <translation>Lauf %1 · %2 · %3 · %4</translation>
    </message>
    <message>
        <source>Run on the data instead</source>
        <translation>Stattdessen auf den Daten ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Lauf wird ausgeführt</translation>
    </message>
    <message>
        <source>Sampling states</source>
        <translation>Zustände werden gesammelt</translation>
    </message>
    <message>
        <source>Save the glossary&apos;s plot…</source>
        <translation>Diagramm des Glossars speichern…</translation>
    </message>
    <message>
        <source>Save the plot of margins…</source>
        <translation>Diagramm der Spielräume speichern…</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Save the plot…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save the requirements?</source>
        <translation>Anforderungen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Scaling:</source>
        <translation>Skalierung:</translation>
    </message>
    <message>
        <source>Second reading</source>
        <translation>Zweite Lesart</translation>
    </message>
    <message>
        <source>Select a test to see it up close.</source>
        <translation>Wählen Sie einen Test, um ihn aus der Nähe zu sehen.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Share of errors found</source>
        <translation>Anteil gefundener Fehler</translation>
    </message>
    <message>
        <source>Share of right answers flagged</source>
        <translation>Anteil gemeldeter richtiger Antworten</translation>
    </message>
    <message>
        <source>Show a small suite that keeps the coverage</source>
        <translation>Kleine Testmenge mit gleicher Abdeckung zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Show tests</source>
        <translation>Tests zeigen</translation>
    </message>
    <message>
        <source>Show their tests</source>
        <translation>Ihre Tests zeigen</translation>
    </message>
    <message>
        <source>Shown run</source>
        <translation>Angezeigter Lauf</translation>
    </message>
    <message>
        <source>Similar failures</source>
        <translation>Ähnliche Fehlschläge</translation>
    </message>
    <message>
        <source>Similar together</source>
        <translation>Ähnliche zusammen</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Spoken commands and a recurrent model. It downloads its clips.</source>
        <translation>Gesprochene Befehle und ein rekurrentes Modell. Lädt seine Aufnahmen herunter.</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>Zustandsautomat</translation>
    </message>
    <message>
        <source>State vectors in 3D</source>
        <translation>Zustandsvektoren in 3D</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Taking the known transitions</source>
        <translation>Die bekannten Übergänge nehmen</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Test data</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Tested inputs that pass through: %1</source>
        <translation>Getestete Eingaben hierdurch: %1</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Tests laufen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Text that is not yet SNL becomes a draft. No existing sentence is changed.</source>
        <translation>Text, der noch kein SNL ist, wird ein Entwurf. Kein vorhandener Satz wird geändert.</translation>
    </message>
    <message>
        <source>Text that was not saved last time has been recovered.</source>
        <translation>Text, der beim letzten Mal nicht gespeichert wurde, ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Texts:</source>
        <translation>Texte:</translation>
    </message>
    <message>
        <source>That is near chance. Check the order of the classes, and the scaling.</source>
        <translation>Das liegt nahe am Zufall. Prüfen Sie die Reihenfolge der Klassen und die Skalierung.</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL.</source>
        <translation>Die 3D-Ansicht braucht OpenGL.</translation>
    </message>
    <message>
        <source>The best k-means</source>
        <translation>Das beste k-Means</translation>
    </message>
    <message>
        <source>The best size</source>
        <translation>Die beste Größe</translation>
    </message>
    <message>
        <source>The budget of %1 requests to the endpoint is spent.</source>
        <translation>Das Budget von %1 Anfragen an den Endpunkt ist aufgebraucht.</translation>
    </message>
    <message>
        <source>The classifiers of “%1” are right on %2 of held-out images.</source>
        <translation>Die Klassifikatoren für „%1“ liegen bei %2 der zurückgehaltenen Bilder richtig.</translation>
    </message>
    <message>
        <source>The data has changed since this state machine was extracted from it.</source>
        <translation>Die Daten haben sich geändert, seit dieser Zustandsautomat aus ihnen extrahiert wurde.</translation>
    </message>
    <message>
        <source>The data has no column that the glossary does not use.</source>
        <translation>Die Daten haben keine Spalte, die das Glossar nicht schon nutzt.</translation>
    </message>
    <message>
        <source>The data is not on this machine.</source>
        <translation>Die Daten sind nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The data is on this machine.</source>
        <translation>Die Daten sind auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The digits, read row by row by a recurrent model. Ready to run.</source>
        <translation>Die Ziffern, Zeile für Zeile von einem rekurrenten Modell gelesen. Startbereit.</translation>
    </message>
    <message>
        <source>The emotion of the text&apos;s most emotional word of the kind “%1”.</source>
        <translation>Die Emotion des emotionalsten Worts der Art „%1“ im Text.</translation>
    </message>
    <message>
        <source>The file has changed on disk, and differs from the text here.</source>
        <translation>Die Datei wurde von außen geändert und weicht vom Text hier ab.</translation>
    </message>
    <message>
        <source>The filter would reject %1 of real images.</source>
        <translation>Der Filter würde %1 der echten Bilder ablehnen.</translation>
    </message>
    <message>
        <source>The generator is not trained for this data and glossary.</source>
        <translation>Der Generator ist für diese Daten und dieses Glossar nicht trainiert.</translation>
    </message>
    <message>
        <source>The generator rarely makes a valid image of this kind.</source>
        <translation>Dem Generator gelingt selten ein gültiges Bild dieser Art.</translation>
    </message>
    <message>
        <source>The input&apos;s class. Its terms are the classes in assay.toml.</source>
        <translation>Die Klasse der Eingabe. Ihre Begriffe sind die Klassen in assay.toml.</translation>
    </message>
    <message>
        <source>The inputs that it targets</source>
        <translation>Die Eingaben, auf die es zielt</translation>
    </message>
    <message>
        <source>The language changes when Assay starts again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Assay.</translation>
    </message>
    <message>
        <source>The measure “%1”. Drag the edges of the bands, or type them below.</source>
        <translation>Die Messgröße „%1“. Ziehen Sie die Grenzen der Bereiche oder geben Sie sie unten ein.</translation>
    </message>
    <message>
        <source>The model could not be checked.</source>
        <translation>Das Modell ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>The model labels %1 of the transformed copies right. A criterion matters where a Kolmogorov–Smirnov test finds that the inputs which it targets fare differently.</source>
        <translation>Das Modell stuft %1 der veränderten Kopien richtig ein. Ein Kriterium zählt, wo ein Kolmogorow-Smirnow-Test zeigt, dass seine Eingaben anders abschneiden.</translation>
    </message>
    <message>
        <source>The model passes if:</source>
        <translation>Das Modell besteht unter dieser Bedingung:</translation>
    </message>
    <message>
        <source>The model runs, and was compared with the expected outputs.</source>
        <translation>Das Modell läuft und wurde mit den erwarteten Ausgaben verglichen.</translation>
    </message>
    <message>
        <source>The model runs. Without labelled data, its wiring cannot be checked.</source>
        <translation>Das Modell läuft. Ohne gelabelte Daten lässt sich seine Anbindung nicht prüfen.</translation>
    </message>
    <message>
        <source>The plot could not be saved.</source>
        <translation>Das Diagramm ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>The project has no data.</source>
        <translation>Das Projekt hat keine Daten.</translation>
    </message>
    <message>
        <source>The project no longer has %1.</source>
        <translation>Das Projekt enthält %1 nicht mehr.</translation>
    </message>
    <message>
        <source>The project&apos;s data</source>
        <translation>Daten des Projekts</translation>
    </message>
    <message>
        <source>The project&apos;s weights are up to date.</source>
        <translation>Die Gewichte des Projekts sind aktuell.</translation>
    </message>
    <message>
        <source>The runs share no inputs.</source>
        <translation>Die Läufe haben keine gemeinsamen Eingaben.</translation>
    </message>
    <message>
        <source>The test data</source>
        <translation>Die Testdaten</translation>
    </message>
    <message>
        <source>The tests of run %1</source>
        <translation>Die Tests von Lauf %1</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>There is only one run.</source>
        <translation>Es gibt erst einen Lauf.</translation>
    </message>
    <message>
        <source>These features give the requirements their words. Their terms and bands can be changed later.</source>
        <translation>Diese Merkmale liefern den Anforderungen ihre Wörter. Begriffe und Bereiche lassen sich später ändern.</translation>
    </message>
    <message>
        <source>These inputs</source>
        <translation>Diese Eingaben</translation>
    </message>
    <message>
        <source>They have changes that are not saved.</source>
        <translation>Sie enthalten ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>This cannot occur.</source>
        <translation>Dies kann nicht vorkommen.</translation>
    </message>
    <message>
        <source>This is still a draft. Replace the word &apos;draft&apos; with a sentence in the glossary&apos;s terms.</source>
        <translation>Dies ist noch ein Entwurf. Ersetzen Sie das Wort „draft“ durch einen Satz aus Begriffen des Glossars.</translation>
    </message>
    <message>
        <source>This needs data that is not on this machine. Download it?</source>
        <translation>Dafür werden Daten gebraucht, die nicht auf diesem Rechner sind. Herunterladen?</translation>
    </message>
    <message>
        <source>Those pairs, the common ones counting more</source>
        <translation>Diese Paare, häufige zählen mehr</translation>
    </message>
    <message>
        <source>Those states, the rare ones counting more</source>
        <translation>Diese Zustände, seltene zählen mehr</translation>
    </message>
    <message>
        <source>Those transitions, the rare ones counting more</source>
        <translation>Diese Übergänge, seltene zählen mehr</translation>
    </message>
    <message>
        <source>Time runs to the right. Size shows visits, colour the leading label, and a ring that inputs end there.</source>
        <translation>Die Zeit läuft nach rechts. Die Größe zeigt die Besuche, die Farbe die führende Klasse und ein Ring, dass dort Eingaben enden.</translation>
    </message>
    <message>
        <source>Train a generator now (some minutes; it can be cancelled)</source>
        <translation>Jetzt einen Generator trainieren (einige Minuten; lässt sich abbrechen)</translation>
    </message>
    <message>
        <source>Train the generator to see samples here.</source>
        <translation>Trainieren Sie den Generator, um hier Beispiele zu sehen.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train, then run</source>
        <translation>Trainieren, dann ausführen</translation>
    </message>
    <message>
        <source>Training a term classifier</source>
        <translation>Begriffsklassifikator wird trainiert</translation>
    </message>
    <message>
        <source>Training adapters</source>
        <translation>Adapter werden trainiert</translation>
    </message>
    <message>
        <source>Training an adapter</source>
        <translation>Adapter wird trainiert</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>Trainingslabels</translation>
    </message>
    <message>
        <source>Training labels:</source>
        <translation>Trainingslabels:</translation>
    </message>
    <message>
        <source>Training takes some minutes, and only what has changed is trained.</source>
        <translation>Das Training dauert einige Minuten. Trainiert wird nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Training the autoencoder</source>
        <translation>Autoencoder wird trainiert</translation>
    </message>
    <message>
        <source>Training the flow</source>
        <translation>Flow wird trainiert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training läuft</translation>
    </message>
    <message>
        <source>Tree of errors</source>
        <translation>Fehlerbaum</translation>
    </message>
    <message>
        <source>Trust and run</source>
        <translation>Vertrauen und ausführen</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Use the Slurm allocation</source>
        <translation>Die Slurm-Zuteilung nutzen</translation>
    </message>
    <message>
        <source>Valid tests for each requirement</source>
        <translation>Gültige Tests je Anforderung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Violated</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Weighing the references</source>
        <translation>Referenzen werden gewichtet</translation>
    </message>
    <message>
        <source>What do you want to test?</source>
        <translation>Was möchten Sie testen?</translation>
    </message>
    <message>
        <source>What it has finished is kept.</source>
        <translation>Was schon fertig ist, bleibt erhalten.</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Was die Zellen zeigen</translation>
    </message>
    <message>
        <source>Which images, clips, series or texts show what the model will meet?</source>
        <translation>Welche Bilder, Clips, Reihen oder Texte zeigen, was dem Modell begegnen wird?</translation>
    </message>
    <message>
        <source>Wiring check</source>
        <translation>Prüfung der Anbindung</translation>
    </message>
    <message>
        <source>Wiring: %1 balanced accuracy on %2 items of “%3”.</source>
        <translation>Anbindung: %1 balancierte Genauigkeit auf %2 Einträgen von „%3“.</translation>
    </message>
    <message>
        <source>Wiring: not checked, as no labelled data was at hand.</source>
        <translation>Anbindung: nicht geprüft, da keine gelabelten Daten vorlagen.</translation>
    </message>
    <message>
        <source>With KID and distances</source>
        <translation>Mit KID und Abständen</translation>
    </message>
    <message>
        <source>With the images</source>
        <translation>Mit den Bildern</translation>
    </message>
    <message>
        <source>With their verdicts, as CSV or ReqIF.</source>
        <translation>Mit ihren Urteilen, als CSV oder ReqIF.</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Schlimmste zuerst</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Write what your model shall do, and see where it does not.</source>
        <translation>Schreiben Sie auf, was Ihr Modell tun soll, und sehen Sie, wo es das nicht tut.</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>„%1“ schreiben</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>[images] needs &apos;width&apos;, &apos;height&apos; and &apos;channels&apos;, which is 1 or 3</source>
        <translation>[images] braucht „width“, „height“ und „channels“ (1 oder 3)</translation>
    </message>
    <message>
        <source>[subject] needs either two or more &apos;classes&apos;, or the names of its numeric &apos;outputs&apos;</source>
        <translation>[subject] braucht entweder mindestens zwei „classes“ oder die Namen seiner numerischen „outputs“</translation>
    </message>
    <message>
        <source>a band ends with &apos;below&apos; or with &apos;up_to&apos;, not with both</source>
        <translation>Ein Bereich endet mit „below“ oder mit „up_to“, nicht mit beidem</translation>
    </message>
    <message>
        <source>a class is named by the data&apos;s labels, so it cannot be renamed here</source>
        <translation>Eine Klasse heißt wie die Labels der Daten und lässt sich hier nicht umbenennen</translation>
    </message>
    <message>
        <source>a file with a &apos;url&apos; needs a &apos;sha256&apos; of 64 hexadecimal digits</source>
        <translation>Eine Datei mit „url“ braucht ein „sha256“ aus 64 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>a file with a &apos;url&apos; needs a relative path without &apos;..&apos;, and cannot be an .npz archive</source>
        <translation>Eine Datei mit „url“ braucht einen relativen Pfad ohne „..“ und darf kein .npz-Archiv sein</translation>
    </message>
    <message>
        <source>a folder or a table holds its own labels; &apos;labels&apos; is for IDX and NumPy files</source>
        <translation>Ein Ordner oder eine Tabelle enthält eigene Labels; „labels“ ist für IDX- und NumPy-Dateien</translation>
    </message>
    <message>
        <source>a key goes to another machine only over https</source>
        <translation>ein Schlüssel geht nur über https an einen anderen Rechner</translation>
    </message>
    <message>
        <source>a lexicon needs the columns &apos;word&apos; and &apos;emotion&apos;</source>
        <translation>ein Lexikon braucht die Spalten &apos;word&apos; und &apos;emotion&apos;</translation>
    </message>
    <message>
        <source>a list needs &apos;and&apos; or &apos;or&apos; before its last item</source>
        <translation>Eine Aufzählung braucht „and“ oder „or“ vor ihrem letzten Glied</translation>
    </message>
    <message>
        <source>a list of labels needs &apos;or&apos; before its last item</source>
        <translation>Eine Aufzählung von Labels braucht „or“ vor ihrem letzten Glied</translation>
    </message>
    <message>
        <source>a model may have %1 parameters and %2 values at most</source>
        <translation>ein Modell darf höchstens %1 Parameter und %2 Werte haben</translation>
    </message>
    <message>
        <source>a new sentence has no label until references vote on it; add [[reference]] tables</source>
        <translation>ein neuer Satz hat kein Label, bis Referenzen darüber abstimmen; fügen Sie [[reference]]-Tabellen hinzu</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a parameter such as [Size]</source>
        <translation>ein Parameter wie [Size]</translation>
    </message>
    <message>
        <source>a phrase is missing here</source>
        <translation>Hier fehlt eine Wendung</translation>
    </message>
    <message>
        <source>a scene may have %1 nodes at most</source>
        <translation>eine Szene darf höchstens %1 Knoten haben</translation>
    </message>
    <message>
        <source>a worker did not start: %1</source>
        <translation>ein Arbeitsprozess ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>another program keeps the file locked</source>
        <translation>ein anderes Programm hält die Datei gesperrt</translation>
    </message>
    <message>
        <source>cannot write to the folder: %1</source>
        <translation>in den Ordner kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>the %1 has the batch first, which ONNX Runtime does not run; export it with layout 0</source>
        <translation>das %1 hat den Batch als erste Achse, was ONNX Runtime nicht ausführt; exportieren Sie es mit layout 0</translation>
    </message>
    <message>
        <source>the FMU works &apos;%1&apos; out itself, so it cannot be set</source>
        <translation>die FMU berechnet „%1“ selbst, daher kann es nicht gesetzt werden</translation>
    </message>
    <message>
        <source>the archive has more than the limit of %1 members</source>
        <translation>das Archiv hat mehr als die zulässigen %1 Einträge</translation>
    </message>
    <message>
        <source>the disk is full, over its quota or failing; what was stored is kept, and a run can be resumed</source>
        <translation>der Datenträger ist voll, über seinem Kontingent oder defekt; Gespeichertes bleibt erhalten, und ein Lauf kann fortgesetzt werden</translation>
    </message>
    <message>
        <source>the file is damaged, or is not Assay&apos;s (%1); restore it, or move it away to start anew</source>
        <translation>die Datei ist beschädigt oder nicht von Assay (%1); stellen Sie sie wieder her oder verschieben Sie sie, um neu zu beginnen</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or not yours to read</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt oder für Sie nicht lesbar</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 bytes</source>
        <translation>die Datei ist entpackt größer als die zulässigen %1 Bytes</translation>
    </message>
    <message>
        <source>the lexicon has no word with one of the glossary&apos;s emotions: %1</source>
        <translation>das Lexikon hat kein Wort mit einer der Emotionen des Glossars: %1</translation>
    </message>
    <message>
        <source>the line has no label, as the others have</source>
        <translation>die Zeile hat anders als die übrigen kein Label</translation>
    </message>
    <message>
        <source>the model&apos;s answers differ from %1 of the %2 expected outputs</source>
        <translation>die Antworten des Modells weichen von %1 der %2 erwarteten Ausgaben ab</translation>
    </message>
    <message>
        <source>the packed data is damaged or truncated</source>
        <translation>die gepackten Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the program crashed (%1)%2</source>
        <translation>das Programm ist abgestürzt (%1)%2</translation>
    </message>
    <message>
        <source>the program did not answer in time (%1 s)%2</source>
        <translation>das Programm hat nicht rechtzeitig geantwortet (%1 s)%2</translation>
    </message>
    <message>
        <source>the project is read-only</source>
        <translation>das Projekt ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the rows are far shorter than the header</source>
        <translation>die Zeilen sind weit kürzer als die Kopfzeile</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 columns</source>
        <translation>die Tabelle hat mehr als die zulässigen %1 Spalten</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 features</source>
        <translation>es gibt mehr als die zulässigen %1 Merkmale</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1 levels</source>
        <translation>dies ist tiefer verschachtelt als die zulässigen %1 Ebenen</translation>
    </message>
    <message>
        <source>this is not TorchScript, and only Python can run it; export the model with torch.onnx.export(model.eval(), (example_input,), &quot;model.onnx&quot;)</source>
        <translation>dies ist kein TorchScript, und nur Python kann es ausführen; exportieren Sie das Modell mit torch.onnx.export(model.eval(), (example_input,), &quot;model.onnx&quot;)</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this is not a %1 archive, or it is truncated</source>
        <translation>dies ist kein %1-Archiv, oder es ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not a JSON object</source>
        <translation>dies ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>this is not inside a Slurm allocation; start Assay with salloc or sbatch</source>
        <translation>dies läuft nicht in einer Slurm-Zuteilung; starten Sie Assay mit salloc oder sbatch</translation>
    </message>
    <message>
        <source>this trace is not in runs/traces.sqlite; replaying the run simulates it again, and keeps it if it fails</source>
        <translation>dieser Verlauf steht nicht in runs/traces.sqlite; eine Wiederholung des Laufs simuliert ihn erneut und behält ihn, falls er fehlschlägt</translation>
    </message>
    <message>
        <source>to be searched, &apos;simulate&apos; needs an argument besides &apos;time&apos;</source>
        <translation>für eine Suche braucht „simulate“ ein Argument außer „time“</translation>
    </message>
    <message>
        <source>with this &apos;seed&apos;, these would be the frames of &apos;%1&apos;</source>
        <translation>mit diesem &apos;seed&apos; wären dies die Bilder von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>words get their emotions from a &apos;lexicon&apos; or from a &apos;classifier&apos;, not from both</source>
        <translation>Wörter erhalten ihre Emotionen aus einem &apos;lexicon&apos; oder von einem &apos;classifier&apos;, nicht aus beiden</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>Alle Tests</translation>
    </message>
    <message>
        <source>A folder with a folder for each class, a CSV of files and attributes, boxes, an IDX file or a NumPy array.</source>
        <translation>Ein Ordner mit einem Ordner je Klasse, eine CSV-Datei mit Dateien und Attributen, Boxen, eine IDX-Datei oder ein NumPy-Array.</translation>
    </message>
    <message>
        <source>Automatic parking, with a hidden pedestrian. Ready to run.</source>
        <translation>Automatisches Einparken mit verdecktem Fußgänger. Sofort lauffähig.</translation>
    </message>
    <message>
        <source>Cells: %1</source>
        <translation>Zellen: %1</translation>
    </message>
    <message>
        <source>Comparing strategies on %1</source>
        <translation>Strategien werden an %1 verglichen</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Distinct: %1</source>
        <translation>Verschiedene: %1</translation>
    </message>
    <message>
        <source>Divides “%1”. Its terms can stand in requirements, and they filter the tests.</source>
        <translation>Unterteilt „%1“. Die Begriffe können in Anforderungen stehen und filtern die Tests.</translation>
    </message>
    <message>
        <source>Double-click a branch to see its tests.</source>
        <translation>Doppelklicken Sie auf einen Zweig, um seine Tests zu sehen.</translation>
    </message>
    <message>
        <source>Emergency braking for a crossing pedestrian. Ready to run.</source>
        <translation>Notbremsung vor einem querenden Fußgänger. Sofort lauffähig.</translation>
    </message>
    <message>
        <source>Failing cells</source>
        <translation>Zellen mit Fehlern</translation>
    </message>
    <message>
        <source>Failures: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>First: call %1</source>
        <translation>Erster: Aufruf %1</translation>
    </message>
    <message>
        <source>Fresh simulations confirmed no box of failures.</source>
        <translation>Neue Simulationen haben keinen Fehlerbereich bestätigt.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Guided search</source>
        <translation>Geführte Suche</translation>
    </message>
    <message>
        <source>Hypervolume</source>
        <translation>Hypervolumen</translation>
    </message>
    <message>
        <source>Input space</source>
        <translation>Eingaberaum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Latin hypercube</source>
        <translation>Latin Hypercube</translation>
    </message>
    <message>
        <source>Lowest margin</source>
        <translation>Kleinster Spielraum</translation>
    </message>
    <message>
        <source>Map the failures</source>
        <translation>Fehler kartieren</translation>
    </message>
    <message>
        <source>No search yet</source>
        <translation>Noch keine Suche</translation>
    </message>
    <message>
        <source>No simulation meets the precondition yet.</source>
        <translation>Noch erfüllt keine Simulation die Vorbedingung.</translation>
    </message>
    <message>
        <source>No test has failed.</source>
        <translation>Kein Test ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Objectives in 3D</source>
        <translation>Zielgrößen in 3D</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Zielgrößen</translation>
    </message>
    <message>
        <source>Once the requirement at the cursor is whole, its meaning and the inputs that meet it show here.</source>
        <translation>Sobald die Anforderung am Cursor vollständig ist, erscheinen hier ihre Bedeutung und die Eingaben, die sie erfüllen.</translation>
    </message>
    <message>
        <source>One simulation takes %1, so up to %2 more take about %3 on %4 workers.</source>
        <translation>Eine Simulation dauert %1; bis zu %2 weitere dauern also mit %4 Prozessen etwa %3.</translation>
    </message>
    <message>
        <source>Only for NumPy and IDX files; found by itself for MNIST&apos;s names</source>
        <translation>Nur für NumPy- und IDX-Dateien; bei den Namen von MNIST von selbst gefunden</translation>
    </message>
    <message>
        <source>Outputs: %1</source>
        <translation>Ausgaben: %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Road scenes with scene graphs, a driving network and a generator. Ready to run.</source>
        <translation>Straßenszenen mit Szenengraphen, einem Fahrnetz und einem Generator. Sofort ausführbar.</translation>
    </message>
    <message>
        <source>Run the requirements to see verdicts, and the inputs that fail.</source>
        <translation>Führen Sie die Anforderungen aus, um Urteile und fehlschlagende Eingaben zu sehen.</translation>
    </message>
    <message>
        <source>Run the requirements to watch the search close in on failures.</source>
        <translation>Führen Sie die Anforderungen aus, um zu sehen, wie die Suche Fehler einkreist.</translation>
    </message>
    <message>
        <source>Run this program?</source>
        <translation>Dieses Programm ausführen?</translation>
    </message>
    <message>
        <source>Running the backbone</source>
        <translation>Das Backbone läuft</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Searched images</source>
        <translation>Gesuchte Bilder</translation>
    </message>
    <message>
        <source>Searched requirement</source>
        <translation>Untersuchte Anforderung</translation>
    </message>
    <message>
        <source>Send your images to this endpoint?</source>
        <translation>Ihre Bilder an diesen Endpunkt senden?</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Simulated so far</source>
        <translation>Bisher simuliert</translation>
    </message>
    <message>
        <source>Simulating, up to %1 left</source>
        <translation>Simulation läuft, noch bis zu %1</translation>
    </message>
    <message>
        <source>Simulations for each requirement</source>
        <translation>Simulationen je Anforderung</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>Simulationen</translation>
    </message>
    <message>
        <source>Simulations: %1</source>
        <translation>Simulationen: %1</translation>
    </message>
    <message>
        <source>Stop at the first</source>
        <translation>Beim ersten anhalten</translation>
    </message>
    <message>
        <source>Test %1: %2</source>
        <translation>Test %1: %2</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The data, and changed copies</source>
        <translation>Die Daten und veränderte Kopien</translation>
    </message>
    <message>
        <source>The large points are on the Pareto front. Drag to turn them.</source>
        <translation>Die großen Punkte liegen auf der Pareto-Front. Ziehen Sie, um sie zu drehen.</translation>
    </message>
    <message>
        <source>The main space</source>
        <translation>Der Hauptraum</translation>
    </message>
    <message>
        <source>The mildest failing changes</source>
        <translation>Die mildesten fehlschlagenden Änderungen</translation>
    </message>
    <message>
        <source>The project&apos;s surrogate</source>
        <translation>Das Ersatzmodell des Projekts</translation>
    </message>
    <message>
        <source>The scaling is a guess. Set it to what your own pipeline does.</source>
        <translation>Die Skalierung ist geraten. Stellen Sie ein, was Ihre eigene Pipeline tut.</translation>
    </message>
    <message>
        <source>The search aims at failures, so its counts flatter a region. Explaining finds boxes that fresh simulations confirm.</source>
        <translation>Die Suche zielt auf Fehler, daher überzeichnen ihre Zahlen eine Region. Das Erklären findet Bereiche, die neue Simulationen bestätigen.</translation>
    </message>
    <message>
        <source>The severity of the change “%1”, from 0 to 1.</source>
        <translation>Die Stärke der Änderung „%1“, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The trace passes if:</source>
        <translation>Der Verlauf besteht, wenn gilt:</translation>
    </message>
    <message>
        <source>The worst trace so far</source>
        <translation>Der bisher schlechteste Verlauf</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To label them, Assay will send the project&apos;s images to %1, in up to %2 requests.</source>
        <translation>Zum Labeln sendet Assay die Bilder des Projekts an %1, in bis zu %2 Anfragen.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Training data:</source>
        <translation>Trainingsdaten:</translation>
    </message>
    <message>
        <source>Transformed data, by state coverage</source>
        <translation>Veränderte Daten, nach Zustandsabdeckung</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>Verändert</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Trying sizes</source>
        <translation>Größen werden erprobt</translation>
    </message>
    <message>
        <source>Tuning the generator for %1</source>
        <translation>Der Generator wird für %1 nachtrainiert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>GPU verwenden</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Visiting new states at the boundary</source>
        <translation>Neue Zustände am Rand besuchen</translation>
    </message>
    <message>
        <source>Visiting the known states</source>
        <translation>Die bekannten Zustände besuchen</translation>
    </message>
    <message>
        <source>Was the model trained on this data?</source>
        <translation>Wurde das Modell mit diesen Daten trainiert?</translation>
    </message>
    <message>
        <source>Where does it fail?</source>
        <translation>Wo schlägt sie fehl?</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Which values may the system really meet? A failure outside them would not be real. An input with one value stays fixed.</source>
        <translation>Welche Werte kann das System wirklich antreffen? Ein Fehler außerhalb davon wäre nicht echt. Eine Eingabe mit nur einem Wert bleibt fest.</translation>
    </message>
    <message>
        <source>[%1] does not apply to %2</source>
        <translation>[%1] gilt nicht für %2</translation>
    </message>
    <message>
        <source>[space] needs &apos;parameters&apos; or &apos;signals&apos;</source>
        <translation>[space] braucht „parameters“ oder „signals“</translation>
    </message>
    <message>
        <source>[subject] needs the names of the signals that it gives, as &apos;outputs&apos;</source>
        <translation>[subject] braucht die Namen der gelieferten Signale als „outputs“</translation>
    </message>
    <message>
        <source>[taxonomy] needs either &apos;wordnet&apos; or &apos;parents&apos;, and a subject with classes</source>
        <translation>[taxonomy] braucht entweder &apos;wordnet&apos; oder &apos;parents&apos;, und einen Prüfling mit Klassen</translation>
    </message>
    <message>
        <source>a backbone must give float32 features for each image</source>
        <translation>ein Backbone muss für jedes Bild float32-Merkmale liefern</translation>
    </message>
    <message>
        <source>a backbone must take one tensor of N x 3 x H x W</source>
        <translation>ein Backbone muss genau einen Tensor der Form N x 3 x H x W annehmen</translation>
    </message>
    <message>
        <source>a box ends before it begins</source>
        <translation>ein Rahmen endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>a box needs its image&apos;s width and height</source>
        <translation>ein Rahmen braucht Breite und Höhe seines Bildes</translation>
    </message>
    <message>
        <source>a change lasts one instant; say how long the demand holds, with &apos;for&apos; or &apos;until&apos;</source>
        <translation>Eine Änderung dauert einen Augenblick; geben Sie mit „for“ oder „until“ an, wie lange die Forderung gilt</translation>
    </message>
    <message>
        <source>a condition is missing after &apos;%1&apos;</source>
        <translation>Nach „%1“ fehlt eine Bedingung</translation>
    </message>
    <message>
        <source>a correction of labels</source>
        <translation>eine Korrektur von Labels</translation>
    </message>
    <message>
        <source>a crop would cut off things that these scenes list; choose another &apos;fit&apos; under [images]</source>
        <translation>ein Zuschnitt würde Objekte abschneiden, die diese Szenen nennen; wählen Sie ein anderes &apos;fit&apos; unter [images]</translation>
    </message>
    <message>
        <source>a demand takes &apos;for&apos; or &apos;until&apos;, not both</source>
        <translation>Eine Forderung nimmt „for“ oder „until“, nicht beides</translation>
    </message>
    <message>
        <source>a detector needs the boxes of data; use the strategy &apos;dataset&apos; or &apos;perturb&apos;</source>
        <translation>ein Detektor braucht die Rahmen von Daten; verwenden Sie die Strategie &apos;dataset&apos; oder &apos;perturb&apos;</translation>
    </message>
    <message>
        <source>a formula may have %1 parts at most</source>
        <translation>Eine Formel darf höchstens %1 Teile haben</translation>
    </message>
    <message>
        <source>a generator can be trained only on images</source>
        <translation>ein Generator lässt sich nur mit Bildern trainieren</translation>
    </message>
    <message>
        <source>a grid has as many states as cells that the data reaches; the number of states is for k-means</source>
        <translation>ein Gitter hat so viele Zustände, wie die Daten Zellen erreichen; die Zahl der Zustände gilt für k-Means</translation>
    </message>
    <message>
        <source>a grid over LDA</source>
        <translation>ein Gitter über LDA</translation>
    </message>
    <message>
        <source>a grid over PCA</source>
        <translation>ein Gitter über PCA</translation>
    </message>
    <message>
        <source>a label set needs &apos;classes&apos; or &apos;ranges&apos;, or &apos;under&apos; and a taxonomy</source>
        <translation>eine Labelmenge braucht &apos;classes&apos; oder &apos;ranges&apos;, oder &apos;under&apos; und eine Taxonomie</translation>
    </message>
    <message>
        <source>a line of YOLO&apos;s labels is a class&apos;s number, then x, y, width and height from 0 to 1</source>
        <translation>eine Zeile mit YOLO-Labels ist die Nummer einer Klasse, dann x, y, Breite und Höhe von 0 bis 1</translation>
    </message>
    <message>
        <source>a model that may give several labels at once names them under &apos;labels&apos;</source>
        <translation>ein Modell, das mehrere Labels zugleich vergeben kann, nennt sie unter &apos;labels&apos;</translation>
    </message>
    <message>
        <source>a period is written &apos;between 2 and 5 s&apos; or &apos;from 2 to 5 s&apos;</source>
        <translation>Ein Zeitraum lautet „between 2 and 5 s“ oder „from 2 to 5 s“</translation>
    </message>
    <message>
        <source>a project needs a folder</source>
        <translation>Ein Projekt braucht einen Ordner</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>Ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a rate is a percentage above 0 and up to 100, such as &apos;99.5%&apos;</source>
        <translation>Eine Quote ist ein Prozentsatz über 0 und bis 100, etwa „99.5%“</translation>
    </message>
    <message>
        <source>a reference is an ONNX file, bare weights or a Hugging Face folder</source>
        <translation>eine Referenz ist eine ONNX-Datei, eine Gewichtsdatei oder ein Hugging-Face-Ordner</translation>
    </message>
    <message>
        <source>a regression: %1 of %2 tests broke, and %3 were fixed</source>
        <translation>eine Regression: %1 von %2 Tests schlagen neu fehl, und %3 wurden behoben</translation>
    </message>
    <message>
        <source>a relation such as =, &lt;, IN or LIKE</source>
        <translation>eine Relation wie =, &lt;, IN oder LIKE</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in one of %1</source>
        <translation>Der Name eines Berichts muss auf eines von %1 enden</translation>
    </message>
    <message>
        <source>a requirement starts with an id and a colon, such as &apos;R1:&apos;</source>
        <translation>Eine Anforderung beginnt mit einer ID und einem Doppelpunkt, etwa „R1:“</translation>
    </message>
    <message>
        <source>a review decision</source>
        <translation>Entscheidung der Durchsicht</translation>
    </message>
    <message>
        <source>a search cannot measure a rate; it found %1 counterexamples</source>
        <translation>Eine Suche kann keine Quote messen; sie fand %1 Gegenbeispiele</translation>
    </message>
    <message>
        <source>a series holds NaN or infinity; only whole rows of NaN at its end count as padding</source>
        <translation>eine Reihe enthält NaN oder Unendlich; nur ganze NaN-Zeilen an ihrem Ende gelten als Auffüllung</translation>
    </message>
    <message>
        <source>a signal of whole numbers can only have constant pieces</source>
        <translation>Ein Signal aus ganzen Zahlen kann nur konstante Stücke haben</translation>
    </message>
    <message>
        <source>a space may have %1 parameters and control points at most</source>
        <translation>Ein Raum darf höchstens %1 Parameter und Stützstellen haben</translation>
    </message>
    <message>
        <source>a state machine is extracted from a recurrent model, and this project tests a system</source>
        <translation>ein Zustandsautomat wird aus einem rekurrenten Modell extrahiert, und dieses Projekt testet ein System</translation>
    </message>
    <message>
        <source>a state machine is extracted from data; add a [[data]] table</source>
        <translation>ein Zustandsautomat wird aus Daten extrahiert; eine [[data]]-Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>a state machine needs a model that gives classes</source>
        <translation>ein Zustandsautomat braucht ein Modell, das Klassen ausgibt</translation>
    </message>
    <message>
        <source>a state of %1 values after each layer</source>
        <translation>ein Zustand aus %1 Werten nach jeder Schicht</translation>
    </message>
    <message>
        <source>a sub-model is written as {A, B, C} @ 2</source>
        <translation>ein Teilmodell schreibt man als {A, B, C} @ 2</translation>
    </message>
    <message>
        <source>a surrogate is either learned, as &apos;of&apos; says, or your own &apos;command&apos; or &apos;model&apos;, which may have &apos;fit&apos;</source>
        <translation>Ein Ersatzmodell wird entweder gelernt, wie „of“ angibt, oder ist Ihr eigenes „command“ oder „model“, das „fit“ haben darf</translation>
    </message>
    <message>
        <source>a term needs a name</source>
        <translation>Ein Begriff braucht einen Namen</translation>
    </message>
    <message>
        <source>a text model is a Hugging Face folder, or an ONNX file with its tokenizer beside it</source>
        <translation>ein Textmodell ist ein Hugging-Face-Ordner oder eine ONNX-Datei mit ihrem Tokenizer daneben</translation>
    </message>
    <message>
        <source>a text model needs its tokenizer.json, vocab.txt or vocab.json beside it</source>
        <translation>ein Textmodell braucht neben sich seine tokenizer.json, vocab.txt oder vocab.json</translation>
    </message>
    <message>
        <source>a text model takes input_ids, attention_mask and token_type_ids, and this one takes &apos;%1&apos;</source>
        <translation>ein Textmodell nimmt input_ids, attention_mask und token_type_ids, und dieses nimmt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a trace may have %1 samples at most</source>
        <translation>Ein Verlauf darf höchstens %1 Abtastwerte haben</translation>
    </message>
    <message>
        <source>a trace needs a header with a column of times and a column for each signal</source>
        <translation>Ein Verlauf braucht eine Kopfzeile mit einer Spalte für die Zeit und einer für jedes Signal</translation>
    </message>
    <message>
        <source>a value in quotation marks</source>
        <translation>ein Wert in Anführungszeichen</translation>
    </message>
    <message>
        <source>a value is empty</source>
        <translation>ein Wert ist leer</translation>
    </message>
    <message>
        <source>a variant can only change the range or the shape of an input of [space]</source>
        <translation>Eine Variante kann nur den Bereich oder die Form einer Eingabe aus [space] ändern</translation>
    </message>
    <message>
        <source>add a feature</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>add a term</source>
        <translation>Begriff hinzufügen</translation>
    </message>
    <message>
        <source>all %1 valid tests passed</source>
        <translation>Alle %1 gültigen Tests bestanden</translation>
    </message>
    <message>
        <source>all %1 valid tests passed; the data has more, which a higher number of tests would reach</source>
        <translation>Alle %1 gültigen Tests bestanden; die Daten enthalten weitere, die eine höhere Testzahl erreichen würde</translation>
    </message>
    <message>
        <source>all inputs</source>
        <translation>alle Eingaben</translation>
    </message>
    <message>
        <source>all of these hold:</source>
        <translation>alles Folgende gilt:</translation>
    </message>
    <message>
        <source>an FMU takes numbers, so the &apos;values&apos; of &apos;%1&apos; must be numbers</source>
        <translation>Eine FMU nimmt Zahlen an, daher müssen die „values“ von „%1“ Zahlen sein</translation>
    </message>
    <message>
        <source>an action needs &apos;above&apos;, &apos;at_least&apos;, &apos;below&apos; or &apos;at_most&apos;</source>
        <translation>Eine Aktion braucht „above“, „at_least“, „below“ oder „at_most“</translation>
    </message>
    <message>
        <source>an array of %1 holds no images; expected N x H x W, perhaps with 1 or 3 channels</source>
        <translation>Ein Array der Form %1 enthält keine Bilder; erwartet wird N x H x W, gegebenenfalls mit 1 oder 3 Kanälen</translation>
    </message>
    <message>
        <source>an array of %1 holds no series; expected N x steps, or N x steps x columns</source>
        <translation>ein Array mit %1 enthält keine Reihen; erwartet wird N x Schritte oder N x Schritte x Spalten</translation>
    </message>
    <message>
        <source>an edge names &apos;%1&apos;, which is no node</source>
        <translation>eine Kante nennt &apos;%1&apos;, das kein Knoten ist</translation>
    </message>
    <message>
        <source>an image is rows of whole numbers from 0 to 255, or of three such for each pixel</source>
        <translation>ein Bild besteht aus Zeilen ganzer Zahlen von 0 bis 255, oder aus drei solchen je Pixel</translation>
    </message>
    <message>
        <source>an image model must be exported to ONNX; save it as model.onnx in this folder</source>
        <translation>ein Bildmodell muss nach ONNX exportiert werden; speichern Sie es als model.onnx in diesem Ordner</translation>
    </message>
    <message>
        <source>an objective needs either &apos;minimise&apos; or &apos;maximise&apos;</source>
        <translation>Eine Zielgröße braucht entweder „minimise“ oder „maximise“</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>at every instant %1:</source>
        <translation>zu jedem Zeitpunkt %1:</translation>
    </message>
    <message>
        <source>at some instant %1:</source>
        <translation>zu einem Zeitpunkt %1:</translation>
    </message>
    <message>
        <source>bare weights do not say how their layers are joined, and no labelled data settles it; say so under [subject] in assay.toml, where the usual is %1</source>
        <translation>bloße Gewichte sagen nicht, wie ihre Schichten verbunden sind, und keine gelabelten Daten klären es; das unter [subject] in assay.toml angeben, üblich ist %1</translation>
    </message>
    <message>
        <source>brackets may be nested %1 deep at most</source>
        <translation>Klammern dürfen höchstens %1 Ebenen tief geschachtelt sein</translation>
    </message>
    <message>
        <source>cannot load LibTorch: %1</source>
        <translation>LibTorch lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>cannot make the folder: %1</source>
        <translation>Der Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>cannot read the model&apos;s configuration: %1</source>
        <translation>die Konfiguration des Modells ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>cannot use the run store: %1</source>
        <translation>Der Speicher der Läufe lässt sich nicht nutzen: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>change phrases</source>
        <translation>Wendungen ändern</translation>
    </message>
    <message>
        <source>clips come from a folder of WAV or FLAC files, or a table that lists them</source>
        <translation>Aufnahmen kommen aus einem Ordner mit WAV- oder FLAC-Dateien oder einer Tabelle, die sie auflistet</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>count at final state</source>
        <translation>Anzahl im Endzustand</translation>
    </message>
    <message>
        <source>coverage for k = %1 needs as many features, and there are %2</source>
        <translation>die Abdeckung für k = %1 braucht ebenso viele Merkmale, und es gibt %2</translation>
    </message>
    <message>
        <source>each band of &apos;%1&apos; but the last needs &apos;below&apos; or &apos;up_to&apos;, in rising order</source>
        <translation>Jeder Bereich von „%1“ außer dem letzten braucht „below“ oder „up_to“, in steigender Reihenfolge</translation>
    </message>
    <message>
        <source>each name in &apos;%1&apos; must differ from the others and not be empty: &apos;%2&apos;</source>
        <translation>Jeder Name in „%1“ muss eindeutig sein und darf nicht leer sein: „%2“</translation>
    </message>
    <message>
        <source>each row needs an output, and a score is a probability from 0 to 1</source>
        <translation>jede Zeile braucht eine Ausgabe, und ein Score ist eine Wahrscheinlichkeit von 0 bis 1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>expected %1, and found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>expected &apos;%1&apos; here</source>
        <translation>Hier wird „%1“ erwartet</translation>
    </message>
    <message>
        <source>expected &apos;above&apos;, &apos;below&apos;, &apos;at least&apos;, &apos;at most&apos; or &apos;between&apos; here</source>
        <translation>Hier wird „above“, „below“, „at least“, „at most“ oder „between“ erwartet</translation>
    </message>
    <message>
        <source>expected &apos;keep&apos;, &apos;never let&apos;, &apos;reach&apos;, &apos;bring&apos; or &apos;satisfy&apos; here</source>
        <translation>Hier wird „keep“, „never let“, „reach“, „bring“ oder „satisfy“ erwartet</translation>
    </message>
    <message>
        <source>expected a file, not a folder</source>
        <translation>Erwartet wird eine Datei, kein Ordner</translation>
    </message>
    <message>
        <source>expected a number here</source>
        <translation>Hier wird eine Zahl erwartet</translation>
    </message>
    <message>
        <source>expected a parameter such as &apos;Size: small, large&apos;, a sub-model or a constraint</source>
        <translation>erwartet wurde ein Parameter wie &apos;Size: small, large&apos;, ein Teilmodell oder eine Nebenbedingung</translation>
    </message>
    <message>
        <source>expected a signal or a number here</source>
        <translation>Hier wird ein Signal oder eine Zahl erwartet</translation>
    </message>
    <message>
        <source>expected a time here, which is 0 or more</source>
        <translation>Hier wird eine Zeit von 0 oder mehr erwartet</translation>
    </message>
    <message>
        <source>expected a time with its unit here, such as &apos;2.5 s&apos;</source>
        <translation>Hier wird eine Zeit mit Einheit erwartet, etwa „2.5 s“</translation>
    </message>
    <message>
        <source>expected outputs are for a classifier, and need the columns &apos;file&apos; or &apos;text&apos;, &apos;output&apos; and perhaps &apos;score&apos;</source>
        <translation>erwartete Ausgaben gelten für einen Klassifikator und brauchen die Spalten &apos;file&apos; oder &apos;text&apos;, &apos;output&apos; und eventuell &apos;score&apos;</translation>
    </message>
    <message>
        <source>expected what this is said of, such as &apos;the %1&apos;, and found &apos;%2&apos;</source>
        <translation>Erwartet wird, wovon die Rede ist, etwa „the %1“; gefunden wurde „%2“</translation>
    </message>
    <message>
        <source>few training inputs with this label end in its final state</source>
        <translation>wenige Trainingseingaben dieser Klasse enden in ihrem Endzustand</translation>
    </message>
    <message>
        <source>final state share rate</source>
        <translation>Anteil im Endzustand</translation>
    </message>
    <message>
        <source>for &apos;detect it&apos;, the precondition must ask for one thing, as in &apos;If a vehicle is large&apos;</source>
        <translation>für &apos;detect it&apos; muss die Vorbedingung genau ein Objekt verlangen, wie in &apos;If a vehicle is large&apos;</translation>
    </message>
    <message>
        <source>for the original</source>
        <translation>für das Original</translation>
    </message>
    <message>
        <source>found no header with a column named %1</source>
        <translation>Es gibt keine Kopfzeile mit einer Spalte namens %1</translation>
    </message>
    <message>
        <source>from %1 s to the end</source>
        <translation>von %1 s bis zum Ende</translation>
    </message>
    <message>
        <source>from %1 to %2 s ahead</source>
        <translation>von %1 bis %2 s danach</translation>
    </message>
    <message>
        <source>from %1 to %2 s before</source>
        <translation>von %1 bis %2 s davor</translation>
    </message>
    <message>
        <source>give &apos;%1&apos; to each of the terms</source>
        <translation>geben Sie &apos;%1&apos; bei jedem der Begriffe an</translation>
    </message>
    <message>
        <source>give a &apos;column&apos; to every term of &apos;%1&apos;, or to none</source>
        <translation>Geben Sie jedem Begriff von „%1“ eine „column“ oder keinem</translation>
    </message>
    <message>
        <source>give at least one input a range, or there is nothing to search</source>
        <translation>Geben Sie mindestens einer Eingabe einen Bereich, sonst gibt es nichts zu suchen</translation>
    </message>
    <message>
        <source>if the first of these holds, so does the second:</source>
        <translation>wenn das Erste gilt, gilt auch das Zweite:</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: %2</source>
        <translation>In „%1“: %2</translation>
    </message>
    <message>
        <source>in entry %1 of &apos;%2&apos;: %3</source>
        <translation>in Eintrag %1 von &apos;%2&apos;: %3</translation>
    </message>
    <message>
        <source>inputs of %1 steps with %2 values each</source>
        <translation>Eingaben aus %1 Schritten mit je %2 Werten</translation>
    </message>
    <message>
        <source>it answers with status %1: %2</source>
        <translation>er antwortet mit Status %1: %2</translation>
    </message>
    <message>
        <source>it cannot be reached: %1</source>
        <translation>er ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>it closed its output</source>
        <translation>er hat seine Ausgabe geschlossen</translation>
    </message>
    <message>
        <source>it did not answer within %1</source>
        <translation>er hat nicht innerhalb von %1 geantwortet</translation>
    </message>
    <message>
        <source>it does not look like a real image</source>
        <translation>sie sieht nicht wie ein echtes Bild aus</translation>
    </message>
    <message>
        <source>it does not meet the precondition</source>
        <translation>sie erfüllt die Vorbedingung nicht</translation>
    </message>
    <message>
        <source>it ends far from the centre of its final state</source>
        <translation>sie endet weit von der Mitte ihres Endzustands</translation>
    </message>
    <message>
        <source>it gives another label than for the unchanged input</source>
        <translation>es vergibt ein anderes Label als für die unveränderte Eingabe</translation>
    </message>
    <message>
        <source>it gives the same label as for the unchanged input</source>
        <translation>es vergibt dasselbe Label wie für die unveränderte Eingabe</translation>
    </message>
    <message>
        <source>it has no label of its own</source>
        <translation>sie hat kein eigenes Label</translation>
    </message>
    <message>
        <source>it is no changed copy of another input</source>
        <translation>sie ist keine veränderte Kopie einer anderen Eingabe</translation>
    </message>
    <message>
        <source>it is not made for detectors</source>
        <translation>sie ist nicht für Detektoren gemacht</translation>
    </message>
    <message>
        <source>it is unclear how far &apos;not&apos; reaches; use brackets, or repeat &apos;shall&apos;</source>
        <translation>Es ist unklar, wie weit „not“ reicht; setzen Sie Klammern oder wiederholen Sie „shall“</translation>
    </message>
    <message>
        <source>it is unclear what this forbids; write it with &apos;shall satisfy&apos;</source>
        <translation>Es ist unklar, was dies verbietet; schreiben Sie es mit „shall satisfy“</translation>
    </message>
    <message>
        <source>it is unclear whether &apos;%1&apos; also covers &apos;%2&apos;; repeat the verb, or join them with &apos;or&apos;</source>
        <translation>Es ist unklar, ob „%1“ auch für „%2“ gilt; wiederholen Sie das Verb oder verbinden Sie beide mit „or“</translation>
    </message>
    <message>
        <source>it limits the rate of requests: %1</source>
        <translation>er begrenzt die Rate der Anfragen: %1</translation>
    </message>
    <message>
        <source>it lists %1 ids, and assay.toml names %2 classes</source>
        <translation>sie nennt %1 Kennungen, assay.toml aber %2 Klassen</translation>
    </message>
    <message>
        <source>it lists no images</source>
        <translation>sie nennt keine Bilder</translation>
    </message>
    <message>
        <source>it names files that are not there: %1</source>
        <translation>sie nennt Dateien, die fehlen: %1</translation>
    </message>
    <message>
        <source>it needs the model, which has not been trusted to run</source>
        <translation>Dafür wird das Modell gebraucht, dessen Ausführung nicht erlaubt wurde</translation>
    </message>
    <message>
        <source>it refuses the request (%1); set ASSAY_API_KEY, and ASSAY_API_HOST to %2</source>
        <translation>er lehnt die Anfrage ab (%1); setzen Sie ASSAY_API_KEY, und ASSAY_API_HOST auf %2</translation>
    </message>
    <message>
        <source>it takes states or transitions that no training input took</source>
        <translation>sie nimmt Zustände oder Übergänge, die keine Trainingseingabe nahm</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>its &apos;%1&apos; is not listed</source>
        <translation>sein &apos;%1&apos; ist nicht aufgeführt</translation>
    </message>
    <message>
        <source>its file cannot be read</source>
        <translation>ihre Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>its modelDescription.xml is not one of FMI 2 or FMI 3</source>
        <translation>Ihre modelDescription.xml entspricht weder FMI 2 noch FMI 3</translation>
    </message>
    <message>
        <source>its reply is larger than the limit of %1 bytes</source>
        <translation>seine Antwort überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>its reply is no chat completion</source>
        <translation>seine Antwort ist keine Chat-Completion</translation>
    </message>
    <message>
        <source>its states point to &apos;%1&apos;</source>
        <translation>ihre Zustände deuten auf &apos;%1&apos;</translation>
    </message>
    <message>
        <source>its states support the label only weakly</source>
        <translation>ihre Zustände stützen die Klasse nur schwach</translation>
    </message>
    <message>
        <source>its trigger never held in %1 valid tests</source>
        <translation>ihr Auslöser trat in %1 gültigen Tests nie ein</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-Means</translation>
    </message>
    <message>
        <source>k-means, weighted to the ends</source>
        <translation>k-Means, auf die Enden gewichtet</translation>
    </message>
    <message>
        <source>log trace probability</source>
        <translation>log. Pfadwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>made from</source>
        <translation>erzeugt aus</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>Spielraum %1</translation>
    </message>
    <message>
        <source>matters: %1 right</source>
        <translation>zählt: %1 richtig</translation>
    </message>
    <message>
        <source>matters: only %1 right</source>
        <translation>zählt: nur %1 richtig</translation>
    </message>
    <message>
        <source>mean transition probability</source>
        <translation>mittlere Übergangswahrscheinlichkeit</translation>
    </message>
    <message>
        <source>move a band&apos;s edge</source>
        <translation>Bereichsgrenze verschieben</translation>
    </message>
    <message>
        <source>name the column that holds %1; the columns are %2</source>
        <translation>Nennen Sie die Spalte, die %1 enthält; die Spalten sind %2</translation>
    </message>
    <message>
        <source>neither a number nor a term</source>
        <translation>weder eine Zahl noch ein Begriff</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>neu %1</translation>
    </message>
    <message>
        <source>new states</source>
        <translation>neue Zustände</translation>
    </message>
    <message>
        <source>new transitions</source>
        <translation>neue Übergänge</translation>
    </message>
    <message>
        <source>no class lies under &apos;%1&apos; in the taxonomy</source>
        <translation>in der Taxonomie liegt keine Klasse unter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no difference</source>
        <translation>kein Unterschied</translation>
    </message>
    <message>
        <source>no feature is a change; add one with &apos;change&apos; set to one of: %1</source>
        <translation>kein Merkmal ist eine Änderung; fügen Sie eines hinzu, mit einem dieser Werte für &apos;change&apos;: %1</translation>
    </message>
    <message>
        <source>no input meets the precondition</source>
        <translation>Keine Eingabe erfüllt die Vorbedingung</translation>
    </message>
    <message>
        <source>no input reaches it</source>
        <translation>keine Eingabe erreicht es</translation>
    </message>
    <message>
        <source>no reference is left to vote, as the subject never votes on itself</source>
        <translation>es bleibt keine Referenz zum Abstimmen, da der Prüfling nie über sich selbst abstimmt</translation>
    </message>
    <message>
        <source>no significant difference</source>
        <translation>kein signifikanter Unterschied</translation>
    </message>
    <message>
        <source>no significant regression: %1 of %2 tests broke, and %3 were fixed</source>
        <translation>keine signifikante Regression: %1 von %2 Tests schlagen neu fehl, und %3 wurden behoben</translation>
    </message>
    <message>
        <source>no test is left for the rate</source>
        <translation>für die Quote bleibt kein Test übrig</translation>
    </message>
    <message>
        <source>no</source>
        <translation>kein</translation>
    </message>
    <message>
        <source>none of the images that it names, such as &apos;%1&apos;, is here; set &apos;folder&apos; in its [[data]] table</source>
        <translation>keines der genannten Bilder, etwa &apos;%1&apos;, ist hier; setzen Sie &apos;folder&apos; in der zugehörigen [[data]]-Tabelle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>not a term</source>
        <translation>kein Begriff</translation>
    </message>
    <message>
        <source>not applicable</source>
        <translation>nicht anwendbar</translation>
    </message>
    <message>
        <source>not comparable</source>
        <translation>nicht vergleichbar</translation>
    </message>
    <message>
        <source>nothing stands out</source>
        <translation>nichts fällt auf</translation>
    </message>
    <message>
        <source>one input has %1 values of state over its steps; the limit is %2</source>
        <translation>eine Eingabe hat über ihre Schritte %1 Zustandswerte; die Grenze ist %2</translation>
    </message>
    <message>
        <source>one of these holds:</source>
        <translation>eines der Folgenden gilt:</translation>
    </message>
    <message>
        <source>one series is an array of steps, or of steps x columns, and this has %1 dimensions</source>
        <translation>eine Reihe ist ein Array aus Schritten oder aus Schritten x Spalten, und dieses hat %1 Dimensionen</translation>
    </message>
    <message>
        <source>only %1 of %2 inputs were valid; most often, %3</source>
        <translation>Nur %1 von %2 Eingaben waren gültig; häufigster Grund: %3</translation>
    </message>
    <message>
        <source>only %1 valid tests; a verdict needs %2</source>
        <translation>Nur %1 gültige Tests; ein Urteil braucht %2</translation>
    </message>
    <message>
        <source>only a noun may stand before &apos;shall&apos;; a precondition is written &apos;If ..., then&apos;</source>
        <translation>Vor „shall“ darf nur ein Substantiv stehen; eine Vorbedingung lautet „If ..., then“</translation>
    </message>
    <message>
        <source>only images can be covered in parts</source>
        <translation>nur Bilder lassen sich teilweise verdecken</translation>
    </message>
    <message>
        <source>only images have variants</source>
        <translation>nur Bilder haben Varianten</translation>
    </message>
    <message>
        <source>only one feature can be the class</source>
        <translation>Nur ein Merkmal kann die Klasse sein</translation>
    </message>
    <message>
        <source>only one of &apos;model&apos;, &apos;command&apos; and &apos;simulator&apos; can be set</source>
        <translation>Von „model“, „command“ und „simulator“ darf nur eines gesetzt sein</translation>
    </message>
    <message>
        <source>pixels must be from 0 to 1 or from 0 to 255, not %1; save them before they are normalised</source>
        <translation>Pixel müssen zwischen 0 und 1 oder 0 und 255 liegen, nicht bei %1; speichern Sie sie vor dem Normalisieren</translation>
    </message>
    <message>
        <source>recorded traces cannot be put to another subject</source>
        <translation>Aufgezeichnete Verläufe lassen sich keinem anderen Prüfling vorlegen</translation>
    </message>
    <message>
        <source>recurrent weights of %1 x %2 are those of no plain RNN, GRU or LSTM</source>
        <translation>rekurrente Gewichte mit %1 x %2 gehören zu keinem einfachen RNN, GRU oder LSTM</translation>
    </message>
    <message>
        <source>remove a feature</source>
        <translation>Merkmal entfernen</translation>
    </message>
    <message>
        <source>remove a term</source>
        <translation>Begriff entfernen</translation>
    </message>
    <message>
        <source>rename a term</source>
        <translation>Begriff umbenennen</translation>
    </message>
    <message>
        <source>replay of run %1</source>
        <translation>Wiederholung von Lauf %1</translation>
    </message>
    <message>
        <source>requirements are exported as .csv or .reqif files</source>
        <translation>Anforderungen werden als .csv- oder .reqif-Dateien exportiert</translation>
    </message>
    <message>
        <source>requirements are imported from .csv, .reqif or .reqifz files</source>
        <translation>Anforderungen werden aus .csv-, .reqif- oder .reqifz-Dateien importiert</translation>
    </message>
    <message>
        <source>review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>row %1 is neither one label nor a one-hot vector</source>
        <translation>Zeile %1 ist weder ein Label noch ein One-Hot-Vektor</translation>
    </message>
    <message>
        <source>run %1 cannot be resumed, as its search now takes another course; start a new run, which reuses its traces</source>
        <translation>Lauf %1 lässt sich nicht fortsetzen, da seine Suche nun anders verläuft; starten Sie einen neuen Lauf, der seine Verläufe wiederverwendet</translation>
    </message>
    <message>
        <source>run %1 cannot be resumed, as these have changed: %2</source>
        <translation>Lauf %1 lässt sich nicht fortsetzen, denn geändert hat sich: %2</translation>
    </message>
    <message>
        <source>run %1 has no valid tests</source>
        <translation>Lauf %1 hat keine gültigen Tests</translation>
    </message>
    <message>
        <source>run %1 is partial; resume it before freezing it</source>
        <translation>Lauf %1 ist unvollständig; setzen Sie ihn vor dem Einfrieren fort</translation>
    </message>
    <message>
        <source>run %1 is still going in another process</source>
        <translation>Lauf %1 läuft noch in einem anderen Prozess</translation>
    </message>
    <message>
        <source>run %1 tests %2; resuming cannot change that</source>
        <translation>Lauf %1 testet %2; das Fortsetzen kann das nicht ändern</translation>
    </message>
    <message>
        <source>run %1 was started with %2 tests a requirement; resuming can only add to that</source>
        <translation>Lauf %1 begann mit %2 Tests je Anforderung; beim Fortsetzen können nur weitere hinzukommen</translation>
    </message>
    <message>
        <source>say what the subject shall do</source>
        <translation>Geben Sie an, was der Prüfling tun soll</translation>
    </message>
    <message>
        <source>score of %1</source>
        <translation>Wert für %1</translation>
    </message>
    <message>
        <source>sentences are made for features over words, such as words = &quot;verb&quot;, and the glossary has none</source>
        <translation>Sätze entstehen für Merkmale über Wörter, etwa words = &quot;verb&quot;, und das Glossar hat keines</translation>
    </message>
    <message>
        <source>several features are in %1; name one, as in &apos;has a %2 of at most ...&apos;</source>
        <translation>Mehrere Merkmale haben die Einheit %1; nennen Sie eines, wie in „has a %2 of at most ...“</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>significantly better</source>
        <translation>signifikant besser</translation>
    </message>
    <message>
        <source>significantly worse</source>
        <translation>signifikant schlechter</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>bisher</translation>
    </message>
    <message>
        <source>some</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>states of %1 values, as the program returns them</source>
        <translation>Zustände aus %1 Werten, wie das Programm sie liefert</translation>
    </message>
    <message>
        <source>states</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>strokes are measured on images of at most %1 pixels a side, not %2; [images] in assay.toml can resize them</source>
        <translation>Striche werden auf Bildern mit höchstens %1 Pixeln je Seite gemessen, nicht %2; [images] in assay.toml kann sie verkleinern</translation>
    </message>
    <message>
        <source>test input %1, with %2</source>
        <translation>Testeingabe %1, mit %2</translation>
    </message>
    <message>
        <source>tests each</source>
        <translation>Tests je Anf.</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>that makes more than the limit of %1 cells; take a smaller k, or fewer features</source>
        <translation>das ergibt mehr als die Grenze von %1 Zellen; wählen Sie ein kleineres k oder weniger Merkmale</translation>
    </message>
    <message>
        <source>the %1 has peepholes, clipping or coupled gates, which Assay does not support</source>
        <translation>das %1 hat Peepholes, Begrenzung oder gekoppelte Gatter, was Assay nicht unterstützt</translation>
    </message>
    <message>
        <source>the %1 has the activations %2, which Assay does not support</source>
        <translation>das %1 hat die Aktivierungen %2, die Assay nicht unterstützt</translation>
    </message>
    <message>
        <source>the &apos;pattern&apos; of &apos;%1&apos; is not a regular expression: %2</source>
        <translation>das &apos;pattern&apos; von &apos;%1&apos; ist kein regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>the FMU failed in %1%2</source>
        <translation>Die FMU scheiterte in %1%2</translation>
    </message>
    <message>
        <source>the FMU has no Linux binary (%1); it has binaries for: %2. Export it again for 64-bit Linux</source>
        <translation>Die FMU hat keine Linux-Bibliothek (%1), sondern Bibliotheken für: %2. Exportieren Sie sie erneut für 64-Bit-Linux</translation>
    </message>
    <message>
        <source>the FMU has no scalar number &apos;%1&apos;; it has %2</source>
        <translation>Die FMU hat keine skalare Zahl „%1“; sie hat %2</translation>
    </message>
    <message>
        <source>the LSTM has a projection (proj_size), which Assay does not support</source>
        <translation>das LSTM hat eine Projektion (proj_size), die Assay nicht unterstützt</translation>
    </message>
    <message>
        <source>the archive has no &apos;%1&apos;</source>
        <translation>Das Archiv enthält „%1“ nicht</translation>
    </message>
    <message>
        <source>the archive&apos;s member &apos;%1&apos; lies outside of it</source>
        <translation>Der Eintrag „%1“ liegt außerhalb des Archivs</translation>
    </message>
    <message>
        <source>the array has too many dimensions for %1</source>
        <translation>das Array hat zu viele Dimensionen für %1</translation>
    </message>
    <message>
        <source>the array is empty</source>
        <translation>Das Array ist leer</translation>
    </message>
    <message>
        <source>the array is in Fortran order; save numpy.ascontiguousarray of it</source>
        <translation>Das Array liegt in Fortran-Reihenfolge vor; speichern Sie es mit numpy.ascontiguousarray</translation>
    </message>
    <message>
        <source>the array must hold plain numbers, not objects, text or records</source>
        <translation>Das Array muss einfache Zahlen enthalten, keine Objekte, Texte oder Datensätze</translation>
    </message>
    <message>
        <source>the array&apos;s rows differ in length</source>
        <translation>die Zeilen des Arrays sind verschieden lang</translation>
    </message>
    <message>
        <source>the backbone is the model under test, so it would confirm that model&apos;s own mistakes; use another</source>
        <translation>das Backbone ist das geprüfte Modell und würde dessen eigene Fehler bestätigen; verwenden Sie ein anderes</translation>
    </message>
    <message>
        <source>the bounds of &apos;%1&apos; must be whole numbers</source>
        <translation>Die Grenzen von „%1“ müssen ganze Zahlen sein</translation>
    </message>
    <message>
        <source>the budget of %1 questions is spent; the answers are kept, so repeat the command to go on, or raise &apos;requests&apos; under [labeler]</source>
        <translation>das Budget von %1 Fragen ist verbraucht; die Antworten bleiben erhalten. Wiederholen Sie den Befehl oder erhöhen Sie &apos;requests&apos; unter [labeler]</translation>
    </message>
    <message>
        <source>the classes or outputs have changed since run %1, so its tests cannot be judged</source>
        <translation>Die Klassen oder Ausgaben haben sich seit Lauf %1 geändert; seine Tests lassen sich daher nicht beurteilen</translation>
    </message>
    <message>
        <source>the classifier of words has none of the glossary&apos;s emotions among its classes: %1</source>
        <translation>der Klassifikator für Wörter hat keine der Emotionen des Glossars unter seinen Klassen: %1</translation>
    </message>
    <message>
        <source>the classifier of words is the subject itself, which may have no say in what is a valid test</source>
        <translation>der Klassifikator für Wörter ist der Prüfling selbst, der nicht mitbestimmen darf, was ein gültiger Test ist</translation>
    </message>
    <message>
        <source>the clip has %1 samples a second; the least is %2</source>
        <translation>die Aufnahme hat %1 Abtastwerte je Sekunde; das Minimum ist %2</translation>
    </message>
    <message>
        <source>the clip has %1 samples; the limit is %2</source>
        <translation>die Aufnahme hat %1 Abtastwerte; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; holds no text</source>
        <translation>Die Spalte „%1“ enthält keinen Text</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is no input; the inputs are %2</source>
        <translation>Die Spalte „%1“ ist keine Eingabe; die Eingaben sind %2</translation>
    </message>
    <message>
        <source>the comma in &apos;%1&apos; may mark thousands or decimals; write it with a decimal point</source>
        <translation>Das Komma in „%1“ kann Tausender oder Dezimalstellen trennen; schreiben Sie die Zahl mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>the constraint is nested deeper than the limit of %1</source>
        <translation>die Nebenbedingung ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>the constraints leave no row of valid values</source>
        <translation>die Nebenbedingungen lassen keine Zeile gültiger Werte übrig</translation>
    </message>
    <message>
        <source>the contents differ from the checksum in assay.toml</source>
        <translation>Der Inhalt passt nicht zur Prüfsumme in assay.toml</translation>
    </message>
    <message>
        <source>the control points of &apos;%1&apos; are closer than the &apos;step&apos; of %2 s</source>
        <translation>Die Stützstellen von „%1“ liegen enger als der „step“ von %2 s</translation>
    </message>
    <message>
        <source>the data has no other image of this class</source>
        <translation>Die Daten enthalten kein anderes Bild dieser Klasse</translation>
    </message>
    <message>
        <source>the demand already has this kind of timing</source>
        <translation>Die Forderung hat bereits eine solche Zeitangabe</translation>
    </message>
    <message>
        <source>the download differs from the checksum in assay.toml, and was discarded</source>
        <translation>Der Download passt nicht zur Prüfsumme in assay.toml und wurde verworfen</translation>
    </message>
    <message>
        <source>the download failed: %1</source>
        <translation>Der Download ist gescheitert: %1</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Ende der Datei</translation>
    </message>
    <message>
        <source>the endpoint %1 failed, as %2</source>
        <translation>der Endpunkt %1 ist ausgefallen, denn %2</translation>
    </message>
    <message>
        <source>the feature &apos;%1&apos; does not apply to %2</source>
        <translation>das Merkmal &apos;%1&apos; gilt nicht für %2</translation>
    </message>
    <message>
        <source>the file does not say how many classes the model has; name the classes, or give labelled data</source>
        <translation>Die Datei nennt die Zahl der Klassen nicht; geben Sie die Klassen oder gelabelte Daten an</translation>
    </message>
    <message>
        <source>the file does not say what images the model takes; give some data</source>
        <translation>Die Datei nennt nicht, welche Bilder das Modell annimmt; geben Sie Daten an</translation>
    </message>
    <message>
        <source>the file has changed on disk; choose which text to keep</source>
        <translation>Die Datei wurde von außen geändert; wählen Sie, welcher Text bleiben soll</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 bytes</source>
        <translation>Die Datei überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the file holds no texts</source>
        <translation>die Datei enthält keine Texte</translation>
    </message>
    <message>
        <source>the file is truncated inside its header</source>
        <translation>Die Datei bricht in ihrem Kopf ab</translation>
    </message>
    <message>
        <source>the file is truncated or damaged: its header promises %1 bytes of data, and there are %2</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt: Ihr Kopf verspricht %1 Bytes an Daten, vorhanden sind %2</translation>
    </message>
    <message>
        <source>the folder has no model.safetensors; Assay reads no pickled weights, so save the model again with a recent transformers</source>
        <translation>der Ordner hat keine model.safetensors; Assay liest keine Pickle-Gewichte, speichern Sie das Modell also mit einem neueren transformers erneut</translation>
    </message>
    <message>
        <source>the formula nests too many windows</source>
        <translation>Die Formel verschachtelt zu viele Zeitfenster</translation>
    </message>
    <message>
        <source>the formula&apos;s windows split this uneven trace into more than %1 stretches</source>
        <translation>Die Zeitfenster der Formel teilen diesen ungleichmäßigen Verlauf in mehr als %1 Abschnitte</translation>
    </message>
    <message>
        <source>the generator is not trained for this data and glossary; run &apos;assay train&apos;, or use the strategy &apos;dataset&apos;</source>
        <translation>Der Generator ist für diese Daten und dieses Glossar nicht trainiert; führen Sie „assay train“ aus oder nutzen Sie die Strategie „dataset“</translation>
    </message>
    <message>
        <source>the generator makes images of at most %1 pixels a side, not %2; [images] can resize them</source>
        <translation>Der Generator erzeugt Bilder mit höchstens %1 Pixeln je Seite, nicht %2; [images] kann sie verkleinern</translation>
    </message>
    <message>
        <source>the glossary has changed since run %1, so its cells are other cells</source>
        <translation>das Glossar hat sich seit Lauf %1 geändert, also sind seine Zellen andere</translation>
    </message>
    <message>
        <source>the glossary has no feature &apos;%1&apos;; its features are %2</source>
        <translation>Das Glossar hat kein Merkmal „%1“; seine Merkmale sind %2</translation>
    </message>
    <message>
        <source>the glossary puts exactly %1 on the other side; write %2</source>
        <translation>Das Glossar zählt genau %1 zur anderen Seite; schreiben Sie %2</translation>
    </message>
    <message>
        <source>the glossary&apos;s features are not written as [[feature]] tables; edit it as text</source>
        <translation>Die Merkmale des Glossars sind nicht als [[feature]]-Tabellen geschrieben; bearbeiten Sie es als Text</translation>
    </message>
    <message>
        <source>the id %1 is already used on line %2</source>
        <translation>Die ID %1 wird schon in Zeile %2 verwendet</translation>
    </message>
    <message>
        <source>the ids</source>
        <translation>die IDs</translation>
    </message>
    <message>
        <source>the image has %1 pixels; the limit is %2</source>
        <translation>Das Bild hat %1 Pixel; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the input %1 is missing from the run store</source>
        <translation>Die Eingabe %1 fehlt im Speicher der Läufe</translation>
    </message>
    <message>
        <source>the input &apos;%1&apos; has a range, so it needs a column</source>
        <translation>Die Eingabe „%1“ hat einen Bereich und braucht daher eine Spalte</translation>
    </message>
    <message>
        <source>the input&apos;s own label and the references&apos; need a requirement each</source>
        <translation>das eigene Label der Eingabe und das der Referenzen brauchen je eine Anforderung</translation>
    </message>
    <message>
        <source>the item &apos;%1&apos; is gone or has changed since the run</source>
        <translation>Der Eintrag „%1“ fehlt oder hat sich seit dem Lauf geändert</translation>
    </message>
    <message>
        <source>the label &apos;%1&apos; is not among the classes in assay.toml: %2</source>
        <translation>Das Label „%1“ ist keine der Klassen in assay.toml: %2</translation>
    </message>
    <message>
        <source>the labelers could not confirm its terms</source>
        <translation>die Labeler konnten ihre Begriffe nicht bestätigen</translation>
    </message>
    <message>
        <source>the line is not a JSON object</source>
        <translation>die Zeile ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the model gave %1 numbers for %2 inputs</source>
        <translation>Das Modell lieferte %1 Zahlen für %2 Eingaben</translation>
    </message>
    <message>
        <source>the model gives %1 scores, and the data has %2 labels; name the classes in the model&apos;s order</source>
        <translation>Das Modell liefert %1 Werte, die Daten haben aber %2 Labels; nennen Sie die Klassen in der Reihenfolge des Modells</translation>
    </message>
    <message>
        <source>the model has changed since the run</source>
        <translation>Das Modell hat sich seit dem Lauf geändert</translation>
    </message>
    <message>
        <source>the model has its classes in another order than assay.toml: %1</source>
        <translation>das Modell hat seine Klassen in anderer Reihenfolge als assay.toml: %1</translation>
    </message>
    <message>
        <source>the model has no output of scores or numbers</source>
        <translation>Das Modell hat keine Ausgabe mit Werten oder Zahlen</translation>
    </message>
    <message>
        <source>the model has no parameters</source>
        <translation>das Modell hat keine Parameter</translation>
    </message>
    <message>
        <source>the model shows no hidden states; give its Hugging Face folder, export it with them, or have the program return &apos;states&apos;</source>
        <translation>das Modell zeigt keine verborgenen Zustände; geben Sie seinen Hugging-Face-Ordner an, exportieren Sie es mit ihnen oder lassen Sie das Programm &apos;states&apos; liefern</translation>
    </message>
    <message>
        <source>the model takes %1 channels, and images have 1 or 3</source>
        <translation>Das Modell nimmt %1 Kanäle an, Bilder haben aber 1 oder 3</translation>
    </message>
    <message>
        <source>the model takes bytes; set &apos;divide = 1&apos; under [subject] in assay.toml</source>
        <translation>Das Modell nimmt Bytes an; setzen Sie „divide = 1“ unter [subject] in assay.toml</translation>
    </message>
    <message>
        <source>the model&apos;s tensors must be float16, float32, float64 or uint8</source>
        <translation>Die Tensoren des Modells müssen float16, float32, float64 oder uint8 sein</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos; has %2 values for %3 times</source>
        <translation>Die Ausgabe „%1“ hat %2 Werte für %3 Zeitpunkte</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos; is NaN or infinite at the time %2</source>
        <translation>Die Ausgabe „%1“ ist zur Zeit %2 NaN oder unendlich</translation>
    </message>
    <message>
        <source>the phrase &apos;%1&apos; names two terms; give those of &apos;%2&apos; other phrases</source>
        <translation>Die Wendung „%1“ bezeichnet zwei Begriffe; geben Sie denen von „%2“ andere Wendungen</translation>
    </message>
    <message>
        <source>the plan grows past its limit at %1 rows; take a smaller k or quota, or fewer features</source>
        <translation>der Plan überschreitet bei %1 Zeilen seine Grenze; wählen Sie ein kleineres k, eine kleinere Quote oder weniger Merkmale</translation>
    </message>
    <message>
        <source>the postcondition of %1 is contradictory: no output can meet it</source>
        <translation>Die Nachbedingung von %1 ist widersprüchlich: Keine Ausgabe kann sie erfüllen</translation>
    </message>
    <message>
        <source>the precondition of %1 is contradictory: no input can meet it</source>
        <translation>Die Vorbedingung von %1 ist widersprüchlich: Keine Eingabe kann sie erfüllen</translation>
    </message>
    <message>
        <source>the project has no data to test on; add a [[data]] table</source>
        <translation>Das Projekt hat keine Daten zum Testen; fügen Sie eine [[data]]-Tabelle hinzu</translation>
    </message>
    <message>
        <source>the project has no data</source>
        <translation>Das Projekt hat keine Daten</translation>
    </message>
    <message>
        <source>the project has no runs yet</source>
        <translation>Das Projekt hat noch keine Läufe</translation>
    </message>
    <message>
        <source>the reference has none of the subject&apos;s classes; name its &apos;classes&apos; in assay.toml</source>
        <translation>die Referenz hat keine der Klassen des Prüflings; nennen Sie ihre &apos;classes&apos; in assay.toml</translation>
    </message>
    <message>
        <source>the report was made without them</source>
        <translation>der Bericht wurde ohne sie erstellt</translation>
    </message>
    <message>
        <source>the requirement has too many alternatives to check; split it</source>
        <translation>Die Anforderung hat zu viele Alternativen für die Prüfung; teilen Sie sie auf</translation>
    </message>
    <message>
        <source>the requirement is still a draft</source>
        <translation>Die Anforderung ist noch ein Entwurf</translation>
    </message>
    <message>
        <source>the row has %1 cells, and the header has %2</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile aber %2</translation>
    </message>
    <message>
        <source>the run has no generated images</source>
        <translation>Der Lauf enthält keine erzeugten Bilder</translation>
    </message>
    <message>
        <source>the run stopped after %1 valid tests</source>
        <translation>Der Lauf endete nach %1 gültigen Tests</translation>
    </message>
    <message>
        <source>the run used the data set &apos;%1&apos;, which the project no longer has</source>
        <translation>Der Lauf nutzte den Datensatz „%1“, den das Projekt nicht mehr hat</translation>
    </message>
    <message>
        <source>the search stopped at a failure that review has since set aside; run it again</source>
        <translation>die Suche hielt bei einem Fehler an, den die Durchsicht inzwischen verworfen hat; führen Sie sie erneut aus</translation>
    </message>
    <message>
        <source>the second of these holds at some instant %1, and the first in between:</source>
        <translation>das Zweite gilt zu einem Zeitpunkt %1 und das Erste dazwischen:</translation>
    </message>
    <message>
        <source>the shape of &apos;%1&apos; does not fit the rest of the model</source>
        <translation>die Form von &apos;%1&apos; passt nicht zum Rest des Modells</translation>
    </message>
    <message>
        <source>the signal &apos;%1&apos; needs a &apos;horizon&apos; above 0</source>
        <translation>Das Signal „%1“ braucht einen „horizon“ über 0</translation>
    </message>
    <message>
        <source>the simulator gave no output &apos;%1&apos;; it gave %2</source>
        <translation>Der Simulator lieferte keine Ausgabe „%1“, sondern %2</translation>
    </message>
    <message>
        <source>the simulator&apos;s reply needs &apos;outputs&apos;: an object with a list of numbers for each output</source>
        <translation>Die Antwort des Simulators braucht „outputs“: ein Objekt mit einer Zahlenliste für jede Ausgabe</translation>
    </message>
    <message>
        <source>the simulator&apos;s times must be numbers that never fall</source>
        <translation>Die Zeiten des Simulators müssen Zahlen sein, die nie fallen</translation>
    </message>
    <message>
        <source>the subject crashed, hung or gave NaN on %1 tests</source>
        <translation>Der Prüfling ist bei %1 Tests abgestürzt, hängen geblieben oder lieferte NaN</translation>
    </message>
    <message>
        <source>the surrogate failed: %1</source>
        <translation>Das Ersatzmodell scheiterte: %1</translation>
    </message>
    <message>
        <source>the text has %1 bytes; the limit is %2</source>
        <translation>der Text hat %1 Bytes; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the tokenizer does not belong to these weights</source>
        <translation>der Tokenizer gehört nicht zu diesen Gewichten</translation>
    </message>
    <message>
        <source>the tokenizer is damaged: %1</source>
        <translation>der Tokenizer ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the top score is not that of the label which the references vote for</source>
        <translation>der höchste Wert ist nicht der des Labels, für das die Referenzen stimmen</translation>
    </message>
    <message>
        <source>the top score is that of the label which the references vote for</source>
        <translation>der höchste Wert ist der des Labels, für das die Referenzen stimmen</translation>
    </message>
    <message>
        <source>the worker&apos;s reply is larger than the limit of %1 bytes</source>
        <translation>Die Antwort des Arbeitsprozesses überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>there is no parameter &apos;%1&apos;</source>
        <translation>es gibt keinen Parameter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no tensor &apos;%1&apos;, so this is no model for sequence classification</source>
        <translation>es gibt keinen Tensor &apos;%1&apos;, also ist dies kein Modell zur Sequenzklassifikation</translation>
    </message>
    <message>
        <source>this &apos;%1&apos; has no &apos;then&apos;</source>
        <translation>Diesem „%1“ fehlt das „then“</translation>
    </message>
    <message>
        <source>this FMU is for model exchange only; export it for co-simulation</source>
        <translation>Diese FMU ist nur für Model Exchange; exportieren Sie sie für Co-Simulation</translation>
    </message>
    <message>
        <source>the subject has no classes; list them under &apos;classes&apos; in assay.toml</source>
        <translation>Der Prüfling hat keine Klassen; nennen Sie sie unter „classes“ in assay.toml</translation>
    </message>
    <message>
        <source>%1 cannot be run: assay.toml has no [[reference]] tables</source>
        <translation>%1 lässt sich nicht ausführen: assay.toml hat keine [[reference]]-Tabellen</translation>
    </message>
    <message>
        <source>%1 inputs of %2 cover %3 of %4 cells for k = %5: %6.</source>
        <translation>%1 Eingaben aus %2 decken %3 von %4 Zellen für k = %5 ab: %6.</translation>
    </message>
    <message>
        <source>%1 pass, with %2 of %3 disputed</source>
        <translation>%1 bestehen, %2 von %3 sind strittig</translation>
    </message>
    <message>
        <source>%1 replies in a row were no short English sentence, such as &apos;%2&apos;</source>
        <translation>%1 Antworten in Folge waren kein kurzer englischer Satz, etwa &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 training inputs end here, %2 of them labelled %3:</source>
        <translation>%1 Trainingseingaben enden hier, %2 davon mit dem Label %3:</translation>
    </message>
    <message>
        <source>%1 visits, of which %2 lead to %3.</source>
        <translation>%1 Besuche, von denen %2 zu %3 führen.</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1, strittig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value that is not marked with ~</source>
        <translation>&apos;%1&apos; braucht einen Wert, der nicht mit ~ markiert ist</translation>
    </message>
    <message>
        <source>&apos;endpoint&apos; must start with https:// or http://, and hold no key, as keys come from the environment</source>
        <translation>&apos;endpoint&apos; muss mit https:// oder http:// beginnen und darf keinen Schlüssel enthalten, da Schlüssel aus der Umgebung kommen</translation>
    </message>
    <message>
        <source>&apos;mean&apos; and &apos;deviation&apos; need one value, or one for each channel or column of %1</source>
        <translation>&apos;mean&apos; und &apos;deviation&apos; brauchen einen Wert, oder einen je Kanal oder Spalte für %1</translation>
    </message>
    <message>
        <source>(value /</source>
        <translation>(Wert /</translation>
    </message>
    <message>
        <source>--from, --k, --quota and --features are for the strategy &apos;gaps&apos;</source>
        <translation>--from, --k, --quota und --features gelten für die Strategie &apos;gaps&apos;</translation>
    </message>
    <message>
        <source>A dashed cell lacks inputs, and one that is struck out cannot occur. Double-click a cell to see its tests.</source>
        <translation>Einer gestrichelten Zelle fehlen Eingaben, eine durchgestrichene kann nicht vorkommen. Ein Doppelklick zeigt die Tests einer Zelle.</translation>
    </message>
    <message>
        <source>Balanced accuracy: %1 on %2 inputs. Rows are true classes, columns the model&apos;s answers.</source>
        <translation>Balancierte Genauigkeit: %1 auf %2 Eingaben. Zeilen sind wahre Klassen, Spalten die Antworten des Modells.</translation>
    </message>
    <message>
        <source>a project&apos;s data is all &apos;images&apos;, all &apos;clips&apos;, all &apos;series&apos; or all &apos;texts&apos;</source>
        <translation>die Daten eines Projekts sind alle &apos;images&apos;, alle &apos;clips&apos;, alle &apos;series&apos; oder alle &apos;texts&apos;</translation>
    </message>
    <message>
        <source>expected a label for each of %1 inputs, and found an array of %2</source>
        <translation>erwartet wurde ein Label für jede von %1 Eingaben, gefunden ein Array mit %2</translation>
    </message>
    <message>
        <source>the detector has no class called &apos;%1&apos;; list its classes under &apos;detected_as&apos; in the glossary</source>
        <translation>der Detektor hat keine Klasse namens &apos;%1&apos;; nennen Sie seine Klassen unter &apos;detected_as&apos; im Glossar</translation>
    </message>
    <message>
        <source>the device &apos;%1&apos; is not available; &apos;cuda&apos; needs an NVIDIA GPU, and the build that ASSAY_CUDA=1 ./assay makes</source>
        <translation>das Gerät &apos;%1&apos; ist nicht verfügbar; &apos;cuda&apos; braucht eine NVIDIA-GPU und die Fassung, die ASSAY_CUDA=1 ./assay baut</translation>
    </message>
    <message>
        <source>the device has too little memory, even for one image at a time</source>
        <translation>das Gerät hat zu wenig Speicher, selbst für ein einzelnes Bild</translation>
    </message>
    <message>
        <source>the first dense layer takes %1 values, which fits no way of reading the recurrent layers (%2); export the model as ONNX or TorchScript</source>
        <translation>die erste dichte Schicht nimmt %1 Werte, was zu keiner Lesart der rekurrenten Schichten (%2) passt; das Modell als ONNX oder TorchScript exportieren</translation>
    </message>
    <message>
        <source>the first row must name the columns</source>
        <translation>die erste Zeile muss die Spalten benennen</translation>
    </message>
    <message>
        <source>the folder holds no %1</source>
        <translation>der Ordner enthält keine %1</translation>
    </message>
    <message>
        <source>the generator failed: %1</source>
        <translation>der Generator ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the generator must give %1 images of %2, with levels from 0 to 255</source>
        <translation>der Generator muss %1 Bilder der Form %2 liefern, mit Werten von 0 bis 255</translation>
    </message>
    <message>
        <source>the generator must say under &apos;noise&apos; how many numbers an image takes</source>
        <translation>der Generator muss unter &apos;noise&apos; angeben, wie viele Zahlen ein Bild braucht</translation>
    </message>
    <message>
        <source>the import check failed: Assay&apos;s states differ from the model&apos;s own by %1; its first state may depend on the input, or it may mask steps or compute in half precision</source>
        <translation>die Importprüfung schlug fehl: Assays Zustände weichen um %1 von denen des Modells ab; sein Anfangszustand hängt vielleicht von der Eingabe ab, oder es maskiert Schritte oder rechnet in halber Genauigkeit</translation>
    </message>
    <message>
        <source>the model cannot be run on %1: %2</source>
        <translation>das Modell läuft nicht mit %1: %2</translation>
    </message>
    <message>
        <source>the model does not run the same recurrent layers for every input</source>
        <translation>das Modell führt nicht für jede Eingabe dieselben rekurrenten Schichten aus</translation>
    </message>
    <message>
        <source>the model gave NaN or infinity</source>
        <translation>das Modell lieferte NaN oder Unendlich</translation>
    </message>
    <message>
        <source>the model gives %1 numbers an input, and assay.toml names %2 classes or outputs</source>
        <translation>das Modell liefert %1 Zahlen je Eingabe, und assay.toml nennt %2 Klassen oder Ausgaben</translation>
    </message>
    <message>
        <source>the model has no recurrent layer (RNN, GRU or LSTM), so it has no states</source>
        <translation>das Modell hat keine rekurrente Schicht (RNN, GRU oder LSTM) und damit keine Zustände</translation>
    </message>
    <message>
        <source>the model itself is unsure</source>
        <translation>das Modell selbst ist unsicher</translation>
    </message>
    <message>
        <source>the model must take one tensor, and perhaps then the sequences&apos; lengths, and takes %1 inputs</source>
        <translation>das Modell muss einen Tensor nehmen, danach allenfalls die Längen der Folgen, und nimmt %1 Eingaben</translation>
    </message>
    <message>
        <source>the model steps through time in a %1 node, and Assay follows only RNN, GRU and LSTM nodes; a program can return the states of any model</source>
        <translation>das Modell durchläuft die Zeit in einem %1-Knoten, und Assay folgt nur RNN-, GRU- und LSTM-Knoten; ein Programm kann die Zustände jedes Modells liefern</translation>
    </message>
    <message>
        <source>the model takes %1 values a step, and the input has %2</source>
        <translation>das Modell nimmt %1 Werte je Schritt, und die Eingabe hat %2</translation>
    </message>
    <message>
        <source>the model takes [%1], and the project has %2; [images] or [sound] in assay.toml can change them</source>
        <translation>das Modell nimmt [%1], und das Projekt hat %2; [images] oder [sound] in assay.toml kann sie ändern</translation>
    </message>
    <message>
        <source>the model uses %1, and Assay follows only whole RNN, GRU and LSTM layers; a program can return the states of any model</source>
        <translation>das Modell verwendet %1, und Assay folgt nur ganzen RNN-, GRU- und LSTM-Schichten; ein Programm kann die Zustände jedes Modells liefern</translation>
    </message>
    <message>
        <source>the model&apos;s %1 numbers are not those of a &apos;%2&apos; detector with %3 classes</source>
        <translation>die %1 Zahlen des Modells passen nicht zu einem &apos;%2&apos;-Detektor mit %3 Klassen</translation>
    </message>
    <message>
        <source>the model&apos;s balanced accuracy on &apos;%1&apos; is %2, near chance (%3); check its scaling, channel order, layout and class order under [subject] in assay.toml, or set check_wiring = false</source>
        <translation>die balancierte Genauigkeit des Modells auf &apos;%1&apos; ist %2, nahe am Zufall (%3); prüfen Sie Skalierung, Kanalreihenfolge, Layout und Klassenreihenfolge unter [subject] in assay.toml, oder setzen Sie check_wiring = false</translation>
    </message>
    <message>
        <source>the model&apos;s balanced accuracy on &apos;%1&apos; is %2, well under the expected %3; check its scaling, channel order, layout and class order under [subject] in assay.toml, or change expected_accuracy</source>
        <translation>die balancierte Genauigkeit des Modells auf &apos;%1&apos; ist %2, deutlich unter den erwarteten %3; prüfen Sie Skalierung, Kanalreihenfolge, Layout und Klassenreihenfolge unter [subject] in assay.toml, oder ändern Sie expected_accuracy</translation>
    </message>
    <message>
        <source>the model&apos;s recurrent layers do not all read one sequence of the same length for each input, so there is no one state at each step</source>
        <translation>die rekurrenten Schichten des Modells lesen nicht alle je Eingabe eine gleich lange Folge, daher gibt es nicht einen Zustand je Schritt</translation>
    </message>
    <message>
        <source>the model&apos;s state grew without bound, or became NaN</source>
        <translation>der Zustand des Modells wuchs unbegrenzt oder wurde NaN</translation>
    </message>
    <message>
        <source>the path &apos;%1&apos; has more than the limit of %2 edges</source>
        <translation>der Pfad &apos;%1&apos; hat mehr als die erlaubten %2 Kanten</translation>
    </message>
    <message>
        <source>the path &apos;%1&apos; must lead through &apos;%2&apos;, to say which one is meant</source>
        <translation>der Pfad &apos;%1&apos; muss durch &apos;%2&apos; führen, damit klar ist, welches Objekt gemeint ist</translation>
    </message>
    <message>
        <source>the program must return states of the same width for every input</source>
        <translation>das Programm muss für jede Eingabe Zustände derselben Breite liefern</translation>
    </message>
    <message>
        <source>the program returned no &apos;states&apos; when it was asked for them</source>
        <translation>das Programm lieferte keine &apos;states&apos;, als es danach gefragt wurde</translation>
    </message>
    <message>
        <source>the program&apos;s states must be finite numbers, in the shape inputs x steps x width</source>
        <translation>die Zustände des Programms müssen endliche Zahlen in der Form Eingaben x Schritte x Breite sein</translation>
    </message>
    <message>
        <source>the project has no renderer, as none of its data is rendered</source>
        <translation>das Projekt hat keinen Renderer, da keine seiner Daten gerendert sind</translation>
    </message>
    <message>
        <source>the row does not say which series it belongs to</source>
        <translation>die Zeile sagt nicht, zu welcher Reihe sie gehört</translation>
    </message>
    <message>
        <source>the series has %1 values; the limit is %2</source>
        <translation>die Reihe hat %1 Werte; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the series is empty</source>
        <translation>die Reihe ist leer</translation>
    </message>
    <message>
        <source>the state machine was extracted from another model; &apos;assay states&apos; makes a new one</source>
        <translation>der Zustandsautomat stammt von einem anderen Modell; &apos;assay states&apos; erzeugt einen neuen</translation>
    </message>
    <message>
        <source>the states of %1 inputs take more than the limit of %2 bytes; ask for fewer</source>
        <translation>die Zustände von %1 Eingaben brauchen mehr als die Grenze von %2 Bytes; weniger verlangen</translation>
    </message>
    <message>
        <source>the strategy &apos;%1&apos; uses no generator</source>
        <translation>die Strategie &apos;%1&apos; verwendet keinen Generator</translation>
    </message>
    <message>
        <source>the subject fails on the original too</source>
        <translation>der Prüfling versagt schon beim Original</translation>
    </message>
    <message>
        <source>the table has columns for only some terms of &apos;%1&apos;</source>
        <translation>Die Tabelle hat nur für einige Begriffe von „%1“ Spalten</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>Die Tabelle hat keine Zeilen</translation>
    </message>
    <message>
        <source>the taxonomy has no &apos;%1&apos;; ImageNet&apos;s ids are those of Princeton&apos;s WordNet 3.0</source>
        <translation>die Taxonomie kennt &apos;%1&apos; nicht; die Kennungen von ImageNet sind die von Princetons WordNet 3.0</translation>
    </message>
    <message>
        <source>the tensor &apos;%1&apos; holds %2, and not floats</source>
        <translation>der Tensor &apos;%1&apos; enthält %2 und keine Gleitkommazahlen</translation>
    </message>
    <message>
        <source>the term &apos;%1&apos; has no phrase</source>
        <translation>Der Begriff „%1“ hat keine Wendung</translation>
    </message>
    <message>
        <source>the terms of a class feature are the &apos;classes&apos; in assay.toml, and no others</source>
        <translation>Die Begriffe eines Klassenmerkmals sind genau die „classes“ in assay.toml</translation>
    </message>
    <message>
        <source>the texts</source>
        <translation>die Texte</translation>
    </message>
    <message>
        <source>the time falls from %1 to %2</source>
        <translation>Die Zeit fällt von %1 auf %2</translation>
    </message>
    <message>
        <source>the time goes back here; sort the rows of each series by time</source>
        <translation>hier läuft die Zeit zurück; die Zeilen jeder Reihe nach der Zeit sortieren</translation>
    </message>
    <message>
        <source>the times must start at 0, not at %1</source>
        <translation>Die Zeiten müssen bei 0 beginnen, nicht bei %1</translation>
    </message>
    <message>
        <source>the top score is not that of the input&apos;s own label</source>
        <translation>der höchste Wert gehört nicht zum eigenen Label der Eingabe</translation>
    </message>
    <message>
        <source>the top score is that of %1</source>
        <translation>der höchste Wert gehört zu %1</translation>
    </message>
    <message>
        <source>the top score is that of the input&apos;s own label</source>
        <translation>der höchste Wert gehört zum eigenen Label der Eingabe</translation>
    </message>
    <message>
        <source>the trace has no samples</source>
        <translation>Der Verlauf hat keine Abtastwerte</translation>
    </message>
    <message>
        <source>the trace has no signal &apos;%1&apos;</source>
        <translation>Der Verlauf hat kein Signal „%1“</translation>
    </message>
    <message>
        <source>the trace lasts %1 s, and the formula needs %2 s</source>
        <translation>Der Verlauf dauert %1 s, die Formel braucht aber %2 s</translation>
    </message>
    <message>
        <source>the trained weights do not fit the network at &apos;%1&apos;; delete them and train again</source>
        <translation>Die trainierten Gewichte passen bei „%1“ nicht zum Netz; löschen Sie sie und trainieren Sie neu</translation>
    </message>
    <message>
        <source>the training data is not on this machine; &apos;assay fetch PROJECT&apos; downloads it</source>
        <translation>Die Trainingsdaten sind nicht auf diesem Rechner; „assay fetch PROJECT“ lädt sie herunter</translation>
    </message>
    <message>
        <source>the training data or the glossary has changed since the run</source>
        <translation>Die Trainingsdaten oder das Glossar haben sich seit dem Lauf geändert</translation>
    </message>
    <message>
        <source>the training images hold %1 kinds of thing, and the limit is %2; give entities fewer terms</source>
        <translation>die Trainingsbilder enthalten %1 Arten von Objekten, erlaubt sind %2; geben Sie den Entitäten weniger Begriffe</translation>
    </message>
    <message>
        <source>the weights are truncated or damaged; delete the file and train again</source>
        <translation>Die Gewichte sind abgeschnitten oder beschädigt; löschen Sie die Datei und trainieren Sie neu</translation>
    </message>
    <message>
        <source>the weights of recurrent layer %1 do not fit each other, or the layer before</source>
        <translation>die Gewichte der rekurrenten Schicht %1 passen nicht zueinander oder zur Schicht davor</translation>
    </message>
    <message>
        <source>there are no requirements to test</source>
        <translation>Es gibt keine Anforderungen zum Testen</translation>
    </message>
    <message>
        <source>there is a %1 for which:</source>
        <translation>es gibt ein Objekt der Art „%1“, für das gilt:</translation>
    </message>
    <message>
        <source>there is no %1 for which:</source>
        <translation>es gibt kein Objekt der Art „%1“, für das gilt:</translation>
    </message>
    <message>
        <source>there is no class %1; the names are %2</source>
        <translation>es gibt keine Klasse %1; die Namen sind %2</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos; to take groups from</source>
        <translation>es gibt keine Spalte &apos;%1&apos; für die Gruppen</translation>
    </message>
    <message>
        <source>there is no column &apos;%1&apos;; the columns are %2</source>
        <translation>Es gibt keine Spalte „%1“; die Spalten sind %2</translation>
    </message>
    <message>
        <source>there is no data to train on: that needs a data set with the role &apos;train&apos; or &apos;unknown&apos;</source>
        <translation>Es gibt keine Trainingsdaten: Nötig ist ein Datensatz mit der Rolle „train“ oder „unknown“</translation>
    </message>
    <message>
        <source>there is no error predictor: it needs labelled test data, and an extraction without --quick</source>
        <translation>es gibt keine Fehlervorhersage: sie braucht gelabelte Testdaten und eine Extraktion ohne --quick</translation>
    </message>
    <message>
        <source>there is no error predictor: the test data gave too few errors, or has too few groups to hold some out; add data, or widen [transformations] in assay.toml</source>
        <translation>es gibt keine Fehlervorhersage: die Testdaten ergaben zu wenige Fehler oder haben zu wenige Gruppen zum Zurückhalten; Daten hinzufügen oder [transformations] in assay.toml erweitern</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;; the examples are %2</source>
        <translation>Es gibt kein Beispiel „%1“; die Beispiele sind %2</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos; in %2</source>
        <translation>es gibt keine Datei &apos;%1&apos; in %2</translation>
    </message>
    <message>
        <source>there is no model to test; set &apos;model&apos; under [subject] in assay.toml, or give --model</source>
        <translation>Es gibt kein Modell zum Testen; setzen Sie „model“ unter [subject] in assay.toml oder geben Sie --model an</translation>
    </message>
    <message>
        <source>there is no requirement &apos;%1&apos;; the ids are %2</source>
        <translation>Es gibt keine Anforderung „%1“; die IDs sind %2</translation>
    </message>
    <message>
        <source>there is no run %1</source>
        <translation>Es gibt keinen Lauf %1</translation>
    </message>
    <message>
        <source>there is no signal &apos;%1&apos;; the names are %2</source>
        <translation>Es gibt kein Signal „%1“; die Namen sind %2</translation>
    </message>
    <message>
        <source>there is no state machine for this model as it is now; &apos;assay states&apos; makes one</source>
        <translation>für dieses Modell in seiner jetzigen Form gibt es keinen Zustandsautomaten; &apos;assay states&apos; erzeugt einen</translation>
    </message>
    <message>
        <source>there is no strategy &apos;%1&apos;; the strategies are %2</source>
        <translation>Es gibt keine Strategie „%1“; die Strategien sind %2</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>Diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>there is no variant &apos;%1&apos;; the project has: %2</source>
        <translation>Es gibt keine Variante „%1“; das Projekt hat: %2</translation>
    </message>
    <message>
        <source>there is nothing to simulate; set &apos;model&apos;, &apos;command&apos; or &apos;simulator&apos; under [subject] in assay.toml</source>
        <translation>Es gibt nichts zu simulieren; setzen Sie „model“, „command“ oder „simulator“ unter [subject] in assay.toml</translation>
    </message>
    <message>
        <source>there may be many; write &apos;a %1&apos;, &apos;no %1&apos; or &apos;every %1&apos;</source>
        <translation>Es kann mehrere geben; schreiben Sie „a %1“, „no %1“ oder „every %1“</translation>
    </message>
    <message>
        <source>these images are %1, and those of &apos;%2&apos; are %3; [images] in assay.toml can resize them all</source>
        <translation>Diese Bilder sind %1, die von „%2“ aber %3; [images] in assay.toml kann alle auf eine Größe bringen</translation>
    </message>
    <message>
        <source>these runs were stored by a newer version of Assay</source>
        <translation>Diese Läufe wurden von einer neueren Version von Assay gespeichert</translation>
    </message>
    <message>
        <source>these series have %1 columns, and those of &apos;%2&apos; have %3</source>
        <translation>diese Reihen haben %1 Spalten, die von &apos;%2&apos; aber %3</translation>
    </message>
    <message>
        <source>these weights are not recurrent layers and then dense layers, each reading the one before; export the model as ONNX or TorchScript</source>
        <translation>diese Gewichte sind keine rekurrenten und dann dichten Schichten, von denen jede die vorige liest; das Modell als ONNX oder TorchScript exportieren</translation>
    </message>
    <message>
        <source>these weights cannot be read with %1; they can with %2</source>
        <translation>diese Gewichte lassen sich nicht mit %1 lesen, wohl aber mit %2</translation>
    </message>
    <message>
        <source>these weights have no recurrent layer, and Assay runs no other model from bare weights</source>
        <translation>diese Gewichte haben keine rekurrente Schicht, und Assay führt kein anderes Modell aus bloßen Gewichten aus</translation>
    </message>
    <message>
        <source>this FMU is written in Python, and needs &apos;python3&apos; on the path</source>
        <translation>Diese FMU ist in Python geschrieben und braucht „python3“ im Suchpfad</translation>
    </message>
    <message>
        <source>this FMU is written in Python, and needs Python&apos;s shared library %1</source>
        <translation>Diese FMU ist in Python geschrieben und braucht die dynamische Bibliothek %1</translation>
    </message>
    <message>
        <source>this JSON has neither COCO&apos;s &apos;images&apos; and &apos;annotations&apos;, nor scene graphs</source>
        <translation>dieses JSON enthält weder &apos;images&apos; und &apos;annotations&apos; von COCO noch Szenengraphen</translation>
    </message>
    <message>
        <source>this already holds something; name a new or empty folder</source>
        <translation>Hier liegt schon etwas; nennen Sie einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>this demand has two timings; keep one, or start it with &apos;after&apos;</source>
        <translation>Diese Forderung hat zwei Zeitangaben; behalten Sie eine oder beginnen Sie mit „after“</translation>
    </message>
    <message>
        <source>this desktop has no program that plays WAV files</source>
        <translation>dieser Desktop hat kein Programm, das WAV-Dateien abspielt</translation>
    </message>
    <message>
        <source>this does not hold:</source>
        <translation>dies gilt nicht:</translation>
    </message>
    <message>
        <source>this file is already there; name another folder for the new project</source>
        <translation>Diese Datei gibt es schon; nennen Sie für das neue Projekt einen anderen Ordner</translation>
    </message>
    <message>
        <source>this file is there, and is no suite; name another</source>
        <translation>diese Datei existiert und ist keine Suite; nennen Sie eine andere</translation>
    </message>
    <message>
        <source>this folder has no CSV files</source>
        <translation>Dieser Ordner enthält keine CSV-Dateien</translation>
    </message>
    <message>
        <source>this folder is not a project: it has no assay.toml</source>
        <translation>Dieser Ordner ist kein Projekt: Er enthält keine assay.toml</translation>
    </message>
    <message>
        <source>this is XML, but not Pascal VOC</source>
        <translation>dies ist XML, aber kein Pascal VOC</translation>
    </message>
    <message>
        <source>this is XML, but not ReqIF</source>
        <translation>Das ist XML, aber kein ReqIF</translation>
    </message>
    <message>
        <source>this is neither an IDX file nor a NumPy array; for an .npz archive, name its &apos;array&apos;</source>
        <translation>Das ist weder eine IDX-Datei noch ein NumPy-Array; nennen Sie bei einem .npz-Archiv dessen „array“</translation>
    </message>
    <message>
        <source>this is no JSON array of numbers, or of rows of numbers</source>
        <translation>das ist kein JSON-Array aus Zahlen oder aus Zahlenzeilen</translation>
    </message>
    <message>
        <source>this is not a CoNLL-U file, or it has no words</source>
        <translation>dies ist keine CoNLL-U-Datei, oder sie enthält keine Wörter</translation>
    </message>
    <message>
        <source>this is not a TorchScript file (from torch.jit.save), or it is damaged: %1</source>
        <translation>Das ist keine TorchScript-Datei (aus torch.jit.save), oder sie ist beschädigt: %1</translation>
    </message>
    <message>
        <source>this is not a WAV or FLAC clip, or it is empty or damaged</source>
        <translation>das ist keine WAV- oder FLAC-Aufnahme, oder sie ist leer oder beschädigt</translation>
    </message>
    <message>
        <source>this is not a safetensors file, or it is truncated</source>
        <translation>das ist keine Safetensors-Datei, oder sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is damaged</source>
        <translation>das ist kein ONNX-Modell, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is damaged: %1</source>
        <translation>Das ist kein ONNX-Modell, oder es ist beschädigt: %1</translation>
    </message>
    <message>
        <source>this is not an image, or it is damaged</source>
        <translation>Das ist kein Bild, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>Das ist kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>Das ist kein wohlgeformtes XML: %1</translation>
    </message>
    <message>
        <source>this is the data itself; name another file to write</source>
        <translation>Das sind die Daten selbst; nennen Sie eine andere Datei zum Schreiben</translation>
    </message>
    <message>
        <source>this label was corrected twice, perhaps in a merge; keep one correction</source>
        <translation>dieses Label wurde zweimal korrigiert, vielleicht bei einem Merge; behalten Sie eine Korrektur</translation>
    </message>
    <message>
        <source>this needs %1, which is not on this machine; &apos;assay fetch PROJECT&apos; downloads it</source>
        <translation>Dafür wird %1 gebraucht, das nicht auf diesem Rechner ist; „assay fetch PROJECT“ lädt es herunter</translation>
    </message>
    <message>
        <source>this needs a simulator and its [space]</source>
        <translation>Dafür braucht es einen Simulator und seinen [space]</translation>
    </message>
    <message>
        <source>this number needs a unit from the glossary, or the name of a feature before it</source>
        <translation>Diese Zahl braucht eine Einheit aus dem Glossar oder davor den Namen eines Merkmals</translation>
    </message>
    <message>
        <source>this project was made by a newer version of Assay</source>
        <translation>Dieses Projekt stammt von einer neueren Version von Assay</translation>
    </message>
    <message>
        <source>this requirement has no id</source>
        <translation>Diese Anforderung hat keine ID</translation>
    </message>
    <message>
        <source>this simulator needs the input &apos;%1&apos;</source>
        <translation>Dieser Simulator braucht die Eingabe „%1“</translation>
    </message>
    <message>
        <source>this state machine is truncated or damaged; &apos;assay states&apos; makes a new one</source>
        <translation>dieser Zustandsautomat ist abgeschnitten oder beschädigt; &apos;assay states&apos; erzeugt einen neuen</translation>
    </message>
    <message>
        <source>this state machine was made by a newer version of Assay</source>
        <translation>dieser Zustandsautomat stammt von einer neueren Version von Assay</translation>
    </message>
    <message>
        <source>this step would overwrite later changes, so it was left out</source>
        <translation>Dieser Schritt würde spätere Änderungen überschreiben und wurde ausgelassen</translation>
    </message>
    <message>
        <source>this test has no margin</source>
        <translation>Dieser Test hat keinen Spielraum</translation>
    </message>
    <message>
        <source>this test was decided twice, perhaps in a merge; keep one decision</source>
        <translation>Über diesen Test wurde zweimal entschieden, vielleicht durch ein Zusammenführen; behalten Sie eine Entscheidung</translation>
    </message>
    <message>
        <source>this window ends before it starts</source>
        <translation>Dieses Zeitfenster endet, bevor es beginnt</translation>
    </message>
    <message>
        <source>to be searched, an FMU needs a numeric output, and a numeric input or parameter</source>
        <translation>Für die Suche braucht eine FMU eine numerische Ausgabe und eine numerische Eingabe oder einen Parameter</translation>
    </message>
    <message>
        <source>tools differ on a chain of implications; add brackets</source>
        <translation>Werkzeuge lesen eine Kette von Implikationen verschieden; setzen Sie Klammern</translation>
    </message>
    <message>
        <source>training diverged at step %1 of &apos;%2&apos;; try another &apos;seed&apos; under [training]</source>
        <translation>Das Training ist bei Schritt %1 von „%2“ divergiert; versuchen Sie einen anderen „seed“ unter [training]</translation>
    </message>
    <message>
        <source>training needs at least %1 images, and there are %2</source>
        <translation>Das Training braucht mindestens %1 Bilder, vorhanden sind %2</translation>
    </message>
    <message>
        <source>two classes have the same id</source>
        <translation>zwei Klassen haben dieselbe Kennung</translation>
    </message>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation>Zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>two data sets are called &apos;%1&apos;; give each its own &apos;name&apos;</source>
        <translation>Zwei Datensätze heißen „%1“; geben Sie jedem einen eigenen „name“</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are %2</source>
        <translation>Unbekannter Schlüssel „%1“; die Schlüssel hier sind %2</translation>
    </message>
    <message>
        <source>unknown phrase &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>Unbekannte Wendung „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>unknown phrase &apos;%1&apos;; the project defines none for this place</source>
        <translation>Unbekannte Wendung „%1“; das Projekt definiert für diese Stelle keine</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>where</source>
        <translation>wobei</translation>
    </message>
    <message>
        <source>why</source>
        <translation>Grund</translation>
    </message>
</context>
</TS>
