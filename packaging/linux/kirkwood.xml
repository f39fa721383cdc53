<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kirkwood-replay">
    <comment>Kirkwood replay</comment>
    <icon name="kirkwood"/>
    <glob pattern="*.kwr"/>
    <magic>
      <match type="string" offset="0" value="\x89KWR\r\n\x1a\n"/>
    </magic>
  </mime-type>
</mime-info>
