<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The singular and the plural of every count in the source. -->
<TS version="2.1" language="en">
<context>
<name>Workbench</name>
<message numerus="yes"><source>%Ln backtracks</source>
    <translation><numerusform>%Ln backtrack</numerusform><numerusform>%Ln backtracks</numerusform></translation></message>
<message numerus="yes"><source>%Ln balls</source>
    <translation><numerusform>%Ln ball</numerusform><numerusform>%Ln balls</numerusform></translation></message>
<message numerus="yes"><source>%Ln blocks</source>
    <translation><numerusform>%Ln block</numerusform><numerusform>%Ln blocks</numerusform></translation></message>
<message numerus="yes"><source>%Ln bottles</source>
    <translation><numerusform>%Ln bottle</numerusform><numerusform>%Ln bottles</numerusform></translation></message>
<message numerus="yes"><source>%Ln candles in all</source>
    <translation><numerusform>%Ln candle in all</numerusform><numerusform>%Ln candles in all</numerusform></translation></message>
<message numerus="yes"><source>%Ln cells</source>
    <translation><numerusform>%Ln cell</numerusform><numerusform>%Ln cells</numerusform></translation></message>
<message numerus="yes"><source>%Ln colours</source>
    <translation><numerusform>%Ln colour</numerusform><numerusform>%Ln colours</numerusform></translation></message>
<message numerus="yes"><source>%Ln countries</source>
    <translation><numerusform>%Ln country</numerusform><numerusform>%Ln countries</numerusform></translation></message>
<message numerus="yes"><source>%Ln countries are</source>
    <translation><numerusform>%Ln country is</numerusform><numerusform>%Ln countries are</numerusform></translation></message>
<message numerus="yes"><source>%Ln cycles</source>
    <translation><numerusform>%Ln cycle</numerusform><numerusform>%Ln cycles</numerusform></translation></message>
<message numerus="yes"><source>%Ln different values</source>
    <translation><numerusform>%Ln different value</numerusform><numerusform>%Ln different values</numerusform></translation></message>
<message numerus="yes"><source>%Ln digits</source>
    <translation><numerusform>%Ln digit</numerusform><numerusform>%Ln digits</numerusform></translation></message>
<message numerus="yes"><source>%Ln edges</source>
    <translation><numerusform>%Ln edge</numerusform><numerusform>%Ln edges</numerusform></translation></message>
<message numerus="yes"><source>%Ln forced steps</source>
    <translation><numerusform>%Ln forced step</numerusform><numerusform>%Ln forced steps</numerusform></translation></message>
<message numerus="yes"><source>%Ln givens</source>
    <translation><numerusform>%Ln given</numerusform><numerusform>%Ln givens</numerusform></translation></message>
<message numerus="yes"><source>%Ln groups</source>
    <translation><numerusform>%Ln group</numerusform><numerusform>%Ln groups</numerusform></translation></message>
<message numerus="yes"><source>%Ln guesses</source>
    <translation><numerusform>%Ln guess</numerusform><numerusform>%Ln guesses</numerusform></translation></message>
<message numerus="yes"><source>%Ln items</source>
    <translation><numerusform>%Ln item</numerusform><numerusform>%Ln items</numerusform></translation></message>
<message numerus="yes"><source>%Ln killer cages</source>
    <translation><numerusform>%Ln killer cage</numerusform><numerusform>%Ln killer cages</numerusform></translation></message>
<message numerus="yes"><source>%Ln layers</source>
    <translation><numerusform>%Ln layer</numerusform><numerusform>%Ln layers</numerusform></translation></message>
<message numerus="yes"><source>%Ln levels</source>
    <translation><numerusform>%Ln level</numerusform><numerusform>%Ln levels</numerusform></translation></message>
<message numerus="yes"><source>%Ln moves</source>
    <translation><numerusform>%Ln move</numerusform><numerusform>%Ln moves</numerusform></translation></message>
<message numerus="yes"><source>%Ln names</source>
    <translation><numerusform>%Ln name</numerusform><numerusform>%Ln names</numerusform></translation></message>
<message numerus="yes"><source>%Ln numbers</source>
    <translation><numerusform>%Ln number</numerusform><numerusform>%Ln numbers</numerusform></translation></message>
<message numerus="yes"><source>%Ln pages</source>
    <translation><numerusform>%Ln page</numerusform><numerusform>%Ln pages</numerusform></translation></message>
<message numerus="yes"><source>%Ln partial products</source>
    <translation><numerusform>%Ln partial product</numerusform><numerusform>%Ln partial products</numerusform></translation></message>
<message numerus="yes"><source>%Ln parts</source>
    <translation><numerusform>%Ln part</numerusform><numerusform>%Ln parts</numerusform></translation></message>
<message numerus="yes"><source>%Ln people</source>
    <translation><numerusform>%Ln person</numerusform><numerusform>%Ln people</numerusform></translation></message>
<message numerus="yes"><source>%Ln people are</source>
    <translation><numerusform>%Ln person is</numerusform><numerusform>%Ln people are</numerusform></translation></message>
<message numerus="yes"><source>%Ln pictures</source>
    <translation><numerusform>%Ln picture</numerusform><numerusform>%Ln pictures</numerusform></translation></message>
