<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1, %n channel(s)</source>
        <translation>
            <numerusform>%1, %n channel</numerusform>
            <numerusform>%1, %n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM</source>
        <translation>
            <numerusform>%n layer in RAM</numerusform>
            <numerusform>%n layers in RAM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>experts of %n layer(s) in RAM</source>
        <translation>
            <numerusform>experts of %n layer in RAM</numerusform>
            <numerusform>experts of %n layers in RAM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n GPU(s)</source>
        <translation>
            <numerusform>Use %n GPU</numerusform>
            <numerusform>Use %n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s) found on disk.</source>
        <translation>
            <numerusform>%n model found on disk.</numerusform>
            <numerusform>%n models found on disk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped; point here to see why.</source>
        <translation>
            <numerusform>%n file skipped; point here to see why.</numerusform>
            <numerusform>%n files skipped; point here to see why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in RAM, and experts of %1 in all</source>
        <translation>
            <numerusform>%n layer in RAM, and experts of %1 in all</numerusform>
            <numerusform>%n layers in RAM, and experts of %1 in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored item(s) cannot be read, and will be kept unchanged. The rest was loaded.</source>
        <translation>
            <numerusform>%n stored item cannot be read, and will be kept unchanged. The rest was loaded.</numerusform>
            <numerusform>%n stored items cannot be read, and will be kept unchanged. The rest was loaded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CUDA_VISIBLE_DEVICES hides %n GPU(s). Its numbers are taken as nvidia-smi&apos;s, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.</source>
        <translation>
            <numerusform>CUDA_VISIBLE_DEVICES hides %n GPU. Its numbers are taken as nvidia-smi&apos;s, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.</numerusform>
            <numerusform>CUDA_VISIBLE_DEVICES hides %n GPUs. Its numbers are taken as nvidia-smi&apos;s, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln user</numerusform>
            <numerusform>%Ln users</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot run %n other model(s) with these settings.</source>
        <translation>
            <numerusform>%1 cannot run %n other model with these settings.</numerusform>
            <numerusform>%1 cannot run %n other models with these settings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>US street prices up to %1, %n day(s) ago.</source>
        <translation>
            <numerusform>US street prices up to %1, %n day ago.</numerusform>
            <numerusform>US street prices up to %1, %n days ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>API: median of %n provider(s) on %1 (%2).</source>
        <translation>
            <numerusform>API: %n provider on %1 (%2).</numerusform>
            <numerusform>API: median of %n providers on %1 (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more, at a far higher price or with none.</source>
        <translation>
            <numerusform>The table has %n more, at a far higher price or with none.</numerusform>
            <numerusform>The table has %n more, at a far higher price or with none.</numerusform>
        </translation>
    </message>
</context>
</TS>
