BEGIN TRANSACTION;
CREATE TABLE inputs (hash TEXT NOT NULL UNIQUE, file BLOB NOT NULL);
CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, description TEXT NOT NULL);
INSERT INTO "runs" VALUES(1,'{"agreements":[],"batch":8,"classifiers":null,"device":"cpu","duplicates":null,"fingerprints":{"glossary":"45f903fb44e308c763f76f859d2a7934c6c3f075387d633caa42b820ed951088","model":"ada9f1bbbdc0b2992c7cb93d6a4eed2b790cc268cf92153fef748d5092db0f77","outputs":"level","space":"8d66b8728ed9c456c3ac8511d1be085d4fed102032fd2781688439e06a558ee3"},"gaps":null,"glossaryText":"","goal":0,"modelName":"python3 simulate.py","modelOverride":"","outOfTime":false,"outputs":{"classes":[],"detected":[],"groups":[],"ids":[],"numbers":[],"threshold":0.0},"precision":"","questioned":"","references":[],"rendered":false,"replayOf":null,"requirements":[{"adapter":"","basis":2,"boxes":[],"draft":false,"expectedShares":[],"fieldData":false,"finished":true,"id":"Overflow","likeness":null,"logic":"always(level < 1.8)","meaning":"f60166ad7f3ea6a0e73fab73","moreData":false,"rate":null,"sentence":"The system shall always keep the level below 1.8 m.","space":0,"stoppedAtFailure":false,"trainingExamples":null}],"requirementsOverride":"","seconds":0.163098836,"seed":0,"shape":{"channels":0,"height":0,"width":0},"simulationSeconds":0.306492046,"simulations":4,"started":"2027-01-02T15:51:28Z","strategy":"corners","strategySeconds":1.7105000000000003e-05,"suite":"","system":{"actors":[],"objectives":[],"outputs":[{"name":"level","unit":"m"}],"spaces":[{"constraints":[],"horizon":30.0,"inputs":[{"categories":[],"high":3.0,"kind":0,"low":0.5,"name":"valve_lag","points":1,"resolution":0.25,"shape":0,"unit":"s","until":0.0,"whole":false},{"categories":[],"high":0.5,"kind":2,"low":0.0,"name":"inflow","points":6,"resolution":0.05,"shape":0,"unit":"","until":30.0,"whole":false}],"isField":false,"name":"","requirements":[],"step":0.1}]},"tests":4,"variant":"","version":"0.1.0","wiring":null}');
CREATE TABLE tests (
        run INTEGER NOT NULL REFERENCES runs, requirement INTEGER NOT NULL, test INTEGER NOT NULL,
        status INTEGER NOT NULL, flaw INTEGER NOT NULL, error TEXT NOT NULL, output BLOB, margin REAL, breaks INTEGER NOT NULL,
        terms BLOB, numbers BLOB, doubted BLOB, true_label INTEGER, realistic INTEGER NOT NULL,
        hash TEXT NOT NULL, source TEXT, item INTEGER, item_name TEXT,
        point BLOB, borrowed INTEGER NOT NULL, idle INTEGER NOT NULL, voted_label INTEGER, split_vote INTEGER NOT NULL,
        things BLOB, original_output BLOB, item_group TEXT, exported INTEGER NOT NULL,
        PRIMARY KEY (run, requirement, test)) WITHOUT ROWID
;
INSERT INTO "tests" VALUES(1,0,0,0,0,'',NULL,0.8,0,NULL,NULL,NULL,NULL,1,'358016c6cf9b070b140f110670019717c53c1be802f089c2037369c14d52cc09',NULL,NULL,NULL,X'000000000000E03F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',0,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "tests" VALUES(1,0,1,0,0,'',NULL,0.8,0,NULL,NULL,NULL,NULL,1,'b5addca8981ca3eec83dccc81e88c7233f1e5b05e096828fc5545326e77662b0',NULL,NULL,NULL,X'0000000000000840000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',0,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "tests" VALUES(1,0,2,0,0,'',NULL,5.14707192765869736561e-01,0,NULL,NULL,NULL,NULL,1,'7685317f51eed15b812b424814f318c0307f3bd8fe4f2c21d289ea2d5273e13f',NULL,NULL,NULL,X'000000000000E03F000000000000E03F000000000000E03F000000000000E03F000000000000E03F000000000000E03F000000000000E03F',0,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "tests" VALUES(1,0,3,1,0,'',NULL,-8.68357824368410913251e-02,1,NULL,NULL,NULL,NULL,1,'2782ef5259e52491d0da8cc14105ac3bbb6a6a1f6f2a9790e46b5df2217d7d86',NULL,NULL,NULL,X'0000000000000840000000000000E03F000000000000E03F000000000000E03F000000000000E03F000000000000E03F000000000000E03F',0,0,NULL,0,NULL,NULL,NULL,0);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',1);
COMMIT;
PRAGMA user_version = 1;