<message numerus="yes"><source>%Ln pins</source>
    <translation><numerusform>%Ln pin</numerusform><numerusform>%Ln pins</numerusform></translation></message>
<message numerus="yes"><source>%Ln puzzles</source>
    <translation><numerusform>%Ln puzzle</numerusform><numerusform>%Ln puzzles</numerusform></translation></message>
<message numerus="yes"><source>%Ln redundant clues</source>
    <translation><numerusform>%Ln redundant clue</numerusform><numerusform>%Ln redundant clues</numerusform></translation></message>
<message numerus="yes"><source>%Ln rows</source>
    <translation><numerusform>%Ln row</numerusform><numerusform>%Ln rows</numerusform></translation></message>
<message numerus="yes"><source>%Ln seats</source>
    <translation><numerusform>%Ln seat</numerusform><numerusform>%Ln seats</numerusform></translation></message>
<message numerus="yes"><source>%Ln slow puzzles</source>
    <translation><numerusform>%Ln slow puzzle</numerusform><numerusform>%Ln slow puzzles</numerusform></translation></message>
<message numerus="yes"><source>%Ln solutions</source>
    <translation><numerusform>%Ln solution</numerusform><numerusform>%Ln solutions</numerusform></translation></message>
<message numerus="yes"><source>%Ln stamps</source>
    <translation><numerusform>%Ln stamp</numerusform><numerusform>%Ln stamps</numerusform></translation></message>
<message numerus="yes"><source>%Ln states</source>
    <translation><numerusform>%Ln state</numerusform><numerusform>%Ln states</numerusform></translation></message>
<message numerus="yes"><source>%Ln steps</source>
    <translation><numerusform>%Ln step</numerusform><numerusform>%Ln steps</numerusform></translation></message>
<message numerus="yes"><source>%Ln swaps</source>
    <translation><numerusform>%Ln swap</numerusform><numerusform>%Ln swaps</numerusform></translation></message>
<message numerus="yes"><source>%Ln symbols</source>
    <translation><numerusform>%Ln symbol</numerusform><numerusform>%Ln symbols</numerusform></translation></message>
<message numerus="yes"><source>%Ln tallies</source>
    <translation><numerusform>%Ln tally</numerusform><numerusform>%Ln tallies</numerusform></translation></message>
<message numerus="yes"><source>%Ln tiles</source>
    <translation><numerusform>%Ln tile</numerusform><numerusform>%Ln tiles</numerusform></translation></message>
<message numerus="yes"><source>%Ln tiles are pinned.</source>
    <translation><numerusform>%Ln tile is pinned.</numerusform><numerusform>%Ln tiles are pinned.</numerusform></translation></message>
<message numerus="yes"><source>%Ln unused digits</source>
    <translation><numerusform>%Ln unused digit</numerusform><numerusform>%Ln unused digits</numerusform></translation></message>
<message numerus="yes"><source>%Ln unused numbers</source>
    <translation><numerusform>%Ln unused number</numerusform><numerusform>%Ln unused numbers</numerusform></translation></message>
<message numerus="yes"><source>%Ln ways</source>
    <translation><numerusform>%Ln way</numerusform><numerusform>%Ln ways</numerusform></translation></message>
<message numerus="yes"><source>At least %Ln solutions</source>
    <translation><numerusform>At least %Ln solution</numerusform><numerusform>At least %Ln solutions</numerusform></translation></message>
<message numerus="yes"><source>Now the other group, in the same order: %Ln cells.</source>
    <translation><numerusform>Now the other group, in the same order: %Ln cell.</numerusform><numerusform>Now the other group, in the same order: %Ln cells.</numerusform></translation></message>
<message numerus="yes"><source>Pin %Ln tiles</source>
    <translation><numerusform>Pin %Ln tile</numerusform><numerusform>Pin %Ln tiles</numerusform></translation></message>
<message numerus="yes"><source>Recolour %Ln edges</source>
    <translation><numerusform>Recolour %Ln edge</numerusform><numerusform>Recolour %Ln edges</numerusform></translation></message>
<message numerus="yes"><source>They differ in the %Ln tinted cells.</source>
    <translation><numerusform>They differ in the %Ln tinted cell.</numerusform><numerusform>They differ in the %Ln tinted cells.</numerusform></translation></message>
<message numerus="yes"><source>add %Ln givens</source>
    <translation><numerusform>add %Ln given</numerusform><numerusform>add %Ln givens</numerusform></translation></message>
<message numerus="yes"><source>at least %1, as %Ln cells come before it</source>
    <translation><numerusform>at least %1, as %Ln cell comes before it</numerusform><numerusform>at least %1, as %Ln cells come before it</numerusform></translation></message>
<message numerus="yes"><source>at least %Ln cells</source>
    <translation><numerusform>at least %Ln cell</numerusform><numerusform>at least %Ln cells</numerusform></translation></message>
<message numerus="yes"><source>at most %1, as %Ln cells follow it</source>
    <translation><numerusform>at most %1, as %Ln cell follows it</numerusform><numerusform>at most %1, as %Ln cells follow it</numerusform></translation></message>
</context>
</TS>
