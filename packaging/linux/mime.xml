<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-cribtutor-record">
    <comment>Cribbage game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.crib"/>
  </mime-type>
</mime-info>
