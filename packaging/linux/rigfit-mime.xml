<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rigfit-plan">
    <comment>RigFit plan</comment>
    <comment xml:lang="zh_CN">RigFit 方案</comment>
    <comment xml:lang="vi">Phương án RigFit</comment>
    <sub-class-of type="application/json"/>
    <icon name="rigfit"/>
    <glob pattern="*.rigfit"/>
  </mime-type>
</mime-info>
