<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-impetus+json">
    <comment>Impetus experiment</comment>
    <comment xml:lang="de">Impetus-Versuch</comment>
    <comment xml:lang="es">Experimento de Impetus</comment>
    <comment xml:lang="fr">Expérience Impetus</comment>
    <comment xml:lang="pt_BR">Experimento do Impetus</comment>
    <comment xml:lang="zh_CN">Impetus 实验</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.impetus.Impetus"/>
    <glob pattern="*.impetus.json"/>
  </mime-type>
</mime-info>
